/* A player's shots, and what each kind of hit means. */
#include "invaders.h"

#include <arcade/sweep.h>

enum {
    KILL_FREEZE_TICKS = 16,
    BLAST_TICKS = 16,
    RELOAD_TICKS = 9,
    CORE_HIT_POINTS = 50,
    SHIP_POINTS = 1000,
    GUN_POINTS = 25,
};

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

static void add_blast(Invaders *game, Point at, Colour colour)
{
    game->blasts[++game->blasts_made % BLAST_LIMIT] = (Blast){at, BLAST_TICKS, colour};
}

void alien_kill(Invaders *game, Player *player, Alien *alien)
{
    static const int points[] = {
        [SQUID] = 30, [CRAB] = 20, [OCTOPUS] = 10, [ARMOURED] = 40, [CRACKED] = 40, [DIVER] = 40};
    const int worth = points[alien->kind] * (alien->diving ? 2 : 1);
    alien->alive = false;
    game->fleet.alive--;
    game->fleet.frozen_ticks = KILL_FREEZE_TICKS / game->player_count;
    player->score += worth;
    player->kills++;
    add_blast(game, alien->at, sprite_of(game, alien->kind)->style.ink);
    if (alien->diving)
        effects_label(&game->effects, alien->at, WHITE, "%d", worth);
    gift_offer(game, alien->at);
}

static void hit_alien(Invaders *game, Player *player, Alien *alien, Point cell)
{
    if (alien->kind == ARMOURED) {
        alien->kind = CRACKED;
        effects_burst(&game->effects, cell_centre(cell), 4, WHITE);
    } else {
        alien_kill(game, player, alien);
    }
}

static void hit_saucer(Invaders *game, Player *player, Point cell)
{
    /* The shot count chooses: the 23rd shot earns 300, and so does every 15th after it. */
    static const int points[] = {100, 50,  50,  100, 150, 100, 100, 50,
                                 300, 100, 100, 100, 50,  150, 100};
    const int worth = points[player->shots_fired % LENGTH(points)];
    game->saucer.flying = false;
    player->score += worth;
    effects_burst(&game->effects, cell_centre(cell), 10, RED);
    effects_label(&game->effects, cell, WHITE, "%d", worth);
}

static void destroy_ship(Invaders *game, Player *player, Point cell)
{
    const Rect extent = mask_extent(game->ship.hull);
    player->score += SHIP_POINTS;
    effects_label(&game->effects, cell, WHITE, "%d", SHIP_POINTS);
    for (int x = 0; x < extent.w; x += 5)
        effects_burst(&game->effects, cell_centre((Point){game->ship.at.x + x, cell.y}), 8,
                      x % 2 ? ORANGE : YELLOW);
    for (int i = 0; i < game->fleet.count; i++)
        game->fleet.aliens[i].alive = false;
    game->fleet.alive = 0;
}

static void hit_ship(Invaders *game, Player *player, Point cell)
{
    Ship *ship = &game->ship;
    const Point own = point_subtract(cell, ship->at);
    if (mask_get(ship->core, own.x, own.y)) {
        player->score += CORE_HIT_POINTS;
        ship->flash_ticks = 8;
        effects_burst(&game->effects, cell_centre(cell), 6, YELLOW);
        if (ship->hits_left > 0 && --ship->hits_left == 0)
            destroy_ship(game, player, cell);
        return;
    }
    if (mask_get(ship->guns, own.x, own.y)) {
        player->score += GUN_POINTS;
        effects_label(&game->effects, cell, WHITE, "%d", GUN_POINTS);
    }
    player->score++;
    mask_set(ship->hull, own.x, own.y, false);
    mask_set(ship->guns, own.x, own.y, false);
    effects_burst(&game->effects, cell_centre(cell), 2, SILVER);
    if (player->shots_landed % 2 == 0)
        gift_offer(game, cell);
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
    default:
        hit_saucer(game, player, flight->contact.cell);
        break;
    }
    effects_contact(&game->effects, flight->contact.cell);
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
    if (flight.is_found)
        resolve_hit(game, player, &flight);

    /* A piercing shot goes on after its first hit on an alien or a hull. */
    const bool pierces = is_first_on_target && player->cannon.power_ticks[POWER_PIERCE] > 0;
    shot->flying = (!flight.is_found || pierces) && shot->at.y >= 0;
}

void shots_move(Invaders *game, Player *player)
{
    for (int i = 0; i < SHOT_LIMIT; i++)
        if (player->shots[i].flying)
            move_shot(game, player, &player->shots[i]);
}
