#include "board_page.h"

#include "hall/board_ranking.h"
#include "screens/app_keys.h"
#include "screens/loop.h"
#include "screens/run/local.h"
#include "screens/run/watch.h"
#include "session/games.h"
#include "session/replay.h"
#include "store/bindings.h"
#include "ui/card.h"
#include "ui/score_row.h"

#include <string.h>

enum { PAGE_LIMIT = 32 };

typedef struct BoardPage {
    Screen screen;
    char title[LEVEL_TITLE_SIZE];
    TableKey today; /* the table that the screen was opened on, under today's rules */
    TableKey key;   /* the table that is shown */
    int chosen, ghost_key;
} BoardPage;

static BoardTable shown_table(const BoardPage *self)
{
    return board_table(&self->screen.app->hall.board, &self->key);
}

static bool can_race(const BoardPage *self)
{
    const PlayKind kind = play_kind_of(&self->key);
    const bool is_past =
        kind == PLAY_DAILY && daily_day_of(table_name(&self->key)) != daily_today();
    return game_named(self->key.game)->race && kind != PLAY_TOUR && !is_past &&
           self->key.rules_version == self->today.rules_version;
}

static void turn_page(BoardPage *self, int step)
{
    const EntryChecks *checks = &self->screen.app->hall.board.checks;
    const PlayKind kind = play_kind_of(&self->today);
    TableKey pages[PAGE_LIMIT] = {self->today};
    int count = 0;
    for (Difficulty each = 0; each <= DIFFICULTY_HARD; each++)
        if (kind == PLAY_LEVEL || kind == PLAY_TOUR || each == self->today.difficulty) {
            pages[count] = self->today;
            pages[count++].difficulty = each;
        }
    for (int i = 0; i < checks->key_count && count < PAGE_LIMIT; i++) {
        const TableKey *key = &checks->keys[i];
        if (key->rules_version != self->today.rules_version &&
            strcmp(key->game, self->today.game) == 0 && strcmp(key->level, self->today.level) == 0)
            pages[count++] = *key;
    }
    int page = 0;
    while (page + 1 < count && table_keys_compare(&pages[page], &self->key) != 0)
        page++;
    self->key = pages[int_wrap(page + step, int_max(1, count))];
}

static void draw_rows(const BoardPage *self, Card *card)
{
    const App *app = self->screen.app;
    const BoardTable table = shown_table(self);
    const int first = int_max(0, int_min(self->chosen - TABLE_SIZE / 2, table.count - TABLE_SIZE));
    for (int i = first; i < first + TABLE_SIZE; i++) {
        if (i >= table.count) {
            card_add(card, LINE_LEFT, SLATE, "  %2d         -", i + 1);
            continue;
        }
        const Score score = board_score(&app->hall.board, table.entries[i]);
        const bool is_own = board_is_own(table.entries[i], app->settings.names[0]);
        const Colour usual = is_own ? YELLOW : SILVER;
        card_add(card, LINE_LEFT, i == self->chosen ? WHITE : usual, "%c %.58s%s",
                 i == self->chosen ? '>' : ' ', score_row(&score, i + 1).text,
                 is_own ? " (you)" : "");
    }
}

static void draw(Screen *screen, Canvas *canvas)
{
    const BoardPage *self = (const BoardPage *)screen;
    const Board *board = &screen->app->hall.board;
    const View view = app_view(screen->app);
    Card card;
    card_begin(&card, self->title, CYAN, 66);
    card.has_heading = true;
    if (self->key.rules_version == self->today.rules_version)
        card_add(&card, LINE_CENTRED, CYAN, "< this host's board, %s >",
                 difficulty_names[self->key.difficulty]);
    else
        card_add(&card, LINE_CENTRED, SAND,
                 "< %s, under other rules (version %d), and not checked >",
                 difficulty_names[self->key.difficulty], self->key.rules_version);
    card_add_gap(&card);
    draw_rows(self, &card);
    if (board->checks_left > 0)
        card_add(&card, LINE_CENTRED, GREY, "entries still to be checked: %d", board->checks_left);
    else
        card_add_gap(&card);
    Hints *hints = card_add_hints(&card);
    hints_add(hints, "<- ->", "page");
    hints_add(hints, "enter", "watch");
    if (can_race(self))
        hints_add(hints, key_name(self->ghost_key).text, "race its ghost");
    app_hint(screen->app, hints, ACTION_QUIT, "back");
    card_draw(&card, &view, canvas);
}

static Run *start_level(App *app, const TableKey *key, Error *error)
{
    EntryChecker levels = {0};
    RunPlan plan = {game_named(key->game), .kind = play_kind_of(key)};
    const LevelListing *listing = entry_find_level(&levels, key);
    if (plan.kind == PLAY_DAILY)
        plan = daily_plan(daily_day_of(table_name(key)));
    else if (listing)
        plan.source = listing->source;
    entry_checker_free(&levels);
    app->options.players = 1;
    app_prepare(app, &plan);
    plan.difficulty = key->difficulty;
    return run_start(&plan, error);
}

static void take_entry(BoardPage *self, bool races)
{
    App *app = self->screen.app;
    const BoardEntry *entry = shown_table(self).entries[self->chosen];
    Recording recording;
    Error error;
    if (!board_load_recording(&app->hall.board, entry, &recording, &error)) {
        app_notify(app, "%s", error.text);
        return;
    }
    if (!races) {
        watch_screen_open(app, &recording);
        return;
    }

    Run *run = replay_best_lap(&recording, &app->bests.rival, &error)
                   ? start_level(app, &self->key, &error)
                   : NULL;
    recording_free(&recording);
    if (run)
        local_run_open(app, app_new_session(app, run));
    else
        app_notify(app, "%s", error.text);
}

static void take_key(BoardPage *self, Key key)
{
    const App *app = self->screen.app;
    const Action action = app_action(app, key);
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        turn_page(self, action == ACTION_LEFT ? -1 : 1);
    if (action == ACTION_UP || action == ACTION_DOWN)
        self->chosen += action == ACTION_UP ? -1 : 1;
    const int count = shown_table(self).count;
    self->chosen = int_max(0, int_min(self->chosen, count - 1));
    self->screen.is_done = app_is_back(app, key) || key.code == CODE_TAB;
    if (count > 0 && (action == ACTION_ACT || key.code == CODE_ENTER))
        take_entry(self, false);
    else if (count > 0 && can_race(self) && keymap_is_spare(app_keymap(app), key, self->ghost_key))
        take_entry(self, true);
}

static void take_event(Screen *screen, Event event)
{
    if (event.kind == EVENT_TICK)
        app_follow_hall(screen->app);
    else if (event_is_typed(event))
        take_key((BoardPage *)screen, event.key);
}

static bool wants_ticks(const Screen *screen)
{
    return !hall_news_is_complete(&screen->app->hall);
}

static void uncover(Screen *screen)
{
    lap_free(&screen->app->bests.rival.lap);
    screen->is_done = screen->app->wants_menu;
}

void board_page_open(App *app, TableKey key, const char *title)
{
    static const ScreenKind kind = {take_event, draw, wants_ticks, .uncover = uncover};
    BoardPage *self = loop_push(app, &kind, sizeof *self);
    TEXT_SET(self->title, "%s", title);
    self->today = self->key = key;
    self->ghost_key = keymap_spare_key(app_keymap(app), 'c', 0);
}
