#include "menu.h"

#include "menu_news.h"
#include "resume.h"
#include "scores.h"
#include "screens/app_keys.h"
#include "screens/hall/hall.h"
#include "screens/loop.h"
#include "screens/room/directory.h"
#include "screens/run/local.h"
#include "session/games.h"
#include "settings.h"
#include "store/bindings.h"
#include "store/recent.h"
#include "ui/card.h"
#include "ui/demo.h"
#include "ui/menu_panel.h"

#include <stdlib.h>
#include <string.h>

/* The demo stops after this long without a key, so that a menu left open costs the server and the
 * link nothing. */
enum { IDLE_TICK_LIMIT = SECONDS(55) };

typedef struct Menu {
    Screen screen;
    MenuPanel panel;
    Catalogue catalogue;
    Demo demo;
    RoomSurvey survey;
    Daily daily; /* only its game and title are known */
    Micros day_ends_at;
    Error trouble; /* why there is no demo */
    int idle_ticks;
    bool shows_help;
    int scores_key, settings_key, players_key;

    InterruptedRun interrupted, kept_tour;
    Error resume_failure;
    bool is_resuming;     /* on a screen above this one */
    Phrase recent_before; /* the game's latest level when that screen was opened */
} Menu;

static const Game *chosen_game(const Menu *menu)
{
    return game_at(menu->panel.game);
}

static Run *start_chosen(Menu *menu, Contest contest)
{
    RunPlan plan = {.game = chosen_game(menu),
                    .source = menu->catalogue.listings[menu->panel.level].source,
                    .contest = contest};
    app_prepare(menu->screen.app, &plan);
    return run_start(&plan, &menu->trouble);
}

/* This parses the game's built-in levels, so it is done only when the game changes. */
static void find_tour_table(Menu *menu)
{
    const Game *game = chosen_game(menu);
    Tour *tour = tour_new(game, &(Roster){0}, &(Error){0});
    menu->panel.tour_key = contest_table_key(CONTEST_TOUR, game, tour_rules(game)->name,
                                             tour ? tour->fingerprint : 0, menu->panel.difficulty);
    free(tour);
}

static void find_kept_tour(Menu *menu)
{
    MenuPanel *panel = &menu->panel;
    menu->kept_tour = resume_find_tour(panel->scores, &panel->tour_key, panel->players);
    panel->has_kept_tour = menu->kept_tour.is_found;
}

static void choose_level(Menu *menu, int level)
{
    menu->panel.level = int_wrap(level, menu->catalogue.count);
    demo_adopt(&menu->demo, start_chosen(menu, menu_panel_contest(&menu->panel)));
}

/* The level that was played last, or for a newcomer the one to try next. */
static int find_usual_level(const Menu *menu)
{
    const int level = catalogue_find(&menu->catalogue, recent_level(chosen_game(menu)->name).text);
    return level >= 0 ? level : int_max(0, menu_panel_record(&menu->panel).next);
}

static void choose_game(Menu *menu, int game)
{
    menu->panel.game = int_wrap(game, game_count);
    menu->panel.row = MENU_ROW_LEVEL;
    catalogue_free(&menu->catalogue);
    menu->catalogue = catalogue_load(chosen_game(menu));
    if (strcmp(menu->panel.tour_key.game, chosen_game(menu)->name) != 0)
        find_tour_table(menu);
    find_kept_tour(menu);
    choose_level(menu, find_usual_level(menu));
}

static void find_run_to_resume(Menu *menu)
{
    menu->interrupted = resume_screen_find(menu->screen.app);
    menu->panel.game_to_resume = menu->interrupted.is_found ? menu->interrupted.key.game : NULL;
}

static void go_to_last_played(Menu *menu)
{
    const Game *game = game_named(recent_level(NULL).text);
    int index = game ? 0 : menu->panel.game;
    while (game && game_at(index) != game)
        index++;
    choose_game(menu, index);
    find_run_to_resume(menu);
}

static void follow_settings(Menu *menu)
{
    const App *app = menu->screen.app;
    const Keymap keymap = app_keymap(app);
    menu->panel.difficulty = (Difficulty)app_setting(app, SETTING_DIFFICULTY);
    menu->panel.players = app->options.players;
    menu->panel.is_time_trial = app->options.is_time_trial;
    menu->panel.tour_key.difficulty = menu->panel.difficulty;
    menu->settings_key = keymap_spare_key(keymap, 'o', 't');
    menu->scores_key = keymap_spare_key(keymap, 't', menu->settings_key);
    menu->players_key = keymap_spare_key(keymap, 'v', menu->scores_key);
    if (menu->players_key == menu->settings_key)
        menu->players_key = keymap_spare_key(keymap, 'b', menu->scores_key);
}

