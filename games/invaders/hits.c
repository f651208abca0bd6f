/* What it means to hit an alien, the saucer or the ship. */
#include "changes.h"

enum {
    KILL_FREEZE_TICKS = 16,
    CORE_FLASH_TICKS = 20, /* so long that hits in a row cannot make it flicker */
    SHIP_SHAKE_TICKS = 40,
    CORE_HIT_POINTS = 100,
    SHIP_POINTS = 1000,
    GUN_POINTS = 25,
    BONUS_ALIEN_POINTS = 25,
    BLAST_COLUMNS = 5,
    BLAST_ROWS = 2,
};

static void blow_up(Invaders *game, const Alien *alien)
{
    const Vec middle = {FIXED(alien->at.x + alien_size(game, alien).x / 2),
                        FIXED(alien->at.y * CELL_HEIGHT_UNITS + alien_size(game, alien).y - 1)};
    const Colour colour = sprite_of(game, alien->kind)->style.ink;
    effects_explode(&game->effects, middle, FIXED(3), colour);
    effects_burst(&game->effects, middle, 4, colour);
}

void alien_kill(Invaders *game, Player *player, Alien *alien, bool is_aimed)
{
    static const int points[] = {
        [SQUID] = 30, [CRAB] = 20, [OCTOPUS] = 10, [ARMOURED] = 40, [CRACKED] = 40, [DIVER] = 40};
    const int worth =
        sets_score(player, game->is_bonus_stage ? BONUS_ALIEN_POINTS
                                                : points[alien->kind] * (alien->diving ? 2 : 1));
    alien->alive = false;
    game->fleet.alive--;
    if (is_classic(game))
        game->fleet.frozen_ticks = KILL_FREEZE_TICKS / game->player_count;
    player->kills++;
    game->bonus_kills += game->is_bonus_stage ? 1 : 0;
    blow_up(game, alien);
    if (alien->diving || player->multiplier > 1)
        effects_label(&game->effects, alien->at, WHITE, "%d", worth);
    sets_count_kill(game, player, colour_of(alien), is_aimed);
    gift_offer(game, alien->at);
}

void hit_alien(Invaders *game, Player *player, Alien *alien, bool is_aimed)
{
    if (alien->kind == ARMOURED) {
        alien->kind = CRACKED;
        effects_burst(&game->effects, cell_centre(point_add(alien->at, (Point){2, 1})), 4, WHITE);
    } else {
        alien_kill(game, player, alien, is_aimed);
    }
}

void blast_round(Invaders *game, Player *player, Point cell)
{
    const Rect blast = rect_grow((Rect){cell.x, cell.y, 1, 1}, (Point){BLAST_COLUMNS, BLAST_ROWS});
    effects_explode(&game->effects, cell_centre(cell), FIXED(BLAST_COLUMNS + 1), WHITE);
    for (Alien *alien = game->fleet.aliens; alien < game->fleet.aliens + game->fleet.count;
         alien++) {
        const Point size = alien_size(game, alien);
        const Rect both = rect_intersect(blast, (Rect){alien->at.x, alien->at.y, size.x, size.y});
        if (is_on_field(alien) && both.w > 0 && both.h > 0)
            hit_alien(game, player, alien, false);
    }
}

void hit_saucer(Invaders *game, Player *player, Point cell)
{
    /* The shot count chooses: the 23rd shot earns 300, and so does every 15th after it. */
    static const int points[] = {100, 50,  50,  100, 150, 100, 100, 50,
                                 300, 100, 100, 100, 50,  150, 100};
    const int worth = sets_score(player, points[player->shots_fired % LENGTH(points)]);
    game->saucer.flying = false;
    effects_explode(&game->effects, cell_centre(cell), FIXED(5), RED);
    effects_burst(&game->effects, cell_centre(cell), 10, RED);
    effects_label(&game->effects, cell, WHITE, "%d", worth);
}

static void destroy_ship(Invaders *game, Player *player, Point cell)
{
    const Rect extent = mask_extent(game->ship.hull);
    const int worth = sets_score(player, SHIP_POINTS);
    effects_label(&game->effects, cell, WHITE, "%d", worth);
    for (int x = 0; x < extent.w; x += 5)
        effects_burst(&game->effects, cell_centre((Point){game->ship.at.x + x, cell.y}), 8,
                      x % 2 ? ORANGE : YELLOW);
    effects_explode(&game->effects, cell_centre(cell), FIXED(16), YELLOW);
    game->shake_ticks = SHIP_SHAKE_TICKS;
    for (int i = 0; i < game->fleet.count; i++)
        game->fleet.aliens[i].alive = false;
    game->fleet.alive = 0;
}

void hit_ship(Invaders *game, Player *player, Point cell)
{
    Ship *ship = &game->ship;
    const Point own = point_subtract(cell, ship->at);
    if (mask_get(ship->core, own.x, own.y)) {
        sets_score(player, CORE_HIT_POINTS);
        ship->flash_ticks = CORE_FLASH_TICKS;
        effects_burst(&game->effects, cell_centre(cell), 4, YELLOW);
        if (ship->hits_left > 0 && --ship->hits_left == 0)
            destroy_ship(game, player, cell);
        return;
    }
    if (mask_get(ship->guns, own.x, own.y))
        effects_label(&game->effects, cell, WHITE, "%d", sets_score(player, GUN_POINTS));
    sets_score(player, 1);
    mask_set(ship->hull, own.x, own.y, false);
    mask_set(ship->guns, own.x, own.y, false);
    effects_burst(&game->effects, cell_centre(cell), 1, SILVER);
    if (player->shots_landed % 2 == 0)
        gift_offer(game, cell);
}
