/* When a rival follows its bot: it rests now and then, and warns before it dashes or splits. */
#include "blobs.h"

enum {
    THINK_TICKS = 8,   /* between a rival's decisions */
    STRIDE_TICKS = 96, /* a rival moves for `pace` percent of these, and rests for the others */
};

/* A tell fixes the direction, so that whoever sees it can step aside. */
static void decide(Blobs *game, int seat)
{
    SeatState *seat_state = &game->seat_states[seat];
    const bool rests = (game->ticks + seat * 37) % STRIDE_TICKS * 100 >= game->pace * STRIDE_TICKS;
    const Input wanted = rests ? (Input){0} : blobs_bot(game, &(Seat){.index = seat});
    seat_state->input = (Input){.x = wanted.x, .y = wanted.y};
    if ((wanted.act || wanted.second) && seat_state->lunge_wait == 0 &&
        game->keys[KEY_LUNGE_EVERY] > 0) {
        seat_state->lunge = wanted;
        seat_state->tell_ticks = game->tell_length;
        seat_state->lunge_wait = SECONDS(game->keys[KEY_LUNGE_EVERY]) + game->tell_length;
    }
}

void rivals_decide(Blobs *game)
{
    for (int seat = game->player_count; seat < game->seats; seat++) {
        SeatState *seat_state = &game->seat_states[seat];
        count_down(&seat_state->lunge_wait);
        seat_state->input.act = seat_state->input.second = false;
        if (seat_state->tell_ticks > 0 && --seat_state->tell_ticks == 0)
            seat_state->input = seat_state->lunge;
        else if (seat_state->tell_ticks == 0 && (game->ticks + seat) % THINK_TICKS == 0)
            decide(game, seat);
    }
}
