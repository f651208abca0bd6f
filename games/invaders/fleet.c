/* How the enemy moves: the fleet, its divers and the saucer. */
#include "changes.h"

#include <stdlib.h>

enum {
    SAUCER_NEEDS_ALIENS = 8,

    STRAGGLER_GAP_TICKS = 30,
    STRAGGLER_REACH = 12, /* in columns */

    DIVE_COMMIT_ROW = 11, /* below it a diver holds its course, so that it can be dodged */
};

/* The fleet's steps in a second, which its living aliens share among them. */
int fleet_speed(const Invaders *game)
{
    return int_max(1, game->keys[KEY_MARCH] * by_difficulty(game->difficulty, 80, 100, 125) / 100);
}

static bool reached_edge(const Invaders *game)
{
    const Fleet *fleet = &game->fleet;
    for (const Alien *alien = fleet->aliens; alien < fleet->aliens + fleet->count; alien++) {
        const int next = alien->home.x + fleet->direction;
        if (alien->alive && (next < 1 || next + alien_size(game, alien).x >= FIELD_WIDTH))
            return true;
    }
    return false;
}

static Alien *next_to_step(Invaders *game)
{
    Fleet *fleet = &game->fleet;
    for (;; fleet->next++) {
        if (fleet->next == fleet->count) {
            fleet->next = 0;
            fleet->dropping = reached_edge(game);
            if (fleet->dropping) {
                fleet->has_dropped = true;
                fleet->direction = -fleet->direction;
            }
        }
        if (fleet->aliens[fleet->next].alive)
            return &fleet->aliens[fleet->next++];
    }
}

static void wipe_shields(Invaders *game, const Alien *alien)
{
    mask_erase(game->shields, alien_mask(game, alien),
               (Point){alien->at.x, alien->at.y - SHIELD_ROW});
}

static void land(Invaders *game)
{
    if (reprieve_is_granted(&game->reprieve))
        return;
    game->landed = true;
    for (Player *player = game->players; player < game->players + game->player_count; player++) {
        cannon_wreck(game, player, cannon_corner(&player->cannon), HARM_LANDING);
        player->lives = 0;
    }
}

static void step_alien(Invaders *game, Alien *alien)
{
    alien->home.x += game->fleet.direction;
    if (game->fleet.dropping)
        alien->home.y++;
    if (alien->diving)
        return;
    alien->at = alien->home;
    alien->frame ^= 1;
    wipe_shields(game, alien);
    if (alien->at.y + alien_size(game, alien).y > CANNON_ROW && !game->landed)
        land(game);
}

/* One alien steps at a time. That makes the fleet ripple, and go faster as it shrinks. */
void fleet_march(Invaders *game)
{
    Fleet *fleet = &game->fleet;
    if (fleet->frozen_ticks > 0) {
        fleet->frozen_ticks--;
        return;
    }
    for (int due = steps_due(&fleet->credit, fleet_speed(game)); due > 0 && fleet->alive > 0; due--)
        step_alien(game, next_to_step(game));
}

static void launch_diver(Invaders *game)
{
    Fleet *fleet = &game->fleet;
    const bool all_dive = has_only_stragglers(game);
    if (all_dive)
        fleet->dive_wait = int_min(fleet->dive_wait, STRAGGLER_GAP_TICKS);
    if (--fleet->dive_wait > 0 || fleet->count == 0)
        return;
    fleet->dive_wait = SECONDS(game->keys[KEY_DIVE_EVERY]);
    const int first = random_below(&game->random, fleet->count);
    for (int i = 0; i < fleet->count; i++) {
        Alien *alien = &fleet->aliens[(first + i) % fleet->count];
        if (is_in_formation(alien) && (alien->kind == DIVER || all_dive) &&
            alien->at.y < DIVE_COMMIT_ROW) {
            alien->diving = true;
            alien->dive_ticks = 0;
            return;
        }
    }
}

/* The columns from an alien to the nearest cannon in action; negative if that is to its left. */
static int way_to_cannon(const Invaders *game, const Alien *alien)
{
    int nearest = FIELD_WIDTH;
    for (const Player *player = game->players; player < game->players + game->player_count;
         player++) {
        const int way = cannon_corner(&player->cannon).x - alien->at.x;
        if (is_in_action(player) && abs(way) < abs(nearest))
            nearest = way;
    }
    return nearest;
}

/* A straggler flies level until it is nearly over a cannon, so that no dive is wasted. */
static bool closes_in(const Invaders *game, Alien *alien)
{
    const int way = way_to_cannon(game, alien);
    if (!has_only_stragglers(game) || alien->dive_ticks > 0 || abs(way) <= STRAGGLER_REACH)
        return false;
    if (game->ticks % 2 == 0)
        alien->at.x =
            int_clamp(alien->at.x + int_sign(way), 0, FIELD_WIDTH - alien_size(game, alien).x);
    return true;
}

static void fly_diver(Invaders *game, Alien *alien)
{
    if (closes_in(game, alien))
        return;
    alien->dive_ticks++;
    if (alien->at.y < DIVE_COMMIT_ROW)
        alien->dive_direction = int_sign(way_to_cannon(game, alien));
    if (alien->dive_ticks % DIVE_TICKS_PER_COLUMN == 0)
        alien->at.x = int_clamp(alien->at.x + alien->dive_direction, 0,
                                FIELD_WIDTH - alien_size(game, alien).x);
    if (alien->dive_ticks % DIVE_TICKS_PER_ROW == 0) {
        alien->at.y++;
        alien->frame ^= 1;
    }
    wipe_shields(game, alien);

    Player *victim = cannon_touched(game, alien_mask(game, alien), alien->at, true);
    if (victim) {
        const Point at = alien->at;
        alien_kill(game, victim, alien, false); /* first, as a wreck sends the divers home */
        cannon_wreck(game, victim, at, HARM_DIVER);
    } else if (alien->at.y >= GROUND_ROW) {
        alien->diving = false;
        alien->at = alien->home;
    }
}

void fleet_fly_divers(Invaders *game)
{
    launch_diver(game);
    for (int i = 0; i < game->fleet.count; i++)
        if (game->fleet.aliens[i].alive && game->fleet.aliens[i].diving)
            fly_diver(game, &game->fleet.aliens[i]);
}

void saucer_fly(Invaders *game)
{
    Saucer *saucer = &game->saucer;
    const int width = sprite_of(game, SAUCER)->size.x;
    if (saucer->flying) {
        saucer->x += saucer->direction * (FIXED_ONE / SAUCER_TICKS_PER_COLUMN);
        saucer->flying = saucer->x > FIXED(-width) && saucer->x < FIXED(FIELD_WIDTH);
    }
    if (!game->keys[KEY_SAUCER] || !game->fleet.has_dropped)
        return;
    count_down(&saucer->wait);
    if (saucer->wait > 0 || game->fleet.alive < SAUCER_NEEDS_ALIENS ||
        game->bombs[BOMB_SQUIGGLY].flying)
        return;

    int shots_fired = 0;
    for (int seat = 0; seat < game->player_count; seat++)
        shots_fired += game->players[seat].shots_fired;
    const bool from_right = shots_fired % 2 == 0;
    *saucer = (Saucer){.flying = true,
                       .x = from_right ? FIXED(FIELD_WIDTH - 1) : FIXED(1 - width),
                       .direction = from_right ? -1 : 1,
                       .wait = SAUCER_WAIT_TICKS};
}
