#include "hall.h"

#include "board_page.h"
#include "hall/board_ranking.h"
#include "recordings.h"
#include "screens/app_keys.h"
#include "screens/loop.h"

#include "screens/run/watch.h"
#include "session/games.h"
#include "ui/level_record.h"
#include "ui/list.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

enum {
    DAILY_ROWS = 3,
    MEDAL_ROWS = 5,
    LINE_LIMIT = 40 + LOSS_LIMIT + LISTED_GUEST_LIMIT,
    IDLE_TICK_LIMIT = SECONDS(300)
};

/* What Enter does on a line. */
typedef enum HallCommand {
    HALL_NO_COMMAND,
    HALL_DAILY_BOARD,
    HALL_RECORDINGS,
    HALL_LOSS,
    HALL_WATCH_GUEST
} HallCommand;

typedef struct HallLine {
    char text[160];
    Colour colour;
    bool is_heading;
    HallCommand command;
    int index; /* of the loss or the guest */
} HallLine;

typedef struct HallScreen {
    Screen screen;
    GameRecord own; /* over all the games */
    Daily today, yesterday;
    HallLine lines[LINE_LIMIT];
    int count;
    int chosen; /* among the lines that have a command */
    int idle_ticks;
    Micros minute_ends_at;
} HallScreen;

__attribute__((format(printf, 3, 4))) static HallLine *add_line(HallScreen *self, Colour colour,
                                                                const char *format, ...)
{
    HallLine *line = &self->lines[self->count++];
    *line = (HallLine){.colour = colour};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
    return line;
}

static void add_heading(HallScreen *self, const char *text)
{
    add_line(self, BLACK, " ");
    add_line(self, CYAN, "%s", text)->is_heading = true;
}

static void add_daily_board(HallScreen *self)
{
    const App *app = self->screen.app;
    const Board *board = &app->hall.board;
    const BoardTable table = board_table(board, &self->today.key);
    const BoardTable before = board_table(board, &self->yesterday.key);
    for (int i = 0; i < table.count; i++) {
        const Score score = board_score(board, table.entries[i]);
        const bool is_own = board_is_own(table.entries[i], app->settings.names[0]);
        if (i < DAILY_ROWS || is_own)
            add_line(self, is_own ? YELLOW : SILVER, "%2d  %8s  %s", i + 1,
                     score_result(&score).text, score.name)
                ->command = HALL_DAILY_BOARD;
    }
    const ScoreTable own = scores_table(&app->bests.scores, &self->today.key);
    if (table.count == 0 && own.count > 0)
        add_line(self, YELLOW, "Your best today is %s.", score_result(own.top).text);
    else if (table.count == 0)
        add_line(self, GREY, "Nobody has a result yet.");
    if (before.count == 0)
        return;
    const Score winner = board_score(board, before.entries[0]);
    add_line(self, SAND, "Yesterday %s won %s, with %s.", winner.name, self->yesterday.title,
             score_result(&winner).text);
}

static void add_daily(HallScreen *self)
{

    const int streak = daily_streak(&self->screen.app->bests.scores, self->today.day);
    Phrase heading;
    TEXT_SET(heading.text, "Today's challenge, for another %s", daily_time_left().text);
    add_heading(self, heading.text);
    add_line(self, ICE, "%s. %s", self->today.title, daily_summary(self->today.day).text);
    add_daily_board(self);
    if (streak > 0)
        add_line(self, GREEN, "Your streak: %d day%s in a row.", streak, streak == 1 ? "" : "s");
    else
        add_line(self, GREY, "Play it to the end, won or lost, to begin a streak.");
}

