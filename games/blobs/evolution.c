/* The tour of Blobs: lives go on from level to level, and each win gives a trait. */
#include "blobs.h"

enum { TRAIT_LIMIT = 3 };

/* A spare life is offered beside the traits. */
static const struct {
    const char *name, *effect;
} choices[] = {
    [TRAIT_SWIFT] = {"swift", "6% faster"},
    [TRAIT_HEARTY] = {"hearty", "start each life 12 heavier"},
    [TRAIT_SPRINGY] = {"springy", "pounce a fifth further"},
    [TRAIT_LEATHERY] = {"leathery", "a thorn spills much less of you"},
    [CARRIED_LIVES] = {"spare life", "one more life"},
};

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
        table->competitors[0].carried[CARRIED_LIVES] = lives;
    if (has_failed && lives > 0)
        return TOUR_REPEATS_LEVEL;
    for (int seat = 0; seat < game->player_count; seat++)
        table->competitors[seat].points += blobs_status(game, seat).score;
    return has_failed ? TOUR_IS_LOST : TOUR_GOES_ON;
}

Phrase evolution_describe(const TourTable *table, int competitor)
{
    const int *carried = table->competitors[competitor].carried;
    int traits = 0;
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        traits += carried[trait];
    Phrase phrase;
    TEXT_SET(phrase.text, "traits %d", traits);
    if (table->seat_count == 1)
        TEXT_APPEND(phrase.text, "  lives %d", carried[CARRIED_LIVES]);
    return phrase;
}

/* Lives are not carried in company, so none is offered there. */
static int choice_at(const TourTable *table, int index)
{
    if (table->seat_count == 1 && index == OFFER_LIMIT - 1)
        return CARRIED_LIVES;
    return (table->levels_done - 1 + index) % TRAIT_COUNT;
}

Offer evolution_offer(const TourTable *table, int seat, int index)
{
    const int choice = choice_at(table, index);
    const int had = table->competitors[seat].carried[choice];
    Offer offer = {.is_open = had < (choice == CARRIED_LIVES ? LIFE_LIMIT : TRAIT_LIMIT)};
    TEXT_SET(offer.name, "%-9s", choices[choice].name);
    if (choice != CARRIED_LIVES)
        TEXT_APPEND(offer.name, "%s", phrase_gauge(had, TRAIT_LIMIT, TRAIT_LIMIT).text);
    TEXT_SET(offer.effect, "%s", choices[choice].effect);
    return offer;
}

void evolution_take(TourTable *table, int seat, int index)
{
    table->competitors[seat].carried[choice_at(table, index)]++;
}
