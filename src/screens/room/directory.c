#include "directory.h"

#include "room.h"
#include "rows.h"
#include "screens/app_keys.h"
#include "screens/loop.h"
#include "session/resume.h"
#include "store/bindings.h"
#include "ui/list.h"

#include <string.h>

/* The survey stops after this long without a key, so that a list left open wakes no room. */
enum { IDLE_TICK_LIMIT = SECONDS(300) };

/* The rows that follow the rooms. */
enum { ROW_OPEN, ROW_OPEN_PRIVATE, OPENING_ROW_COUNT };

enum { FIRST_ROW = 4, ROWS_BELOW = 7 };

typedef struct RoomDirectory {
    Screen screen;
    RoomSurvey survey;
    RunPlan plan;
    bool prefers_watching, is_demo;
    int cursor, idle_ticks, watch_key;
    Error failure; /* of the room above this screen */
} RoomDirectory;

static void put_cursor_on(RoomDirectory *self, const char *name)
{
    for (int i = 0; i < self->survey.count; i++)
        if (strcmp(self->survey.rooms[i].name, name) == 0)
            self->cursor = i;
}

/* The cursor stays on its room, or its row, as the list changes. */
static void follow_survey(RoomDirectory *self)
{
    const RoomSurvey *survey = &self->survey;
    const int below = self->cursor - survey->count;
    const RoomListing chosen = below < 0 ? survey->rooms[self->cursor] : (RoomListing){0};
    const bool was_empty = survey->count == 0;
    if (!room_survey_follow(&self->survey))
        return;
    self->cursor = below >= 0 && !was_empty
                       ? survey->count + below
                       : int_min(self->cursor, survey->count + ROW_OPEN_PRIVATE);
    put_cursor_on(self, chosen.name);
}

/* A level that cannot be played in a room gives way to the game's first. */
static bool open_room(RoomDirectory *self, bool is_private, RoomClient *client)
{
    App *app = self->screen.app;
    RoomChoice choice;
    Run *run = room_choice_from_plan(&choice, &self->plan, &self->failure)
                   ? room_choice_preview(&choice, &self->failure)
                   : NULL;
    if (!run) {
        app_notify(app, "%s", self->failure.text);
        Catalogue catalogue = catalogue_load(self->plan.game);
        self->plan.source = catalogue.listings[0].source;
        catalogue_free(&catalogue);
        room_choice_free(&choice);
        room_choice_from_plan(&choice, &self->plan, &self->failure);
    }
    run_free(run);
    const bool is_open = client_host(client, &(RoomAddress){0}, is_private, &choice,
                                     app->settings.names[0], &self->failure);
    room_choice_free(&choice);
    return is_open;
}

static void go_in(RoomDirectory *self, bool wants_seat)
{
    App *app = self->screen.app;
    const int below = self->cursor - self->survey.count;
    RoomClient client;
    bool is_connected;
    if (below < 0) {
        RoomAddress address = {0};
        TEXT_SET(address.name, "%s", self->survey.rooms[self->cursor].name);
        is_connected =
            client_join(&client, &address, app->settings.names[0], wants_seat, &self->failure);
    } else {
        is_connected = open_room(self, below == ROW_OPEN_PRIVATE, &client);
    }
    if (is_connected)
        room_screen_open(app, &client, self->is_demo, &self->failure);
    else
        app_notify(app, "%s", self->failure.text);
}

static void take_key(RoomDirectory *self, Key key)
{
    const App *app = self->screen.app;
    const Action action = app_action(app, key);
    if (app_is_back(app, key))
        self->screen.is_done = true;
    else if (action == ACTION_UP || action == ACTION_DOWN)
        self->cursor = int_wrap(self->cursor + (action == ACTION_UP ? -1 : 1),
                                self->survey.count + OPENING_ROW_COUNT);
    else if (action == ACTION_ACT || key.code == CODE_ENTER)
        go_in(self, !self->prefers_watching);
    else if (keymap_is_spare(app_keymap(app), key, self->watch_key) &&
             self->cursor < self->survey.count)
        go_in(self, false);
}

static void take_event(Screen *screen, Event event)
{
    RoomDirectory *self = (RoomDirectory *)screen;
    if (event_is_typed(event)) {
        self->idle_ticks = 0;
        take_key(self, event.key);
    } else if (event.kind == EVENT_TICK) {
        self->idle_ticks++;
        follow_survey(self);
    }
}

