/* The hash of everything that decides how a run goes on, or what it is worth. */
#include "blobs.h"

void blobs_hash(const void *state, Hash *hash)
{
    const Blobs *game = state;
    hash_ints(hash, game->keys, KEY_THEME);
    hash_word(hash, game->random.state);
    HASH_INTS(hash, game->toy, game->count, game->player_count, game->seats, game->pace,
              game->full_warning_ticks, game->ticks, game->clock, game->full_clock, game->growth,
              game->ending_ticks, game->is_decided, game->is_over, game->is_journey);
    for (const Player *player = game->players; player < game->players + game->player_count;
         player++) {
        hash_vec(hash, player->start);
        HASH_INTS(hash, player->lives, player->deaths, player->bonus, player->peak_mass,
                  player->has_won, player->splits, player->bursts, player->threatened_at);
        HASH_INTS(hash, player->bites, player->lost_to_red, player->lost_to_bites,
                  player->own_play.ticks, player->own_play.eaten, player->stand_in.ticks,
                  player->stand_in.eaten);
        HASH_INTS(hash, (int)player->picks, player->shell_wait);
    }
    hash_ints(hash, game->counts, HUE_COUNT);
    hash_mask(hash, game->world.map.tiles.breakable);
    for (const SeatState *seat_state = game->seat_states;
         seat_state < game->seat_states + game->seats; seat_state++) {
        hash_input(hash, seat_state->input);
        hash_vec(hash, seat_state->facing);
        HASH_INTS(hash, seat_state->dash_ticks, seat_state->rest_ticks, seat_state->dead_ticks,
                  seat_state->start_mass, seat_state->limit, seat_state->eaten,
                  seat_state->last_meal, seat_state->split_ticks, seat_state->recovery_ticks,
                  seat_state->recoil_ticks, seat_state->bitten_ticks, seat_state->warning_ticks,
                  seat_state->lunge_wait, seat_state->dazed_ticks, seat_state->is_pricked);
        hash_input(hash, seat_state->lunge);
    }
    for (const Blob *blob = game->blobs; blob < game->blobs + game->count; blob++) {
        hash_vec(hash, blob->circle.at);
        hash_vec(hash, blob->velocity);
        HASH_INTS(hash, blob->circle.radius, blob->mass, blob->hue, blob->shape, blob->safe_ticks,
                  blob->has_big_mouth);
    }
}
