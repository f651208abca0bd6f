/* The skids, dust and flames that a car leaves behind it. The rules do not depend on them. */
#include "changes.h"

#include <stdlib.h>

enum { MARK_TICKS = 4, FROST_TICKS = 30 };

/* A skid runs from each rear wheel back to where it was when the last marks were left. On ice a car
 * is always sliding, and throws up only a little frost. */
static void leave_skids(Racer *game, const Car *car, Vec tail, bool is_on_ice)
{
    const Vec aside = vec_scale(vec_across(vec_from_angle(car->heading)), FIXED(3) / 4);
    if (is_on_ice)
        effects_mark(&game->effects, tail, "*.", FROST_TICKS, ICE);
    for (int side = -1; side <= 1 && !is_on_ice; side += 2) {
        const Vec wheel = vec_add(tail, vec_times(aside, side));
        game->skids[game->skids_made++ % SKID_LIMIT] =
            (Skid){wheel, vec_subtract(wheel, vec_times(car->velocity, MARK_TICKS))};
    }
}

void marks_leave(Racer *game, const Car *car, Input input)
{
    const Vec forward = vec_from_angle(car->heading);
    const Vec tail = vec_subtract(car->at, vec_times(forward, 2));
    const Ground ground = ground_under(game, car->at);
    const bool braking =
        is_braking(input) && vec_along(car->velocity, forward) > game->top_speed * 3 / 4;
    const bool sliding = abs(vec_along(car->velocity, vec_across(forward))) > game->top_speed / 4;
    const bool skids =
        is_players_car(game, car) ? sliding || braking : sliding && ground != GROUND_ICE;
    if (game->ticks % MARK_TICKS != 0 || ground_under(game, tail) < GROUND_ROAD)
        return;
    if (car->nitro_ticks > 0)
        effects_mark(&game->effects, tail, "*-", 14, PEACH);
    else if (car->kick_ticks > 0)
        effects_mark(&game->effects, tail, "=-", 14, YELLOW);
    else if (bend_is_charged(car) && is_players_car(game, car))
        effects_burst(&game->effects, tail, 2, YELLOW);
    else if (!vec_within(car->velocity, car->top_speed * 11 / 10))
        effects_mark(&game->effects, tail, "*-", 12, ORANGE);
    else if (ground == GROUND_ROUGH && !vec_within(car->velocity, game->top_speed / 4))
        effects_mark(&game->effects, tail, "%", 15, SAND);
    else if (has_pick(car->picks, PICK_SLOT_CAR))
        effects_mark(&game->effects, tail, "+", 40, SILVER);
    else if (car->clean_ticks > SECONDS(1))
        effects_mark(&game->effects, tail, "=-", 20, GREEN);
    else if (has_pick(car->picks, PICK_KNOBBLES) && !skids)
        effects_mark(&game->effects, tail, "%:", 20, SAND);
    else if (skids)
        leave_skids(game, car, tail, ground == GROUND_ICE);
}
