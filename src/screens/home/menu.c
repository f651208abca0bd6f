#include "menu.h"

#include "menu_state.h"
#include "screens/app_keys.h"
#include "screens/editor/paste_page.h"
#include "settings.h"
#include "store/bindings.h"
#include "store/recent.h"
#include "ui/card.h"

#include <stdlib.h>
#include <string.h>

/* The pictures stop after this long without a key, so that a menu left open costs the server and
 * the link nothing. */
enum { IDLE_TICK_LIMIT = SECONDS(55) };

static void follow_settings(Menu *menu)
{
    const App *app = menu->screen.app;
    const Keymap keymap = app_keymap(app);
    MenuKeys *keys = &menu->keys;
    menu->panel.difficulty = (Difficulty)app_setting(app, SETTING_DIFFICULTY);
    menu->panel.players = app->options.players;
    menu->panel.is_time_trial = app->options.is_time_trial;
    menu->panel.journey.key.difficulty = menu->panel.tour.key.difficulty = menu->panel.difficulty;
    int *const spares[] = {&keys->settings,
                           &keys->scores,
                           &keys->players,
                           &keys->new_level,
                           &keys->rows[FRONT_TODAY],
                           &keys->rows[FRONT_RECORDS],
                           &keys->rows[FRONT_CONTEST],
                           &keys->rows[FRONT_NEWS],
                           &keys->rows[FRONT_NEWS + 1],
                           &keys->rows[FRONT_LAST_NEWS],
                           &keys->rows[FRONT_MAKE]};
    keymap_find_spare_keys(keymap, "otvncbzyuim", spares);
    keys->edit = app->settings.keys[ACTION_SECOND][0];
    keys->rows[FRONT_FRIENDS] = app->settings.keys[ACTION_RESTART][0];
    menu->panel.new_level_key = key_name(keys->new_level);
    for (int game = 0; game < game_count; game++)
        front_stock_cabinet(menu, game);
}

static int find_last_played_game(const Menu *menu)
{
    for (int i = 0; i < game_count; i++)
        if (strcmp(game_at(i)->name, recent_level(NULL).text) == 0)
            return i;
    return menu->panel.game;
}

static void go_to_front(Menu *menu, int game)
{
    menu->is_at_front = true;
    menu->row = FRONT_PLAY;
    game_page_choose_game(menu, game);
}

/* If the player went on to other levels, the cursor moves to the last of them. */
static void return_to_game_page(Menu *menu)
{
    const Phrase recent = recent_level(chosen_game(menu)->name);
    const MenuRow row = menu->panel.row;
    const LevelSource before = menu->catalogue.listings[menu->panel.level].source;
    const bool has_gone_on =
        row == MENU_ROW_LEVEL && strcmp(menu->recent_before.text, recent.text) != 0;
    game_page_find_kept_tours(menu);
    catalogue_free(&menu->catalogue);
    menu->catalogue = catalogue_load(chosen_game(menu)); /* a level may have been saved */
    const int latest = has_gone_on ? catalogue_find(&menu->catalogue, recent.text) : -1;
    menu->panel.level =
        latest >= 0 ? latest : int_max(0, catalogue_find(&menu->catalogue, before.name));
    if (row == MENU_ROW_NEW)
        game_page_choose_new_level(menu, menu->panel.word.grade);
    else
        game_page_choose_level(menu, menu->panel.level);
}

static void uncover(Screen *screen)
{
    Menu *menu = (Menu *)screen;
    App *app = screen->app;
    app->wants_menu = false;
    if (app->hall.board.phase == BOARD_COMPLETE)
        board_free(&app->hall.board); /* so that it is read again */
    follow_settings(menu);
    if (menu->is_resuming && menu->resume_failure.text[0])
        app_notify(app, "%s", menu->resume_failure.text);
    if (menu->is_resuming || app->left_a_run)
        menu->interrupted = resume_screen_find(app);
    if (!front_has_row(menu, menu->row))
        menu->row = FRONT_PLAY;
    if (menu->is_at_front)
        game_page_choose_game(menu,
                              menu->is_resuming ? find_last_played_game(menu) : menu->panel.game);
    else
        return_to_game_page(menu);
    menu->is_resuming = false;
}