static void open_rooms(Menu *menu)
{
    const int level =
        menu->panel.row == MENU_ROW_LEVEL
            ? menu->panel.level
            : int_max(0, catalogue_find(&menu->catalogue, game_room_level(chosen_game(menu))));
    const RunPlan plan = {chosen_game(menu), menu->catalogue.listings[level].source,
                          .contest =
                              menu->panel.row == MENU_ROW_TOUR ? CONTEST_TOUR : CONTEST_LEVEL};
    room_survey_free(&menu->survey);
    room_directory_open(menu->screen.app, &plan, false, false);
}

static void play_chosen(Menu *menu)
{
    App *app = menu->screen.app;
    if (menu->panel.row == MENU_ROW_TIME_TRIAL) {
        app->options.is_time_trial = !app->options.is_time_trial;
        follow_settings(menu);
        choose_level(menu, menu->panel.level);
        return;
    }
    if (menu->panel.row == MENU_ROW_ROOMS) {
        open_rooms(menu);
        return;
    }
    if (menu->panel.row == MENU_ROW_HALL) {
        hall_screen_open(app);
        return;
    }
    const bool is_kept_tour = menu->panel.row == MENU_ROW_TOUR && menu->kept_tour.is_found;
    menu->is_resuming = menu->panel.row == MENU_ROW_RESUME || is_kept_tour;
    if (menu->is_resuming) {
        resume_screen_open(app, is_kept_tour ? &menu->kept_tour : &menu->interrupted,
                           &menu->resume_failure);
        return;
    }
    Run *run = start_chosen(
        menu, menu->panel.row == MENU_ROW_TOUR ? CONTEST_TOUR : menu_panel_contest(&menu->panel));
    if (run)
        local_run_open(app, app_new_session(app, run));
}

/* If the player went on to other levels, the cursor moves to the last of them, or to the tour that
 * has been left. */
static void uncover(Screen *screen)
{
    Menu *menu = (Menu *)screen;
    const bool may_come_from_tour = menu->is_resuming || menu->panel.row == MENU_ROW_TOUR;
    screen->app->wants_menu = false;
    if (hall_news_is_complete(&screen->app->hall))
        board_free(&screen->app->hall.board); /* so that it is read again */
    follow_settings(menu);
    if (menu->is_resuming && menu->resume_failure.text[0])
        app_notify(screen->app, "%s", menu->resume_failure.text);
    if (menu->is_resuming ||
        strcmp(menu->recent_before.text, recent_level(chosen_game(menu)->name).text) != 0)
        go_to_last_played(menu);
    else if (screen->app->left_a_run)
        find_run_to_resume(menu);
    find_kept_tour(menu);
    if (may_come_from_tour && menu->kept_tour.is_found)
        menu->panel.row = MENU_ROW_TOUR;
    menu->is_resuming = false;
}

static void move_cursor(Menu *menu, int step)
{
    MenuPanel *panel = &menu->panel;
    if (panel->row == MENU_ROW_LEVEL && panel->level + step >= 0 &&
        panel->level + step < menu->catalogue.count) {
        choose_level(menu, panel->level + step);
        return;
    }
    do
        panel->row = (MenuRow)int_wrap((int)panel->row + step, MENU_ROW_LEVEL + 1);
    while (!menu_panel_has_row(panel, panel->row));
    if (panel->row == MENU_ROW_LEVEL)
        choose_level(menu, step > 0 ? 0 : -1);
}

static void open_scores(Menu *menu)
{
    const MenuPanel *panel = &menu->panel;
    char title[LEVEL_TITLE_SIZE];
    TEXT_SET(title, "%s%s", menu->catalogue.listings[panel->level].title,
             menu_panel_contest(panel) == CONTEST_TIME_TRIAL ? ", time trial" : "");
    if (panel->row == MENU_ROW_HALL)
        hall_screen_open(menu->screen.app);
    else if (panel->row == MENU_ROW_TOUR)
        scores_screen_open(menu->screen.app, panel->tour_key, tour_rules(chosen_game(menu))->title,
                           NULL);
    else
        scores_screen_open(menu->screen.app, menu_panel_table_key(panel, panel->level), title,
                           menu->demo.run ? &menu->demo.run->plan : NULL);
}

static void switch_players(Menu *menu)
{
    AppOptions *options = &menu->screen.app->options;
    options->players = options->players == 1 ? LOCAL_PLAYER_LIMIT : 1;
    follow_settings(menu);
    find_kept_tour(menu);
    choose_level(menu, menu->panel.level);
}

