/* What changes on a track, as it is drawn: checkpoints, gates and pickups. */
#include "racer.h"

enum { GATE_WARNING_TICKS = 60, GATE_BLINK_TICKS = 8 };

/* The viewer's next one is lit, and the others are dim. */
static void draw_checkpoints(const Racer *game, const View *view, Canvas *canvas)
{
    const Rect seen = canvas->visible;
    for (int leg = 0; leg < game->track.leg_count - 1; leg++) {
        bool is_next = false;
        for (int seat = 0; seat < game->player_count; seat++)
            is_next = is_next || (view_is_for(view, seat) && game->cars[seat].leg == leg);
        for (int y = seen.y; y < seen.y + seen.h; y++)
            for (int x = seen.x; x < seen.x + seen.w; x++)
                if (mask_get(game->track.legs[leg].checkpoint, x, y))
                    canvas_put(canvas, (Point){x, y},
                               is_next || y % 3 == 0 ? (char)('1' + leg) : '.',
                               ink(is_next ? GREEN : GREY));
    }
}

/* A gate blinks before it changes. */
static void draw_gates(const Racer *game, Canvas *canvas)
{
    const Rect seen = canvas->visible;
    const bool is_open = gates_are_open(game, 0);
    const bool blinks = is_open != gates_are_open(game, GATE_WARNING_TICKS) &&
                        game->ticks / GATE_BLINK_TICKS % 2 == 0;
    const Style shut = blinks ? (Style){BLACK, YELLOW} : (Style){WHITE, RED};
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            if (!mask_get(game->track.gates, x, y))
                continue;
            if (is_open)
                canvas_put(canvas, (Point){x, y}, blinks ? '!' : '+',
                           blinks ? ink(YELLOW) : (Style){GREEN, FOREST});
            else
                canvas_put(canvas, (Point){x, y}, blinks ? 'x' : 'X', shut);
        }
}

void features_draw(const Racer *game, const View *view, Canvas *canvas)
{
    const Track *track = &game->track;
    draw_checkpoints(game, view, canvas);
    if (track->gates)
        draw_gates(game, canvas);
    for (int i = 0; i < track->pickup_count; i++)
        if (game->pickup_waits[i] == 0)
            canvas_centred(canvas, cell_of(track->pickups[i]), (Style){WHITE, VIOLET}, "(N)");
}
