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
        competitor->lives =
            int_min(player->lives + (is_won ? 1 : 0), int_max(LIFE_LIMIT, player->lives));
        competitor->carried[CARRIED_CHARGE] = player->charge;
        competitor->carried[CARRIED_EXTRA_MULTIPLES] = player->multiplier - 1;
    }
    return is_won ? TOUR_GOES_ON : TOUR_IS_LOST;
}

/* A stage of a journey begins with a full beam and no multiplier, as a level does. */
void campaign_carry_in(Player *player, const Setup *setup, int seat)
{
    const Competitor *competitor = &setup->tour->competitors[seat];
    player->lives = setup_lives(setup, seat, player->lives);
    player->picks = competitor->picks;
    player->earlier_score = competitor->points;
    if (setup->tour->is_journey || setup->tour->levels_done == 0)
        return;
    player->charge = competitor->carried[CARRIED_CHARGE];
    player->multiplier = player->best_multiplier = 1 + competitor->carried[CARRIED_EXTRA_MULTIPLES];
}

int campaign_lives_lost(const void *state, int seat)
{
    return ((const Invaders *)state)->players[seat].deaths;
}

Phrase campaign_describe(const TourTable *table, int competitor)
{
    const int *carried = table->competitors[competitor].carried;
    Phrase phrase;
    TEXT_SET(phrase.text, "lives %d  beams %d  x%d", table->competitors[competitor].lives,
             carried[CARRIED_CHARGE] / BEAM_CHARGE, 1 + carried[CARRIED_EXTRA_MULTIPLES]);
    return phrase;
}