static void take_key(Menu *menu, Key key)
{
    App *app = menu->screen.app;
    const Action action = app_action(app, key);
    const MenuPanel *panel = &menu->panel;
    if (app_take_style_key(app, app_keymap(app), key))
        return;
    if (keymap_is_spare(app_keymap(app), key, menu->scores_key))
        open_scores(menu);
    else if (keymap_is_spare(app_keymap(app), key, menu->settings_key))
        settings_screen_open(app);
    else if (keymap_is_spare(app_keymap(app), key, menu->players_key))
        switch_players(menu);
    else if (action == ACTION_UP || action == ACTION_DOWN)
        move_cursor(menu, action == ACTION_UP ? -1 : 1);
    else if (action == ACTION_LEFT || action == ACTION_RIGHT || key.code == CODE_TAB)
        choose_game(menu, panel->game + (action == ACTION_LEFT ? -1 : 1));
    else if (action == ACTION_ACT || key.code == CODE_ENTER)
        play_chosen(menu);
    else if (action == ACTION_RESTART) /* which has nothing else to do here */
        open_rooms(menu);
    else if (action == ACTION_HELP)
        menu->shows_help = true;
    else if (action == ACTION_QUIT)
        menu->screen.is_done = true;
}

static void follow_date(Menu *menu)
{
    menu->day_ends_at = hall_news_next_multiple(SECONDS_PER_DAY);
    if (menu->daily.day == daily_today())
        return;
    menu->daily = daily_outline(daily_today());
    terminal_redraw(menu->screen.app->terminal);
}

static Wakeup wakeup(const Screen *screen)
{
    return (Wakeup){-1, ((const Menu *)screen)->day_ends_at, false};
}

static void take_event(Screen *screen, Event event)
{
    Menu *menu = (Menu *)screen;
    follow_date(menu);
    if (event_is_typed(event)) {
        if (menu->shows_help)
            menu->shows_help = false;
        else
            take_key(menu, event.key);
        menu->recent_before = recent_level(chosen_game(menu)->name);
        menu->idle_ticks = 0;
        terminal_redraw(screen->app->terminal);
    } else if (event.kind == EVENT_TICK) {
        menu->idle_ticks++;
        app_follow_hall(screen->app);
        if (room_survey_follow(&menu->survey))
            menu->panel.room_count = menu->survey.count;
        if (menu->demo.run && menu->idle_ticks <= IDLE_TICK_LIMIT && demo_tick(&menu->demo))
            demo_again(&menu->demo);
    }
}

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
    if (menu->panel.row == MENU_ROW_TOUR)
        TEXT_SET(about, "%s", tour_rules(chosen_game(menu))->about);
    if (menu->panel.row == MENU_ROW_TOUR && menu->kept_tour.is_found)
        TEXT_SET(about,
                 "Go on where you left it, after %s. To start afresh, go in, quit, and end it.",
                 phrase_clock(menu->kept_tour.ticks / TICKS_PER_SECOND).text);
    if (menu->panel.row == MENU_ROW_TIME_TRIAL)
        TEXT_SET(about, "Switch it on, and choose a track: no rivals, only your ghost and a top "
                        "ten of its own.");
    if (menu->panel.row == MENU_ROW_HALL)
        TEXT_SET(about,
                 "The daily challenge is %s, %s, with a twist. Recordings and medals are here too.",
                 menu->daily.plan.game->title, menu->daily.title);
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

static void draw(Screen *screen, Canvas *canvas)
{
    static const char *const enter_meanings[] = {
        [MENU_ROW_RESUME] = "play", [MENU_ROW_HALL] = "open",       [MENU_ROW_ROOMS] = "open",
        [MENU_ROW_TOUR] = "play",   [MENU_ROW_TIME_TRIAL] = "flip", [MENU_ROW_LEVEL] = "play"};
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

static bool wants_ticks(const Screen *screen)
{
    return ((const Menu *)screen)->idle_ticks < IDLE_TICK_LIMIT ||
           !hall_news_is_complete(&screen->app->hall);
}

static void close_screen(Screen *screen)
{
    Menu *menu = (Menu *)screen;
    demo_adopt(&menu->demo, NULL);
    room_survey_free(&menu->survey);
    catalogue_free(&menu->catalogue);
}

void menu_screen_open(App *app)
{
    static const ScreenKind kind = {take_event, draw, wants_ticks, uncover, close_screen, wakeup};
    Menu *menu = loop_push(app, &kind, sizeof *menu);
    menu->panel = (MenuPanel){.catalogue = &menu->catalogue,
                              .scores = &app->bests.scores,
                              .board = &app->hall.board,
                              .own_name = app->settings.names[0]};
    follow_date(menu);
    app->wants_menu = false;
    follow_settings(menu);
    go_to_last_played(menu);
    if (menu->interrupted.is_found && !menu->interrupted.is_live)
        menu->panel.row = MENU_ROW_RESUME;
}
