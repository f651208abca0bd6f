#include "scores.h"

#include "screens/app_keys.h"
#include "screens/hall/board_page.h"
#include "screens/loop.h"
#include "screens/run/watch.h"
#include "store/runs.h"
#include "ui/card.h"
#include "ui/medals.h"
#include "ui/score_row.h"

enum { PAGE_LIMIT = 64 };

typedef struct ScoresScreen {
    Screen screen;
    char title[LEVEL_TITLE_SIZE];
    TableKey today;             /* the table that the screen was opened on */
    TableKey pages[PAGE_LIMIT]; /* the first page is under today's rules */
    int page_count, page, chosen;
    Report reports[DIFFICULTY_HARD + 1]; /* for what the medals take */
} ScoresScreen;

static ScoreTable shown_table(const ScoresScreen *self)
{
    return scores_table(&self->screen.app->bests.scores, &self->pages[self->page]);
}

static bool has_recording(const Score *score, Path *path)
{
    return runs_path(path, score->run, &(Error){0}) && file_exists(path->text);
}

static void add_medals(Card *card, const Report *report)
{
    card_add(card, LINE_CENTRED, SILVER, "No result yet. These are the marks to beat:");
    card_add_gap(card);
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
        if (report->medals[medal][0])
            card_add(card, LINE_LEFT, medal_colour(medal), "    %-3s %-6s  %s", medal_stars(medal),
                     medal_names[medal], report->medals[medal]);
}

static void draw(Screen *screen, Canvas *canvas)
{
    const ScoresScreen *self = (const ScoresScreen *)screen;
    const TableKey *key = &self->pages[self->page];
    const ScoreTable table = shown_table(self);
    Card card;
    card_begin(&card, self->title, YELLOW, 60);
    if (key->rules_version == self->pages[0].rules_version)
        card_add(&card, LINE_CENTRED, CYAN, "< %s >", difficulty_names[key->difficulty]);
    else
        card_add(&card, LINE_CENTRED, SAND, "< %s, under earlier rules (version %d) >",
                 difficulty_names[key->difficulty], key->rules_version);
    card_add_gap(&card);
    const Report *report = &self->reports[key->difficulty];
    const bool lists_medals = table.count == 0 && report->medals[MEDAL_GOLD][0];
    if (lists_medals)
        add_medals(&card, report);
    for (int i = 0; i < TABLE_SIZE && !lists_medals; i++) {
        Path path;
        if (i < table.count)
            card_add(&card, LINE_LEFT, i == self->chosen ? WHITE : GREY, "%c %s %s",
                     i == self->chosen ? '>' : ' ', has_recording(&table.top[i], &path) ? "*" : " ",
                     score_row(&table.top[i], i + 1).text);
        else
            card_add(&card, LINE_LEFT, SLATE, "    %2d         -", i + 1);
    }
    card_add_gap(&card);
    Hints *hints = card_add_hints(&card);
    hints_add(hints, "<- ->",
              self->page_count > names_count(difficulty_names) ? "difficulty, rules"
                                                               : "difficulty");
    if (table.count > 0)
        hints_add(hints, "enter", "watch one with a *");
    if (screen->app->hall.board.hall.text[0])
        hints_add(hints, "tab", "board");
    app_hint(screen->app, hints, ACTION_QUIT, "back");
    const View view = app_view(screen->app);
    card.has_heading = true;
    card_draw(&card, &view, canvas);
}

static void watch(App *app, const Score *score)
{
    Path path;
    if (has_recording(score, &path))
        watch_screen_open_file(app, path.text);
    else
        app_notify(app, "Only the best run and the latest ones keep their recordings.");
}

static void take_event(Screen *screen, Event event)
{
    ScoresScreen *self = (ScoresScreen *)screen;
    if (!event_is_typed(event))
        return;
    const Action action = app_action(screen->app, event.key);
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        self->page = int_wrap(self->page + (action == ACTION_LEFT ? -1 : 1), self->page_count);
    if (action == ACTION_UP || action == ACTION_DOWN)
        self->chosen += action == ACTION_UP ? -1 : 1;
    const ScoreTable table = shown_table(self);
    self->chosen = int_clamp(self->chosen, 0, table.count - 1);
    if ((action == ACTION_ACT || event.key.code == CODE_ENTER) && table.count > 0)
        watch(screen->app, &table.top[self->chosen]);
    if (event.key.code == CODE_TAB && screen->app->hall.board.hall.text[0])
        board_page_open(screen->app, self->today, self->title);
    screen->is_done = app_is_back(screen->app, event.key);
    terminal_redraw(screen->app->terminal);
}

static void uncover(Screen *screen)
{
    screen->is_done = screen->app->wants_menu;
}

static Report report_at_start(RunPlan plan, Difficulty difficulty)
{
    plan.difficulty = difficulty;
    Run *run = run_start(&plan, &(Error){0});
    const Report report = run ? run_report(run, 0) : (Report){0};
    run_free(run);
    return report;
}

void scores_screen_open(App *app, TableKey key, const char *title, const RunPlan *plan)
{
    static const ScreenKind kind = {take_event, draw, .uncover = uncover};
    ScoresScreen *self = loop_push(app, &kind, sizeof *self);
    TEXT_SET(self->title, "%s", title);
    self->today = key;
    for (int difficulty = 0; difficulty < names_count(difficulty_names); difficulty++) {
        if (play_kind_of(&key) == PLAY_TIME_TRIAL && difficulty != (int)key.difficulty)
            continue;
        TableKey today = key;
        today.difficulty = (Difficulty)difficulty;
        if (plan)
            self->reports[difficulty] = report_at_start(*plan, today.difficulty);
        TableKey page = today;
        if (page.difficulty == key.difficulty)
            self->page = self->page_count;
        self->pages[self->page_count++] = page;
        while (self->page_count < PAGE_LIMIT - names_count(difficulty_names) &&
               scores_find_earlier(&app->bests.scores, &today, &page))
            self->pages[self->page_count++] = page;
    }
}
