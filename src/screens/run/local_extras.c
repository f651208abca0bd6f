/* What the cards of a run at this keyboard add for the board, the daily challenge and a level from
 * a word. */
#include "local_state.h"

#include "daily_page.h"
#include "hall/board_ranking.h"

enum { PLACES_WORTH_HAVING = 3 };

static bool is_daily(const LocalRun *self)
{
    return self->session->run->plan.kind == PLAY_DAILY;
}

static bool is_fixed(const LocalRun *self)
{
    return play_is_fixed(self->session->run->plan.kind);
}

/* A place is worth having if it is among the first few and ahead of somebody. In the daily
 * challenge and in a contest any place is told. */
BoardNeed local_need(const LocalRun *self)
{
    BoardNeed need = app_need(self->live.screen.app, SCOPE_NO_MORE);
    need.table = self->session->header.key;
    need.rows = is_fixed(self) ? INT32_MAX : PLACES_WORTH_HAVING + 1;
    return need;
}

bool local_awaits_board(const LocalRun *self)
{
    if (self->live.card != CARD_RESULT || (!is_fixed(self) && self->session->place != 1))
        return false;
    const BoardNeed need = local_need(self);
    return app_awaits_hall(self->live.screen.app, &need);
}

static void add_place(const LocalRun *self, Card *card)
{
    const App *app = self->live.screen.app;
    const Board *board = &app->hall.board;
    const TableKey *key = &self->session->header.key;
    if (table_keys_compare(&board->need.table, key) != 0 || !board_has_first_part(board) ||
        (!is_fixed(self) && self->session->place != 1))
        return;
    const BoardTable table = board_table(board, key);
    const int places = is_fixed(self) ? table.count : int_min(table.count - 1, PLACES_WORTH_HAVING);
    for (int i = 0; i < places; i++)
        if (board_is_own(table.entries[i], app->settings.names[0]) && is_fixed(self))
            card_add(card, LINE_CENTRED, YELLOW, "%s of %d here", phrase_ordinal(i + 1).text,
                     table.count);
        else if (board_is_own(table.entries[i], app->settings.names[0]))
            card_add(card, LINE_CENTRED, YELLOW, "%s on this host's board",
                     phrase_ordinal(i + 1).text);
    const Contest *contest = contests_find(&board->checker.contests, key, &(int){0});
    if (contest && contest_phase(contest) == CONTEST_OVER)
        card_add(card, LINE_CENTRED, ORANGE, "The contest has ended.");
}

void local_add_standing(const LocalRun *self, Card *card)
{
    const char *name = self->session->run->plan.source.name;
    if (level_word_of(name).grade > 0 && !self->session->run->tour)
        card_add(card, LINE_CENTRED, PINK, "This is %s.", name);
    add_place(self, card);
    if (!is_daily(self))
        return;
    const int streak = daily_streak(&self->live.screen.app->bests.scores, daily_today());
    Phrase next = {"The next is ready."};
    if (!local_is_past_daily(self))
        TEXT_SET(next.text, "Next in %s.", daily_time_left().text);
    card_add(card, LINE_CENTRED, PINK, "Daily streak: %d day%s. %s", streak, streak == 1 ? "" : "s",
             next.text);
}

/* The name for a level from a word or a code; empty for any other. */
static Phrase name_to_keep(const LocalRun *self)
{
    const LevelSource *source = &self->session->run->plan.source;
    const LevelWord word = level_word_of(source->name);
    Phrase name = {""};
    if (word.grade > 0)
        TEXT_SET(name.text, "%s-%d", word.text, word.grade);
    else if (source->is_unvouched && !self->trial)
        TEXT_SET(name.text, "%s", source->name);
    return app_rights(self->live.screen.app).keeps_files ? name : (Phrase){""};
}

static bool has_daily_result(const LocalRun *self)
{
    return is_daily(self) &&
           scores_table(&self->session->bests->scores, &self->session->header.key).count > 0;
}

void local_hint_taking_away(const LocalRun *self, Card *card)
{
    const Phrase key = key_name(run_keys_of_cards(&self->live).take_away);

    if (has_daily_result(self))
        hints_add(card_add_hints(card), key.text, "your best, to paste into a chat");
    else if (name_to_keep(self).text[0])
        hints_add(card_add_hints(card), key.text, "save this level among your own");
}

void local_take_away(const LocalRun *self)
{
    App *app = self->live.screen.app;
    const Run *run = self->session->run;
    Daily daily = {.day = daily_day_of(run->plan.source.name), self->session->header.key};
    TEXT_SET(daily.title, "%s", run_title(run));
    if (has_daily_result(self))
        daily_page_open(app, &daily);
    else if (name_to_keep(self).text[0])
        app_keep_level(app, run->plan.game, name_to_keep(self).text, &run->text);
}
