/* How a game is being looked at. The host owns the view and hands it to the game's drawing; the
 * rules never see it. */
#ifndef ARCADE_VIEW_H
#define ARCADE_VIEW_H

#include <arcade/canvas.h>
#include <arcade/mask.h>

/* What is left of 80x24 between the status row and the row of key hints. */
enum { FIELD_WIDTH = 80, FIELD_HEIGHT = 22 };

/* Where something is and which way it points. */
typedef struct Pose {
    Vec at;
    Angle heading;
} Pose;

/* The player's best lap, which the host keeps from run to run. */
typedef struct Ghost {
    bool shown;
    Pose pose; /* at this moment of the lap */
    bool has_gap;
    int gap; /* of the lap just ended, in hundredths; negative if it was faster */
    bool has_split;
    int split; /* the same at the latest split of this lap */
} Ghost;

typedef struct View {
    int seat;        /* whose eyes */
    bool lean;       /* the link is tight: leave out what moves and does not matter */
    bool collisions; /* show masks, bounding rectangles and contacts */
    Ghost ghost;
    Rect
        sight; /* the cells of the world that the field shows; it may reach past the world's edge */
    unsigned sharers; /* a bit for each other seat whose player looks at this same picture */
} View;

static inline bool view_is_for(const View *view, int seat)
{
    return seat == view->seat || (view->sharers >> seat & 1);
}

/* Where a cell of the world is on the heads-up display. */
static inline Point view_on_hud(const View *view, Point cell)
{
    return (Point){cell.x - view->sight.x, cell.y - view->sight.y};
}

/* The field's size, or that of a larger world of the same shape with this many square units. */
Point field_holding(int64_t square_units);

/* Which part of a world is in sight. Starts zeroed. */
typedef struct Camera {
    Point corner;
    bool placed;
} Camera;

/* Keeps `focus` in a sight of this size. Scrolling costs about four times the bytes of a still
 * picture, so the camera stands until the focus nears an edge; if `lean`, it then jumps once
 * instead of gliding. A world smaller than the sight is centred. */
void camera_follow(Camera *camera, Point world, Point sight, Point focus, bool lean);

/* For the collision view: a mask's cells as `#`, and the rest of its rectangle as `.`. */
void draw_mask(Canvas *canvas, const Mask *mask, Point at, Colour colour);

/* For the collision view: the set cells alone of a mask that spans the world. */
void draw_wall_mask(Canvas *canvas, const Mask *walls, Colour colour);

#endif
