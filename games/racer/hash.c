/* The hash of everything that decides how a run goes on, or what it is worth. */
#include "racer.h"

void racer_hash(const void *state, Hash *hash)
{
    const Racer *game = state;
    hash_ints(hash, game->keys, KEY_COUNT);

    HASH_INTS(hash, game->top_speed, game->laps, game->endless, game->ticks, game->countdown_ticks,
              game->player_count, game->car_count, game->ends_at, game->is_over,
              game->is_time_trial, game->puddles_made);
    for (const Puddle *puddle = game->puddles; puddle < game->puddles + PUDDLE_LIMIT; puddle++) {
        hash_vec(hash, puddle->at);
        HASH_INTS(hash, puddle->owner, (int)puddle->kind, puddle->facing, puddle->lap,
                  puddle->until);
    }
    hash_ints(hash, game->pickup_waits, PICKUP_LIMIT);
    for (const Car *car = game->cars; car < game->cars + game->car_count; car++) {
        hash_vec(hash, car->at);
        hash_vec(hash, car->velocity);
        HASH_INTS(hash, car->heading, car->facing, car->to_go, car->crossings, car->progress,
                  car->best_progress, car->idle_ticks, car->wrong_way, car->laps_done,
                  car->lap_began, car->last_lap, car->best_lap, car->finished_at, car->wall_hits,
                  car->last_wall_hit, car->crashes, car->pace);
        HASH_INTS(hash, car->top_speed, car->nitro, car->nitro_ticks, car->nitros_fired,
                  car->is_in_slipstream, car->stalled_ticks, car->leg, car->to_line, car->splits,
                  car->split_at, car->blunder_lap, car->blunder_ticks, car->blunders);
        HASH_INTS(hash, car->place, car->bend_ticks, car->bend_turn, car->kick_ticks, car->kicks,
                  car->shoved_ticks);
        HASH_INTS(hash, car->spun_ticks, car->pad_ticks, car->coins, car->clean_ticks, car->tuning,
                  car->towed_by, car->paving_turn);
        hash_word(hash, car->picks);
    }
}
