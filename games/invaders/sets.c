/* Sets, which the scoring rests on. Four kills of one colour in a row give that colour's weapon and
 * raise the multiplier, which falls again whenever the hits stop. */
#include "changes.h"

enum { FROST_TICKS = 100, ARC_TICKS = 40 };

int sets_score(Player *player, int points)
{
    const int worth = points * player->multiplier;
    player->plain_score += points;
    player->score += worth;
    return worth;
}

static void reward_picks(Invaders *game, Player *player)
{
    const bool had_bubble = has_bubble(player);
    count_down(&player->sets_to_bubble);
    if (has_bubble(player) && !had_bubble)
        effects_label(&game->effects, cannon_corner(&player->cannon), MINT, "BUBBLE");
    if (has_pick(player->picks, PICK_FROST))
        game->frost_ticks = FROST_TICKS;

    /* A flash that makes a set must not fire the next. */
    if (has_pick(player->picks, PICK_ARC) && player->cannon.beam_ticks == 0)
        player->cannon.beam_ticks = has_pick(player->picks, PICK_FROST) ? FROST_TICKS : ARC_TICKS;
}

static void complete_set(Invaders *game, Player *player)
{
    player->set_count = 0;
    player->sets++;
    player->multiplier = int_min(player->multiplier + 1, MULTIPLIER_LIMIT);
    player->best_multiplier = int_max(player->best_multiplier, player->multiplier);
    cannon_arm(&player->cannon, player->set_colour, WEAPON_TICKS);
    reward_picks(game, player);
    effects_label(&game->effects, above_cannon(player), weapon_ink(game, player->set_colour),
                  "%s x%d", weapon_names[player->set_colour], player->multiplier);
}

void sets_count_kill(Invaders *game, Player *player, Weapon colour, bool is_aimed)
{
    if (is_classic(game) || (!is_aimed && colour != player->set_colour))
        return;
    if (colour != player->set_colour)
        player->set_count = 0;
    player->set_colour = colour;
    if (++player->set_count == SET_SIZE)
        complete_set(game, player);
}

void sets_note_hit(Invaders *game, Player *player)
{
    if (is_classic(game))
        return;
    const int beams = player->charge / BEAM_CHARGE;
    player->cooling_ticks = 0;
    player->charge = int_min(player->charge + player->multiplier, BEAM_LIMIT * BEAM_CHARGE);
    if (player->charge / BEAM_CHARGE > beams)
        effects_label(&game->effects, above_cannon(player), CYAN, "+BEAM");
}

/* The last few aliens come when they will, so waiting for them costs nothing. */
void sets_cool(Invaders *game, Player *player)
{
    if (player->multiplier == 1 || has_only_stragglers(game) ||
        ++player->cooling_ticks < COOLING_TICKS)
        return;
    player->cooling_ticks = 0;
    player->multiplier--;
    effects_label(&game->effects, above_cannon(player), GREY, "too slow: x%d", player->multiplier);
}
