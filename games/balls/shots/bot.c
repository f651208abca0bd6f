/* The keys that the bot presses. Once the search has a shot, the bot gets there by the keys that a
 * person has, at a pace that can be followed. */
#include "search.h"
#include "space.h"
#include "state.h"

#include <stdlib.h>

enum {
    LOOK_TICKS = 30, /* before the first key, and before the shot */
    TAP_TICKS = 7,
    JUMP_TICKS = 18,
    STOPS_WORTH_A_HOLD = 7,
    STOPS_WORTH_A_WAIT = 14, /* for a keyboard's first repeat */
    STOPS_TO_TAP = 3,        /* a hold ends this short of the shot */
    WATCH_TICKS = SECONDS(2),
};

static Input press_toward(const Shots *game, const Seat *seat, const Aim *aim, Plan plan)
{
    const int turn = stops_between(&game->stops, aim->stop, plan.stop);
    const bool is_holding = aim->across.idle_ticks == 0 && aim->across.direction == int_sign(turn);
    if (is_holding && abs(turn) > (aim->across.ticks > 0 ? STOPS_TO_TAP : STOPS_WORTH_A_HOLD))
        return (Input){.x = int_sign(turn)};
    if (!seat->handicap.no_second &&
        stops_count_taps(&game->stops, aim->stop, plan.stop) < abs(turn))
        return (Input){.second = aim->idle_ticks >= JUMP_TICKS};
    if (seat->pending_count > 0 && abs(turn) > STOPS_WORTH_A_WAIT)
        return (Input){.x = int_sign(turn)};
    if (aim->idle_ticks < TAP_TICKS)
        return (Input){0};
    if (turn != 0)
        return (Input){.x = int_sign(turn)};
    if (aim->power != plan.power)
        return (Input){.y = int_sign(aim->power - plan.power)};
    if (aim->spin != plan.spin)
        return (Input){.third = true};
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

/* The bot takes the first place that the jump key offers. A person may have left the ball anywhere.
 */
static Input place_cue_ball(const Shots *game, const Seat *seat, const Aim *aim)
{
    if (game->phase_ticks < 2 * LOOK_TICKS || aim->idle_ticks < TAP_TICKS)
        return (Input){0};
    if ((game->hand_jumps == 0 && !seat->handicap.no_second) ||
        !space_is_free(&game->roll, cell_centre(game->hand)))
        return (Input){.second = true};
    return (Input){.act = aim->idle_ticks >= LOOK_TICKS};
}

/* The error is in the line that a player watches: the struck ball's, or else the cue ball's. With
 * hindsight the line says when it is right. */
static Plan misjudge(const Shots *game, Plan plan, Angle error)
{
    if (game->shooters[game->shooter].has_hindsight)
        return plan;
    const Angle step = game->stops.items[plan.stop].body == NO_BALL ? DEGREES(1) : DEGREES(5);
    plan.stop = int_wrap(plan.stop + (int)divide_rounded(error, step), game->stops.count);
    return plan;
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
        return (Input){.second = game->phase_ticks == WATCH_TICKS && !seat->handicap.no_second};
    if (game->phase == PHASE_HAND)
        return place_cue_ball(game, seat, &aim);

    /* A stand-in thinks from when it took over, so that it never has to catch up in one tick. */
    const int ticks = seat->is_absent ? game->absent_ticks : game->phase_ticks;
    if (!search_find(game, ticks, &plan) || ticks < LOOK_TICKS)
        return (Input){0};
    return press_toward(game, seat, &aim, misjudge(game, plan, seat->handicap.misaim));
}
