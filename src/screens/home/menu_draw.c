/* The menu as it is drawn: its panel, the words on the chosen row, the demo and the hints. */
#include "menu_state.h"

#include "menu_news.h"
#include "screens/app_keys.h"
#include "store/bindings.h"
#include "ui/card.h"

static void draw_demo(Menu *menu, Canvas *canvas, Rect area)
{
    if (!menu->demo.run) {
        canvas_paragraph(canvas, rect_grow(area, (Point){-2, -4}), ink(ORANGE), menu->trouble.text);
        return;
    }
    const App *app = menu->screen.app;
    Scene *scene = &menu->demo.scene;
    scene->limits.has_no_sidebar = true;
    app_fit_scene(app, scene, (Point){area.w, area.h + 1});
    scene_draw_field(scene, canvas, (Rect){area.x, area.y + 1, area.w, area.h - 1});
    terminal_note_scrolls(app->terminal, scene->scrolls);
    canvas_centred(canvas, (Point){rect_middle(area).x, area.y}, ink(GREY),
                   run_report(menu->demo.run, 0).status);
}

static void draw_panel(const Menu *menu, Canvas *canvas)
{
    const LevelListing *listing = &menu->catalogue.listings[menu->panel.level];
    const InterruptedRun *run = &menu->interrupted;
    char about[sizeof listing->about];
    TEXT_SET(about, "%s", listing->broken ? "" : listing->about);
    const MenuTour *tour = menu_panel_tour(&menu->panel);
    if (tour)
        TEXT_SET(about, "%s", tour_about(chosen_game(menu), menu->panel.row == MENU_ROW_JOURNEY));
    if (tour && tour->kept.is_found)
        TEXT_SET(about,
                 "Go on where you left it, after %s. To start afresh, go in, quit, and end it.",
                 phrase_clock(tour->kept.ticks / TICKS_PER_SECOND).text);
    if (menu->panel.row == MENU_ROW_NEW && menu->demo.run)
        TEXT_SET(about, "%s, made just now from %s. The keys - and + choose the grade.",
                 run_title(menu->demo.run), menu->demo.run->plan.source.name);
    if (menu->panel.row == MENU_ROW_TIME_TRIAL)
        TEXT_SET(about, "Switch it on, and choose a track: no rivals, only your ghost and a top "
                        "ten of its own.");
    if (menu->panel.row == MENU_ROW_HALL)
        TEXT_SET(about, "The daily challenge is %s. Recordings and medals are here too.",
                 daily_summary(menu->day).text);
    if (menu->panel.row == MENU_ROW_ROOMS)
        TEXT_SET(about,
                 "Play the others who are logged in to this host, each at their own terminal.");
    if (menu->panel.row == MENU_ROW_RESUME && run->in_room.room[0])
        TEXT_SET(about, "You were playing in room %s, which is still open. Go back to it.",
                 run->in_room.room);
    else if (menu->panel.row == MENU_ROW_RESUME)
        TEXT_SET(about,
                 run->is_live
                     ? "Another arcade has a run of %s open, at %s. End that one, and go on here."
                     : "A run of %s was left at %s. Go on from there.",
                 contest_name(&run->key), phrase_clock(run->ticks / TICKS_PER_SECOND).text);
    MenuPanel panel = menu->panel;
    panel.about = about;
    const App *app = menu->screen.app;
    const View view = app_view(app);
    app_hint_style_key(app, app_keymap(app), &panel.style_hint);
    menu_panel_draw(&panel, &view, canvas);
}

void menu_draw(Screen *screen, Canvas *canvas)
{
    static const char *const enter_meanings[] = {
        [MENU_ROW_RESUME] = "play",  [MENU_ROW_HALL] = "open", [MENU_ROW_ROOMS] = "open",
        [MENU_ROW_JOURNEY] = "play", [MENU_ROW_TOUR] = "play", [MENU_ROW_TIME_TRIAL] = "flip",
        [MENU_ROW_NEW] = "play",     [MENU_ROW_LEVEL] = "play"};
    Menu *menu = (Menu *)screen;
    const Rect side = {0, 0, menu_panel_width((Point){canvas->width, canvas->height}),
                       canvas->height - 1};
    const Rect rest = {side.w, 0, canvas->width - side.w, side.h};
    draw_demo(menu, canvas, rest);
    menu_news_draw(screen->app, &menu->survey, canvas, rest);
    Canvas panel = canvas_window(canvas, side, (Point){0, 0});
    menu->panel.preview = menu->demo.run;
    draw_panel(menu, &panel);

    Hints hints = {0};
    hints_add(&hints, "arrows", "choose");
    hints_add(&hints, "enter", enter_meanings[menu->panel.row]);
    hints_add(&hints, key_name(menu->players_key).text,
              menu->panel.players == 1 ? "2 players" : "alone");
    hints_add(&hints, key_name(menu->scores_key).text, "top ten");
    hints_add(&hints, key_name(menu->settings_key).text, "settings");
    app_hint(screen->app, &hints, ACTION_HELP, "help");
    app_hint(screen->app, &hints, ACTION_QUIT, "quit");
    layout_draw_hint_bar(canvas, &hints);
    if (menu->shows_help) {
        Card card;
        card_begin_help(&card, chosen_game(menu), menu->demo.run ? &menu->demo.run->level : NULL);
        card_draw(&card, &menu->demo.scene.view, canvas);
    }
}
