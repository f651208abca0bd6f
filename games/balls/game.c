/* Balls as the host sees it: its keys, its start and end, and what it reports. */
#include "balls.h"

#include <arcade/memory.h>
#include <arcade/text.h>
#include <stdlib.h>

#define GAME_RESTITUTION FIXED_RATIO(9, 10)

enum { CUE_MASS = 8, GOLD_MULTIPLIER = 4, PUSH_TAP_TICKS = 16 };

static const LevelKey level_keys[KEY_COUNT] = {
    [KEY_BALLS] = {.name = "balls", 5, 1, BALL_LIMIT},
    [KEY_RACKS] = {.name = "racks", 3, 1, 99},
    [KEY_HEAVY] = {.name = "heavy", 0, 0, BALL_LIMIT},
    [KEY_LIGHT] = {.name = "light", 0, 0, BALL_LIMIT},
    [KEY_HOT] = {.name = "hot", 0, 0, 100},
    [KEY_RADIUS] = {.name = "radius", 230, 100, 500, .decimal = true},
    [KEY_SPEED] = {.name = "speed", 8, 2, 40},
    [KEY_CLOCK] = {.name = "clock", 90, 5, 3600},
    [KEY_GLOW] = {.name = "glow", 3, 1, 30},
    [KEY_PULL] = {.name = "pull", 11, 0, 60},
    [KEY_GRAVITY] = {.name = "gravity", 0, 0, 100},
    [KEY_WRAP] = {.name = "wrap", 0, .choices = NO_OR_YES},
    [KEY_MIXED] = {.name = "mixed", 0, .choices = NO_OR_YES},
    [KEY_FELT] = {.name = "felt", 0, .choices = FELTS},
};

static Controls controls(const Level *level, bool wheel)
{
    (void)wheel;
    const bool toy = level->kind == LEVEL_TOY;
    const Press pulse = {PRESS_PULSE, toy ? 1 : THRUST_TICKS};
    const char *hints =
        toy ? "up|add|down|remove|<- ->|gravity|space|shake" : "arrows|push|space|brake";
    const Press push = {PRESS_NUDGE, PUSH_TAP_TICKS};
    const Scheme usual = {.across = push,
                          .up = push,
                          .down = push,
                          .act = push,
                          .hints = hints,
                          .advice = "A tap is one push. A hold pushes until you let go."};
    return (Controls){
        .across = pulse,
        .up = pulse,
        .down = pulse,
        .act = pulse,
        .press_hints = hints,
        .hold_hints = hints,
        .press_advice = toy ? "Or only watch." : "Each tap is one push. Tap again to go faster.",
        .usual = toy ? (Scheme){.advice = NULL} : usual,
    };
}

static void stop(void *state)
{
    Balls *game = state;
    table_free(&game->table);
    arena_free(&game->arena);
    free(game->bodies);
    free(game->balls);
    free(game);
}

static bool set_up(Balls *game, Error *error)
{
    if (!game->toy)
        rack_add_body(game, (Body){.circle.radius = CUE_RADIUS, .mass = CUE_MASS}, KIND_CUE);
    if (!table_lay(game, error))
        return false;
    if (!game->toy)
        game->bodies[CUE].circle.at = game->table.start;
    game->arena.restitution = GAME_RESTITUTION;
    game->arena.gravity.y = PER_SECOND(game->keys[KEY_GRAVITY]) / TICKS_PER_SECOND;

    const Place place = game->level->places[KEY_BALLS];
    if (rack_add_balls(game, KIND_HOT, game->toy ? 0 : game->keys[KEY_HOT]) && rack_up(game))
        return true;
    return fail_at(
        error,
        place.line > 0 ? place : drawing_place(&game->level->document.drawings[0], (Point){0, 0}),
        "there is room for only %d of the %d balls; draw a larger arena or ask for fewer",
        game->left, game->keys[KEY_BALLS]);
}

