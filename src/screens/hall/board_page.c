#include "board_page.h"

#include "entries.h"
#include "hall/board_ranking.h"
#include "screens/app_keys.h"
#include "screens/loop.h"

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

/* Ten rows at a time, as the cursor goes down. */
static BoardNeed find_need(const BoardPage *self)
{
    BoardNeed need = app_need(self->screen.app, SCOPE_SUMMARY);
    need.table = self->key;
    need.rows = TABLE_SIZE * (1 + (self->chosen + TABLE_SIZE / 2) / TABLE_SIZE);
    return need;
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
        const Rank rank = ranks_find(&app->hall.ranks, board_author_id(table.entries[i]));
        card_add(card, LINE_LEFT, i == self->chosen ? WHITE : rank.colour, "%c %.56s%s%s%s",
                 i == self->chosen ? '>' : ' ', score_row(&score, i + 1).text,
                 rank.title[0] ? ", " : "", rank.title, is_own ? " (you)" : "");
    }
}

static bool shows_unchecked(const BoardPage *self)
{
    const BoardTable table = shown_table(self);
    return table.count > 0 && table.entries[0]->check.verdict != VERDICT_PROVEN;
}

static void draw(Screen *screen, Canvas *canvas)
{
    const BoardPage *self = (const BoardPage *)screen;
    const Board *board = &screen->app->hall.board;
    const View view = app_view(screen->app);
    Card card;
    card_begin(&card, self->title, CYAN, 73);
    card.has_heading = true;
    if (!shows_unchecked(self))
        card_add(&card, LINE_CENTRED, CYAN, "< this host's board, %s >",
                 difficulty_names[self->key.difficulty]);
    else
        card_add(&card, LINE_CENTRED, SAND,
                 "< %s, under other rules (version %d), and not checked >",
                 difficulty_names[self->key.difficulty], self->key.rules_version);
    card_add_gap(&card);
    draw_rows(self, &card);
    if (!board_has_first_part(board))
        card_add(&card, LINE_CENTRED, GREY, "checking, from the best down");
    else
        card_add_gap(&card);
    Hints *hints = card_add_hints(&card);
    hints_add(hints, "<- ->", "page");
    hints_add(hints, "enter", "watch");
    if (entry_can_be_raced(&self->key))
        hints_add(hints, key_name(self->ghost_key).text, "race its ghost");
    app_hint(screen->app, hints, ACTION_QUIT, "back");
    card_draw(&card, &view, canvas);
}

static void take_entry(BoardPage *self, bool races)
{
    App *app = self->screen.app;
    const EntryFile file = board_file(&app->hall.board, shown_table(self).entries[self->chosen]);
    if (races)
        entry_race(app, &self->key, &file);
    else
        entry_watch(app, &file);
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
    else if (count > 0 && entry_can_be_raced(&self->key) &&
             keymap_is_spare(app_keymap(app), key, self->ghost_key))
        take_entry(self, true);
}

static void take_event(Screen *screen, Event event)
{
    const BoardNeed need = find_need((BoardPage *)screen);
    if (event.kind == EVENT_TICK)
        app_follow_hall(screen->app, &need);
    else if (event_is_typed(event))
        take_key((BoardPage *)screen, event.key);
}

static bool wants_ticks(const Screen *screen)
{
    const BoardNeed need = find_need((const BoardPage *)screen);
    return app_awaits_hall(screen->app, &need);
}

static void uncover(Screen *screen)
{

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
