/* The bot's fingers. Once the search has a shot, it gets there by the keys that a person has, at a
 * pace that can be followed. */
#include "shots.h"
#include "space.h"

#include <stdlib.h>

enum {
    LOOK_TICKS = 30, /* before the first key, and before the shot */
    TAP_TICKS = 7,
    JUMP_TICKS = 18,
    STOPS_WORTH_A_HOLD = 24,
    STOPS_TO_TAP = 3, /* a hold ends this short of the shot */
    WATCH_TICKS = SECONDS(2),
};

static int stops_between(const Stops *stops, int from, int to)
{
    return int_wrap(to - from + stops->count / 2, stops->count) - stops->count / 2;
}

/* Whether some presses of the jump key are a quicker way than turning, if each is worth three taps.
 */
static bool is_worth_jumping(const Stops *stops, int from, int to)
{
    const int by_turning = abs(stops_between(stops, from, to));
    for (int jumps = 1, stop = from; jumps <= DRAWN_BALL_LIMIT; jumps++) {
        stop = stops_next_jump(stops, stop);
        if (3 * jumps + abs(stops_between(stops, stop, to)) < by_turning)
            return true;
    }
    return false;
}

static Input press_toward(const Shots *game, const Aim *aim, Plan plan)
{
    const int turn = stops_between(&game->stops, aim->stop, plan.stop);
    const bool is_holding = aim->across.idle_ticks == 0 && aim->across.direction == int_sign(turn);
    if (is_holding && abs(turn) > (aim->across.ticks > 0 ? STOPS_TO_TAP : STOPS_WORTH_A_HOLD))
        return (Input){.x = int_sign(turn)};
    if (is_worth_jumping(&game->stops, aim->stop, plan.stop))
        return (Input){.second = aim->idle_ticks >= JUMP_TICKS};
    if (aim->idle_ticks < TAP_TICKS)
        return (Input){0};
    if (turn != 0)
        return (Input){.x = int_sign(turn)};
    if (aim->power != plan.power)
        return (Input){.y = int_sign(aim->power - plan.power)};
    return (Input){.act = aim->idle_ticks >= LOOK_TICKS};
}

/* The aim as it will be once the inputs under way have arrived. False if they hold the shot. */
static bool forecast_aim(const Shots *game, const Seat *seat, Aim *aim)
{
    *aim = game->aim;
    for (int i = 0; i < seat->pending_count; i++) {
        const AimKeys keys = aim_read(aim, seat->pending[i]);
        if (keys.acts || (keys.jumps && game->phase == PHASE_HAND))
            return false;
        if (game->phase == PHASE_AIM)
            aim_move(aim, &game->stops, keys);
    }
    return true;
}

/* It takes the first straight pot that the jump key offers. If it has taken over a cue ball that a
 * person left where it does not fit, it walks it to a place where it does. */
static Input place_cue_ball(const Shots *game, const Aim *aim)
{
    if (game->phase_ticks < 2 * LOOK_TICKS || aim->idle_ticks < TAP_TICKS)
        return (Input){0};
    if (game->hand_jumps == 0)
        return (Input){.second = true};
    const Point way =
        point_subtract(cell_of(space_find_near(&game->roll, cell_centre(game->hand))), game->hand);
    if (way.x != 0 || way.y != 0)
        return (Input){.x = int_sign(way.x), .y = int_sign(way.y)};
    return (Input){.act = aim->idle_ticks >= LOOK_TICKS};
}

Input shots_bot(const void *state, const Seat *seat)
{
    const Shots *game = state;
    Aim aim;
    Plan plan;
    if (seat->index != game->shooter || game->phase == PHASE_REST ||
        !forecast_aim(game, seat, &aim))
        return (Input){0};
    if (game->phase == PHASE_ROLL)
        return (Input){.second = game->phase_ticks == WATCH_TICKS};
    if (game->phase == PHASE_HAND)
        return place_cue_ball(game, &aim);

    /* A stand-in thinks from when it took over, so that it never has to catch up in one tick. */
    const int ticks = seat->is_absent ? game->absent_ticks : game->phase_ticks;
    if (!search_find(game, ticks, &plan) || ticks < LOOK_TICKS)
        return (Input){0};
    return press_toward(game, &aim, plan);
}
