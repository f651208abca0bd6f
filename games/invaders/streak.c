/* A streak of hits without a miss. It multiplies the score, and charges the beam. */
#include "changes.h"

int streak_score(Player *player, int points)
{
    const int worth = points * multiplier_of(player);
    player->plain_score += points;
    player->score += worth;
    return worth;
}

void streak_lengthen(Invaders *game, Player *player)
{
    const int multiplier = multiplier_of(player);
    player->streak++;
    player->best_streak = int_max(player->best_streak, player->streak);
    if (multiplier_of(player) > multiplier)
        effects_label(&game->effects, above_cannon(player), YELLOW, "x%d", multiplier_of(player));
}

void streak_add_hit(Invaders *game, Player *player)
{
    if (is_classic(game))
        return;
    const int beams = player->charge / BEAM_CHARGE;
    player->charge = int_min(player->charge + multiplier_of(player), BEAM_LIMIT * BEAM_CHARGE);
    streak_lengthen(game, player);
    if (player->charge / BEAM_CHARGE > beams)
        effects_label(&game->effects, above_cannon(player), CYAN, "+BEAM");
}

void streak_break(Invaders *game, Player *player)
{
    if (multiplier_of(player) > 1)
        effects_label(&game->effects, above_cannon(player), GREY, "miss");
    player->streak = 0;
}
