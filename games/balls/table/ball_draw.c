/* How the balls are drawn. In a plain view a ball is a ring round a filled face. Rings would run
 * together in a cluster, and cost bytes on a tight link, so there each is only a face in brackets.
 * So is each of many balls, or they would be of two sizes. */
#include "picture.h"

#include <ctype.h>
#include <string.h>

#define LEAST_RINGED_RADIUS FIXED_RATIO(17, 10)
#define MOST_RINGED_RADIUS FIXED(3)

enum { RING_WIDTH = 5, RING_HEIGHT = 3, MOST_RINGED_BALLS = 7 };

static bool has_neighbour(const Mask *middles, Point at)
{
    for (int y = 1 - RING_HEIGHT; y < RING_HEIGHT; y++)
        for (int x = 1 - RING_WIDTH; x < RING_WIDTH; x++)
            if ((x != 0 || y != 0) && mask_get(middles, at.x + x, at.y + y))
                return true;
    return false;
}

/* The mark is filled, and both digits of a number are its mark. Its sides are in shade, which makes
 * it look round. On a tight link all of it is in one style. */
static void draw_face(SolidLook look, Point at, bool is_ringed, const View *view, Canvas *canvas)
{
    const bool has_flanks = strlen(look.label) > 1;
    const int digits = has_flanks && isdigit((unsigned char)look.label[0]) ? 2 : 1;
    const char *mark = look.label + (has_flanks && digits == 1);
    const Style side =
        is_ringed ? (Style){look.face.ink, colour_dim(look.face.paper)} : ink(look.edge);
    if (is_ringed)
        canvas_format(canvas, (Point){at.x - 1, at.y}, view->lean ? look.face : side,
                      has_flanks ? "%s" : " %s ", look.label);
    else
        canvas_format(canvas, (Point){at.x - digits, at.y}, view->lean ? look.face : side, "(%.*s)",
                      digits, mark);
    canvas_format(canvas, (Point){at.x + 1 - digits, at.y}, look.face, "%.*s", digits, mark);
}

static void draw_ring(Colour colour, Point at, Canvas *canvas)
{
    canvas_text(canvas, (Point){at.x - 1, at.y - 1}, ink(colour), ".-.");
    canvas_put(canvas, (Point){at.x - 2, at.y}, '(', ink(colour));
    canvas_put(canvas, (Point){at.x + 2, at.y}, ')', ink(colour));
    canvas_text(canvas, (Point){at.x - 1, at.y + 1}, ink(colour), "'-'");
}

/* `middles` has a bit for each ball, and begins at `corner`. */
typedef struct Crowd {
    Mask *middles;
    Point corner;
    int count;
} Crowd;

static void draw_ball(BallPicture ball, const Crowd *crowd, DiscPart part, const View *view,
                      Canvas *canvas)
{
    if (!view_is_plain(view) || view->collisions || ball.circle.radius >= MOST_RINGED_RADIUS) {
        disc_draw_solid(canvas, view, ball.circle, ball.look, part);
        return;
    }
    const Point at = cell_of(ball.circle.at);
    const bool is_ringed =
        ball.is_played || (ball.circle.radius >= LEAST_RINGED_RADIUS && !view->lean &&
                           crowd->count <= MOST_RINGED_BALLS &&
                           !has_neighbour(crowd->middles, point_subtract(at, crowd->corner)));
    if (part == DISC_FACE)
        draw_face(ball.look, at, is_ringed, view, canvas);
    else if (is_ringed)
        draw_ring(ball.look.edge, at, canvas);
}

void balls_draw(const BallPicture *balls, int count, Vec wrap, const View *view, Canvas *canvas)
{
    const Rect near = rect_grow(view_seen(view, canvas), (Point){10, 5});
    const Crowd crowd = {mask_new(near.w, near.h), {near.x, near.y}, count};
    const int images = wrap.x > 0 ? 1 : 0;
    for (int i = 0; i < count; i++) {
        const Point at = point_subtract(cell_of(balls[i].circle.at), crowd.corner);
        mask_set(crowd.middles, at.x, at.y, true);
    }
    for (DiscPart part = DISC_EDGE; part <= DISC_FACE; part++)
        for (int i = count - 1; i >= 0; i--)
            for (int y = -images; y <= images; y++)
                for (int x = -images; x <= images; x++) {
                    BallPicture image = balls[i];
                    image.circle.at = vec_add(image.circle.at, (Vec){x * wrap.x, y * wrap.y});
                    if (rect_contains(near, cell_of(image.circle.at)))
                        draw_ball(image, &crowd, part, view, canvas);
                }
    mask_free(crowd.middles);
}
