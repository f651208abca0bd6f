#include <arcade/game.h>
#include <arcade/memory.h>
#include <arcade/random.h>
#include <stdlib.h>

enum { KEY_STARS, KEY_COUNT };
enum { BASKET_ROW = 20, BASKET_REACH = 4, MISSES_ALLOWED = 3, TICKS_PER_ROW = 7 };

static const LevelKey keys[KEY_COUNT] = {[KEY_STARS] = {"stars", 10, 1, 999, NULL, false}};

typedef struct Catch {
    Random random;
    Point star;
    int basket, ticks, wanted, caught, missed;
} Catch;

static void drop_star(Catch *game)
{
    game->star = (Point){random_between(&game->random, 15, FIELD_WIDTH - 15), 0};
}

static void *start(const Setup *setup, Error *error)
{
    (void)error;
    Catch *game = allocate(1, sizeof *game);
    *game = (Catch){.random = {setup->seed}, .wanted = setup->level->values[KEY_STARS]};
    drop_star(game);
    return game;
}

static Controls controls(const Level *level, bool wheel)
{
    (void)level;
    (void)wheel;
    return (Controls){.across = {PRESS_LATCH, 8}, .up = {PRESS_STOP, 0}, .down = {PRESS_STOP, 0},
                      .press_hints = "<- ->|move|down|stop", .hold_hints = "<- ->|move",
                      .press_advice = "One tap sets the basket going."};
}

static void tick(void *state, const Input *inputs)
{
    Catch *game = state;
    if (++game->ticks % 2 == 0)
        game->basket = int_clamp(game->basket + inputs[0].x, 0, FIELD_WIDTH - 1);
    game->star.y += game->ticks % TICKS_PER_ROW == 0;
    if (game->star.y < BASKET_ROW)
        return;
    if (abs(game->star.x - game->basket) <= BASKET_REACH)
        game->caught++;
    else
        game->missed++;
    drop_star(game);
}

static void draw(const void *state, const View *view, Canvas *canvas)
{
    const Catch *game = state;
    (void)view;
    canvas_put(canvas, game->star, '*', ink(YELLOW));
    canvas_centred(canvas, (Point){game->basket, BASKET_ROW}, ink(ORANGE), "\\_______/");
}

static Status status(const void *state)
{
    const Catch *game = state;
    Status status = {.score = game->caught, .world = {FIELD_WIDTH, FIELD_HEIGHT}};
    if (game->caught == game->wanted)
        status.outcome = OUTCOME_WON;
    if (game->missed == MISSES_ALLOWED)
        status.outcome = OUTCOME_LOST;
    return status;
}

static void report(const void *state, Report *report)
{
    const Catch *game = state;
    TEXT_SET(report->goal, "Catch %d stars.", game->wanted);
    TEXT_SET(report->status, "%d caught, %d missed", game->caught, game->missed);
    TEXT_SET(report->verdict, game->caught == game->wanted ? "ALL CAUGHT" : "DROPPED");
}

static void hash(const void *state, Hash *hash)
{
    const Catch *game = state;
    hash_word(hash, game->random.state);
    hash_point(hash, game->star);
    hash_int(hash, game->ticks);
    hash_int(hash, game->basket);
    hash_int(hash, game->caught);
}

static Input bot(const void *state, const Seat *seat)
{
    const Catch *game = state;
    int gap = 2 * (game->star.x - game->basket);
    for (int i = 0; i < seat->pending_count; i++)
        gap -= seat->pending[i].x;
    return (Input){.x = abs(gap) > BASKET_REACH ? int_sign(gap) : 0};
}

const Game catch_game = {
    .name = "catch", .title = "Catch", .help = "Catch the stars. Three misses lose.",
    .shelf = 5, .rules_version = 1, .format = {keys, KEY_COUNT, "map"},
    .controls = controls, .start = start, .stop = free, .tick = tick, .draw = draw,
    .status = status, .report = report, .hash = hash, .bot = bot,
};
