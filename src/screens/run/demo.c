#include "demo.h"

#include "screens/app_keys.h"
#include "screens/loop.h"
#include "session/games.h"
#include "ui/card.h"
#include "ui/demo.h"

enum { TICKS_PER_GAME = SECONDS(45) };

typedef struct DemoScreen {
    Screen screen;
    Demo demo;
    bool every_game, paused;
    int games_shown;
} DemoScreen;

static void show_next_game(DemoScreen *self)
{
    RunPlan plan = self->demo.run->plan;
    self->games_shown++;
    plan.game = game_at(self->games_shown % game_count);
    Catalogue catalogue = catalogue_load(plan.game);
    plan.source = catalogue.listings[self->games_shown / game_count % catalogue.count].source;
    catalogue_free(&catalogue);
    demo_start(&self->demo, &plan);
}

static void tick(DemoScreen *self)
{
    const bool finished = demo_tick(&self->demo);
    if (self->every_game && (finished || self->demo.run->ticks % TICKS_PER_GAME == 0))
        show_next_game(self);
    else if (finished)
        demo_again(&self->demo);
}

static void take_event(Screen *screen, Event event)
{
    DemoScreen *self = (DemoScreen *)screen;
    const Action action = event_is_typed(event) ? app_action(screen->app, event.key) : ACTION_NONE;
    if (event.kind == EVENT_TICK)
        tick(self);
    if (event_is_press(event))
        app_take_style_key(screen->app, app_keymap(screen->app), event.key);
    if (action == ACTION_QUIT)
        screen->is_done = true;
    if (action == ACTION_COLLISIONS)
        self->demo.scene.view.collisions = !self->demo.scene.view.collisions;
    if (action == ACTION_PAUSE) {
        self->paused = !self->paused;
        terminal_redraw(screen->app->terminal);
    }
}

static void draw(Screen *screen, Canvas *canvas)
{
    DemoScreen *self = (DemoScreen *)screen;
    const App *app = screen->app;
    Scene *scene = &self->demo.scene;
    scene->hints.count = 0;
    hints_add(&scene->hints, "demo", "the bot is playing");
    app_hint(app, &scene->hints, ACTION_PAUSE, "pause");
    app_hint(app, &scene->hints, ACTION_QUIT, "quit");
    app_draw_scene(app, scene, canvas);
    if (self->paused) {
        Card card = {.title = "Paused", .colour = YELLOW, .width = 48};
        app_hint_style_key(app, app_keymap(app), card_add_hints(&card));
        card_add_link(&card, terminal_link(app->terminal));
        Canvas over_field = scene_beside_sidebar(scene, canvas);
        card_draw(&card, &scene->view, &over_field);
    }
}

static bool wants_ticks(const Screen *screen)
{
    return !((const DemoScreen *)screen)->paused;
}

static void close_screen(Screen *screen)
{
    demo_adopt(&((DemoScreen *)screen)->demo, NULL);
}

void demo_screen_open(App *app, Run *run, bool every_game)
{
    static const ScreenKind kind = {take_event, draw, wants_ticks, .close = close_screen};
    DemoScreen *self = loop_push(app, &kind, sizeof *self);
    self->every_game = every_game;
    demo_adopt(&self->demo, run);
}
