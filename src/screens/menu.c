#include "menu.h"

#include "play.h"
#include "screens.h"
#include "session/games.h"

#include <string.h>

/* A menu that has been left open should cost the server and the link nothing. */
enum { DOZE_AFTER_TICKS = SECONDS(55) };

static Run *start_chosen(Menu *menu)
{
    RunPlan plan = {.game = game_at(menu->game),
                    .source = menu->catalogue.listings[menu->level].source};
    app_prepare(menu->app, &plan);
    return run_start(&plan, &menu->trouble);
}

static void choose_level(Menu *menu, int level)
{
    menu->level = int_wrap(level, menu->catalogue.count);
    demo_adopt(&menu->demo, start_chosen(menu));
}

static void choose_game(Menu *menu, int game)
{
    menu->game = int_wrap(game, game_count);
    catalogue_free(&menu->catalogue);
    menu->catalogue = catalogue_load(game_at(menu->game));
    choose_level(menu, int_max(0, catalogue_find(&menu->catalogue,
                                                 recent_level(game_at(menu->game)->name).text)));
}

static void go_to_last_played(Menu *menu)
{
    const Game *game = game_named(recent_level(NULL).text);
    int index = game ? 0 : menu->game;
    while (game && game_at(index) != game)
        index++;
    choose_game(menu, index);
    menu->interrupted = find_interrupted(&menu->app->records.scores);
    menu->on_resume = menu->interrupted.is_found && !menu->interrupted.is_live;
}

TableKey menu_table_key(const Menu *menu, int level)
{
    const LevelListing *listing = &menu->catalogue.listings[level];
    TableKey key = {.fingerprint = listing->fingerprint,
                    .difficulty = (Difficulty)app_setting(menu->app, SETTING_DIFFICULTY)};
    TEXT_SET(key.game, "%s", game_at(menu->game)->name);
    TEXT_SET(key.level, "%s", listing->source.name);
    return key;
}

static void play_chosen(Menu *menu)
{
    Keeper keeper;
    Error error;
    const bool resuming = menu->on_resume;
    Run *run = resuming ? resume_screen(menu->app, &menu->interrupted, &keeper, &error)
                        : start_chosen(menu);
    if (!run && !resuming)
        return;
    const Phrase before = recent_level(game_at(menu->game)->name);
    if (run) {
        play_screen(menu->app, run, resuming ? &keeper : NULL);
    } else {
        app_notify(menu->app, "%s", error.text);
    }

    /* The cursor follows the player from level to level, and otherwise stays. */
    if (resuming || strcmp(before.text, recent_level(game_at(menu->game)->name).text) != 0)
        go_to_last_played(menu);
    menu->on_resume = false;
}

static void move_cursor(Menu *menu, int step)
{
    const bool leaves_list = menu->level + step < 0 || menu->level + step == menu->catalogue.count;
    if (menu->on_resume)
        choose_level(menu, step > 0 ? 0 : -1);
    else if (!leaves_list || !menu->interrupted.is_found)
        choose_level(menu, menu->level + step);
    menu->on_resume = !menu->on_resume && leaves_list && menu->interrupted.is_found;
}

static void choose_keys(Menu *menu)
{
    menu->settings_key = bindings_spare_key(&menu->app->settings, 'o', 't');
    menu->scores_key = bindings_spare_key(&menu->app->settings, 't', menu->settings_key);
}

static void take_key(Menu *menu, Key key)
{
    const Action action = app_action(menu->app, key);
    if (bindings_is_spare(&menu->app->settings, key, menu->scores_key)) {
        scores_screen(menu->app, menu_table_key(menu, menu->level),
                      menu->catalogue.listings[menu->level].title);
    } else if (bindings_is_spare(&menu->app->settings, key, menu->settings_key)) {
        settings_screen(menu->app);
        choose_keys(menu);
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        move_cursor(menu, action == ACTION_UP ? -1 : 1);
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT || key.code == CODE_TAB) {
        choose_game(menu, menu->game + (action == ACTION_LEFT ? -1 : 1));
        menu->on_resume = false;
    } else if (action == ACTION_ACT || key.code == CODE_ENTER) {
        play_chosen(menu);
    } else if (action == ACTION_HELP) {
        menu->helping = true;
    }
}

void menu_screen(App *app)
{
    Menu menu = {.app = app};
    choose_keys(&menu);
    go_to_last_played(&menu);
    terminal_redraw(app->terminal);
    for (;;) {
        const Event event = terminal_wait(app->terminal, menu.idle_ticks < DOZE_AFTER_TICKS);
        const bool pressed = event.kind == EVENT_KEY && event.key.motion != MOTION_RELEASE;
        if (event.kind == EVENT_END ||
            (pressed && !menu.helping && app_action(app, event.key) == ACTION_QUIT))
            break;
        if (pressed) {
            if (menu.helping)
                menu.helping = false;
            else
                take_key(&menu, event.key);
            menu.idle_ticks = 0;
            terminal_redraw(app->terminal);
        }
        if (event.kind == EVENT_DRAW)
            menu_draw(&menu, event.canvas);
        menu.idle_ticks += event.kind == EVENT_TICK;
        if (event.kind == EVENT_TICK && menu.demo.run && demo_tick(&menu.demo))
            demo_again(&menu.demo);
    }
    demo_adopt(&menu.demo, NULL);
    catalogue_free(&menu.catalogue);
}
