/* The player's shots, and what each kind of hit means. */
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

typedef enum Target {
    TARGET_NONE,
    TARGET_SHIELD,
    TARGET_BOMB,
    TARGET_ALIEN,
    TARGET_SHIP,
    TARGET_SAUCER
} Target;

/* A shot's move in this tick, and the earliest thing found in its way so far. */
typedef struct Flight {
    const Mask *mask;
    Point from, to;
    Target hit;
    int index;
    Point cell;
    int64_t steps;
} Flight;

void fire(Invaders *game)
{
    Cannon *cannon = &game->cannon;
    const int allowed = cannon->power_ticks[POWER_RAPID] > 0 ? SHOT_LIMIT : 1;
    for (int i = 0; i < allowed && cannon->reload_ticks == 0; i++)
        if (!game->shots[i].flying) {
            game->shots[i] =
                (Missile){.flying = true, .at = {fixed_floor(cannon->x), CANNON_ROW - 1}};
            game->shots_fired++;
            cannon->reload_ticks = RELOAD_TICKS;
        }
}

static void add_blast(Invaders *game, Point at, Colour colour)
{
    game->blasts[game->kills % BLAST_LIMIT] = (Blast){at, BLAST_TICKS, colour};
}

void kill_alien(Invaders *game, Alien *alien)
{
    static const int points[] = {
        [SQUID] = 30, [CRAB] = 20, [OCTOPUS] = 10, [ARMOURED] = 40, [CRACKED] = 40, [DIVER] = 40};
    const int worth = points[alien->kind] * (alien->diving ? 2 : 1);
    alien->alive = false;
    game->fleet.alive--;
    game->fleet.frozen_ticks = KILL_FREEZE_TICKS;
    game->score += worth;
    game->kills++;
    add_blast(game, alien->at, sprite_of(game, alien->kind)->style.ink);
    if (alien->diving)
        effects_label(&game->effects, alien->at, WHITE, "%d", worth);
    offer_gift(game, alien->at);
}

/* A blast erases its own shape, which is one of the crater sprite's frames. */
void erode_shields(Invaders *game, Point at, int crater)
{
    mask_erase(game->shields, sprite_mask(sprite_of(game, CRATER), crater),
               (Point){at.x - 1, at.y - SHIELD_ROW});
    effects_contact(&game->effects, at);
    effects_burst(&game->effects, cell_centre(at), 2, LEAF);
}

static void hit_alien(Invaders *game, Alien *alien, Point cell)
{
    if (alien->kind == ARMOURED) {
        alien->kind = CRACKED;
        effects_burst(&game->effects, cell_centre(cell), 4, WHITE);
    } else {
        kill_alien(game, alien);
    }
}

static void hit_saucer(Invaders *game, Point cell)
{
    /* The shot count chooses: the 23rd shot earns 300, and so does every 15th after it. */
    static const int points[] = {100, 50,  50,  100, 150, 100, 100, 50,
                                 300, 100, 100, 100, 50,  150, 100};
    const int worth = points[game->shots_fired % LENGTH(points)];
    game->saucer.flying = false;
    game->score += worth;
    effects_burst(&game->effects, cell_centre(cell), 10, RED);
    effects_label(&game->effects, cell, WHITE, "%d", worth);
}

static void destroy_ship(Invaders *game, Point cell)
{
    const Rect extent = mask_extent(game->ship.hull);
    game->score += SHIP_POINTS;
    effects_label(&game->effects, cell, WHITE, "%d", SHIP_POINTS);
    for (int x = 0; x < extent.w; x += 5)
        effects_burst(&game->effects, cell_centre((Point){game->ship.at.x + x, cell.y}), 8,
                      x % 2 ? ORANGE : YELLOW);
    for (int i = 0; i < game->fleet.count; i++)
        game->fleet.aliens[i].alive = false;
    game->fleet.alive = 0;
}

