/* Blobs as the host sees it: its keys, its start and end, and what it reports. */
#include "blobs.h"

#include <arcade/memory.h>
#include <stdlib.h>

static const LevelKey level_keys[KEY_COUNT] = {
    [KEY_GOAL] = {.name = "goal", GOAL_MASS, .choices = GOALS},
    [KEY_TARGET] = {.name = "target", 150, 0, 1000},
    [KEY_CLOCK] = {.name = "clock", 180, 10, 3600},
    [KEY_LIVES] = {.name = "lives", 3, 1, 9},
    [KEY_MASS] = {.name = "mass", 20, 5, 500},
    [KEY_DECAY] = {.name = "decay", 4, 0, 100},
    [KEY_RIVALS] = {.name = "rivals", 2, 0, RIVAL_LIMIT},
    [KEY_RIVAL_MASS] = {.name = "rival-mass", 16, 5, 500},
    [KEY_RIVAL_LIMIT] = {.name = "rival-limit", 60, 5, 1000},
    [KEY_PACE] = {.name = "pace", 60, 10, 100},
    [KEY_GIANT] = {.name = "giant", 0, 0, 1000},
    [KEY_GREEN] = {.name = "green", 30, 0, CROWD_LIMIT},
    [KEY_REGROW] = {.name = "regrow", 20, 0, 1000},
    [KEY_RED] = {.name = "red", 2, 0, CROWD_LIMIT},
    [KEY_RED_MASS] = {.name = "red-mass", 12, 2, 500},
    [KEY_RED_SPEED] = {.name = "red-speed", 3, 0, 20},
    [KEY_BLUE] = {.name = "blue", 0, 0, CROWD_LIMIT},
    [KEY_HEDGE_MASS] = {.name = "hedge-mass", 70, 1, 1000},
};

static Controls controls(const Level *level, bool wheel)
{
    (void)wheel;
    const bool toy = level->kind == LEVEL_TOY;
    const Press point = {PRESS_POINT, 14};
    const char *hints = toy ? "space|start afresh" : "arrows|go that way|space|dash";
    return (Controls){
        .across = point,
        .up = point,
        .down = point,
        .act = {PRESS_PULSE, 4},
        .press_hints = hints,
        .hold_hints = hints,
        .press_advice =
            toy ? "Or only watch." : "Tap where to go. Two arrows at once make a diagonal.",
        .usual = {.across = point,
                  .up = point,
                  .down = point,
                  .act = {PRESS_PULSE, 4},
                  .hints = toy ? hints : "arrows|go that way|5|stop|space|dash",
                  .advice = toy ? "Or only watch."
                                : "Tapped or held, an arrow sets your course until the next. "
                                  "Two pressed together make a diagonal."},
    };
}

static void stop(void *state)
{
    Blobs *game = state;
    world_free(&game->world);
    broad_free(&game->broad);
    free(game->blobs);
    free(game);
}

static void *start(const Setup *setup, Error *error)
{
    Blobs *game = allocate(1, sizeof *game);
    game->level = setup->level;
    game->keys = setup->level->values;
    game->toy = setup->level->kind == LEVEL_TOY;
    game->random = (Random){setup->seed};
    game->lives = game->keys[KEY_LIVES];
    game->pace = game->keys[KEY_PACE] * by_difficulty(setup->difficulty, 70, 100, 130) / 100;
    game->full_clock =
        SECONDS(game->keys[KEY_CLOCK]) * by_difficulty(setup->difficulty, 150, 100, 80) / 100;
    game->clock = game->full_clock;
    if (world_build(game, error) && life_populate(game, error))
        return game;
    stop(game);
    return NULL;
}

