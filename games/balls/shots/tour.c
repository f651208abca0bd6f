/* The tour of Balls: a round of tables against par. In company it goes by score. */
#include "state.h"

enum { POINTS_FOR_PAR = 10, STROKES_FOR_FAILING = 2 };
enum { CARRIED_STROKES, CARRIED_PAR };

/* What a table counts as. A duel can be lost in fewer strokes than par, which must not pay. */
int par_tour_strokes(const Shots *game, int seat)
{
    const int played = game->shooters[seat].strokes;
    const bool has_failed = game->player_count == 1 && game->outcome != OUTCOME_WON;
    return has_failed ? int_max(played, game->par) + STROKES_FOR_FAILING : played;
}

/* Each stroke over par costs a point, and each under earns one. */
TourTurn par_tour_carry_over(const void *state, TourTable *table)
{
    const Shots *game = state;
    for (int seat = 0; seat < game->player_count; seat++) {
        Competitor *competitor = &table->competitors[seat];
        const bool is_alone = game->player_count == 1;
        const int strokes = par_tour_strokes(game, seat);
        competitor->carried[CARRIED_STROKES] += strokes;
        competitor->carried[CARRIED_PAR] += game->par;
        competitor->points += is_alone ? int_max(0, POINTS_FOR_PAR + game->par - strokes)
                                       : game->shooters[seat].score;
    }
    return TOUR_GOES_ON;
}

Phrase par_tour_describe(const TourTable *table, int competitor)
{
    const int *carried = table->competitors[competitor].carried;
    const int over = carried[CARRIED_STROKES] - carried[CARRIED_PAR];
    Phrase phrase;
    TEXT_SET(phrase.text, "%d stroke%s", carried[CARRIED_STROKES],
             carried[CARRIED_STROKES] == 1 ? "" : "s");
    if (table->seat_count == 1 && over == 0)
        TEXT_APPEND(phrase.text, ", on par");
    else if (table->seat_count == 1)
        TEXT_APPEND(phrase.text, ", %d %s par", over < 0 ? -over : over,
                    over < 0 ? "under" : "over");
    return phrase;
}
