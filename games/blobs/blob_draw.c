/* A blob that has a seat, as it is drawn: its wobbling body, and its face. */
#include "picture.h"
#include "standing.h"

#include <arcade/shape.h>

#define FACED_RADIUS FIXED(4) /* in the picture's units; a smaller blob has room only for eyes */

enum { WOBBLE_TICKS = 48, WOBBLE_STEP_TICKS = 8, GULP_TICKS = 24 };

/* With more seats than this only the viewer's blob wobbles, which saves a tenth of the bytes sent.
 */
enum { WOBBLING_SEAT_LIMIT = 4 };

static bool is_swallowing(const Blobs *game, int seat)
{
    const int last_meal = game->seat_states[seat].last_meal;
    return last_meal > 0 && game->ticks - last_meal < GULP_TICKS;
}

/* A blob wobbles by at most a cell of the picture, and harder and faster after a meal. */
static Fixed wobble_of(const Blobs *game, const View *view, const Blob *blob)
{
    const int seat = seat_of(game, blob);
    const bool gulps = is_swallowing(game, seat);
    const int moment =
        (game->ticks / WOBBLE_STEP_TICKS + seat) * WOBBLE_STEP_TICKS * (gulps ? 2 : 1);
    const Fixed most =
        int_min(blob->circle.radius / (gulps ? 6 : 14), FIXED_ONE / view_scale(view));
    if (view->lean || (!view_is_for(view, seat) && game->seats > WOBBLING_SEAT_LIMIT))
        return 0;
    return fixed_multiply(vec_from_angle(moment % WOBBLE_TICKS * DEGREES(360) / WOBBLE_TICKS).x,
                          most);
}

/* A lean blob in ASCII is not filled. */
static Style face_style(const View *view, DiscLook look)
{
    return view->lean && !view->blocks ? ink(look.ink) : (Style){look.shade, look.ink};
}

/* The pupil looks the way that the blob is going. */
static void draw_eye(const View *view, Rect eye, Vec facing, Colour pupil, Style style,
                     Canvas *canvas)
{
    const Rect side = {eye.x + (facing.x > 0 ? eye.w / 2 : 0),
                       facing.y < -FIXED_ONE / 2 ? eye.y : eye.y + eye.h - 1, eye.w / 2, 1};
    canvas_fill(canvas, eye, ' ', style);
    if (!view->blocks)
        canvas_fill(canvas, side, facing.y > FIXED_ONE / 2 ? 'o' : 'O', style);
    else if (eye.h > 1)
        canvas_fill(canvas, side, ' ', (Style){pupil, pupil});
    else
        canvas_put_coverage(canvas, (Point){side.x, side.y},
                            facing.y < -FIXED_ONE / 2 ? COVERAGE_TOP : COVERAGE_BOTTOM, pupil);
}

static void draw_large_face(const Blobs *game, const View *view, const Blob *blob, Point middle,
                            Canvas *canvas)
{
    const int seat = seat_of(game, blob);
    const Standing standing = standing_of(game, view, blob);
    const DiscLook look = blob_look(game, view, blob);
    const Style skin = face_style(view, look);
    const Style white =
        standing == STANDING_SELF || view->blocks ? (Style){look.shade, WHITE} : skin;
    const int apart = int_max(1, fixed_floor(blob->circle.radius * view->scale / 6));
    const Colour pupil = standing == STANDING_THREAT ? RED : BLACK;
    const int size = apart > 1 && view->blocks ? 2 : 1;
    for (int side = 0; side < 2; side++)
        draw_eye(view,
                 (Rect){side ? middle.x + apart : middle.x - apart - 2 * size, middle.y - size,
                        2 * size, size},
                 game->seat_states[seat].facing, pupil, white, canvas);

    if (standing == STANDING_THREAT && !view->blocks)
        canvas_format(canvas, (Point){middle.x - apart - 2, middle.y - 2}, skin, "\\_%*s_/",
                      2 * apart, "");
    const Point mouth = {middle.x, middle.y + (apart > 1 ? 1 : 0)};
    const SeatIdentity *identity = &game->roster->seats[seat];
    if (game->player_count > 1 && seat < game->player_count)
        canvas_fill(canvas, (Rect){mouth.x - 1, mouth.y, 2, 1}, identity->mark,
                    seat_style(identity));
    else if (is_swallowing(game, seat))
        canvas_centred(canvas, mouth, (Style){look.ink, look.shade},
                       standing == STANDING_THREAT ? "V  V" : "(  )");
    else
        canvas_centred(canvas, mouth, skin, standings[standing].mouths[apart > 1 ? 1 : 0]);
}

static void draw_small_face(const Blobs *game, const View *view, const Blob *blob, Point eyes,
                            Canvas *canvas)
{
    const int seat = seat_of(game, blob);
    const Standing standing = standing_of(game, view, blob);
    const DiscLook look = blob_look(game, view, blob);
    const SeatIdentity *identity = &game->roster->seats[seat];
    const Style style = face_style(view, look);
    if (game->player_count > 1 && seat < game->player_count)
        canvas_fill(canvas, (Rect){eyes.x, eyes.y, 2, 1}, identity->mark, seat_style(identity));
    else
        canvas_text(canvas, eyes, standing == STANDING_SELF ? (Style){BLACK, WHITE} : style,
                    standings[standing].eyes);
    if (is_swallowing(game, seat) && !view->lean && blob->circle.radius >= FIXED(2))
        canvas_text(canvas, (Point){eyes.x, eyes.y + 1}, (Style){look.ink, look.shade}, "()");
    else if (standing == STANDING_THREAT && !view->lean &&
             vec_within(vec_subtract(cell_centre((Point){eyes.x, eyes.y + 1}), blob->circle.at),
                        blob->circle.radius - FIXED_ONE))
        canvas_text(canvas, (Point){eyes.x, eyes.y + 1}, (Style){WHITE, look.ink}, "VV");
}

/* A blob blinks while it is safe, and before it lunges. Its face leans where it is going. In colour
 * the face says enough, and only a large threat keeps a rim, to part it from the next. */
void blob_draw(const Blobs *game, const View *view, const Blob *blob, Canvas *canvas)
{
    const SeatState *seat_state = &game->seat_states[seat_of(game, blob)];
    DiscLook look = blob_look(game, view, blob);
    if ((blob->safe_ticks > 0 || seat_state->warning_ticks > 0) && view_blink(view, game->ticks))
        look.ink = colour_light(look.ink);
    if (view->scale > 1 && !view->lean && !view->mono)
        look.rim = standing_of(game, view, blob) == STANDING_THREAT ? ':' : ' ';
    if (view_is_plain(view) && !view->lean && !view->mono && blob->circle.radius >= FACED_RADIUS)
        look.rim = look.fill = ' ';
    disc_draw_jelly(canvas, view, blob->circle, look, wobble_of(game, view, blob));
    if (view->collisions)
        return;

    const Fixed radius = blob->circle.radius * view_scale(view);
    const Vec middle = shape_snap(view, blob->circle.at);
    if (view->scale > 1 && radius >= FACED_RADIUS) {
        const Vec gaze = vec_scale(seat_state->facing, radius / 5);
        draw_large_face(
            game, view, blob,
            cell_of(vec_add(middle, (Vec){gaze.x + FIXED_ONE / 2, gaze.y + FIXED_ONE / 2})),
            canvas);
    } else {
        const Vec gaze = vec_scale(seat_state->facing, radius / 3);
        draw_small_face(game, view, blob,
                        cell_of(vec_add(middle, (Vec){gaze.x - FIXED_ONE / 2, gaze.y})), canvas);
    }
}