static void hit_ship(Invaders *game, Point cell)
{
    Ship *ship = &game->ship;
    const Point own = point_subtract(cell, ship->at);
    if (mask_get(ship->core, own.x, own.y)) {
        game->score += CORE_HIT_POINTS;
        ship->flash_ticks = 8;
        effects_burst(&game->effects, cell_centre(cell), 6, YELLOW);
        if (ship->hits_left > 0 && --ship->hits_left == 0)
            destroy_ship(game, cell);
        return;
    }
    if (mask_get(ship->guns, own.x, own.y)) {
        game->score += GUN_POINTS;
        effects_label(&game->effects, cell, WHITE, "%d", GUN_POINTS);
    }
    game->score++;
    mask_set(ship->hull, own.x, own.y, false);
    mask_set(ship->guns, own.x, own.y, false);
    effects_burst(&game->effects, cell_centre(cell), 2, SILVER);
    if (game->shots_landed % 2 == 0)
        offer_gift(game, cell);
}

/* The shot always bursts. The bomb goes with it half of the time, as in the cabinet, where it
 * depends on whose turn it is to move. */
static void hit_bomb(Invaders *game, Missile *bomb)
{
    bomb->flying = bomb->credit < TICKS_PER_SECOND / 2;
    effects_burst(&game->effects, cell_centre(bomb->at), 4, WHITE);
}

static void look_for(Flight *flight, const Mask *mask, Point at, Target hit, int index)
{
    Contact contact;
    if (!sweep(mask, flight->mask, point_subtract(flight->from, at), point_subtract(flight->to, at),
               &contact) ||
        (flight->hit != TARGET_NONE && contact.steps >= flight->steps))
        return;
    flight->hit = hit;
    flight->index = index;
    flight->cell = point_add(contact.cell, at);
    flight->steps = contact.steps;
}

static void find_first_hit(const Invaders *game, Flight *flight)
{
    look_for(flight, game->shields, (Point){0, SHIELD_ROW}, TARGET_SHIELD, 0);
    for (int i = 0; i < BOMB_KINDS; i++)
        if (game->bombs[i].flying)
            look_for(flight, sprite_mask(bomb_sprite(game, i), 0), game->bombs[i].at, TARGET_BOMB,
                     i);
    for (int i = 0; i < game->fleet.count; i++) {
        const Alien *alien = &game->fleet.aliens[i];
        if (alien->alive)
            look_for(flight, alien_mask(game, alien), alien->at, TARGET_ALIEN, i);
    }
    if (game->ship.hull)
        look_for(flight, game->ship.hull, game->ship.at, TARGET_SHIP, 0);
    if (game->saucer.flying)
        look_for(flight, sprite_mask(sprite_of(game, SAUCER), 0),
                 (Point){saucer_column(&game->saucer), SAUCER_ROW}, TARGET_SAUCER, 0);
}

static void resolve_hit(Invaders *game, const Flight *flight)
{
    switch (flight->hit) {
    case TARGET_NONE:
        return;
    case TARGET_SHIELD:
        erode_shields(game, flight->cell, 0);
        return;
    case TARGET_BOMB:
        hit_bomb(game, &game->bombs[flight->index]);
        break;
    case TARGET_ALIEN:
        hit_alien(game, &game->fleet.aliens[flight->index], flight->cell);
        break;
    case TARGET_SHIP:
        hit_ship(game, flight->cell);
        break;
    case TARGET_SAUCER:
        hit_saucer(game, flight->cell);
        break;
    }
    effects_contact(&game->effects, flight->cell);
}

static void move_shot(Invaders *game, Missile *shot)
{
    Flight flight = {.mask = sprite_mask(sprite_of(game, SHOT), 0), .from = shot->at};
    shot->at.y -= ++shot->age % SHOT_TICKS_PER_ROW == 0;
    flight.to = shot->at;
    find_first_hit(game, &flight);

    const bool on_target = flight.hit >= TARGET_ALIEN;
    game->shots_landed += on_target && !shot->has_hit;
    resolve_hit(game, &flight);

    /* A piercing shot goes on after its first hit on an alien or a hull. */
    const bool pierces = on_target && !shot->has_hit && game->cannon.power_ticks[POWER_PIERCE] > 0;
    shot->has_hit |= on_target;
    shot->flying = (flight.hit == TARGET_NONE || pierces) && shot->at.y >= 0;
}

void move_shots(Invaders *game)
{
    for (int i = 0; i < SHOT_LIMIT; i++)
        if (game->shots[i].flying)
            move_shot(game, &game->shots[i]);
}
