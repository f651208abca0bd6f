#include "code_page.h"

#include "screens/app_keys.h"
#include "screens/loop.h"
#include "store/level_code.h"

typedef struct CodePage {
    Screen screen;
    Buffer code;
    int part, part_count; /* of a code that is more than a window holds */
} CodePage;

static void take_event(Screen *screen, Event event)
{
    CodePage *page = (CodePage *)screen;
    if (!event_is_press(event))
        return;
    if (event.key.code == ' ' && page->part_count > 1)
        page->part = (page->part + 1) % page->part_count;
    screen->is_done = app_is_back(screen->app, event.key) || event.key.code == CODE_ENTER;
}

static void draw(Screen *screen, Canvas *canvas)
{
    CodePage *page = (CodePage *)screen;
    const int held = canvas->width * (canvas->height - 5);
    page->part_count = (page->code.size + held - 1) / held;
    page->part = int_min(page->part, page->part_count - 1);
    const int first = page->part * held;
    canvas_text(canvas, (Point){0, 1}, ink(CYAN),
                "Select this code with the mouse, and copy it. A friend pastes it into Make.");
    for (int i = first; i < int_min(page->code.size, first + held); i++)
        canvas_put(canvas, (Point){(i - first) % canvas->width, 3 + (i - first) / canvas->width},
                   (char)page->code.bytes[i], ink(WHITE));
    Hints hints = {0};
    Phrase next;
    TEXT_SET(next.text, "the next part; this is %d of %d", page->part + 1, page->part_count);
    if (page->part_count > 1)
        hints_add(&hints, "space", next.text);
    app_hint(screen->app, &hints, ACTION_QUIT, "back");
    layout_draw_hint_bar(canvas, &hints);
}

static void close_screen(Screen *screen)
{
    buffer_free(&((CodePage *)screen)->code);
}

void code_page_open(App *app, const Game *game, const Buffer *text)
{
    static const ScreenKind kind = {take_event, draw, .close = close_screen};
    Buffer code = {0};
    Error error;
    if (level_code_write(game->name, text, &code, &error))
        ((CodePage *)loop_push(app, &kind, sizeof(CodePage)))->code = code;
    else
        app_notify(app, "There is no code: %s.", error.text);
}
