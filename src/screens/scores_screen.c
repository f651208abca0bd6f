#include "screens.h"
#include "store/runs.h"
#include "ui/card.h"

ScoreRow score_row(const Score *score, int place)
{
    ScoreRow row;
    const Phrase medal =
        score->medal == MEDAL_NONE ? (Phrase){""} : choice_name(MEDALS, (int)score->medal);
    TEXT_SET(row.text, "%2d  %8s  %-6s  %s  %s", place, score_result(score).text, medal.text,
             score->date, score->name);
    return row;
}

static bool has_recording(const Score *score, Path *path)
{
    Error ignored;
    return run_path(path, score->run, &ignored) && file_exists(path->text);
}

static void draw(App *app, Canvas *canvas, const ScoreTable *table, const TableKey *key,
                 const char *title, int chosen)
{
    Card card = {.colour = YELLOW, .width = 60};
    TEXT_SET(card.title, "%s", title);
    card_add(&card, LINE_CENTRED, CYAN, "< %s >",
             choice_name(DIFFICULTIES, (int)key->difficulty).text);
    card_add_gap(&card);
    for (int i = 0; i < TABLE_SIZE; i++) {
        Path path;
        if (i < table->count)
            card_add(&card, LINE_LEFT, i == chosen ? WHITE : GREY, "%c %s %s",
                     i == chosen ? '>' : ' ', has_recording(&table->top[i], &path) ? "*" : " ",
                     score_row(&table->top[i], i + 1).text);
        else
            card_add(&card, LINE_LEFT, SLATE, "    %2d         -", i + 1);
    }
    card_add_gap(&card);
    Hints *hints = card_add_hints(&card);
    hints_add(hints, "<- ->", "difficulty");
    hints_add(hints, "enter", "watch one with a *");
    app_hint(app, hints, ACTION_QUIT, "back");
    card_draw(&card, canvas);
    app_show(app, canvas);
}

static void watch(App *app, const Score *score)
{
    Path path;
    Recording recording = {0};
    Error error;
    if (!has_recording(score, &path))
        app_notify(app, "Only the best run and the latest 20 keep their recordings.");
    else if (recording_load(&recording, path.text, &error))
        watch_screen(app, &recording);
    else
        app_notify(app, "%s", error.text);
    recording_free(&recording);
}

void scores_screen(App *app, TableKey key, const char *title)
{
    int chosen = 0;
    for (;;) {
        const ScoreTable table = scores_table(&app->records.scores, &key);
        chosen = int_clamp(chosen, 0, table.count - 1);
        terminal_redraw(app->terminal);
        Event event;
        while ((event = terminal_wait(app->terminal, false)).kind != EVENT_KEY &&
               event.kind != EVENT_END)
            if (event.kind == EVENT_DRAW)
                draw(app, event.canvas, &table, &key, title, chosen);
        if (event.kind == EVENT_END || app_is_back(app, event.key))
            return;

        const Action action = app_action(app, event.key);
        const int sideways = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
        chosen += (action == ACTION_DOWN) - (action == ACTION_UP);
        key.difficulty =
            (Difficulty)int_wrap((int)key.difficulty + sideways, choice_count(DIFFICULTIES));
        if ((action == ACTION_ACT || event.key.code == CODE_ENTER) && table.count > 0)
            watch(app, &table.top[chosen]);
    }
}