static void switch_players(Menu *menu)
{
    AppOptions *options = &menu->screen.app->options;
    menu->panel.players = options->players = options->players == 1 ? LOCAL_PLAYER_LIMIT : 1;
    game_page_find_kept_tours(menu);
    game_page_choose_level(menu, menu->panel.level);
}

/* Choosing a grade leads to the game's page, where the level can be seen. */
static void take_new_level_key(Menu *menu, Key key)
{
    const int grade = menu->panel.word.grade;
    if (key.code == '-' || key.code == '+' || key.code == '=') {
        menu->is_at_front = false;
        game_page_choose_new_level(menu, grade + (key.code == '-' ? -1 : 1));
    } else if (keymap_is_spare(app_keymap(menu->screen.app), key, menu->keys.new_level)) {
        if (menu->panel.row != MENU_ROW_NEW)
            game_page_choose_new_level(menu, grade);
        game_page_play(menu);
    }
}

/* The keys that do the same on both pages. */
static void take_common_key(Menu *menu, Key key, Action action)
{
    App *app = menu->screen.app;
    const Keymap keymap = app_keymap(app);
    if (app_take_style_key(app, keymap, key))
        return;
    for (FrontRow row = FRONT_NEWS; row < FRONT_ROW_COUNT; row++)
        if (front_has_row(menu, row) && keymap_is_spare(keymap, key, menu->keys.rows[row])) {
            front_open_row(menu, row);
            return;
        }
    if (keymap_is_spare(keymap, key, menu->keys.scores))
        game_page_open_scores(menu);
    else if (keymap_is_spare(keymap, key, menu->keys.settings))
        settings_screen_open(app);
    else if (keymap_is_spare(keymap, key, menu->keys.players))
        switch_players(menu);
    else if (action == ACTION_RESTART) /* which has nothing else to do here */
        game_page_open_rooms(menu);
    else if (action == ACTION_SECOND && !menu->is_at_front)
        game_page_edit(menu);
    else if (action == ACTION_HELP)
        menu->shows_help = true;
    else if (chosen_game(menu)->generator)
        take_new_level_key(menu, key);
}

