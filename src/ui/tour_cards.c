#include "tour_cards.h"

#include <arcade/names.h>

enum { WIDEST_CARD = 74 };

Phrase tour_cards_lives(int lives)
{
    Phrase phrase;
    TEXT_SET(phrase.text, "%d %s", lives, lives == 1 ? "life" : "lives");
    return phrase;
}

Phrase tour_cards_picks(const Tour *tour, int seat)
{
    Phrase names = {""};
    for (int pick = 0; pick < PICK_LIMIT; pick++)
        if (has_pick(tour->table.competitors[seat].picks, pick))
            TEXT_APPEND(names.text, "%s%s", names.text[0] ? ", " : "",
                        tour->rules->picks->items[pick].name);
    return names;
}

void tour_cards_add_progress(const Tour *tour, Card *card)
{
    const TourTable *table = &tour->table;
    const Phrase title = tour_title(tour);
    if (!table->is_journey) {
        card_add(card, LINE_CENTRED, PINK, "%s, %d of %d", title.text, table->levels_done + 1,
                 table->level_count);
        return;
    }
    int lives = 0;
    for (int seat = 0; seat < table->seat_count; seat++)
        lives = int_max(lives, table->competitors[seat].lives);
    card_add(card, LINE_CENTRED, PINK, "%s, stage %d%s, %s", title.text, table->levels_done + 1,
             tour->journey.is_on_hard_road ? " by the high road" : "",
             tour_cards_lives(lives).text);
}

void tour_cards_explain_picks(const Tour *tour, int seat, Card *card)
{
    for (int index = 0; index < PICK_LIMIT; index++) {
        if (!has_pick(tour->table.competitors[seat].picks, index))
            continue;
        const Pick *pick = &tour->rules->picks->items[index];
        card->width = WIDEST_CARD;
        card_add(card, LINE_LEFT, pick->colour, "%10s  %s", pick->name, pick->effect);
    }
}

static void add_journey_story(const Run *run, Card *card)
{
    const Tour *tour = run->tour;
    const int won = tour->table.levels_done;
    const Medal next = journey_medal(won) + 1;
    card->climb = (Climb){won, next <= MEDAL_GOLD ? journey_stages_for(next) : won};
    Phrase outlook = {""};
    if (next <= MEDAL_GOLD)
        TEXT_SET(outlook.text, " %d would be %s.", journey_stages_for(next),
                 next == MEDAL_BRONZE ? "a win" : medal_names[next]);
    card_add(card, LINE_CENTRED, YELLOW, "%d stage%s won.%s", won, won == 1 ? "" : "s",
             outlook.text);
    if (tour->turn == TOUR_IS_LOST)
        card_add(card, LINE_CENTRED, SILVER, "It ended at %s. %s", run_title(run),
                 run_report(run, 0).outlook);
}

void tour_cards_add_story(const Run *run, Card *card)
{
    const Tour *tour = run->tour;
    const Phrase picks = tour_cards_picks(tour, 0);
    card->climb = (Climb){tour->table.levels_done, tour->table.level_count};
    if (tour->table.is_journey)
        add_journey_story(run, card);
    else
        card_add(card, LINE_CENTRED, WHITE, "%d of %d levels done", tour->table.levels_done,
                 tour->table.level_count);
    if (picks.text[0] && run_seats(run) == 1)
        card_add(card, LINE_CENTRED, SILVER, "With %s", picks.text);
    if (tour->table.is_journey)
        card_add(card, LINE_CENTRED, PINK, "For a friend: arcade tour %s %c%s",
                 run->plan.game->name, LEVEL_WORD_MARK, tour->journey.word.text);
}
