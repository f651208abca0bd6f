/* A player's shots, and what each meets first. */
#include "changes.h"

#include <arcade/sweep.h>

enum {
    CLASSIC_RAPID_SHOTS = 3,
    CLASSIC_RELOAD_TICKS = 9,
    RELOAD_TICKS = 21,
    RAPID_RELOAD_TICKS = 11
};

/* Those from TARGET_ALIEN on are the enemy, and a shot that meets one has landed. */
enum { TARGET_SHIELD, TARGET_BOMB, TARGET_ALIEN, TARGET_SHIP, TARGET_SAUCER };

static void launch(Player *player, Point at, bool is_extra)
{
    Missile *shot = player->shots;
    while (shot < player->shots + SHOT_LIMIT - 1 && shot->flying)
        shot++;
    *shot = (Missile){
        .flying = true, .is_extra = is_extra, .weapon = weapon_of(&player->cannon), .at = at};
}

/* The cabinet has one shot in the air. Otherwise the gun keeps a steady beat, hit or miss. The
 * outer shots of a wide volley start above the shields, which auto-fire could not spare. */
void shots_fire(const Invaders *game, Player *player)
{
    Cannon *cannon = &player->cannon;
    const Weapon weapon = weapon_of(cannon);
    const int column = cannon_column(player);
    int flying = 0;
    for (int i = 0; i < SHOT_LIMIT; i++)
        flying += player->shots[i].flying ? 1 : 0;
    if (cannon->reload_ticks > 0 ||
        (is_classic(game) && flying >= (weapon == WEAPON_RAPID ? CLASSIC_RAPID_SHOTS : 1)))
        return;
    launch(player, (Point){column, CANNON_ROW - 1}, false);
    for (int side = -1; side <= 1 && weapon == WEAPON_WIDE; side += 2)
        launch(player, (Point){column + side * game->pitch.x, SHIELD_ROW - 1}, true);
    player->shots_fired++;
    if (is_classic(game))
        cannon->reload_ticks = CLASSIC_RELOAD_TICKS;
    else
        cannon->reload_ticks = weapon == WEAPON_RAPID ? RAPID_RELOAD_TICKS : RELOAD_TICKS;
}

/* The shot always bursts. The bomb goes with it half of the time, as in the cabinet, where it
 * depends on whose turn it is to move. */
static void hit_bomb(Invaders *game, Missile *bomb)
{
    bomb->flying = bomb->credit < TICKS_PER_SECOND / 2;
    effects_burst(&game->effects, cell_centre(bomb->at), 4, WHITE);
}

/* Outside the cabinet a shot passes the aimed bomb, so standing still under auto-fire is no
 * defence. */
static void find_first_hit(const Invaders *game, FirstContact *flight)
{
    first_contact_try(flight, game->shields, (Point){0, SHIELD_ROW}, TARGET_SHIELD, 0);
    for (int i = 0; i < BOMB_KINDS; i++)
        if (game->bombs[i].flying && (i != BOMB_ROLLING || is_classic(game)))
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

static void resolve_hit(Invaders *game, Player *player, const Missile *shot,
                        const FirstContact *flight)
{
    switch (flight->kind) {
    case TARGET_SHIELD:
        shields_erode(game, flight->contact.cell, 0);
        return;
    case TARGET_BOMB:
        hit_bomb(game, &game->bombs[flight->index]);
        break;
    case TARGET_ALIEN:
        hit_alien(game, player, &game->fleet.aliens[flight->index],
                  !shot->is_extra && !shot->has_hit);
        if (shot->weapon == WEAPON_BLAST)
            blast_round(game, player, flight->contact.cell);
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

static void move_shot(Invaders *game, Player *player, Missile *shot)
{
    FirstContact flight = {.mover = sprite_mask(sprite_of(game, SHOT), 0), .from = shot->at};
    if (++shot->age % shot_ticks_per_row(game) == 0)
        shot->at.y--;
    flight.to = shot->at;
    find_first_hit(game, &flight);
    if (flight.is_found)
        resolve_hit(game, player, shot, &flight);

    const bool is_first_on_target =
        flight.is_found && flight.kind >= TARGET_ALIEN && !shot->has_hit;
    if (is_first_on_target && !shot->is_extra) {
        player->shots_landed++;
        sets_note_hit(game, player);
    }
    shot->has_hit = shot->has_hit || is_first_on_target;

    /* A piercing shot goes on after its first hit on an alien or a hull. */
    const bool pierces = is_first_on_target && shot->weapon == WEAPON_PIERCE;
    shot->flying = (!flight.is_found || pierces) && shot->at.y >= 0;
}

void shots_move(Invaders *game, Player *player)
{
    for (int i = 0; i < SHOT_LIMIT; i++)
        if (player->shots[i].flying)
            move_shot(game, player, &player->shots[i]);
}