static void add_guests(HallScreen *self)
{
    const HallNews *news = &self->screen.app->hall;
    if (news->guest_count > 0)
        add_heading(self, "Guests who are here");
    for (int i = 0; i < news->guest_count; i++) {
        const PresentGuest *guest = &news->guests[i];
        HallLine *line = add_line(self, guest->is_playing ? WHITE : GREY, "%-11s", guest->name);
        if (guest->refuses_watchers)
            TEXT_APPEND(line->text, "would rather not be watched");
        if (guest->is_in_room && !guest->is_playing)
            TEXT_APPEND(line->text, "is playing in a room");
        if (!guest->is_playing)
            continue;
        TEXT_APPEND(line->text, "is playing %s, %s", guest->key.game,
                    hall_news_table_title(&guest->key).text);
        line->command = HALL_WATCH_GUEST;
        line->index = i;
    }
}

static void add_standings(HallScreen *self)
{
    const HallNews *news = &self->screen.app->hall;
    add_heading(self, "Most medals");
    for (int i = 0; i < news->standing_count; i++) {
        const Standing *each = &news->standings[i];
        if (i < MEDAL_ROWS || each->is_own)
            add_line(self, each->is_own ? YELLOW : SILVER,
                     "%2d  %-20.20s %3d gold %3d silver %3d bronze", i + 1, each->author.text,
                     each->medals[MEDAL_GOLD], each->medals[MEDAL_SILVER],
                     each->medals[MEDAL_BRONZE]);
    }
    if (news->board.trouble.text[0])
        add_line(self, ORANGE, "%s", news->board.trouble.text);
    else if (!hall_news_is_complete(news))
        add_line(self, GREY, "Checking the board: %d entries to go.", news->board.checks_left);
    else if (news->board.checks_left > 0)
        add_line(self, GREY, "%d entries are still unchecked, and not counted.",
                 news->board.checks_left);
    else if (!news->board.hall.text[0])
        add_line(self, GREY,
                 "This host has no board yet. 'man arcade-hall' tells root how to give it one.");
    else if (news->standing_count == 0)
        add_line(self, GREY, "Nobody has one yet.");
}

static void add_own_medals(HallScreen *self)
{
    add_heading(self, "Your medals");
    add_line(self, SILVER, "%d gold, %d silver and %d bronze, of %d levels",
             self->own.medals[MEDAL_GOLD], self->own.medals[MEDAL_SILVER],
             self->own.medals[MEDAL_BRONZE], self->own.levels);
}

static void make_lines(HallScreen *self)
{
    const HallNews *news = &self->screen.app->hall;
    self->count = 0;
    add_own_medals(self);
    add_daily(self);
    add_heading(self, "Recordings");
    add_line(self, WHITE, "Your recordings")->command = HALL_RECORDINGS;
    if (news->loss_count > 0)
        add_heading(self, "Since you were here");
    for (int i = 0; i < news->loss_count; i++) {
        HallLine *line =
            add_line(self, ORANGE, "%s", hall_news_describe_loss(&news->losses[i]).text);
        line->command = HALL_LOSS;
        line->index = i;
    }
    add_guests(self);
    add_standings(self);
}

/* Moves the cursor by `step` lines that have a command, and returns the line that it is on. */
static int find_chosen(HallScreen *self, int step)
{
    int places[LINE_LIMIT] = {0};
    int count = 0;
    for (int i = 0; i < self->count; i++)
        if (self->lines[i].command != HALL_NO_COMMAND)
            places[count++] = i;
    self->chosen = int_wrap(int_min(self->chosen, count - 1) + step, int_max(1, count));
    return places[self->chosen];
}

static void perform_command(HallScreen *self, const HallLine *line)
{
    App *app = self->screen.app;
    if (line->command == HALL_DAILY_BOARD) {
        board_page_open(app, self->today.key, "Today");
    } else if (line->command == HALL_RECORDINGS) {
        recordings_screen_open(app);
    } else if (line->command == HALL_LOSS) {
        const TableKey *key = &app->hall.losses[line->index].own.key;
        board_page_open(app, *key, hall_news_table_title(key).text);
    } else {
        watch_screen_open_live(app, &app->hall.guests[line->index]);
    }
}

