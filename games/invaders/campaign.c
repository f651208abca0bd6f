/* The tour of Invaders: lives, score, beams and the multiplier go on from level to level. */
#include "changes.h"

/* Each level that is won gives a life to a player who has room for it. */
TourTurn campaign_carry_over(const void *state, TourTable *table)
{
    const Invaders *game = state;
    const bool is_won = game->outcome == OUTCOME_WON;
    for (int seat = 0; seat < game->player_count; seat++) {
        const Player *player = &game->players[seat];
        Competitor *competitor = &table->competitors[seat];
        competitor->points += player->score;
        competitor->carried[CARRIED_LIVES] = player->lives;
        if (is_won && player->lives < LIFE_LIMIT)
            competitor->carried[CARRIED_LIVES]++;
        competitor->carried[CARRIED_CHARGE] = player->charge;
        competitor->carried[CARRIED_EXTRA_MULTIPLES] = player->multiplier - 1;
    }
    return is_won ? TOUR_GOES_ON : TOUR_IS_LOST;
}

void campaign_carry_in(Player *player, const Competitor *competitor)
{
    player->lives = competitor->carried[CARRIED_LIVES];
    player->charge = competitor->carried[CARRIED_CHARGE];
    player->multiplier = player->best_multiplier = 1 + competitor->carried[CARRIED_EXTRA_MULTIPLES];
    player->earlier_score = competitor->points;
}

Phrase campaign_describe(const TourTable *table, int competitor)
{
    const int *carried = table->competitors[competitor].carried;
    Phrase phrase;
    TEXT_SET(phrase.text, "lives %d  beams %d  x%d", carried[CARRIED_LIVES],
             carried[CARRIED_CHARGE] / BEAM_CHARGE, 1 + carried[CARRIED_EXTRA_MULTIPLES]);
    return phrase;
}
