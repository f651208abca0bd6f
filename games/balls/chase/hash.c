/* The hash of everything that decides how a chase goes on, or what it is worth. */
#include "state.h"

void chase_hash(const void *state, Hash *hash)
{
    const Chase *game = state;
    hash_ints(hash, game->table.keys, KEY_COUNT);
    hash_word(hash, game->random.state);
    HASH_INTS(hash, game->toy, game->count, game->ticks, game->clock, game->full_clock, game->sunk,
              game->quota, game->left, game->rack_wait, (int)game->outcome, game->player_count,
              game->held_ticks, game->arena.restitution);
    for (const Player *player = game->players; player < game->players + game->player_count;
         player++) {
        hash_vec(hash, player->start);
        HASH_INTS(hash, player->driven_ticks, player->safe_ticks, player->score, player->sunk,
                  player->mishaps, player->stunned_ticks, player->quiet_ticks);
        HASH_INTS(hash, player->strikes, player->is_strike_open, player->misses, player->chain,
                  player->chain_strike, player->longest_chain, player->chain_points,
                  player->chain_ticks);
        hash_input(hash, player->last_input);
    }
    hash_vec(hash, game->arena.gravity);
    hash_body(hash, &game->pack);
    hash_mask(hash, game->table.map.tiles.breakable);
    for (int i = 0; i < game->count; i++) {
        const Ball *ball = &game->balls[i];
        hash_body(hash, &game->bodies[i]);
        hash_vec(hash, ball->course);
        HASH_INTS(hash, (int)ball->kind, ball->lit_ticks, ball->owner, ball->strike, ball->number,
                  ball->is_still, ball->flashes_until);
    }
}