static void take_key(Menu *menu, Key key)
{
    const Action action = app_action(menu->screen.app, key);
    const int step = action == ACTION_UP || action == ACTION_LEFT ? -1 : 1;

    if (action == ACTION_UP || action == ACTION_DOWN) {
        (menu->is_at_front ? front_move_cursor : game_page_move_cursor)(menu, step);
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT || key.code == CODE_TAB) {
        menu->row = menu->row == FRONT_MORE ? FRONT_MORE : FRONT_PLAY;
        game_page_choose_game(menu, menu->panel.game + step);
    } else if (action == ACTION_ACT || key.code == CODE_ENTER) {
        front_open_row(menu, menu->is_at_front ? menu->row : FRONT_PLAY);
    } else if (!menu->is_at_front && app_is_back(menu->screen.app, key)) {
        go_to_front(menu, menu->panel.game);
    } else if (action == ACTION_QUIT) {
        menu->screen.is_done = true;

    } else {
        take_common_key(menu, key, action);
    }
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

/* On a tight link only the chosen cabinet moves. */
static void move_pictures(Menu *menu)
{
    const Link link = terminal_link(menu->screen.app->terminal);
    for (int game = 0; game < game_count && menu->is_at_front; game++)
        if (game == menu->panel.game || !(link.tight && menu->cabinets[game].shows_demo))
            cabinet_tick(&menu->cabinets[game]);
    if (!menu->is_at_front && menu->demo.run && demo_tick(&menu->demo)) {
        preview_free(&menu->preview);
        demo_again(&menu->demo);
    }
}

static void take_event(Screen *screen, Event event)
{
    Menu *menu = (Menu *)screen;
    follow_date(menu);
    if (event_is_typed(event)) {
        if (event.key.is_pasted)
            paste_page_open(screen->app, event.key.typed);
        else if (menu->shows_help)
            menu->shows_help = false;
        else
            take_key(menu, event.key);
        menu->recent_before = recent_level(chosen_game(menu)->name);
        menu->idle_ticks = 0;
        terminal_redraw(screen->app->terminal);
    } else if (event.kind == EVENT_TICK) {
        const BoardNeed need = app_need(screen->app, SCOPE_SUMMARY);
        app_follow_hall(screen->app, &need);
        if (!front_has_row(menu, menu->row))
            menu->row = FRONT_PLAY;
        room_survey_follow(&menu->survey);
        if (++menu->idle_ticks <= IDLE_TICK_LIMIT)
            move_pictures(menu);
    }
}

static const char *meaning_of_enter(const Menu *menu)
{
    if (!menu->is_at_front)
        return menu->panel.row == MENU_ROW_TIME_TRIAL ? "flip" : "play";
    return menu->row == FRONT_PLAY || menu->row == FRONT_RESUME || menu->row == FRONT_TODAY
               ? "play"
               : "open";
}

static void draw(Screen *screen, Canvas *canvas)
{
    Menu *menu = (Menu *)screen;
    screen->shows_rooms = menu->is_at_front;
    (menu->is_at_front ? front_draw : game_page_draw)(menu, canvas);
    Hints hints = {0};
    hints_add(&hints, "arrows", "choose");
    hints_add(&hints, "enter", meaning_of_enter(menu));
    hints_add(&hints, key_name(menu->keys.players).text,
              menu->panel.players == 1 ? "2 players" : "alone");
    if (menu->is_at_front) {
        hints_add(&hints, key_name(menu->keys.settings).text, "settings");
    } else {
        hints_add(&hints, key_name(menu->keys.scores).text, "top ten");
        hints_add(&hints, key_name(menu->keys.edit).text, "edit");
    }
    app_hint(screen->app, &hints, ACTION_HELP, "help");
    app_hint(screen->app, &hints, ACTION_QUIT, menu->is_at_front ? "quit" : "back");
    layout_draw_hint_bar(canvas, &hints);
    if (menu->shows_help) {
        const View view = app_view(screen->app);
        Card card;
        if (menu->is_at_front)
            front_begin_help(menu, &card);
        else
            card_begin_help(&card, chosen_game(menu),
                            menu->demo.run ? &menu->demo.run->level : NULL);
        hints_add(&card.footer, "any key", "close");
        card_draw(&card, &view, canvas);
    }
}

static bool wants_ticks(const Screen *screen)
{
    const BoardNeed need = app_need(screen->app, SCOPE_SUMMARY);
    return ((const Menu *)screen)->idle_ticks < IDLE_TICK_LIMIT ||
           app_awaits_hall(screen->app, &need);
}

static void close_screen(Screen *screen)
{
    Menu *menu = (Menu *)screen;
    for (int game = 0; game < game_count; game++)
        cabinet_free(&menu->cabinets[game]);
    free(menu->cabinets);
    demo_adopt(&menu->demo, NULL);
    preview_free(&menu->preview);
    room_survey_free(&menu->survey);
    catalogue_free(&menu->catalogue);
}

void menu_screen_open(App *app)
{
    static const ScreenKind kind = {take_event, draw,         wants_ticks,
                                    uncover,    close_screen, .wakeup = wakeup};
    Menu *menu = loop_push(app, &kind, sizeof *menu);
    menu->screen.takes_text = true;
    menu->cabinets = allocate(game_count, sizeof *menu->cabinets);
    menu->panel = (MenuPanel){.catalogue = &menu->catalogue,
                              .scores = &app->bests.scores,
                              .board = &app->hall.board,
                              .own_name = app->settings.names[0],
                              .word.grade = USUAL_GRADE};
    follow_date(menu);
    const bool comes_from_play = app->wants_menu;
    if (front_has_row(menu, FRONT_MESSAGE) &&
        strcmp(app->notice.text, app->options.visit->rules.message) == 0 &&
        text_width(app->notice.text) <= FRONT_TEXT_WIDTH)
        app->notice.shown_until = 0; /* as its row has all of it */
    app->wants_menu = false;
    follow_settings(menu);
    go_to_front(menu, find_last_played_game(menu));
    menu->interrupted = resume_screen_find(app);
    if (menu->interrupted.is_found && !menu->interrupted.is_live && !comes_from_play)
        menu->row = FRONT_RESUME;
}
