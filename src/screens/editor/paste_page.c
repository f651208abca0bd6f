#include "paste_page.h"

#include "editor.h"
#include "screens/loop.h"
#include "screens/run/local.h"
#include "session/games.h"
#include "store/level_code.h"
#include "ui/card.h"
#include "ui/preview.h"

/* Not every terminal marks a paste, so one is over once nothing has come for this long. */
#define PASTE_GAP MILLISECONDS(200)

enum { WORD_ROWS = 4 };

typedef struct PastePage {
    Screen screen;
    Buffer arriving, pasted; /* a code may come in several pastes */
    Micros arrived_at;

    SharedLevel level;
    const Game *game; /* once there is a level */
    Run *run;         /* if that starts */
    Scene scene;
    Preview preview;
    Error trouble;
} PastePage;

static void drop_level(PastePage *page)
{
    preview_free(&page->preview);
    scene_show(&page->scene, NULL);
    run_free(page->run);
    buffer_free(&page->level.text);
    page->run = NULL;
    page->game = NULL;
    page->trouble.text[0] = '\0';
}

static Run *start(PastePage *page)
{
    RunPlan plan = {page->game, .source = source_from_code(&page->level)};
    app_prepare(page->screen.app, &plan);
    return run_start(&plan, &page->trouble);
}

static void read_paste(PastePage *page)
{
    drop_level(page);
    if (level_code_is_meant((const char *)page->arriving.bytes))
        buffer_free(&page->pasted);
    if (page->pasted.size < LEVEL_CODE_SIZE_LIMIT)
        buffer_add_text(&page->pasted, (const char *)page->arriving.bytes);
    buffer_free(&page->arriving);
    if (level_code_read((const char *)page->pasted.bytes, &page->level, &page->trouble))
        page->game = game_of_level(page->level.game, &page->trouble);
    page->run = page->game ? start(page) : NULL;
    scene_show(&page->scene, page->run);
    terminal_redraw(page->screen.app->terminal);
}

static void take_character(PastePage *page, int character)
{
    const bool ends_line = character == '\r' || character == '\n';
    const char byte = (char)(ends_line || (character > ' ' && character <= '~') ? character : ' ');
    if (page->arriving.size < LEVEL_CODE_SIZE_LIMIT)
        buffer_add_text(&page->arriving, (const char[]){byte, '\0'});
    page->arrived_at = clock_now();
}

static void take_text(PastePage *page, Key key)
{
    if (key.gap)
        take_character(page, key.gap);
    take_character(page, key.code == CODE_ENTER ? '\n' : key.typed);
}

static void take_command(PastePage *page, Key key)
{
    App *app = page->screen.app;
    const LevelSource source = source_from_code(&page->level);
    Run *run = page->run && (key.code == CODE_ENTER || key.code == ' ') ? start(page) : NULL;
    if (run)
        local_run_open(app, app_new_session(app, run));
    else if (key.code == 'e')
        editor_open_level(app, page->game, &source);
    else if (key.code == 's' && app_rights(app).keeps_files)
        app_keep_level(app, page->game, source.name, &page->level.text);
    page->screen.is_done = key.code == 'q';
}

static void take_event(Screen *screen, Event event)
{
    PastePage *page = (PastePage *)screen;
    const bool is_arriving = page->arriving.size > 0;
    if (event.kind == EVENT_WAKEUP && is_arriving && clock_now() >= page->arrived_at + PASTE_GAP) {
        screen->is_done = page->arriving.size == 1 && page->arriving.bytes[0] == 'q';
        read_paste(page);
    }
    if (!event_is_typed(event))
        return;
    if (event.key.code == CODE_ESCAPE)
        screen->is_done = true;
    else if (page->game && !is_arriving && !event.key.is_pasted)
        take_command(page, event.key);
    else
        take_text(page, event.key);
}

static void draw_level(PastePage *page, Canvas *canvas)
{
    const Run *run = page->run;
    const Rect picture = {0, 0, canvas->width, canvas->height - 1 - WORD_ROWS};
    app_fit_scene(page->screen.app, &page->scene, (Point){picture.w, picture.h + 2});
    preview_draw(&page->preview, &page->scene, canvas, picture);
    const Point at = canvas_format(canvas, (Point){2, picture.h}, ink(WHITE), "%s: %s",
                                   page->game->title, run_title(run));
    if (run->level.author[0])
        canvas_format(canvas, at, ink(PINK), ", by %s", run->level.author);
    canvas_paragraph(canvas, (Rect){2, picture.h + 1, canvas->width - 4, WORD_ROWS - 1}, ink(ICE),
                     run->level.about[0] ? run->level.about : run_report(run, 0).goal);
}

static void draw_waiting(const PastePage *page, Canvas *canvas)
{
    const View view = app_view(page->screen.app);
    Card card;
    card_begin(&card, "Paste a code", CYAN, 56);
    if (page->arriving.size > 0 || !page->trouble.text[0])
        card_add(&card, LINE_CENTRED, SILVER,
                 "Paste it now, with whatever the chat has put round it. A code begins arcade1-");
    else if (page->game)
        card_add(&card, LINE_CENTRED, ORANGE, "Its level does not play: %s", page->trouble.text);
    else
        card_add(&card, LINE_CENTRED, ORANGE, "Not yet: %s.", page->trouble.text);
    if (page->trouble.text[0] && !page->game)
        card_add(&card, LINE_CENTRED, SILVER, "Paste the rest of it, or all of it again.");
    layout_draw_stars(canvas);
    card_draw(&card, &view, canvas);
}

static void draw(Screen *screen, Canvas *canvas)
{
    PastePage *page = (PastePage *)screen;
    Hints hints = {0};
    if (page->run) {
        draw_level(page, canvas);
        hints_add(&hints, "enter", "play");
    } else {
        draw_waiting(page, canvas);
    }
    if (page->game)
        hints_add(&hints, "e", "edit");
    if (page->game && app_rights(screen->app).keeps_files)
        hints_add(&hints, "s", "save among your levels");
    hints_add(&hints, "esc", "back");
    layout_draw_hint_bar(canvas, &hints);
}

static Wakeup wakeup(const Screen *screen)
{
    const PastePage *page = (const PastePage *)screen;
    return (Wakeup){-1, page->arriving.size > 0 ? page->arrived_at + PASTE_GAP : NEVER, false};
}

static void uncover(Screen *screen)
{
    screen->is_done = screen->app->wants_menu;
}

static void close_screen(Screen *screen)
{
    PastePage *page = (PastePage *)screen;
    drop_level(page);
    buffer_free(&page->arriving);
    buffer_free(&page->pasted);
}

void paste_page_open(App *app, int first)
{
    static const ScreenKind kind = {take_event, draw, .uncover = uncover, close_screen, wakeup};
    PastePage *page = loop_push(app, &kind, sizeof *page);
    page->screen.takes_text = true;
    if (first != 0)
        take_character(page, first);
}
