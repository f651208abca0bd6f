/* The tour of Blobs: lives go on from level to level. */
#include "blobs.h"

/* Alone, running out of time costs a life, and the level is played again. In company every level
 * has a winner, or is given up, and the tour goes on. */
TourTurn evolution_carry_over(const void *state, TourTable *table)
{
    const Blobs *game = state;
    const Player *first = &game->players[0];
    const bool is_alone = game->player_count == 1;
    const bool has_failed = is_alone && !first->has_won;
    const int lives = int_max(0, first->lives - (has_failed ? 1 : 0));
    if (is_alone)
        table->competitors[0].lives = lives;
    if (has_failed && lives > 0)
        return TOUR_REPEATS_LEVEL;
    for (int seat = 0; seat < game->player_count; seat++)
        table->competitors[seat].points += blobs_status(game, seat).score;
    return has_failed ? TOUR_IS_LOST : TOUR_GOES_ON;
}

Phrase evolution_describe(const TourTable *table, int competitor)
{
    Phrase phrase = {""};
    if (table->seat_count == 1)
        TEXT_SET(phrase.text, "lives %d", table->competitors[competitor].lives);
    return phrase;
}

int evolution_lives_lost(const void *state, int seat)
{
    const Blobs *game = state;
    return game->player_count == 1 ? game->players[seat].deaths : 0;
}
