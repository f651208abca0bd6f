/* How a game is being looked at. The host owns the view and hands it to the game's drawing; the
 * rules never see it.
 *
 * The picture is the world enlarged by the view's scale. A game that `draws_large` draws in the
 * cells and units of the picture, and the functions here take it there from the world's. */
#ifndef ARCADE_VIEW_H
#define ARCADE_VIEW_H

#include <arcade/canvas.h>
#include <arcade/mask.h>

/* What is left of 80x24 between the status row and the row of key hints. */
enum { FIELD_WIDTH = 80, FIELD_HEIGHT = 22 };

enum { SCALE_LIMIT = 3 };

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
    int split;        /* the same at the latest split of this lap */
    const char *name; /* of whoever drove it; NULL for the player's own */
} Ghost;

typedef struct View {
    int seat;        /* whose eyes */
    bool lean;       /* the link is tight: leave out what moves and does not matter */
    bool collisions; /* show masks, bounding rectangles and contacts */
    Ghost ghost;
    Rect sight;       /* the cells of the world that the field shows; it may reach past the edge */
    unsigned sharers; /* a bit for each other seat whose player looks at this same picture */

    int scale;   /* up to SCALE_LIMIT; 0 counts as 1 */
    Point inset; /* how many cells of the picture the field begins within the corner of `sight` */
    bool blocks; /* the style is blocks, not ASCII */
    bool calm;   /* nothing is to flash or shake */
    bool mono;   /* the terminal has no colour */
    bool has_sidebar;  /* the host shows the standings beside the field */
    const Canvas *map; /* where the minimap goes, if there is room for it off the field */
    bool has_names;    /* the host writes a name at each seat's `name_spot` */
} View;

static inline int view_scale(const View *view)
{
    return int_max(1, view->scale);
}

/* ASCII at scale 1, where a thing is only a few glyphs. */
static inline bool view_is_plain(const View *view)
{
    return view->scale <= 1 && !view->blocks;
}

/* A position of the world, in the picture's units. */
static inline Vec view_enlarge(const View *view, Vec at)
{
    return vec_times(at, view_scale(view));
}

/* The cell of the picture that holds a position of the world. */
static inline Point view_cell(const View *view, Vec at)
{
    return cell_of(view_enlarge(view, at));
}

/* The square of half a cell of the picture that holds a position, for scattering grain. In ASCII it
 * is the whole cell. */
static inline Point view_grain(const View *view, Vec at)
{
    const Vec large = view_enlarge(view, at);
    return view->blocks ? (Point){fixed_floor(large.x), fixed_floor(large.y)} : cell_of(large);
}

/* The cells of the picture that these cells of the world take. */
static inline Rect view_area(const View *view, Rect cells)
{
    const int scale = view_scale(view);
    return (Rect){cells.x * scale, cells.y * scale, cells.w * scale, cells.h * scale};
}

/* The cells of the world of which any part is visible on a canvas of the picture. */
Rect view_seen(const View *view, const Canvas *canvas);

/* How far to shift a thing that is `part` of the way, from 0 to 1, through the world's cell that
 * it collides in, so that it moves by single cells of the picture. It is from -1 to 1. */
int view_glide(const View *view, Fixed part);

/* On and off two and a half times a second, for a count of ticks. In a calm view it stays on. */
bool view_blink(const View *view, int ticks);

/* Whether a seat's player is among those who look at this picture. */
static inline bool view_is_for(const View *view, int seat)
{
    return seat == view->seat || (seat >= 0 && (view->sharers >> seat & 1));
}

/* Where a cell of the world is on the heads-up display. */
static inline Point view_on_hud(const View *view, Point cell)
{
    const Point in_sight = {cell.x - view->sight.x, cell.y - view->sight.y};
    return point_subtract(view_cell(view, cell_centre(in_sight)), view->inset);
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
