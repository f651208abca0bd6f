#include "recordings.h"

#include "screens/app_keys.h"
#include "screens/loop.h"
#include "screens/prompt.h"
#include "screens/run/watch.h"
#include "session/run_list.h"
#include "store/bindings.h"
#include "ui/list.h"

typedef struct RecordingsScreen {
    Screen screen;
    RunList list;
    int chosen, keep_key, yes_key;
    bool asks_to_remove;
} RecordingsScreen;

static void reload(Screen *screen)
{
    RecordingsScreen *self = (RecordingsScreen *)screen;
    run_list_free(&self->list);
    self->list = run_list_load();
    self->chosen = int_max(0, int_min(self->chosen, self->list.count - 1));
}

static void take_event(Screen *screen, Event event)
{
    RecordingsScreen *self = (RecordingsScreen *)screen;
    if (!event_is_typed(event))
        return;
    App *app = screen->app;
    const Action action = app_action(app, event.key);
    const RunListing *run = &self->list.runs[self->chosen];
    const bool was_asked = self->asks_to_remove;
    self->asks_to_remove = false;
    screen->is_done = app_is_back(app, event.key);
    if (self->list.count == 0)
        return;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        self->chosen = int_wrap(self->chosen + (action == ACTION_UP ? -1 : 1), self->list.count);
    } else if (action == ACTION_ACT || event.key.code == CODE_ENTER) {
        watch_screen_open_file(app, run->path.text);
    } else if (!run->name[0] && keymap_is_spare(app_keymap(app), event.key, self->keep_key)) {
        prompt_to_keep_run(app, run->path.text);
    } else if (run->name[0] && event.key.code == CODE_BACKSPACE) {
        self->asks_to_remove = true;
    } else if (was_asked && keymap_is_spare(app_keymap(app), event.key, self->yes_key)) {
        file_remove(run->path.text);
        reload(screen);
    }
}

static void draw(Screen *screen, Canvas *canvas)
{
    const RecordingsScreen *self = (const RecordingsScreen *)screen;
    const RunList *list = &self->list;
    Canvas page = layout_draw_page(canvas, "RECORDINGS",
                                   "your latest runs, your bests, and those that you have kept");
    const int rows = int_min(list->count, page.visible.h - 4);
    const int first = int_clamp(self->chosen - rows / 2, 0, list->count - rows);
    for (int i = first; i < first + rows; i++) {
        const RunListing *run = &list->runs[i];
        char label[200];
        TEXT_SET(label, "%-10s  %-9.9s%-26.25s%9s %6s", run->date, run->key.game,
                 headlines_table_title(&run->key).text, run->result.text,
                 phrase_clock(run->ticks / TICKS_PER_SECOND).text);
        const char *note = runs_is_of_room(run->stamp) ? "in a room" : "";
        list_draw_row(&page, (Rect){1, 2 + i - first, page.visible.w - 2, 1},
                      (ListRow){label, run->name[0] ? run->name : note,
                                .value_colour = run->name[0] ? YELLOW : GREY, i == self->chosen});
    }
    Hints hints = {0};
    if (list->count == 0) {
        canvas_text(&page, (Point){3, 2}, ink(GREY),
                    "There are none yet. Every run that you play is recorded.");
    } else if (self->asks_to_remove) {
        hints_add(&hints, key_name(self->yes_key).text, "remove it for good");
    } else {
        const bool is_kept = list->runs[self->chosen].name[0];
        hints_add(&hints, "arrows", "choose");
        hints_add(&hints, "enter", "watch");
        hints_add(&hints, is_kept ? "backspace" : key_name(self->keep_key).text,
                  is_kept ? "remove" : "keep under a name");
    }
    app_hint(screen->app, &hints, ACTION_QUIT, "back");
    layout_draw_hint_bar(&page, &hints);
}

static void close_screen(Screen *screen)
{
    run_list_free(&((RecordingsScreen *)screen)->list);
}

void recordings_screen_open(App *app)
{
    static const ScreenKind kind = {take_event, draw, .uncover = reload, close_screen};
    RecordingsScreen *self = loop_push(app, &kind, sizeof *self);
    self->keep_key = keymap_spare_key(app_keymap(app), 'c', 0);
    self->yes_key = keymap_spare_key(app_keymap(app), 'y', 'n');
    reload(&self->screen);
}
