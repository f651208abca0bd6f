/* The cannon: how it moves, and how it dies. */
#include "changes.h"

enum {
    WRECK_TICKS = 80,
    SHAKE_TICKS = 24,
    DUST_TICKS = 15,
    SAFE_TICKS = 90,
    MULTIPLES_LOST = 2,
    SETS_PER_BUBBLE = 6
};

/* The first tick of input moves one column at once, and further ticks gather speed. So the answer
 * is instant, and lone ticks of input are exact steps. */
void cannon_steer(Cannon *cannon, int direction)
{
    if (direction != cannon->direction) {
        cannon->direction = direction;
        cannon->moving_ticks = 0;
        cannon->x = cell_centre((Point){fixed_floor(cannon->x) + direction, 0}).x;
    } else {
        cannon->moving_ticks = int_min(cannon->moving_ticks + 1, FULL_SPEED_TICKS);
        cannon->x += direction * CANNON_SPEED * cannon->moving_ticks / FULL_SPEED_TICKS;
    }
    cannon->x = int_clamp(cannon->x, FIXED(2), FIXED(FIELD_WIDTH - 2) - 1);
}

/* The cannon leaves dust in each column. The dust goes on stirring between the slow first steps of
 * a hold, and draws out into a trail as the cannon gathers speed. */
void cannon_drive(Invaders *game, Cannon *cannon, int direction)
{
    const int column = fixed_floor(cannon->x);
    cannon_steer(cannon, direction);
    cannon->still_ticks = fixed_floor(cannon->x) == column ? cannon->still_ticks + 1 : 0;
    if (fixed_floor(cannon->x) != column)
        effects_mark(&game->effects, cell_centre((Point){column - 2 * direction, CANNON_ROW + 1}),
                     "~-.", DUST_TICKS, GREY);
}

void cannon_arm(Cannon *cannon, Weapon weapon, int ticks)
{
    cannon->weapon = weapon;
    cannon->weapon_ticks = ticks;
}

static bool is_safe(const Cannon *cannon)
{
    return cannon->safe_ticks > 0 || weapon_of(cannon) == WEAPON_GUARD;
}

Player *cannon_touched(Invaders *game, const Mask *mask, Point at, bool harmful)
{
    for (int i = 0; i < game->player_count; i++) {
        Player *player = &game->players[seat_in_turn(game, i)];
        if (is_in_action(player) && !(harmful && is_safe(&player->cannon)) &&
            mask_overlap(sprite_mask(sprite_of(game, CANNON), 0), mask,
                         point_subtract(at, cannon_corner(&player->cannon)), NULL) &&
            !(harmful && reprieve_is_granted(&game->reprieve)))
            return player;
    }
    return NULL;
}

bool cannon_any_in_action(const Invaders *game)
{
    for (int seat = 0; seat < game->player_count; seat++)
        if (is_in_action(&game->players[seat]))
            return true;
    return false;
}

static void call_off_attacks(Invaders *game)
{
    for (int i = 0; i < BOMB_KINDS; i++)
        game->bombs[i].flying = false;
    game->ship.warning_ticks = game->ship.ray_ticks = 0;
    for (int i = 0; i < game->fleet.count; i++) {
        game->fleet.aliens[i].diving = false;
        game->fleet.aliens[i].at = game->fleet.aliens[i].home;
    }
}

static void pop_bubble(Invaders *game, Player *player)
{
    player->sets_to_bubble = SETS_PER_BUBBLE / (has_pick(player->picks, PICK_HOT_ROD) ? 2 : 1);
    player->cannon.safe_ticks = SAFE_TICKS / 2;
    effects_explode(&game->effects, cell_centre((Point){cannon_column(player), CANNON_ROW}),
                    FIXED(5), MINT);
    effects_label(&game->effects, above_cannon(player), MINT, "POP");
}

/* The next cannon must not be lost the moment that it appears. With nobody left fighting, all
 * bombs, rays and dives are called off. But for a lone cannon of 1978, it is also safe for a while.
 */
void cannon_wreck(Invaders *game, Player *player, Point at, Harm harm)
{
    if (!is_in_action(player))
        return;
    if (has_bubble(player) && harm != HARM_LANDING) {
        pop_bubble(game, player);
        return;
    }
    player->cannon = (Cannon){.x = player->cannon.x, .wrecked_ticks = WRECK_TICKS};
    player->lives--;
    player->deaths++;
    player->last_harm = harm;
    player->multiplier = int_max(1, player->multiplier - MULTIPLES_LOST);
    player->set_count = 0;
    if (cannon_any_in_action(game) || !is_classic(game))
        player->cannon.safe_ticks = WRECK_TICKS + SAFE_TICKS;
    if (!cannon_any_in_action(game))
        call_off_attacks(game);
    effects_contact(&game->effects, at);
    effects_burst(&game->effects, (Vec){player->cannon.x, cell_centre(at).y}, 24, ORANGE);
    effects_explode(&game->effects, cell_centre((Point){cannon_column(player), CANNON_ROW}),
                    FIXED(9), ORANGE);
    game->shake_ticks = SHAKE_TICKS;
}
