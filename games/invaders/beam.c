/* The beam: for a moment, a column as wide as the cannon burns whatever is in it. It moves with the
 * cannon, and spares the shields. Its kills can add to a set, but earn no further beam. */
#include "changes.h"

enum { BEAM_TICKS = 36 };
enum { HULL_TICKS = 4, CORE_TICKS = 16 }; /* from one burn to the next */

bool beam_covers(int column, int left, int width)
{
    return left <= column + BEAM_HALF_WIDTH && left + width > column - BEAM_HALF_WIDTH;
}

static void burn_fliers(Invaders *game, Player *player)
{
    const int column = cannon_column(player);
    for (Missile *bomb = game->bombs; bomb < game->bombs + BOMB_KINDS; bomb++)
        if (bomb->flying && beam_covers(column, bomb->at.x, 1)) {
            bomb->flying = false;
            effects_burst(&game->effects, cell_centre(bomb->at), 3, WHITE);
        }
    for (Alien *alien = game->fleet.aliens; alien < game->fleet.aliens + game->fleet.count; alien++)
        if (is_on_field(alien) && beam_covers(column, alien->at.x, alien_size(game, alien).x))
            alien_kill(game, player, alien, player->set_count == 0);
    if (game->saucer.flying &&
        beam_covers(column, saucer_column(&game->saucer), sprite_of(game, SAUCER)->size.x))
        hit_saucer(game, player, (Point){column, SAUCER_ROW});
}

/* The beam eats into the hull from below, a cell at a time in each of its columns. Only
 * one of those columns can hit the core in a tick. */
static void burn_ship(Invaders *game, Player *player)
{
    const Ship *ship = &game->ship;
    bool may_hit_core = player->cannon.beam_ticks % CORE_TICKS == HULL_TICKS;
    for (int x = cannon_column(player) - BEAM_HALF_WIDTH;
         x <= cannon_column(player) + BEAM_HALF_WIDTH && ship->hits_left > 0; x++) {
        int y = mask_extent(ship->hull).h - 1;
        while (y >= 0 && !mask_get(ship->hull, x - ship->at.x, y))
            y--;
        const bool is_core = mask_get(ship->core, x - ship->at.x, y);
        if (y >= 0 && (!is_core || may_hit_core))
            hit_ship(game, player, (Point){x, ship->at.y + y});
        if (is_core)
            may_hit_core = false;
    }
}

void beam_tick(Invaders *game, Player *player, bool is_asked_for)
{
    Cannon *cannon = &player->cannon;
    if (is_asked_for && cannon->beam_ticks == 0 && player->charge >= BEAM_CHARGE) {
        player->charge -= BEAM_CHARGE;
        player->beams_fired++;
        cannon->beam_ticks = BEAM_TICKS;
    }
    if (cannon->beam_ticks == 0)
        return;
    player->cooling_ticks = 0;
    burn_fliers(game, player);
    if (game->ship.hull && cannon->beam_ticks % HULL_TICKS == 0)
        burn_ship(game, player);
}
