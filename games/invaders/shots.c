/* A player's shots, and what each meets first. */
#include "changes.h"

#include <arcade/sweep.h>
#include <stdlib.h>

enum { SEEKING_COLUMNS = 7, SPLINTER_TICKS = 8, SEEKING_SPLINTER_TICKS = 24, FLAK_COLUMNS = 2 };

/* Those from TARGET_ALIEN on are the enemy, and a shot that meets one has landed. */
enum { TARGET_SHIELD, TARGET_BOMB, TARGET_ALIEN, TARGET_SHIP, TARGET_SAUCER };

/* The shot always bursts. The bomb goes with it half of the time, as in the cabinet, where it
 * depends on whose turn it is to move. */
static void hit_bomb(Invaders *game, Missile *bomb)
{
    bomb->flying = bomb->credit < TICKS_PER_SECOND / 2;
    effects_burst(&game->effects, cell_centre(bomb->at), 4, WHITE);
}

/* Outside the cabinet a shot passes the aimed bomb, so standing still under auto-fire is no
 * defence. */
static void find_first_hit(const Invaders *game, const Player *player, FirstContact *flight)
{
    if (!has_pick(player->picks, PICK_LOOPHOLES))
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

static bool is_splinter(const Missile *shot)
{
    return shot->way.y == 0;
}

static void throw_splinters(Player *player, Point at)
{
    for (int side = -1; side <= 1; side += 2) {
        Missile *splinter = guns_launch(player, at, true);
        splinter->way = (Point){side, 0};
        splinter->weapon = WEAPON_NONE;
        splinter->pierces = 0;
    }
}

static void strike_alien(Invaders *game, Player *player, Missile *shot, Alien *alien, Point cell)
{
    hit_alien(game, player, alien, !shot->is_extra && !shot->has_hit && !shot->has_bounced);
    if (shot->weapon == WEAPON_BLAST)
        blast_round(game, player, cell);
    if (alien->alive || is_splinter(shot))
        return;
    if (shot->drilled == WEAPON_NONE)
        shot->drilled = colour_of(alien);
    if (has_pick(player->picks, PICK_DRILL) && shot->drilled == colour_of(alien))
        shot->pierces++;
    if (has_pick(player->picks, PICK_SHRAPNEL))
        throw_splinters(player, (Point){cell.x, alien->at.y});
}

static void resolve_hit(Invaders *game, Player *player, Missile *shot, const FirstContact *flight)
{
    switch (flight->kind) {
    case TARGET_SHIELD:
        shields_erode(game, flight->contact.cell, 0);
        return;
    case TARGET_BOMB:
        hit_bomb(game, &game->bombs[flight->index]);
        break;
    case TARGET_ALIEN:
        strike_alien(game, player, shot, &game->fleet.aliens[flight->index], flight->contact.cell);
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

/* From a shot to the middle of the alien that it would most like, of those within so many columns;
 * zero for none. */
static Point way_to_prey(const Invaders *game, const Player *player, const Missile *shot,
                         int columns)
{
    Point best = {0, 0};
    int least = INT32_MAX;
    for (const Alien *alien = game->fleet.aliens; alien < game->fleet.aliens + game->fleet.count;
         alien++) {
        const Point way = {alien->at.x + alien_size(game, alien).x / 2 - shot->at.x,
                           alien->at.y - shot->at.y};
        const int cost = 2 * abs(way.x) + abs(way.y) +
                         (colour_of(alien) == player->set_colour ? 0 : SEEKING_COLUMNS);
        const bool is_ahead =
            way.y * shot->way.y + way.x * (is_splinter(shot) ? shot->way.x : 0) >= 0;
        if (is_on_field(alien) && is_ahead && abs(way.x) <= columns && cost < least) {
            least = cost;
            best = way;
        }
    }
    return best;
}

static void advance_shot(const Invaders *game, const Player *player, Missile *shot)
{
    if (++shot->age % shot_ticks_per_row(game) != 0)
        return;
    shot->at = point_add(shot->at, shot->way);
    if (shot->has_bounced && shot->way.y > 0)
        shot->way.x = int_sign(way_to_prey(game, player, shot, FIELD_WIDTH).x);
    else if (has_pick(player->picks, PICK_SEEKERS) && is_splinter(shot) && shot->age % 2 == 0)
        shot->at.y += int_sign(way_to_prey(game, player, shot, 2 * SEEKING_COLUMNS).y);
    else if (has_pick(player->picks, PICK_SEEKERS) && !is_splinter(shot))
        shot->way.x = shot->at.y < SHIELD_ROW
                          ? int_sign(way_to_prey(game, player, shot, SEEKING_COLUMNS).x)
                          : 0;
}

static void burst_bombs_near(Invaders *game, const Player *player, const Missile *shot)
{
    const int columns = FLAK_COLUMNS * (is_dug_in(player) ? 2 : 1);
    for (Missile *bomb = game->bombs; bomb < game->bombs + BOMB_KINDS; bomb++)
        if (bomb->flying && abs(bomb->at.x - shot->at.x) <= columns &&
            abs(bomb->at.y - shot->at.y) <= 1) {
            bomb->flying = false;
            effects_explode(&game->effects, cell_centre(bomb->at), FIXED(4), YELLOW);
        }
}

static bool is_spent(const Player *player, const Missile *shot)
{
    if (is_splinter(shot))
        return shot->age >=
               (has_pick(player->picks, PICK_SEEKERS) ? SEEKING_SPLINTER_TICKS : SPLINTER_TICKS);
    return shot->at.y < 0 || (shot->has_bounced && shot->at.y >= SHIELD_ROW - 1);
}

static void move_shot(Invaders *game, Player *player, Missile *shot)
{
    FirstContact flight = {.mover = sprite_mask(sprite_of(game, SHOT), 0), .from = shot->at};
    advance_shot(game, player, shot);
    if (has_pick(player->picks, PICK_FLAK))
        burst_bombs_near(game, player, shot);
    flight.to = shot->at;
    find_first_hit(game, player, &flight);
    if (flight.is_found)
        resolve_hit(game, player, shot, &flight);

    const bool is_on_target = flight.is_found && flight.kind >= TARGET_ALIEN;
    if (is_on_target && !shot->has_hit && !shot->is_extra) {
        player->shots_landed++;
        sets_note_hit(game, player);
    }
    shot->has_hit = shot->has_hit || is_on_target;
    const bool goes_on = !flight.is_found || (is_on_target && shot->pierces-- > 0);
    const bool drills_back =
        has_pair(player->picks, PICK_RICOCHET, PICK_DRILL) && is_on_target && !goes_on;
    if (has_pick(player->picks, PICK_RICOCHET) && shot->way.y < 0 &&
        (drills_back || (goes_on && shot->at.y < 0))) {
        shot->has_bounced = true;
        shot->at.y = shot->pierces = 0;
        shot->way = (Point){0, 1};
    } else {
        shot->flying = goes_on && !is_spent(player, shot);
    }
}

void shots_move(Invaders *game, Player *player)
{
    for (int i = 0; i < SHOT_LIMIT; i++)
        if (player->shots[i].flying)
            move_shot(game, player, &player->shots[i]);
}