/* Returns whether the day has turned. */
static bool follow_date(HallScreen *self)
{
    if (clock_now() >= self->minute_ends_at) {
        self->minute_ends_at = hall_news_next_multiple(60);
        terminal_redraw(self->screen.app->terminal);
    }
    if (self->today.day == daily_today())
        return false;
    self->today = daily_make(daily_today());
    self->yesterday = daily_make(self->today.day - 1);
    return true;
}

/* A key that finds the day turned was meant for yesterday's page, and is dropped. */
static void take_event(Screen *screen, Event event)
{
    HallScreen *self = (HallScreen *)screen;
    if (follow_date(self))
        return;
    if (event.kind == EVENT_TICK) {
        self->idle_ticks++;
        app_follow_hall(screen->app);
    }
    if (!event_is_typed(event))
        return;
    const Action action = app_action(screen->app, event.key);
    self->idle_ticks = 0;
    make_lines(self);
    screen->is_done = app_is_back(screen->app, event.key);
    if (action == ACTION_UP || action == ACTION_DOWN)
        find_chosen(self, action == ACTION_UP ? -1 : 1);
    else if (action == ACTION_ACT || event.key.code == CODE_ENTER)
        perform_command(self, &self->lines[find_chosen(self, 0)]);
}

static void draw(Screen *screen, Canvas *canvas)
{
    static const char *const meanings[] = {[HALL_DAILY_BOARD] = "see the board",
                                           [HALL_RECORDINGS] = "list them",
                                           [HALL_LOSS] = "see the board",
                                           [HALL_WATCH_GUEST] = "watch"};
    HallScreen *self = (HallScreen *)screen;
    make_lines(self);
    Canvas page = layout_draw_page(canvas, "RECORDS", screen->app->settings.names[0]);
    const int chosen = find_chosen(self, 0);
    const int rows = int_min(self->count, page.visible.h - 2);
    const int first = int_clamp(chosen - rows / 3, 0, self->count - rows);
    for (int i = first; i < first + rows; i++) {
        const HallLine *line = &self->lines[i];
        const Point at = {line->is_heading ? 2 : 4, 1 + i - first};
        if (i == chosen)
            list_draw_row(&page, (Rect){2, at.y, page.visible.w - 4, 1},
                          (ListRow){line->text, "", .is_chosen = true});
        else
            canvas_text(&page, at, ink(line->colour), line->text);
    }
    Hints hints = {0};
    hints_add(&hints, "arrows", "choose");
    hints_add(&hints, "enter", meanings[self->lines[chosen].command]);
    app_hint(screen->app, &hints, ACTION_QUIT, "back");
    layout_draw_hint_bar(&page, &hints);
}

static bool wants_ticks(const Screen *screen)
{
    const App *app = screen->app;
    return !hall_news_is_complete(&app->hall) ||
           (app_rights(app).is_watched &&
            ((const HallScreen *)screen)->idle_ticks < IDLE_TICK_LIMIT);
}

static void uncover(Screen *screen)
{
    screen->is_done = screen->app->wants_menu;
    follow_date((HallScreen *)screen);
}

static Wakeup wakeup(const Screen *screen)
{
    return (Wakeup){-1, ((const HallScreen *)screen)->minute_ends_at, false};
}

void hall_screen_open(App *app)
{
    static const ScreenKind kind = {take_event, draw, wants_ticks, .uncover = uncover,
                                    .wakeup = wakeup};
    HallScreen *self = loop_push(app, &kind, sizeof *self);
    follow_date(self);
    for (int i = 0; i < game_count; i++) {
        Catalogue catalogue = catalogue_of_built_in(game_at(i));
        const GameRecord record =
            level_record_of_game(&app->bests.scores, game_at(i), &catalogue, PLAY_LEVEL,
                                 (Difficulty)app_setting(app, SETTING_DIFFICULTY), "");
        self->own.levels += record.levels;
        for (Medal medal = MEDAL_NONE; medal <= MEDAL_GOLD; medal++)
            self->own.medals[medal] += record.medals[medal];
        catalogue_free(&catalogue);
    }
}
