#include "daily_page.h"

#include "hall/daily_result.h"
#include "screens/app_keys.h"
#include "screens/loop.h"

typedef struct DailyPage {
    Screen screen;
    DailyResult result;
} DailyPage;

static void take_event(Screen *screen, Event event)
{
    if (event_is_press(event))
        screen->is_done = app_is_back(screen->app, event.key) || event.key.code == CODE_ENTER;
}

static void draw(Screen *screen, Canvas *canvas)
{
    const DailyResult *result = &((const DailyPage *)screen)->result;
    canvas_text(canvas, (Point){0, 1}, ink(CYAN),
                "Select these lines with the mouse, and copy them:");
    for (int i = 0; i < result->count; i++)
        canvas_text(canvas, (Point){0, 3 + i}, ink(WHITE), result->lines[i].text);
    Hints hints = {0};
    app_hint(screen->app, &hints, ACTION_QUIT, "back");
    layout_draw_hint_bar(canvas, &hints);
}

void daily_page_open(App *app, const Daily *daily)
{
    static const ScreenKind kind = {.take_event = take_event, .draw = draw};
    DailyPage *page = loop_push(app, &kind, sizeof *page);
    page->result = daily_result(&app->bests.scores, daily);
}
