#include "list_page.h"

#include "screens/app_keys.h"
#include "ui/list.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { IDLE_TICK_LIMIT = SECONDS(300) };

PageLine *list_page_add(ListPage *page, Colour colour, const char *format, ...)
{
    page->lines = reserve(page->lines, &page->capacity, page->count + 1, sizeof(PageLine));
    PageLine *line = &page->lines[page->count++];
    *line = (PageLine){.colour = colour};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
    return line;
}

void list_page_add_heading(ListPage *page, const char *text)
{
    list_page_add(page, BLACK, " ");
    list_page_add(page, CYAN, "%s", text)->is_heading = true;
}

static void need_rank(BoardNeed *need, AuthorId author)
{
    for (int i = 0; i < need->author_count; i++)
        if (need->authors[i] == author)
            return;
    if (need->author_count < NEEDED_AUTHOR_LIMIT)
        need->authors[need->author_count++] = author;
}

/* The names are settled before their ranks are asked for. */
PageLine *list_page_add_author(ListPage *page, const char *start, AuthorId author, const char *name)
{
    const App *app = page->screen.app;
    const Rank rank = ranks_find(&app->hall.ranks, author);
    if (!app_awaits_hall(app, &page->need))
        need_rank(&page->need, author);
    return list_page_add(page, rank.colour, "%s%s%s%s%s", start, name, rank.title[0] ? ", " : "",
                         rank.title, author == page->need.own ? " (you)" : "");
}

void list_page_add_tally(ListPage *page, const Tally *tally, int rows)
{
    for (int i = 0; i < tally->count; i++) {
        const TallyRow *row = &tally->rows[i];
        Phrase start;
        TEXT_SET(start.text, "%2d  %3d points  %2d won  ", row->place, row->points, row->wins);
        if (i < rows || row->author == page->need.own)
            list_page_add_author(page, start.text, row->author, row->name.text);
    }
}

static void make_lines(ListPage *page)
{
    page->count = 0;
    page->make_lines(page);
}

static int count_commands(const ListPage *page)
{
    int count = 0;
    for (int i = 0; i < page->count; i++)
        count += page->lines[i].enter.meaning ? 1 : 0;
    return count;
}

/* The line that the cursor is on; -1 if none can be chosen. */
static int find_chosen(const ListPage *page)
{
    int found = -1;
    for (int i = 0, left = page->chosen; i < page->count && left >= 0; i++)
        if (page->lines[i].enter.meaning) {
            found = i;
            left--;
        }
    return found;
}

static int find_first_shown(const ListPage *page)
{
    return int_clamp(int_max(0, find_chosen(page) - page->rows / 2) + page->scroll, 0,
                     int_max(0, page->count - page->rows));
}

/* Past the last line that can be chosen, the page scrolls on to its end. */
static void move_cursor(ListPage *page, int step)
{
    const int commands = count_commands(page);
    page->chosen = int_min(page->chosen, int_max(0, commands - 1));
    const bool hides_end = find_first_shown(page) + page->rows < page->count;
    if (step < 0 ? page->scroll > 0 : page->chosen >= commands - 1 && hides_end) {
        page->scroll += step;
        return;
    }
    page->chosen = int_wrap(page->chosen + step, int_max(1, commands));
    page->scroll = 0;
}

/* Returns whether the day has turned. */
static bool follow_date(ListPage *page)
{
    if (clock_now() >= page->minute_ends_at) {
        page->minute_ends_at = hall_news_next_multiple(60);
        terminal_redraw(page->screen.app->terminal);
    }
    const bool has_turned = page->day != daily_today();
    page->day = daily_today();
    return has_turned;
}

/* A key that finds the day turned was meant for yesterday's page, and is dropped. */
static void take_event(Screen *screen, Event event)
{
    ListPage *page = (ListPage *)screen;
    if (follow_date(page))
        return;
    if (event.kind == EVENT_TICK) {
        page->idle_ticks++;
        app_follow_hall(screen->app, &page->need);
    }
    if (!event_is_typed(event))
        return;
    const Action action = app_action(screen->app, event.key);
    page->idle_ticks = 0;
    make_lines(page);
    screen->is_done = app_is_back(screen->app, event.key);
    const PageLine line = find_chosen(page) >= 0 ? page->lines[find_chosen(page)] : (PageLine){0};
    if (action == ACTION_UP || action == ACTION_DOWN)
        move_cursor(page, action == ACTION_UP ? -1 : 1);
    else if (line.enter.meaning && (action == ACTION_ACT || event.key.code == CODE_ENTER))
        line.enter.perform(page, line.index);
    else if (line.tab.meaning && event.key.code == CODE_TAB)
        line.tab.perform(page, line.index);
}

static void draw_hints(const ListPage *page, int chosen, Canvas *canvas)
{
    const App *app = page->screen.app;
    Hints hints = {0};
    hints_add(&hints, "arrows", chosen >= 0 ? "choose" : "scroll");
    if (chosen >= 0)
        hints_add(&hints, "enter", page->lines[chosen].enter.meaning);
    if (chosen >= 0 && page->lines[chosen].tab.meaning)
        hints_add(&hints, "tab", page->lines[chosen].tab.meaning);
    app_hint(app, &hints, ACTION_QUIT, "back");
    layout_draw_hint_bar(canvas, &hints);
    const char *note = app->hall.board.phase != BOARD_COMPLETE             ? "checking the board "
                       : find_first_shown(page) + page->rows < page->count ? "more below "
                                                                           : "";
    canvas_text(canvas, (Point){canvas->visible.w - text_width(note), canvas->visible.h - 1},
                ink(GREY), note);
}

static void draw(Screen *screen, Canvas *canvas)
{
    ListPage *page = (ListPage *)screen;
    make_lines(page);
    Canvas sheet = layout_draw_page(canvas, page->title, page->subtitle.text);
    page->rows = sheet.visible.h - 2;
    const int chosen = find_chosen(page);
    const int first = find_first_shown(page);
    for (int i = first; i < int_min(page->count, first + page->rows); i++) {
        const PageLine *line = &page->lines[i];
        const Point at = {line->is_heading ? 2 : 4, 1 + i - first};
        if (i == chosen)
            list_draw_row(&sheet, (Rect){2, at.y, sheet.visible.w - 4, 1},
                          (ListRow){line->text, "", .is_chosen = true});
        else
            canvas_text(&sheet, at, ink(line->colour), line->text);
    }
    draw_hints(page, chosen, &sheet);
}

static bool wants_ticks(const Screen *screen)
{
    const ListPage *page = (const ListPage *)screen;
    return app_awaits_hall(screen->app, &page->need) ||
           (app_rights(screen->app).is_watched && page->idle_ticks < IDLE_TICK_LIMIT);
}

static void uncover(Screen *screen)
{
    screen->is_done = screen->app->wants_menu;
    follow_date((ListPage *)screen);
}

static void close_screen(Screen *screen)
{
    free(((ListPage *)screen)->lines);
}

static Wakeup wakeup(const Screen *screen)
{
    return (Wakeup){-1, ((const ListPage *)screen)->minute_ends_at, false};
}

void *list_page_open(App *app, size_t size, const char *title, void (*make)(ListPage *page))
{
    static const ScreenKind kind = {take_event, draw,         wants_ticks,
                                    uncover,    close_screen, .wakeup = wakeup};
    ListPage *page = loop_push(app, &kind, size);
    page->title = title;
    page->make_lines = make;
    page->need = app_need(app, SCOPE_SUMMARY);
    follow_date(page);
    return page;
}
