#include "menu.h"

#include "menu_state.h"
#include "scores.h"
#include "screens/app_keys.h"
#include "screens/hall/hall.h"
#include "screens/room/directory.h"
#include "screens/run/local.h"
#include "settings.h"
#include "store/bindings.h"
#include "store/recent.h"

#include <string.h>

/* The demo stops after this long without a key, so that a menu left open costs the server and the
 * link nothing. */
enum { IDLE_TICK_LIMIT = SECONDS(55) };

static LevelSource chosen_source(const Menu *menu)
{
    return menu->panel.row == MENU_ROW_NEW ? source_from_word(menu->panel.word)
                                           : menu->catalogue.listings[menu->panel.level].source;
}

/* A new word, if the cursor is on the journey. */
static JourneyWord chosen_journey(const Menu *menu)
{
    if (menu->panel.row != MENU_ROW_JOURNEY)
        return (JourneyWord){""};
    return journey_word_of(level_word_random(&menu->screen.app->seeds, USUAL_GRADE));
}

static Run *start_chosen(Menu *menu, Contest contest)
{
    RunPlan plan = {.game = chosen_game(menu), .source = chosen_source(menu), .contest = contest};
    if (contest == CONTEST_TOUR)
        plan.journey = chosen_journey(menu);
    app_prepare(menu->screen.app, &plan);
    return run_start(&plan, &menu->trouble);
}

/* This parses the game's built-in levels, so it is done only when the game changes. */
static void find_tour_tables(Menu *menu)
{
    const Game *game = chosen_game(menu);
    MenuPanel *panel = &menu->panel;
    panel->journey.key = contest_table_key(CONTEST_TOUR, game, JOURNEY_NAME, 0, panel->difficulty);
    panel->tour.key = contest_table_key(CONTEST_TOUR, game, tour_rules(game)->name,
                                        tour_fingerprint(game), panel->difficulty);
}

static void find_kept_tours(Menu *menu)
{
    MenuTour *const tours[] = {&menu->panel.journey, &menu->panel.tour};
    for (int i = 0; i < LENGTH(tours); i++)
        tours[i]->kept = resume_find_tour(
            menu->panel.scores, (KeptTour){tours[i]->key, .players = menu->panel.players});
}

static void choose_level(Menu *menu, int level)
{
    menu->panel.level = int_wrap(level, menu->catalogue.count);
    demo_adopt(&menu->demo, start_chosen(menu, menu_panel_contest(&menu->panel)));
}

/* The cursor goes to a new word's level, which the demo then plays. */
static void choose_new_level(Menu *menu, int grade)
{
    menu->panel.row = MENU_ROW_NEW;
    menu->panel.word =
        level_word_random(&menu->screen.app->seeds, int_clamp(grade, 1, GRADE_LIMIT));
    choose_level(menu, menu->panel.level);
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
    if (strcmp(menu->panel.tour.key.game, chosen_game(menu)->name) != 0)
        find_tour_tables(menu);
    find_kept_tours(menu);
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
    menu->panel.journey.key.difficulty = menu->panel.tour.key.difficulty = menu->panel.difficulty;
    menu->settings_key = keymap_spare_key(keymap, 'o', 't');
    menu->scores_key = keymap_spare_key(keymap, 't', menu->settings_key);
    menu->players_key = keymap_spare_key(keymap, 'v', menu->scores_key);
    if (menu->players_key == menu->settings_key)
        menu->players_key = keymap_spare_key(keymap, 'b', menu->scores_key);
    menu->new_level_key = keymap_spare_key(keymap, 'n', menu->settings_key);
    menu->panel.new_level_key = key_name(menu->new_level_key);
}

static void open_rooms(Menu *menu)
{
    const int level =
        menu->panel.row == MENU_ROW_LEVEL
            ? menu->panel.level
            : int_max(0, catalogue_find(&menu->catalogue, game_room_level(chosen_game(menu))));
    const RunPlan plan = {chosen_game(menu),
                          menu->panel.row == MENU_ROW_NEW ? chosen_source(menu)
                                                          : menu->catalogue.listings[level].source,
                          .contest = menu_panel_tour(&menu->panel) ? CONTEST_TOUR : CONTEST_LEVEL,
                          .journey = chosen_journey(menu)};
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
    const MenuTour *tour = menu_panel_tour(&menu->panel);
    const bool is_kept_tour = tour && tour->kept.is_found;
    menu->is_resuming = menu->panel.row == MENU_ROW_RESUME || is_kept_tour;
    if (menu->is_resuming) {
        resume_screen_open(app, is_kept_tour ? &tour->kept : &menu->interrupted,
                           &menu->resume_failure);
        return;
    }
    Run *run = start_chosen(menu, tour ? CONTEST_TOUR : menu_panel_contest(&menu->panel));
    if (run)
        local_run_open(app, app_new_session(app, run));
}

