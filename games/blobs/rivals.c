/* When a rival follows its bot: it rests now and then, and warns before it dashes or splits. */
#include "changes.h"

enum {
    THINK_TICKS = 8, /* between a rival's decisions */
    PACE_PERIOD_TICKS =
        96, /* a rival moves for `pace` percent of these, and rests for the others */
};

/* The direction of a lunge is fixed when its warning begins, so that whoever sees it can step
 * aside. */
static void decide(Blobs *game, int seat)
{
    SeatState *seat_state = &game->seat_states[seat];
    const bool rests =
        (game->ticks + seat * 37) % PACE_PERIOD_TICKS * 100 >= game->pace * PACE_PERIOD_TICKS;
    const Input wanted = rests ? (Input){0} : blobs_bot(game, &(Seat){.index = seat});
    seat_state->input = (Input){.x = wanted.x, .y = wanted.y};
    if ((wanted.act || wanted.second) && seat_state->lunge_wait == 0 &&
        game->keys[KEY_LUNGE_EVERY] > 0) {
        seat_state->lunge = wanted;
        seat_state->input = (Input){0};
        seat_state->warning_ticks = game->full_warning_ticks;
        seat_state->lunge_wait = SECONDS(game->keys[KEY_LUNGE_EVERY]) + game->full_warning_ticks;
    }
}

void rivals_decide(Blobs *game)
{
    for (int seat = game->player_count; seat < game->seats; seat++) {
        SeatState *seat_state = &game->seat_states[seat];
        count_down(&seat_state->lunge_wait);
        seat_state->input.act = seat_state->input.second = false;
        count_down(&seat_state->dazed_ticks);
        if (seat_state->dazed_ticks > 0) {
            seat_state->input = (Input){0};
            seat_state->warning_ticks = 0;
        } else if (seat_state->warning_ticks > 0 && --seat_state->warning_ticks == 0) {
            seat_state->input = seat_state->lunge;
        } else if (seat_state->warning_ticks == 0 && seat_state->dash_ticks == 0 &&
                   (game->ticks + seat) % THINK_TICKS == 0) {
            decide(game, seat);
        }
    }
}
