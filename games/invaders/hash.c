/* The hash of everything that decides how a run goes on, or what it is worth. */
#include "invaders.h"

static void hash_missiles(Hash *hash, const Missile *missiles, int count)
{
    for (const Missile *missile = missiles; missile < missiles + count; missile++) {
        HASH_INTS(hash, missile->flying, missile->has_hit, missile->is_extra, (int)missile->weapon,
                  missile->age, missile->credit, missile->pierces, (int)missile->drilled,
                  missile->has_bounced);
        hash_point(hash, missile->at);
        hash_point(hash, missile->way);
    }
}

static void hash_fleet(Hash *hash, const Fleet *fleet)
{
    HASH_INTS(hash, fleet->count, fleet->alive, fleet->next, fleet->direction, fleet->dropping,
              fleet->has_dropped, fleet->credit, fleet->frozen_ticks, fleet->dive_wait);
    for (const Alien *alien = fleet->aliens; alien < fleet->aliens + fleet->count; alien++) {
        HASH_INTS(hash, (int)alien->kind, alien->alive, alien->column, alien->row, alien->frame,
                  alien->diving, alien->dive_ticks, alien->dive_direction);
        hash_point(hash, alien->home);
        hash_point(hash, alien->at);
    }
}

static void hash_ship(Hash *hash, const Ship *ship)
{
    if (!ship->hull)
        return;
    HASH_INTS(hash, ship->direction, ship->credit, ship->hits_left, ship->flash_ticks, ship->phase,
              ship->wait_ticks, ship->warning_ticks, ship->ray_ticks);
    hash_point(hash, ship->at);
    hash_mask(hash, ship->hull);
    hash_mask(hash, ship->guns);
}

static void hash_player(Hash *hash, const Player *player)
{
    const Cannon *cannon = &player->cannon;
    HASH_INTS(hash, cannon->x, cannon->direction, cannon->moving_ticks, cannon->wrecked_ticks,
              cannon->reload_ticks, cannon->safe_ticks, cannon->beam_ticks, (int)cannon->weapon,
              cannon->weapon_ticks, cannon->still_ticks);
    hash_word(hash, player->picks);
    hash_missiles(hash, player->shots, SHOT_LIMIT);
    HASH_INTS(hash, player->score, player->lives, player->deaths, player->shots_fired,
              player->shots_landed, player->kills, player->extra_life_given);
    HASH_INTS(hash, player->plain_score, player->earlier_score, player->charge, player->beams_fired,
              player->sets_to_bubble);
    HASH_INTS(hash, (int)player->set_colour, player->set_count, player->sets, player->multiplier,
              player->best_multiplier, player->cooling_ticks, (int)player->last_harm);
}

void invaders_hash(const void *state, Hash *hash)
{
    const Invaders *game = state;
    const Saucer *saucer = &game->saucer;
    hash_ints(hash, game->keys, KEY_THEME);
    hash_word(hash, game->random.state);
    HASH_INTS(hash, (int)game->difficulty, game->ticks, game->wave, game->wave_began,
              game->wave_bonus, game->interlude_ticks, game->landed, (int)game->outcome,
              game->player_count, (int)game->gift_kind, game->gift_credit, game->is_bonus_stage,
              game->bonus_kills, game->frost_ticks);
    for (int seat = 0; seat < game->player_count; seat++)
        hash_player(hash, &game->players[seat]);
    HASH_INTS(hash, saucer->flying, saucer->x, saucer->direction, saucer->wait);
    hash_fleet(hash, &game->fleet);
    hash_ship(hash, &game->ship);
    hash_missiles(hash, game->bombs, BOMB_KINDS);
    hash_missiles(hash, &game->gift, 1);
    hash_ints(hash, game->bomb_turns, BOMB_KINDS);
    hash_mask(hash, game->shields);
}