/* If the player went on to other levels, the cursor moves to the last of them, or to the tour that
 * has been left. */
static void uncover(Screen *screen)
{
    Menu *menu = (Menu *)screen;
    const bool was_on_new_level = menu->panel.row == MENU_ROW_NEW;
    const MenuRow tour_row = menu_panel_tour(&menu->panel) ? menu->panel.row : MENU_ROW_LEVEL;
    screen->app->wants_menu = false;
    if (hall_news_is_complete(&screen->app->hall))
        board_free(&screen->app->hall.board); /* so that it is read again */
    follow_settings(menu);
    if (menu->is_resuming && menu->resume_failure.text[0])
        app_notify(screen->app, "%s", menu->resume_failure.text);
    if (menu->is_resuming || was_on_new_level ||
        strcmp(menu->recent_before.text, recent_level(chosen_game(menu)->name).text) != 0)
        go_to_last_played(menu);
    else if (screen->app->left_a_run)
        find_run_to_resume(menu);
    find_kept_tours(menu);
    if (tour_row != MENU_ROW_LEVEL)
        menu->panel.row = tour_row;
    else if (menu->is_resuming &&
             (menu->panel.journey.kept.is_found || menu->panel.tour.kept.is_found))
        menu->panel.row = menu->panel.journey.kept.is_found ? MENU_ROW_JOURNEY : MENU_ROW_TOUR;
    if (was_on_new_level && chosen_game(menu)->generator)
        choose_new_level(menu, menu->panel.word.grade);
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
    const bool leaves_new_level = panel->row == MENU_ROW_NEW;
    do
        panel->row = (MenuRow)int_wrap((int)panel->row + step, MENU_ROW_LEVEL + 1);
    while (!menu_panel_has_row(panel, panel->row));
    if (panel->row == MENU_ROW_LEVEL)
        choose_level(menu, step > 0 ? 0 : -1);
    else if (panel->row == MENU_ROW_NEW)
        choose_new_level(menu, panel->word.grade);
    else if (leaves_new_level)
        choose_level(menu, panel->level);
}

static void open_scores(Menu *menu)
{
    const MenuPanel *panel = &menu->panel;
    char title[LEVEL_TITLE_SIZE];
    TEXT_SET(title, "%s%s", menu->catalogue.listings[panel->level].title,
             menu_panel_contest(panel) == CONTEST_TIME_TRIAL ? ", time trial" : "");
    if (panel->row == MENU_ROW_HALL)
        hall_screen_open(menu->screen.app);
    else if (panel->row == MENU_ROW_NEW && menu->demo.run)
        scores_screen_open(menu->screen.app, run_table_key(menu->demo.run),
                           run_title(menu->demo.run), &menu->demo.run->plan);
    else if (menu_panel_tour(panel))
        scores_screen_open(menu->screen.app, menu_panel_tour(panel)->key,
                           panel->row == MENU_ROW_JOURNEY ? "Journey" : "Tour", NULL);
    else
        scores_screen_open(menu->screen.app, menu_panel_table_key(panel, panel->level), title,
                           menu->demo.run ? &menu->demo.run->plan : NULL);
}

static void switch_players(Menu *menu)
{
    AppOptions *options = &menu->screen.app->options;
    options->players = options->players == 1 ? LOCAL_PLAYER_LIMIT : 1;
    follow_settings(menu);
    find_kept_tours(menu);
    choose_level(menu, menu->panel.level);
}

static void take_new_level_key(Menu *menu, Key key)
{
    const int grade = menu->panel.word.grade;
    if (key.code == '-' || key.code == '+' || key.code == '=') {
        choose_new_level(menu, grade + (key.code == '-' ? -1 : 1));
    } else if (keymap_is_spare(app_keymap(menu->screen.app), key, menu->new_level_key)) {
        if (menu->panel.row != MENU_ROW_NEW)
            choose_new_level(menu, grade);
        play_chosen(menu);
    }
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
    else if (chosen_game(menu)->generator)
        take_new_level_key(menu, key);
}

static void follow_date(Menu *menu)
{
    menu->day_ends_at = hall_news_next_multiple(SECONDS_PER_DAY);
    if (menu->day == daily_today())
        return;
    menu->day = daily_today();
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
    static const ScreenKind kind = {take_event, menu_draw,    wants_ticks,
                                    uncover,    close_screen, wakeup};
    Menu *menu = loop_push(app, &kind, sizeof *menu);
    menu->panel = (MenuPanel){.catalogue = &menu->catalogue,
                              .scores = &app->bests.scores,
                              .board = &app->hall.board,
                              .own_name = app->settings.names[0],
                              .word.grade = USUAL_GRADE};
    follow_date(menu);
    app->wants_menu = false;
    follow_settings(menu);
    go_to_last_played(menu);
    if (menu->interrupted.is_found && !menu->interrupted.is_live)
        menu->panel.row = MENU_ROW_RESUME;
}
