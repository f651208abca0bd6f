/* The enemy's three bombs: who drops them, when, and what they hit. */
#include "changes.h"

#include <arcade/sweep.h>
#include <limits.h>
#include <stdlib.h>

enum { FEW_ALIENS = 8, AIM_TURN_TICKS = SECONDS(3) };

/* In rows a second. */
int bomb_speed(const Invaders *game)
{
    const int speed = game->keys[KEY_BOMB_SPEED] + by_difficulty(game->difficulty, -1, 0, 2);
    return game->fleet.alive <= FEW_ALIENS && !game->ship.hull ? speed * 5 / 4 : speed;
}

/* How old every falling bomb must be before another is dropped. The cabinet's bombs fall for about
 * as long as ours, so its table carries over as it is. */
static int reload_ticks(const Invaders *game)
{
    static const struct {
        int score, ticks;
    } table[] = {{3100, 21}, {2100, 24}, {1100, 33}, {300, 48}, {0, 144}};
    int score = 0;
    for (int seat = 0; seat < game->player_count; seat++)
        score += game->players[seat].plain_score;
    int row = 0;
    while (score < table[row].score)
        row++;
    const int percent =
        game->keys[KEY_RELOAD] * by_difficulty(game->difficulty, 150, 100, 75) / 100;
    return table[row].ticks * percent / 100;
}

static bool is_reloaded(const Invaders *game)
{
    for (int kind = 0; kind < BOMB_KINDS; kind++)
        if (game->bombs[kind].flying && game->bombs[kind].age <= reload_ticks(game))
            return false;
    return true;
}

/* The cannons take turns to be aimed at. One that is out of action passes its turn on. */
static const Cannon *aimed_at(const Invaders *game)
{
    int seat = game->ticks / AIM_TURN_TICKS % game->player_count;
    for (int i = 1; i < game->player_count && !is_in_action(&game->players[seat]); i++)
        seat = (seat + 1) % game->player_count;
    return &game->players[seat].cannon;
}

/* The column over the cannon, or the nearest one that has aliens. */
static int aimed_column(const Invaders *game)
{
    const int cannon_middle = fixed_floor(aimed_at(game)->x);
    int column = -1;
    int least = INT_MAX;
    for (int i = 0; i < game->fleet.count; i++) {
        const Alien *alien = &game->fleet.aliens[i];
        const int distance = abs(alien->at.x + alien_size(game, alien).x / 2 - cannon_middle);
        if (is_in_formation(alien) && distance < least) {
            least = distance;
            column = alien->column;
        }
    }
    return column;
}

/* The rolling bomb is aimed. The others follow the cabinet's tables, which count from 1. */
static int next_column(Invaders *game, int kind)
{
    static const int plunger[] = {1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8};
    static const int squiggly[] = {11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10};
    const int turn = game->bomb_turns[kind]++;
    if (kind == BOMB_ROLLING)
        return aimed_column(game);
    if (kind == BOMB_PLUNGER)
        return plunger[turn % LENGTH(plunger)] - 1;
    return squiggly[turn % LENGTH(squiggly)] - 1;
}

/* Finds the cell under a column's lowest alien. An empty column forfeits its turn. */
static bool find_bomber(const Invaders *game, int column, Point *at)
{
    for (int i = 0; i < game->fleet.count; i++) {
        const Alien *alien = &game->fleet.aliens[i];
        if (is_in_formation(alien) && alien->column == column) {
            *at = (Point){alien->at.x + alien_size(game, alien).x / 2,
                          alien->at.y + alien_size(game, alien).y};
            return true;
        }
    }
    return false;
}

/* The cell under the gun nearest to a column. A ship with no guns left bombs from its core. */
static Point find_gun(const Ship *ship, int column)
{
    const Mask *guns = mask_count(ship->guns) > 0 ? ship->guns : ship->core;
    const Rect extent = mask_extent(guns);
    Point nearest = {INT_MAX / 2, ship->at.y + extent.h};
    for (int y = 0; y < extent.h; y++)
        for (int x = 0; x < extent.w; x++)
            if (mask_get(guns, x, y) && abs(ship->at.x + x - column) < abs(nearest.x - column))
                nearest.x = ship->at.x + x;
    return nearest;
}

static bool choose_drop(Invaders *game, int kind, Point *at)
{
    if (game->ship.hull && (kind != BOMB_PLUNGER || game->fleet.alive == 0)) {
        const int column = kind == BOMB_ROLLING ? fixed_floor(aimed_at(game)->x)
                                                : random_below(&game->random, FIELD_WIDTH);
        *at = find_gun(&game->ship, column);
        return true;
    }
    if ((kind == BOMB_PLUNGER && game->fleet.alive == 1) ||
        (kind == BOMB_SQUIGGLY && game->saucer.flying))
        return false;
    return find_bomber(game, next_column(game, kind), at);
}

void bombs_drop(Invaders *game)
{
    /* The kinds take turns, a tick each. Nothing falls in a run's first moments. */
    const int kind = game->ticks % BOMB_KINDS;
    Point at;
    if (game->ticks > game->keys[KEY_CALM] * TICKS_PER_SECOND / 100 && !game->bombs[kind].flying &&
        is_reloaded(game) && choose_drop(game, kind, &at))
        game->bombs[kind] = (Missile){.flying = true, .at = at};
}

static void move_bomb(Invaders *game, int kind)
{
    Missile *bomb = &game->bombs[kind];
    const Mask *mask = sprite_mask(bomb_sprite(game, kind), 0);
    const Point from = bomb->at;
    const Point shields = {0, SHIELD_ROW};
    Contact contact;
    bomb->age++;
    bomb->at.y += steps_due(&bomb->credit, bomb_speed(game));
    if (sweep(game->shields, mask, point_subtract(from, shields), point_subtract(bomb->at, shields),
              &contact)) {
        const int mirrored_for = holder_of(game, PICK_MIRRORS);
        if (mirrored_for >= 0)
            guns_launch(&game->players[mirrored_for], (Point){bomb->at.x, SHIELD_ROW - 1}, true);
        else
            shields_erode(game, point_add(contact.cell, shields), bomb->age);
        bomb->flying = false;
        return;
    }
    Player *victim = cannon_touched(game, mask, bomb->at, true);
    if (victim) {
        cannon_wreck(game, victim, bomb->at, kind == BOMB_ROLLING ? HARM_AIMED_BOMB : HARM_BOMB);
        bomb->flying = false;
    } else if (bomb->at.y >= GROUND_ROW) {
        effects_mark(&game->effects, cell_centre(bomb->at), "Vv.", 24, ORANGE);
        bomb->flying = false;
    }
}

void bombs_move(Invaders *game)
{
    for (int kind = 0; kind < BOMB_KINDS; kind++)
        if (game->bombs[kind].flying)
            move_bomb(game, kind);
}