static Status status(const void *state)
{
    const Blobs *game = state;
    const Point size = game->world.map.size;
    const Medal medal =
        (Medal)(MEDAL_BRONZE + (game->deaths == 0) + (3 * game->clock >= 2 * game->full_clock));
    return (Status){
        .outcome = game->outcome,
        .score = game->seat_states[PLAYER].eaten / MASS(1) + game->bonus,
        .medal = game->outcome == OUTCOME_WON ? medal : MEDAL_NONE,
        .alarms = game->deaths,
        .world = size,
        .focus =
            game->toy ? (Point){size.x / 2, size.y / 2} : cell_of(game->blobs[PLAYER].circle.at),
    };
}

static void report_goal(const Blobs *game, Report *report)
{
    const int target = game->keys[KEY_TARGET];
    const Blob *player = &game->blobs[PLAYER];
    TEXT_SET(report->status, "mass %d", player->mass / MASS(1));
    if (has_goal(game, GOAL_MASS)) {
        TEXT_SET(report->goal, "Eat green, keep off red, and grow to %d.", target);
        TEXT_APPEND(report->status, " of %d", target);
    } else if (has_goal(game, GOAL_EXIT)) {
        TEXT_SET(report->goal, "Get to the exit with a mass of %d.", target);
        TEXT_APPEND(report->status, has_target_mass(game, player) ? ": to the exit!" : " of %d",
                    target);
    } else if (has_goal(game, GOAL_LAST)) {
        TEXT_SET(report->goal, "Outgrow your rivals, and swallow every one.");
        TEXT_APPEND(report->status, "  %d to go", ranking_rivals_alive(game));
    } else {
        TEXT_SET(report->goal, "Eat all that you can, for as long as you can.");
        TEXT_APPEND(report->status, "  score %d", status(game).score);
    }
}

static void report(const void *state, Report *report)
{
    const Blobs *game = state;
    if (game->toy) {
        TEXT_SET(report->goal, "A toy: there is nothing to win.");
        TEXT_SET(report->status, "blue %d  red %d  green %d", game->counts[HUE_BLUE],
                 game->counts[HUE_RED], game->counts[HUE_GREEN]);
        return;
    }
    report_goal(game, report);
    TEXT_APPEND(report->status, "  lives %d", game->lives);
    if (game->level->kind == LEVEL_GOAL)
        TEXT_SET(report->gauge, "%s", phrase_time_left(game->clock, game->full_clock).text);

    const char *loss = game->lives == 0 ? "NOTHING LEFT" : "OUT OF TIME";
    TEXT_SET(report->verdict, "%s", game->outcome == OUTCOME_WON ? "TOP OF THE FOOD CHAIN" : loss);
    TEXT_SET(report->result[0], "score       %6d", status(game).score);
    TEXT_SET(report->result[1], "heaviest    %6d", game->peak_mass / MASS(1));
    TEXT_SET(report->result[2], "lives lost  %6d", game->deaths);
    TEXT_SET(report->result[3], "time        %6s",
             phrase_clock(game->ticks / TICKS_PER_SECOND).text);
}

const Game blobs_game = {
    .name = "blobs",
    .title = "Blobs",
    .help = "You are the blue blob with white eyes. Eat the green o to grow;\n"
            "the bigger you are, the slower. A red XX takes as much of you as\n"
            "there is of it. A blob 1.3 times heavier swallows another.\n"
            "\n"
            "   (M><M) can swallow you   (----) your match   (....) your prey\n"
            "   !! at the edge: a threat just out of sight. The map shows all.\n"
            "\n"
            "A dash breaks free or runs prey down, but leaves some of you\n"
            "behind. Narrow gaps shelter the small, and the heavy go straight\n"
            "through a %%% hedge. Be quick and lose no life for gold.",
    .shelf = 4,
    .rules_version = 2,
    .plays_alike_since = 1,
    .format = {level_keys, KEY_COUNT, "map"},
    .controls = controls,
    .start = start,
    .stop = stop,
    .tick = blobs_tick,
    .draw = blobs_draw,
    .draw_hud = blobs_draw_hud,
    .status = status,
    .report = report,
    .hash = blobs_hash,
    .bot = blobs_bot,
};
