/* What leaves a cannon when it fires, by its weapon and its picks. */
#include "changes.h"

enum {
    CLASSIC_RAPID_SHOTS = 3,
    CLASSIC_RELOAD_TICKS = 9,
    RELOAD_TICKS = 21,
    RAPID_RELOAD_TICKS = 11,
    TWIN_RELOAD_PERCENT = 115,

    HOT_ROD_RELOAD_PERCENT = 55
};

/* With every slot in use, the last shot gives way. */
Missile *guns_launch(Player *player, Point at, bool is_extra)
{
    Missile *shot = player->shots;
    while (shot < player->shots + SHOT_LIMIT - 1 && shot->flying)
        shot++;
    const Weapon weapon = weapon_of(&player->cannon);
    *shot = (Missile){.flying = true,
                      .is_extra = is_extra,
                      .weapon = weapon,
                      .at = at,
                      .way = {0, -1},
                      .pierces = weapon == WEAPON_PIERCE ? 1 : 0,
                      .drilled = WEAPON_NONE};
    return shot;
}

static int reload_ticks_of(const Invaders *game, const Player *player)
{
    if (is_classic(game))
        return CLASSIC_RELOAD_TICKS;
    int ticks = weapon_of(&player->cannon) == WEAPON_RAPID ? RAPID_RELOAD_TICKS : RELOAD_TICKS;
    if (has_pick(player->picks, PICK_TWIN_GUNS))
        ticks = ticks * TWIN_RELOAD_PERCENT / 100;

    return has_pick(player->picks, PICK_HOT_ROD) ? ticks * HOT_ROD_RELOAD_PERCENT / 100 : ticks;
}

static void fire_barrel(const Invaders *game, Player *player, int column)
{
    Missile *shot = guns_launch(player, (Point){column, CANNON_ROW - 1}, false);
    if (is_dug_in(player) ||
        (has_pair(player->picks, PICK_LOOPHOLES, PICK_MIRRORS) && shields_cover(game, column)))
        shot->weapon = WEAPON_BLAST;
    player->shots_fired++;
}

/* The cabinet has one shot in the air. Otherwise the gun keeps a steady beat, hit or miss. The
 * outer shots of a wide volley start above the shields, which auto-fire could not spare. */
void guns_fire(const Invaders *game, Player *player)
{
    Cannon *cannon = &player->cannon;
    const Weapon weapon = weapon_of(cannon);
    const int column = cannon_column(player);
    const bool is_twin = has_pick(player->picks, PICK_TWIN_GUNS);
    int flying = 0;
    for (int i = 0; i < SHOT_LIMIT; i++)
        flying += player->shots[i].flying ? 1 : 0;
    if (cannon->reload_ticks > 0 ||
        (is_classic(game) && flying >= (weapon == WEAPON_RAPID ? CLASSIC_RAPID_SHOTS : 1)))
        return;
    fire_barrel(game, player, column - (is_twin ? 1 : 0));
    if (is_twin)
        fire_barrel(game, player, column + 1);
    for (int side = -1; side <= 1 && weapon == WEAPON_WIDE; side += 2)
        guns_launch(player, (Point){column + side * game->pitch.x, SHIELD_ROW - 1}, true);
    for (int i = 0; i < (is_twin ? 3 : 1) && has_pick(player->picks, PICK_WINGMAN); i++)
        guns_launch(player,
                    point_add(wingman_cell(player), (Point){(i + 1) / 2 * (i % 2 ? 3 : -3), 0}),
                    true);
    cannon->reload_ticks = reload_ticks_of(game, player);
}
