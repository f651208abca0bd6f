#include "balance/careless.h"

#include "balls/shots/search.h"

/* It sees what the full guide would show at its power, which is more than a person is shown. */
static bool pots(const Shots *game, int stop)
{
    Roll trial;
    roll_copy(&trial, &game->roll);
    roll_strike(&trial, (Shot){game->stops.items[stop].direction, game->aim.power, SPIN_NONE});
    while (roll_on(&trial) && trial.stroke.drop_count == 0) {
    }
    const bool is_pot = rule_on(game, &trial).potted > 0 &&
                        trial.stroke.drops[0].ball.banks < game->table.keys[KEY_GUIDE];
    roll_free(&trial);
    return is_pot;
}

/* The pot that is fewest taps away; with none, the middle of the nearest ball. */
static int choose_stop(const Shots *game)
{
    int best = game->stops.nearest;
    int least = INT32_MAX;
    for (int stop = 0; stop < game->stops.count; stop++) {
        const int taps = stops_count_taps(&game->stops, game->stops.nearest, stop);
        if (ball_set_has(game->wanted, game->stops.items[stop].body) && taps < least &&
            pots(game, stop)) {
            least = taps;
            best = stop;
        }
    }
    return best;
}

/* The bot presses the keys for whatever its search has found, so the choice is left there. */
Input tapper_mind(const void *state, const Seat *seat)
{
    const Shots *game = state;
    Search *search = game->search;
    if (game->phase == PHASE_AIM && game->shooter == 0 && search->turn != game->turn) {
        search->turn = game->turn;
        search->best = (Plan){choose_stop(game), game->aim.power, SPIN_NONE};
        search->is_done = true;
        search->work = 0;
    }
    return shots_bot(game, seat);
}
