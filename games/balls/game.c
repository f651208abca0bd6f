/* Balls as the host sees it: its keys, its start and its end. */
#include "balls.h"

#include <arcade/memory.h>
#include <stdlib.h>

#define GAME_RESTITUTION FIXED_RATIO(9, 10)

enum { CUE_MASS = 8, PUSH_TAP_TICKS = 16 };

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
    static const KeyHint of_toy[] = {{HINT_UP, "add"},
                                     {HINT_DOWN, "remove"},
                                     {HINT_ACROSS, "gravity"},
                                     {HINT_ACT, "shake"},
                                     {0}};
    static const KeyHint of_game[] = {{HINT_ARROWS, "push"}, {HINT_ACT, "brake"}, {0}};
    (void)wheel;
    const bool toy = level->kind == LEVEL_TOY;
    const Press pulse = {PRESS_PULSE, toy ? 1 : THRUST_TICKS};
    const KeyHint *hints = toy ? of_toy : of_game;
    const Press push = {PRESS_NUDGE, PUSH_TAP_TICKS};
    const Scheme usual = {.across = push,
                          .up = push,
                          .down = push,
                          .act = push,
                          .advice = "A tap is one push. A hold pushes until you let go."};
    return (Controls){
        .across = pulse,
        .up = pulse,
        .down = pulse,
        .act = pulse,
        .press_hint_list = hints,
        .hold_hint_list = hints,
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
    const Place top = drawing_place(&game->level->document.drawings[0], (Point){0, 0});
    for (int seat = 0; seat < game->player_count && !game->toy; seat++)
        rack_add_body(game, (Body){.circle.radius = CUE_RADIUS, .mass = CUE_MASS}, KIND_CUE);
    if (!table_lay(game, error))
        return false;
    if (!game->toy && !rack_place_cues(game))
        return fail_at(error, top, "there is no room for %d cue balls; clear the floor round the S",
                       game->player_count);
    game->arena.restitution = GAME_RESTITUTION;
    game->arena.gravity.y = PER_SECOND(game->keys[KEY_GRAVITY]) / TICKS_PER_SECOND;

    const Place place = game->level->places[KEY_BALLS];
    if (rack_add_balls(game, KIND_HOT, game->toy ? 0 : game->keys[KEY_HOT]) && rack_up(game))
        return true;
    return fail_at(
        error, place.line > 0 ? place : top,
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
    game->roster = setup_roster(setup);
    game->player_count = game->roster->count;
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
    if (game->toy)
        toy_tick(game, seat_inputs_merged(inputs, game->player_count));
    else
        rules_tick(game, inputs);
}

static Status status(const void *state)
{
    return balls_status(state, 0);
}

static void report(const void *state, Report *report)
{
    balls_report(state, 0, report);
}

static bool is_over(const void *state)
{
    return ((const Balls *)state)->outcome != OUTCOME_PLAYING;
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
            "points. Falling in yourself costs 5 s. In company a ball scores\n"
            "for whoever lit it last, and a mishap costs points, not time.",
    .shelf = 3,
    .rules_version = 1,
    .hash_version = 1,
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
    .most_seats = PLAYER_LIMIT,
    .seat_status = balls_status,
    .seat_report = balls_report,
    .is_over = is_over,
};
