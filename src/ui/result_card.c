#include "result_card.h"

static void begin_alone(Card *card, const Session *session)
{
    static const Colour medal_colours[] = {
        [MEDAL_BRONZE] = ORANGE, [MEDAL_SILVER] = WHITE, [MEDAL_GOLD] = YELLOW};
    const Status *status = &session->run->statuses[0];
    const Report report = run_report(session->run, 0);
    card_begin(card, report.verdict, status->outcome == OUTCOME_WON ? GREEN : RED, 46);
    for (int i = 0; i < RESULT_LINE_LIMIT; i++)
        card_add(card, LINE_CENTRED, i == 0 ? WHITE : SILVER, "%s", report.result[i]);
    card_add_gap(card);
    if (status->medal != MEDAL_NONE) {
        const char *stars = &"***"[MEDAL_GOLD - status->medal];
        card_add(card, LINE_CENTRED, medal_colours[status->medal], "%s  %s medal  %s", stars,
                 medal_names[status->medal], stars);
        card_add_gap(card);
    }
    if (session->place == 1 && status->outcome == OUTCOME_LOST &&
        session->run->level.kind == LEVEL_GOAL)
        card_add(card, LINE_CENTRED, CYAN, "your best try so far");
    else if (session->place == 1)
        card_add(card, LINE_CENTRED, YELLOW, "NEW RECORD!");
    else if (session->place > 1)
        card_add(card, LINE_CENTRED, CYAN, "%s in the table", phrase_ordinal(session->place).text);
    else if (session->run->plan.overrides.count > 0)
        card_add(card, LINE_CENTRED, GREY, "unranked, because of --set");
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
    if (report.verdict[0])
        return;
    card->colour = leaders == 1 ? leader->colour : SILVER;
    if (leaders == 1)
        TEXT_SET(card->title, "%s WINS", leader->name);
    else
        TEXT_SET(card->title, "A DRAW");
}

static void add_seat(Card *card, const Run *run, int seat)
{
    const SeatIdentity *identity = &run->plan.roster.seats[seat];
    card_add(card, LINE_CENTRED, identity->colour, "%4s  [%c] %s%*s %s",
             phrase_ordinal(run->statuses[seat].place).text, identity->mark, identity->name,
             int_max(0, SEAT_NAME_WIDTH - text_width(identity->name)), "",
             run_report(run, seat).summary);
}

void result_card_begin(Card *card, const Session *session)
{
    const Run *run = session->run;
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
