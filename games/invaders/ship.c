/* The mothership: how it moves, its phases, and its big attack. Each third of its core that it
 * loses begins a new phase. An escort that was shot down then returns. The second phase fires a ray
 * from the core, and the third two more beside it.
 */
#include "changes.h"

enum { RAY_TICKS = 30, RAY_SPACING = 17, FIRST_WAIT_TICKS = 40 };

/* In columns a second. A wounded ship is up to twice as fast. */
int ship_speed(const Invaders *game)
{
    const int whole = game->keys[KEY_CORE_HITS];
    return game->keys[KEY_SHIP_SPEED] * (2 * whole - game->ship.hits_left) / whole;
}

static void move_ship(Invaders *game)
{
    Ship *ship = &game->ship;
    if (steps_due(&ship->credit, ship_speed(game)) == 0)
        return;
    const int next = ship->at.x + ship->direction;
    if (next < 1 || next + mask_extent(ship->hull).w >= FIELD_WIDTH)
        ship->direction = -ship->direction;
    ship->at.x += ship->direction;
}

int ship_find_rays(const Ship *ship, int *columns)
{
    const int core = ship->at.x + rect_middle(mask_bounds(ship->core)).x;
    columns[0] = core;
    columns[1] = core - RAY_SPACING;
    columns[2] = core + RAY_SPACING;
    return ship->phase < SHIP_PHASES - 1 ? 1 : RAY_LIMIT;
}

static void follow_phase(Invaders *game)
{
    Ship *ship = &game->ship;
    const int whole = game->keys[KEY_CORE_HITS];
    const int phase = (whole - ship->hits_left) * SHIP_PHASES / whole;
    if (phase == ship->phase || ship->hits_left == 0 || ship->warning_ticks > 0 ||
        ship->ray_ticks > 0)
        return;
    ship->phase = phase;
    ship->wait_ticks = FIRST_WAIT_TICKS;

    if (game->fleet.alive == 0)
        lineup_form_fleet(game);

    /* The row under the core closes again, so each phase has to be dug for. */
    const Drawing *art = &game->level->document.drawings[SECTION_SHIP];
    const Rect core = mask_bounds(ship->core);
    for (int x = core.x - 2; x < core.x + core.w + 2; x++) {
        const char glyph = drawing_at(art, (Point){x, core.y + core.h});
        mask_set(ship->hull, x, core.y + core.h, glyph > ' ');
        mask_set(ship->guns, x, core.y + core.h, glyph == 'V');
    }
    effects_burst(&game->effects, cell_centre(point_add(ship->at, rect_middle(core))), 16, RED);
    effects_label(&game->effects,
                  (Point){ship->at.x + rect_middle(core).x, ship->at.y + art->height + 2}, RED,
                  "PHASE %d", phase + 1);
}

/* No shield stops a ray. */
static void burn_under_rays(Invaders *game)
{
    int columns[RAY_LIMIT];
    const int count = ship_find_rays(&game->ship, columns);
    Mask *ray = mask_new_full(2 * RAY_HALF_WIDTH + 1, GROUND_ROW);
    for (int i = 0; i < count; i++) {
        const Point corner = {columns[i] - RAY_HALF_WIDTH, 0};
        mask_erase(game->shields, ray, (Point){corner.x, -SHIELD_ROW});
        Player *victim = cannon_touched(game, ray, corner, true);
        if (victim)
            cannon_wreck(game, victim, (Point){cannon_column(victim), CANNON_ROW}, HARM_RAY);
    }
    mask_free(ray);
}

void ship_tick(Invaders *game)
{
    Ship *ship = &game->ship;
    if (!ship->hull)
        return;
    if (!is_classic(game))
        follow_phase(game);
    if (ship->ray_ticks > 0) {
        ship->ray_ticks--;
        burn_under_rays(game);
    } else if (ship->warning_ticks > 0) {
        if (--ship->warning_ticks == 0)
            ship->ray_ticks = RAY_TICKS;
    } else if (ship->phase > 0 && --ship->wait_ticks == 0) {
        ship->wait_ticks = SECONDS(6 - ship->phase);
        ship->warning_ticks = by_difficulty(game->difficulty, 130, 100, 80);
    } else {
        move_ship(game);
    }
}

void ship_free(Ship *ship)
{
    mask_free(ship->hull);
    mask_free(ship->core);
    mask_free(ship->guns);
    *ship = (Ship){0};
}

void ship_launch(Invaders *game)
{
    const Drawing *art = &game->level->document.drawings[SECTION_SHIP];
    ship_free(&game->ship);
    if (art->height > 0)
        game->ship = (Ship){
            .hull = mask_from_art(art, NULL),
            .core = mask_from_art(art, "@"),
            .guns = mask_from_art(art, "V"),
            .at = {(FIELD_WIDTH - art->width) / 2, 1},
            .direction = -1,
            .hits_left = game->keys[KEY_CORE_HITS],
        };
}
