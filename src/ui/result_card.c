#include "result_card.h"

#include "medal_picture.h"
#include "medals.h"
#include "tour_cards.h"
#include "tour_ending.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { COUNT_TICKS = 36, FIGURE_LENGTH_LIMIT = 12 };

/* Counts up each figure that stands in a column, which is one with two spaces before it. Any other
 * is part of a sentence. A figure such as 0:41.20 keeps its marks and its width. */
static void count_up(char *line, int ticks)
{
    for (char *figure = line; (figure = strstr(figure, "  "));) {
        figure += strspn(figure, " ");
        const size_t length = strspn(figure, "0123456789:.");
        if (length == 0 || length > FIGURE_LENGTH_LIMIT || isalpha((unsigned char)figure[length]))
            continue;
        for (char *part = figure; part < figure + length; part++) {
            const int digits = (int)strspn(part, "0123456789");
            const long long so_far = strtoll(part, NULL, 10) * ticks / COUNT_TICKS;
            Phrase counted;
            TEXT_SET(counted.text, part == figure ? "%*lld" : "%0*lld", digits, so_far);
            memcpy(part, counted.text, (size_t)digits);
            part += digits;
        }
        figure += length;
    }
}

static void add_medal(Card *card, Medal medal)
{
    card->medal = medal;
    if (medal != MEDAL_NONE)
        card_add(card, LINE_CENTRED, medal_colour(medal), "%s  %s medal  %s", medal_stars(medal),
                 medal_names[medal], medal_stars(medal));
}

/* A record is a result that beats an earlier one. */
static void add_ranking(Card *card, const Session *session)
{
    const Run *run = session->run;
    const bool has_failed =
        run->statuses[0].outcome == OUTCOME_LOST && run->level.kind == LEVEL_GOAL;
    if (session->place == 1 &&
        scores_table(&session->bests->scores, &session->header.key).count == 1)
        card_add(card, LINE_CENTRED, CYAN, "your first result here");
    else if (session->place == 1 && has_failed)
        card_add(card, LINE_CENTRED, CYAN, "your best try so far");
    else if (session->place == 1)
        card_add(card, LINE_CENTRED, YELLOW, "NEW RECORD!");
    else if (session->place > 1)
        card_add(card, LINE_CENTRED, CYAN, "your %s best result here",
                 phrase_ordinal(session->place).text);
    else if (run->plan.overrides.count > 0)
        card_add(card, LINE_CENTRED, GREY, "unranked, because of --set");
    else if (session->header.is_seed_chosen)
        card_add(card, LINE_CENTRED, GREY, "unranked, because of --seed");
}

static void begin_alone(Card *card, const Session *session)
{
    const Status *status = &session->run->statuses[0];
    const Report report = run_report(session->run, 0);
    card_begin(card, report.verdict, status->outcome == OUTCOME_WON ? GREEN : RED, 54);
    for (int i = 0; i < RESULT_LINE_LIMIT; i++)
        card_add(card, LINE_CENTRED, i == 0 ? WHITE : SILVER, "%s", report.result[i]);
    card_add_gap(card);
    add_medal(card, status->medal);
    card_add(card, LINE_CENTRED, status->outcome == OUTCOME_WON ? WHITE : SALMON, "%s",
             report.outlook);
    card_add(card, LINE_CENTRED, ICE, "%s", report.advice);
    if (report.outlook[0])
        card_add_gap(card);
    add_ranking(card, session);
}

static void begin_after_tour(Card *card, const Session *session)
{
    const Tour *tour = session->run->tour;
    const TourTable *table = &tour->table;
    card_begin(card, tour_ending_verdict(tour).text, run_has_winner(session->run) ? GREEN : ORANGE,
               60);
    tour_cards_add_story(session->run, card);
    for (int place = 1; place <= SEAT_LIMIT; place++)
        for (int i = 0; i < table->count; i++) {
            const SeatIdentity *identity = &table->competitors[i].identity;
            if (tour_place(tour, i) == place && card->count < CARD_LINE_LIMIT / 2)
                card_add(card, LINE_CENTRED, identity->colour, "%s%s%s%*s %6d points",
                         table->count > 1 ? phrase_ordinal(place).text : "",
                         table->count > 1 ? "  " : "", identity->name,
                         int_max(0, SEAT_NAME_WIDTH - text_width(identity->name)), "",
                         table->competitors[i].points);
        }
    add_medal(card, session->run->statuses[0].medal);
    add_ranking(card, session);
}

