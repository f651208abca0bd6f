#include "demo.h"

#include "session/games.h"
#include "ui/card.h"

enum { LINGER_TICKS = SECONDS(2), TOUR_TICKS = SECONDS(45) };

void demo_adopt(Demo *demo, Run *run)
{
    run_free(demo->run);
    *demo = (Demo){.run = run, .scene = {.run = run, .view = demo->scene.view}};
}

bool demo_tick(Demo *demo)
{
    AutoPlayer bot = auto_player_new(PLAYER_BOT, 0, false);
    if (run_is_over(demo->run))
        return ++demo->ticks_over >= LINGER_TICKS;
    run_tick(demo->run, auto_player_input(&bot, demo->run));
    return false;
}

/* A file that has been broken meanwhile leaves the old picture standing. */
static void start(Demo *demo, const RunPlan *plan)
{
    Error error;
    Run *run = run_start(plan, &error);
    demo->ticks_over = 0;
    if (run)
        demo_adopt(demo, run);
}

void demo_again(Demo *demo)
{
    RunPlan plan = demo->run->plan;
    plan.seed++;
    start(demo, &plan);
}

static void visit_next_game(Demo *demo, int stop)
{
    RunPlan plan = demo->run->plan;
    plan.game = game_at(stop % game_count);
    Catalogue catalogue = catalogue_load(plan.game);
    plan.source = catalogue.listings[stop / game_count % catalogue.count].source;
    catalogue_free(&catalogue);
    start(demo, &plan);
}

static void draw(Demo *demo, App *app, Canvas *canvas, bool paused)
{
    Hints *hints = &demo->scene.hints;
    hints->count = 0;
    hints_add(hints, "demo", "the bot is playing");
    app_hint(app, hints, ACTION_PAUSE, "pause");
    app_hint(app, hints, ACTION_QUIT, "quit");
    scene_draw_for(&demo->scene, app->terminal, canvas);
    if (paused) {
        Card card = {.title = "Paused", .colour = YELLOW, .width = 48};
        card_add_link(&card, terminal_link(app->terminal), demo->scene.view.lean);
        card_draw(&card, canvas);
    }
    app_show(app, canvas);
}

void demo_screen(App *app, Run *run, bool every_game)
{
    Demo demo = {0};
    demo_adopt(&demo, run);
    bool paused = false;
    for (int stops = 0;;) {
        const Event event = terminal_wait(app->terminal, !paused);
        const Action action = app_event_action(app, event);
        if (event.kind == EVENT_END || action == ACTION_QUIT)
            break;
        if (action == ACTION_PAUSE) {
            paused = !paused;
            terminal_redraw(app->terminal);
        }
        demo.scene.view.collisions ^= action == ACTION_COLLISIONS;
        if (event.kind == EVENT_DRAW)
            draw(&demo, app, event.canvas, paused);
        if (event.kind != EVENT_TICK)
            continue;
        const bool finished = demo_tick(&demo);
        if (every_game && (finished || demo.run->ticks % TOUR_TICKS == 0))
            visit_next_game(&demo, ++stops);
        else if (finished)
            demo_again(&demo);
    }
    demo_adopt(&demo, NULL);
}