static void draw_rows(const RoomDirectory *self, Canvas *page)
{
    static const char *const openings[] = {
        [ROW_OPEN] = "Open a room", [ROW_OPEN_PRIVATE] = "Open a private room"};
    static const char *const notes[] = {[ROW_OPEN] = "anyone on this host may come",
                                        [ROW_OPEN_PRIVATE] = "only those who have its code"};
    const RoomSurvey *survey = &self->survey;
    const int rows = int_min(survey->count, page->visible.h - FIRST_ROW - ROWS_BELOW);
    const int first = int_clamp(self->cursor - rows / 2, 0, survey->count - rows);
    Rect area = {2, FIRST_ROW, page->visible.w - 4, 1};
    canvas_text(page, (Point){2, FIRST_ROW - 2}, ink(CYAN), "Playing now");
    for (int i = first; i < first + rows; i++, area.y++)
        room_row_draw(&survey->rooms[i], i == self->cursor, page, area);
    if (first + rows < survey->count)
        canvas_format(page, (Point){4, area.y}, ink(GREY), "... %d more",
                      survey->count - first - rows);
    if (survey->count == 0)
        area.y += canvas_paragraph(
            page, (Rect){4, area.y, area.w - 2, 3}, ink(survey->trouble.text[0] ? ORANGE : GREY),
            survey->trouble.text[0] ? survey->trouble.text : "Nobody has a room open.");
    for (int row = 0; row < OPENING_ROW_COUNT; row++) {
        area.y++;
        list_draw_row(page, area,
                      (ListRow){openings[row], notes[row], .value_colour = GREY,
                                self->cursor == survey->count + row});
    }
    canvas_paragraph(page, (Rect){2, page->visible.h - 4, area.w, 2}, ink(ICE),
                     "In a room you play the others who are logged in to this host, each at their "
                     "own terminal. Bots take the empty seats.");
}

static void draw(Screen *screen, Canvas *canvas)
{
    const RoomDirectory *self = (const RoomDirectory *)screen;
    Canvas page = layout_draw_page(canvas, "ROOMS", "on this host");
    draw_rows(self, &page);
    const bool is_on_room = self->cursor < self->survey.count;
    Hints hints = {0};
    hints_add(&hints, "arrows", "choose");
    hints_add(&hints, "enter", !is_on_room ? "open" : self->prefers_watching ? "watch" : "join");
    if (is_on_room && !self->prefers_watching)
        hints_add(&hints, key_name(self->watch_key).text, "watch");
    app_hint(screen->app, &hints, ACTION_QUIT, "back");
    layout_draw_hint_bar(&page, &hints);
}

static bool wants_ticks(const Screen *screen)
{
    return ((const RoomDirectory *)screen)->idle_ticks < IDLE_TICK_LIMIT;
}

/* The cursor begins on a room in which the player has a seat to go back to. */
static void survey_afresh(RoomDirectory *self)
{
    room_survey_free(&self->survey);
    room_survey_make(&self->survey);
    self->cursor = self->idle_ticks = 0;
    put_cursor_on(self, resume_find(&self->screen.app->bests.scores).in_room.room);
}

static void uncover(Screen *screen)
{
    RoomDirectory *self = (RoomDirectory *)screen;
    if (self->failure.text[0])
        app_notify(screen->app, "%s", self->failure.text);
    survey_afresh(self);
}

static void close_screen(Screen *screen)
{
    room_survey_free(&((RoomDirectory *)screen)->survey);
}

void room_directory_open(App *app, const RunPlan *plan, bool prefers_watching, bool is_demo)
{
    static const ScreenKind kind = {take_event, draw, wants_ticks, uncover, .close = close_screen};
    RoomDirectory *self = loop_push(app, &kind, sizeof *self);
    self->plan = *plan;
    self->plan.difficulty = (Difficulty)app_setting(app, SETTING_DIFFICULTY);
    self->prefers_watching = prefers_watching;
    self->is_demo = is_demo;
    self->screen.allows_long_idle = self->screen.shows_rooms = true;
    self->watch_key = keymap_spare_key(app_keymap(app), 'v', 0);
    survey_afresh(self);
}