/* By the game's verdict if it gives one, and otherwise by who is in first place. */
static void begin_titled(Card *card, const Run *run)
{
    const SeatIdentity *leader = NULL;
    int leaders = 0;
    for (int seat = 0; seat < run_seats(run); seat++) {
        if (run->statuses[seat].place == 1) {
            leader = &run->plan.roster.seats[seat];
            leaders++;
        }
    }
    const Report report = run_report(run, 0);
    card_begin(card, report.verdict, run_has_winner(run) ? GREEN : RED, 56);
    if (report.verdict[0] && run_is_over(run))
        return;
    card->colour = leaders == 1 ? leader->colour : SILVER;
    if (leaders == 1)
        TEXT_SET(card->title, "%s WINS", leader->name);
    else
        TEXT_SET(card->title, "A DRAW");
}

enum { SEAT_ROW_WIDTH = 47 }; /* besides the name */

static int widest_name(const Roster *roster)
{
    int width = 0;
    for (int seat = 0; seat < roster->count; seat++)
        width = int_max(width, text_width(roster->seats[seat].name));
    return width;
}

static void add_seat(Card *card, const Run *run, int seat)
{
    const int width = widest_name(&run->plan.roster);
    card->width = int_max(card->width, SEAT_ROW_WIDTH + width);
    const SeatIdentity *identity = &run->plan.roster.seats[seat];
    card_add(card, LINE_CENTRED, identity->colour, "%4s  [%c] %s%*s %s",
             phrase_ordinal(run->statuses[seat].place).text, identity->mark, identity->name,
             width - text_width(identity->name), "", run_report(run, seat).summary);
}

static void begin_finished(Card *card, const Session *session)
{
    const Run *run = session->run;
    if (run->tour) {
        begin_after_tour(card, session);
        return;
    }
    if (run_seats(run) == 1) {
        begin_alone(card, session);
        return;
    }
    begin_titled(card, run);
    for (int place = 1; place <= SEAT_LIMIT; place++)
        for (int seat = 0; seat < run_seats(run); seat++)
            if (run->statuses[seat].place == place)
                add_seat(card, run, seat);
    card_add_gap(card);
}

void result_card_begin(Card *card, const Session *session, int ticks)
{
    begin_finished(card, session);
    card->has_heading = true;
    card->medal_ticks = ticks - COUNT_TICKS;
    for (int i = 0; i < card->count && ticks < COUNT_TICKS; i++)
        count_up(card->lines[i].text, ticks);
}

int result_card_ticks(const Session *session)
{
    const bool has_medal = session->run->statuses[0].medal != MEDAL_NONE;
    return COUNT_TICKS + (has_medal ? MEDAL_ARRIVAL_TICKS : 0);
}

GameSummary result_card_summarise_game(const Session *session)
{
    const Run *run = session->run;
    const RunPlan *plan = &run->plan;
    if (!session->bests || run->tour || run_seats(run) > 1 || play_is_fixed(plan->kind) ||
        run->statuses[0].outcome != OUTCOME_WON)
        return (GameSummary){0};
    Catalogue catalogue = catalogue_of_built_in(plan->game);
    const GameRecord record = level_record_of_game(&session->bests->scores, plan->game, &catalogue,
                                                   plan->kind, plan->difficulty, plan->source.name);
    const bool is_last_level =
        record.last >= 0 && catalogue.listings[record.last].fingerprint == run->level.fingerprint;
    catalogue_free(&catalogue);
    return (GameSummary){is_last_level ? plan->game : NULL, record};
}

void result_card_add_game_summary(Card *card, const GameSummary *summary)
{
    if (!summary->game)
        return;
    card->colour = YELLOW;
    card_add(card, LINE_CENTRED, YELLOW, "That was the last level of %s.", summary->game->title);
    card_add(card, LINE_CENTRED, WHITE, "You have %d of %d medals, and %d in gold.",
             game_record_medals(&summary->record), summary->record.levels,
             summary->record.medals[MEDAL_GOLD]);
    card_add(card, LINE_CENTRED, SILVER, "The menu now offers a journey, which is new each time.");
}
