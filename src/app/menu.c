#include "menu.h"

#include "games.h"
#include "play.h"

/* A menu that has been left open should cost the server and the link nothing. */
enum { DOZE_AFTER_TICKS = SECONDS(55) };

static Run *start_chosen(Menu *menu)
{
    Plan plan = {.game = game_at(menu->game),
                 .source = menu->catalogue.listings[menu->level].source};
    app_prepare(menu->app, &plan);
    return run_start(&plan, &menu->trouble);
}

static void choose_level(Menu *menu, int level)
{
    menu->level = int_wrap(level, menu->catalogue.count);
    demo_adopt(&menu->demo, start_chosen(menu));
}

static void choose_game(Menu *menu, int game, const char *level)
{
    menu->game = int_wrap(game, game_count);
    catalogue_free(&menu->catalogue);
    menu->catalogue = catalogue_load(game_at(menu->game));
    choose_level(menu, level ? int_max(0, catalogue_find(&menu->catalogue, level)) : 0);
}

static void play_chosen(Menu *menu)
{
    Run *run = start_chosen(menu);
    if (run)
        play_screen(menu->app, run);
    const Source played = menu->catalogue.listings[menu->level].source;
    choose_game(menu, menu->game, played.name);
}

static void take_key(Menu *menu, Key key)
{
    const Action action = app_action(menu->app, key);
    if (action == ACTION_UP || action == ACTION_DOWN)
        choose_level(menu, menu->level + (action == ACTION_UP ? -1 : 1));
    else if (action == ACTION_LEFT || action == ACTION_RIGHT || key.code == CODE_TAB)
        choose_game(menu, menu->game + (action == ACTION_LEFT ? -1 : 1), NULL);
    else if (action == ACTION_ACT || key.code == CODE_ENTER)
        play_chosen(menu);
    menu->idle_ticks = 0;
    terminal_redraw(menu->app->terminal);
}

void menu_screen(App *app, const Game *game, const char *level)
{
    Menu menu = {.app = app};
    int index = 0;
    while (game && game_at(index) != game)
        index++;
    choose_game(&menu, index, level);

    terminal_redraw(app->terminal);
    for (;;) {
        const Event event = terminal_wait(app->terminal, menu.idle_ticks < DOZE_AFTER_TICKS);
        const bool pressed = event.kind == EVENT_KEY && event.key.motion != MOTION_RELEASE;
        if (event.kind == EVENT_END || (pressed && app_action(app, event.key) == ACTION_QUIT))
            break;
        if (pressed)
            take_key(&menu, event.key);
        if (event.kind == EVENT_DRAW)
            menu_draw(&menu, event.canvas);
        menu.idle_ticks += event.kind == EVENT_TICK;
        if (event.kind == EVENT_TICK && menu.demo.run && demo_tick(&menu.demo))
            demo_again(&menu.demo);
    }
    demo_adopt(&menu.demo, NULL);
    catalogue_free(&menu.catalogue);
}