static void *start(const Setup *setup, Error *error)
{
    Balls *game = allocate(1, sizeof *game);
    game->level = setup->level;
    game->keys = setup->level->values;
    game->toy = setup->level->kind == LEVEL_TOY;
    game->random = (Random){setup->seed};
    game->full_clock =
        SECONDS(game->keys[KEY_CLOCK]) * by_difficulty(setup->difficulty, 150, 100, 75) / 100;
    game->clock = game->full_clock;
    if (set_up(game, error))
        return game;
    stop(game);
    return NULL;
}

static void tick(void *state, const Input *inputs)
{
    Balls *game = state;
    game->ticks++;
    effects_tick(&game->effects);
    (game->toy ? toy_tick : rules_tick)(game, inputs[0]);
    game->last_input = inputs[0];
}

static Status status(const void *state)
{
    const Balls *game = state;
    const Point size = game->arena.size;
    const int percent_left = game->clock * 100 / game->full_clock;
    const Medal medal = (Medal)(MEDAL_BRONZE + (percent_left >= 50) +
                                (game->multipliers >= GOLD_MULTIPLIER * game->sunk));
    return (Status){
        .outcome = game->outcome,
        .score = game->score,
        .medal = game->outcome == OUTCOME_WON ? medal : MEDAL_NONE,
        .alarms = game->mishaps,
        .world = size,
        .focus = game->toy ? (Point){size.x / 2, size.y - 1} : cell_of(game->bodies[CUE].circle.at),
    };
}

static void report(const void *state, Report *report)
{
    const Balls *game = state;
    if (game->toy) {
        TEXT_SET(report->goal, "A toy: there is nothing to win.");
        TEXT_SET(report->status, "%d balls", game->left);
        TEXT_SET(report->gauge, "gravity %s", game->arena.gravity.y != 0 ? "on" : "off");
        return;
    }
    TEXT_SET(report->goal, "Hit a ball to light it. Only a lit ball drops.");
    TEXT_SET(report->status, game->level->kind == LEVEL_GOAL ? "rack %d/%d" : "rack %d", game->rack,
             game->keys[KEY_RACKS]);
    TEXT_APPEND(report->status, "  %d left  score %d", game->left, game->score);
    TEXT_SET(report->gauge, "%s", phrase_time_left(game->clock, game->full_clock).text);
    TEXT_SET(report->verdict, game->outcome == OUTCOME_WON ? "TABLE CLEARED" : "OUT OF TIME");
    TEXT_SET(report->result[0], "score       %6d", game->score);
    TEXT_SET(report->result[1], "balls sunk  %6d", game->sunk);
    TEXT_SET(report->result[2], "average     %3d.%dx", game->multipliers / int_max(1, game->sunk),
             game->multipliers * 10 / int_max(1, game->sunk) % 10);
    TEXT_SET(report->result[4], "gold: half the time left, and %dx on average", GOLD_MULTIPLIER);
    TEXT_SET(report->result[3], "time left   %6s",
             phrase_clock(int_max(0, game->clock) / TICKS_PER_SECOND).text);
}

const Game balls_game = {
    .name = "balls",
    .title = "Balls",
    .help = "You are the white ball. Hit another and it lights up for a few\n"
            "seconds, as does any that it hits. Holes draw in lit balls, and\n"
            "only those. Sink every rack before the clock runs out.\n"
            "\n"
            " (@@) you   (::) ball   (##) lit   (==) heavy, worth double\n"
            " (XX) hot: costs 3 s and puts lights out      (++) bumper\n"
            "\n"
            "Each link of a chain, and each wall, multiplies a ball's 100\n"
            "points. Falling in yourself costs 5 s.",
    .shelf = 3,
    .rules_version = 2,
    .plays_alike_since = 1,
    .format = {level_keys, KEY_COUNT, "map"},
    .controls = controls,
    .start = start,
    .stop = stop,
    .tick = tick,
    .draw = balls_draw,
    .draw_hud = balls_draw_hud,
    .status = status,
    .report = report,
    .hash = balls_hash,
    .bot = balls_bot,
};
