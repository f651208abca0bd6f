/* A player's shots, and what each meets first. */
#include "changes.h"

#include <arcade/sweep.h>

enum { RELOAD_TICKS = 9 };

/* Those from TARGET_ALIEN on are the enemy, and a shot that meets one has landed. */
enum { TARGET_SHIELD, TARGET_BOMB, TARGET_ALIEN, TARGET_SHIP, TARGET_SAUCER };

void shots_fire(Player *player)
{
    Cannon *cannon = &player->cannon;
    const int allowed = cannon->power_ticks[POWER_RAPID] > 0 ? SHOT_LIMIT : 1;
    for (int i = 0; i < allowed && cannon->reload_ticks == 0; i++)
        if (!player->shots[i].flying) {
            player->shots[i] =
                (Missile){.flying = true, .at = {fixed_floor(cannon->x), CANNON_ROW - 1}};
            player->shots_fired++;
            cannon->reload_ticks = RELOAD_TICKS;
        }
}

/* The shot always bursts. The bomb goes with it half of the time, as in the cabinet, where it
 * depends on whose turn it is to move. */
static void hit_bomb(Invaders *game, Missile *bomb)
{
    bomb->flying = bomb->credit < TICKS_PER_SECOND / 2;
    effects_burst(&game->effects, cell_centre(bomb->at), 4, WHITE);
}

static void find_first_hit(const Invaders *game, FirstContact *flight)
{
    first_contact_try(flight, game->shields, (Point){0, SHIELD_ROW}, TARGET_SHIELD, 0);
    for (int i = 0; i < BOMB_KINDS; i++)
        if (game->bombs[i].flying)
            first_contact_try(flight, sprite_mask(bomb_sprite(game, i), 0), game->bombs[i].at,
                              TARGET_BOMB, i);
    for (int i = 0; i < game->fleet.count; i++) {
        const Alien *alien = &game->fleet.aliens[i];
        if (alien->alive)
            first_contact_try(flight, alien_mask(game, alien), alien->at, TARGET_ALIEN, i);
    }
    if (game->ship.hull)
        first_contact_try(flight, game->ship.hull, game->ship.at, TARGET_SHIP, 0);
    if (game->saucer.flying)
        first_contact_try(flight, sprite_mask(sprite_of(game, SAUCER), 0),
                          (Point){saucer_column(&game->saucer), SAUCER_ROW}, TARGET_SAUCER, 0);
}

static void resolve_hit(Invaders *game, Player *player, const FirstContact *flight)
{
    switch (flight->kind) {
    case TARGET_SHIELD:
        shields_erode(game, flight->contact.cell, 0);
        return;
    case TARGET_BOMB:
        hit_bomb(game, &game->bombs[flight->index]);
        break;
    case TARGET_ALIEN:
        hit_alien(game, player, &game->fleet.aliens[flight->index], flight->contact.cell);
        break;
    case TARGET_SHIP:
        hit_ship(game, player, flight->contact.cell);
        break;
    case TARGET_SAUCER:
        hit_saucer(game, player, flight->contact.cell);
        break;
    }
    effects_contact(&game->effects, flight->contact.cell);
}

/* A hull is too large to miss, so only the guns and the core count as hits for a streak. */
static bool is_on_plain_hull(const Invaders *game, const FirstContact *flight)
{
    const Ship *ship = &game->ship;
    const Point own = point_subtract(flight->contact.cell, ship->at);
    return flight->kind == TARGET_SHIP && !mask_get(ship->core, own.x, own.y) &&
           !mask_get(ship->guns, own.x, own.y);
}

static void move_shot(Invaders *game, Player *player, Missile *shot)
{
    FirstContact flight = {.mover = sprite_mask(sprite_of(game, SHOT), 0), .from = shot->at};
    if (++shot->age % SHOT_TICKS_PER_ROW == 0)
        shot->at.y--;
    flight.to = shot->at;
    find_first_hit(game, &flight);

    const bool is_first_on_target =
        flight.is_found && flight.kind >= TARGET_ALIEN && !shot->has_hit;
    if (is_first_on_target) {
        player->shots_landed++;
        shot->has_hit = true;
    }
    const bool adds_to_streak = is_first_on_target && !is_on_plain_hull(game, &flight);
    if (flight.is_found)
        resolve_hit(game, player, &flight);
    if (adds_to_streak)
        streak_add_hit(game, player);

    /* A piercing shot goes on after its first hit on an alien or a hull. */
    const bool pierces = is_first_on_target && player->cannon.power_ticks[POWER_PIERCE] > 0;
    shot->flying = (!flight.is_found || pierces) && shot->at.y >= 0;

    /* Stopping a bomb is no miss. */
    if (!shot->flying && !shot->has_hit && !(flight.is_found && flight.kind == TARGET_BOMB))
        streak_break(game, player);
}

void shots_move(Invaders *game, Player *player)
{
    for (int i = 0; i < SHOT_LIMIT; i++)
        if (player->shots[i].flying)
            move_shot(game, player, &player->shots[i]);
}
