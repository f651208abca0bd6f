/* One game's page as it is drawn: the list, the preview, and words on the chosen row. */
#include "menu_state.h"

#include "screens/app_keys.h"

enum { WIDE_PREVIEW = 100, ROWS_OF_WORDS_IF_WIDE = 4, ROWS_OF_WORDS = 8 };

typedef struct Words {
    char title[LEVEL_TITLE_SIZE], about[sizeof(Error)];
    const Run *run; /* whose goal and gold are given; or NULL */
} Words;

static Words words_on_tour(const Menu *menu, const MenuTour *tour)
{
    const bool is_journey = menu->panel.row == MENU_ROW_JOURNEY;
    Words words = {0};
    TEXT_SET(words.title, "%s", is_journey ? "Journey" : "Tour");
    TEXT_SET(words.about, "%s", tour_about(chosen_game(menu), is_journey));
    if (tour->kept.is_found)
        TEXT_SET(words.about,
                 "Go on where you left it, after %s. To start afresh, go in, quit, and end it.",
                 phrase_clock(tour->kept.ticks / TICKS_PER_SECOND).text);
    return words;
}

static Words choose_words(const Menu *menu)
{
    const LevelListing *listing = &menu->catalogue.listings[menu->panel.level];
    const Run *run = menu->demo.run;
    if (menu_panel_tour(&menu->panel))
        return words_on_tour(menu, menu_panel_tour(&menu->panel));
    if (menu->panel.row == MENU_ROW_TIME_TRIAL)
        return (Words){"Time trial",
                       "Switch it on, and choose a track: no rivals, only your ghost and a top ten "
                       "of its own.",
                       NULL};
    Words words = {.run = run};
    TEXT_SET(words.title, "%s", run ? run_title(run) : listing->title);
    TEXT_SET(words.about, "%s", listing->broken ? "" : listing->about);
    if (menu->panel.row == MENU_ROW_NEW && run)
        TEXT_SET(words.about, "Made just now from the word %s. Press + for harder, - for easier.",
                 run->plan.source.name);
    return words;
}

static void draw_words(const Menu *menu, Canvas *canvas, Rect area)
{
    const Words words = choose_words(menu);
    const Report report = words.run ? run_report(words.run, 0) : (Report){0};
    char gold[sizeof report.medals[0] + 8];
    TEXT_SET(gold, "Gold: %s", report.medals[MEDAL_GOLD]);
    const struct {
        const char *text;
        Colour colour;
    } lines[] = {{words.title, WHITE},
                 {words.about, ICE},
                 {report.goal, SILVER},
                 {report.medals[MEDAL_GOLD][0] && menu->panel.players == 1 ? gold : "", YELLOW}};
    for (int i = 0; i < LENGTH(lines); i++) {
        const int rows = canvas_paragraph(canvas, area, ink(lines[i].colour), lines[i].text);
        area = (Rect){area.x, area.y + rows, area.w, area.h - rows};
    }
}

void game_page_draw(Menu *menu, Canvas *canvas)
{
    const Rect side = {0, 0, menu_panel_width((Point){canvas->width, canvas->height}),
                       canvas->height - 1};
    const int width = canvas->width - side.w;
    const int word_rows = width >= WIDE_PREVIEW ? ROWS_OF_WORDS_IF_WIDE : ROWS_OF_WORDS;
    const Rect picture = {side.w, 0, width, side.h - word_rows};
    if (menu->demo.run) {
        app_fit_scene(menu->screen.app, &menu->demo.scene, (Point){picture.w, picture.h + 2});
        preview_draw(&menu->preview, &menu->demo.scene, canvas, picture);
    } else {
        canvas_paragraph(canvas, rect_grow(picture, (Point){-2, -2}), ink(ORANGE),
                         menu->trouble.text);
    }
    draw_words(menu, canvas, (Rect){side.w + 2, picture.h, width - 3, word_rows});
    Canvas panel = canvas_window(canvas, side, (Point){0, 0});
    menu->panel.preview = menu->demo.run;
    menu_panel_draw(&menu->panel, &panel);
}
