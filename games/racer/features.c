/* What changes on a track, as it is drawn: checkpoints, gates and pickups. */
#include "picture.h"

#include <arcade/disc.h>
#include <arcade/shape.h>

#define PICKUP_RADIUS FIXED_RATIO(3, 2)

enum { GATE_WARNING_TICKS = 60, BADGE_PITCH = 3 };

/* The viewer's next checkpoint is lit, and the others are dim. Its number is text, in either style.
 */
static void draw_checkpoint(const Racer *game, int leg, const View *view, Canvas *canvas)
{
    const Rect seen = view_seen(view, canvas);
    const int margin = view->scale > 1 ? 1 : 0;
    bool is_next = false;
    for (int seat = 0; seat < game->player_count; seat++)
        if (view_is_for(view, seat) && game->cars[seat].leg == leg)
            is_next = true;
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            if (!mask_get(game->track.legs[leg].checkpoint, x, y))
                continue;
            const Vec at = view_enlarge(view, cell_centre((Point){x, y}));
            const Style badge = is_next ? (Style){BLACK, GREEN} : (Style){SILVER, SLATE};
            if (y % BADGE_PITCH == 0)
                canvas_format(canvas, point_add(cell_of(at), (Point){-margin, 0}), badge,
                              "%*s%d%*s", margin, "", leg + 1, margin, "");
            else
                shape_dot(canvas, view, at, is_next ? '|' : ':', is_next ? GREEN : GREY);
        }
}

typedef struct Gate {
    bool is_open, is_warning;
    Colour stripe; /* beside the bright one */
} Gate;

/* In blocks a shut gate is a striped barrier, and an open one a dotted line. */
static Paint paint_gate(const void *context, Vec at)
{
    const Gate *gate = context;
    const bool is_stripe = int_wrap(at.x + at.y, FIXED(2)) < FIXED_ONE;
    const bool is_dot =
        int_wrap(at.x, FIXED(2)) < FIXED_ONE && int_wrap(at.y, FIXED(2)) < FIXED_ONE;
    if (gate->is_open && gate->is_warning)
        return (Paint){is_dot ? YELLOW : OLIVE, '!', ink(YELLOW), 0};
    if (gate->is_open)
        return (Paint){is_dot ? GREEN : FOREST, '+', {GREEN, FOREST}, 0};
    if (gate->is_warning)
        return (Paint){is_stripe ? YELLOW : gate->stripe, 'x', {BLACK, YELLOW}, 0};
    return (Paint){is_stripe ? WHITE : gate->stripe, 'X', {WHITE, RED}, 0};
}

/* A gate blinks before it changes. */
static void draw_gates(const Racer *game, const View *view, Canvas *canvas)
{
    const bool is_open = gates_are_open(game, 0);
    const Gate gate = {is_open,
                       is_open != gates_are_open(game, GATE_WARNING_TICKS) &&
                           view_blink(view, game->ticks),
                       view->mono ? BLACK : RED};
    shape_fill_mask(canvas, view, (Shape){paint_gate, &gate}, game->track.gates);
}

static void draw_pickup(Vec at, const View *view, Canvas *canvas)
{
    const SolidLook look = {{WHITE, BLUE}, BLUE, "N"};
    if (!view->blocks) {
        const Style style = {WHITE, view->mono ? NAVY : BLUE};
        canvas_centred(canvas, view_cell(view, at), style, view->scale > 1 ? "(( N ))" : "(N)");
        return;
    }
    disc_draw_solid(canvas, view, (Circle){at, PICKUP_RADIUS}, look, DISC_EDGE);
    disc_draw_solid(canvas, view, (Circle){at, PICKUP_RADIUS}, look, DISC_FACE);
}

void features_draw(const Racer *game, const View *view, Canvas *canvas)
{
    const Track *track = &game->track;
    for (int leg = 0; leg < track->leg_count - 1; leg++)
        draw_checkpoint(game, leg, view, canvas);
    if (track->gates)
        draw_gates(game, view, canvas);
    for (int i = 0; i < track->pickup_count; i++)
        if (game->pickup_waits[i] == 0)
            draw_pickup(track->pickups[i], view, canvas);
}
