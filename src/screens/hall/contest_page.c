#include "contest_page.h"

#include "board_page.h"
#include "entries.h"
#include "hall/board_ranking.h"
#include "list_page.h"

#include <string.h>

typedef struct ContestPage {
    ListPage page;
    Contest contest;
} ContestPage;

void contest_summarise(const Board *board, const Contest *contest, char *text, size_t size)
{
    text_format(text, size, "%s, %s", contest->title, contest_describe_time(contest).text);
    Tally tally = tally_of_contest(board, contest, false);
    if (board->phase == BOARD_COMPLETE && tally.count > 0 && tally.unchecked == 0)
        text_append(text, size, ". %s by %s",
                    contest_phase(contest) == CONTEST_OVER ? "Won" : "Led",
                    tally_name_leaders(&tally).text);
    tally_free(&tally);
}

static const BoardEntry *find_best(const ContestPage *self, int round)
{
    const TableKey key = contest_round_key(&self->contest, round);
    return tally_find_best(&self->page.screen.app->hall.board, &key);
}

static void play_round(ListPage *page, int round)
{
    const TableKey key = contest_round_key(&((ContestPage *)page)->contest, round);
    entry_play(page->screen.app, &key);
}

static void open_board(ListPage *page, int round)
{
    const ContestPage *self = (ContestPage *)page;
    board_page_open(page->screen.app,
                    *board_key(&page->screen.app->hall.board, find_best(self, round)),
                    self->contest.title);
}

static Phrase describe_own_result(const ContestPage *self, const BoardEntry *best)
{
    const Board *board = &self->page.screen.app->hall.board;
    const BoardTable table = best ? board_table(board, board_key(board, best)) : (BoardTable){0};
    Phrase words = {"not played"};
    for (int i = 0; i < table.count; i++) {
        const Score score = board_score(board, table.entries[i]);
        if (board_author_id(table.entries[i]) == self->page.need.own)
            TEXT_SET(words.text, "%s, %s", score_result(&score).text, phrase_ordinal(i + 1).text);
    }
    return words;
}

static void add_round(ContestPage *self, int round)
{
    const ContestRound *chosen = &self->contest.rounds[round];
    const BoardEntry *best = find_best(self, round);
    const PageCommand see = {best ? "see the board" : NULL, open_board};
    PageLine *line = list_page_add(&self->page, WHITE, "%-9s%-19.18s%-16s", chosen->game->title,
                                   chosen->level, describe_own_result(self, best).text);
    if (best) {
        const Score score = board_score(&self->page.screen.app->hall.board, best);
        TEXT_APPEND(line->text, "best %s %s", score_result(&score).text, score.name);
    }
    line->index = round;
    line->tab = see;
    line->enter =
        contest_phase(&self->contest) == CONTEST_OPEN ? (PageCommand){"play", play_round} : see;
}

static void add_standings(ContestPage *self)
{
    ListPage *page = &self->page;
    const Board *board = &page->screen.app->hall.board;
    const bool is_final =
        contest_phase(&self->contest) == CONTEST_OVER && board_has_first_part(board);
    Tally tally = tally_of_contest(board, &self->contest, false);
    const bool has_unchecked = tally.unchecked > 0;
    if (tally.count > 0 || !has_unchecked)
        list_page_add_heading(page, has_unchecked ? "Standings, by the runs that were checked"
                                    : is_final    ? "Result"
                                                  : "Standings");
    list_page_add_tally(page, &tally, tally.count);
    if (tally.count == 0 && !has_unchecked && board_has_first_part(board))
        list_page_add(page, GREY, "Nobody has a result.");
    tally_free(&tally);
    if (!has_unchecked)
        return;
    tally = tally_of_contest(board, &self->contest, true);
    list_page_add_heading(page, "Not checked: with the runs that were made under other rules");
    list_page_add_tally(page, &tally, tally.count);
    tally_free(&tally);
}

static void make_lines(ListPage *page)
{
    ContestPage *self = (ContestPage *)page;
    const Contest *contest = &self->contest;
    const App *app = page->screen.app;
    const char *owner = strchr(contest->name, '@') + 1;
    char heading[200];
    TEXT_SET(heading, "Set by %.*s, on %s; %s", (int)strcspn(owner, "/"), owner,
             difficulty_names[contest->difficulty], contest_describe_time(contest).text);
    list_page_add_heading(page, heading);
    if (contest->about[0])
        list_page_add(page, ICE, "%s", contest->about);
    if (!app_rights(app).keeps_files)
        list_page_add(page, ORANGE, "Your runs will not count, as you came without an SSH key.");
    else if (app_setting(app, SETTING_POST) == POST_OFF)
        list_page_add(page, ORANGE, "Your runs will not count while the setting 'post' is off.");
    else if (contest_phase(contest) != CONTEST_OVER)
        list_page_add(page, SILVER,
                      "Play each as often as you like. First place is worth 25 points.");
    list_page_add(page, BLACK, " ");
    for (int round = 0; round < contest->round_count; round++)
        add_round(self, round);
    add_standings(self);
}

void contest_page_open(App *app, const Contest *contest)
{
    ContestPage *self = list_page_open(app, sizeof *self, "CONTEST", make_lines);
    self->contest = *contest;
    self->page.need.kind = PLAY_CONTEST;
    TEXT_SET(self->page.subtitle.text, "%s", contest->title);
}
