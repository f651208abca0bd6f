/* The racer as the host sees it: its keys, its start and end, and what it reports. */
#include "racer.h"
#include "survey.h"

#include <arcade/memory.h>
#include <arcade/text.h>
#include <stdlib.h>

enum { LOOK_AHEAD_TICKS = 14 }; /* the camera follows where the car is about to be */

enum { BRAKE_TAP_TICKS = 20 };

static const LevelKey level_keys[KEY_COUNT] = {
    [KEY_LAPS] = {.name = "laps", 3, 1, 99},
    [KEY_RIVALS] = {.name = "rivals", CAR_LIMIT - 1, 0, CAR_LIMIT - 1},
    [KEY_PACE] = {.name = "pace", 65, 30, 100},
    [KEY_POLE] = {.name = "pole", 1, .choices = NO_OR_YES},
    [KEY_TOP_SPEED] = {.name = "top-speed", 22, 8, 60},
    [KEY_GRIP] = {.name = "grip", 16, 3, 50},
    [KEY_GOLD] = {.name = "gold", 0, 0, 360000, .decimal = true},
    [KEY_LOOK] = {.name = "look", 0, .choices = LOOKS},
};

static const char *const sprite_names[] = {
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
    [SPRITE_TREE] = "tree",
    [SPRITE_HOUSE] = "house",
    [SPRITE_ROCK] = "rock",
};

static Controls controls(const Level *level, bool wheel)
{
    (void)level;
    if (wheel)
        return (Controls){
            .across = {PRESS_PULSE, WHEEL_PULSE_TICKS},
            .up = {PRESS_LATCH, 30},
            .down = {PRESS_PULSE, 18},
            .act = {PRESS_PULSE, 8},
            .press_hints = "<- ->|steer|up|throttle|down|brake, reverse",
            .hold_hints = "<- ->|steer|up|throttle|down|brake, reverse",
            .press_advice = "One tap opens the throttle. Each turn is 30 degrees.",
            .usual = {.across = {PRESS_NUDGE, WHEEL_PULSE_TICKS},
                      .up = {PRESS_LATCH, 0},
                      .down = {PRESS_NUDGE, BRAKE_TAP_TICKS},
                      .act = {PRESS_NUDGE, BRAKE_TAP_TICKS},
                      .hints = "<- ->|steer|up|throttle|down|brake, reverse",
                      .advice = "Up opens the throttle until you brake. A tap turns 30 degrees."},
            .counts_down_after_pause = true,
        };
    return (Controls){
        .across = {PRESS_POINT, 30},
        .up = {PRESS_POINT, 30},
        .down = {PRESS_POINT, 30},
        .act = {PRESS_LATCH, 18},
        .press_hints = "arrows|drive that way|space|brake, reverse",
        .hold_hints = "arrows|drive that way|space|brake, reverse",
        .press_advice = "Tap where to go. Two arrows at once make a diagonal.",
        .usual = {.across = {PRESS_POINT, 0},
                  .up = {PRESS_POINT, 0},
                  .down = {PRESS_POINT, 0},
                  .act = {PRESS_NUDGE, BRAKE_TAP_TICKS},
                  .hints = "arrows|drive that way|space|brake, reverse",
                  .advice = "Tapped or held, an arrow sets your course until the next. "
                            "Two pressed together make a diagonal."},
        .counts_down_after_pause = true,
    };
}

static void stop(void *state)
{
    Racer *game = state;
    track_free(&game->track);
    sprites_free(&game->sheet);
    free(game);
}

/* The fastest rival starts in front, behind the player if the player has pole. */
static void line_up(Racer *game, Difficulty difficulty)
{
    const int count = game->car_count;
    for (int seat = 0; seat < count; seat++) {
        const Pose *slot =
            &game->track.grid[game->keys[KEY_POLE] ? count - 1 - seat : (count - seat) % count];
        const int form = random_between(&game->random, -2, 2);
        const int pace = game->keys[KEY_PACE] + drivers[seat].pace + form +
                         by_difficulty(difficulty, -10, 0, 10);
        const int to_go = route_distance(&game->track.to_go, cell_of(slot->at));
        game->cars[seat] = (Car){
            .at = slot->at,
            .heading = slot->heading,
            .facing = angle_compass(slot->heading),
            .to_go = to_go,
            .progress = game->track.length - to_go,
            .best_progress = game->track.length - to_go,
            .pace = seat == 0 ? 100 : int_clamp(pace, 30, 100),
        };
    }
}

static void *start(const Setup *setup, Error *error)
{
    Racer *game = allocate(1, sizeof *game);
    if (!survey_build_track(&game->track, setup->level, error) ||
        !sprites_load_list(&game->sheet, setup->sprites, NAME_LIST(sprite_names), error)) {
        stop(game);
        return NULL;
    }
    game->keys = setup->level->values;
    game->top_speed = PER_SECOND(game->keys[KEY_TOP_SPEED]);
    game->laps = game->track.laps ? game->keys[KEY_LAPS] : 1;
    game->endless = game->track.laps && setup->level->kind != LEVEL_GOAL;
    game->random = (Random){setup->seed};
    game->ticks = -COUNTDOWN_TICKS;
    game->car_count = int_min(1 + game->keys[KEY_RIVALS], game->track.grid_size);
    line_up(game, setup->difficulty);
    return game;
}

/* In hundredths. Unless the level says otherwise, gold is the shortest way at 80% of top speed. */
static int medal_time(const Racer *game, Medal medal)
{
    static const int percents[] = {[MEDAL_GOLD] = 100, [MEDAL_SILVER] = 113, [MEDAL_BRONZE] = 140};
    const int64_t units = (int64_t)game->track.length * game->laps / ROUTE_UNIT;
    const int64_t derived = 100 + units * 125 / game->keys[KEY_TOP_SPEED];
    const int64_t gold = game->keys[KEY_GOLD] > 0 ? game->keys[KEY_GOLD] : derived;
    return (int)((gold * percents[medal] / 100 + 9) / 10 * 10 % INT32_MAX);
}

static Status status(const void *state)
{
    static const int points[CAR_LIMIT] = {1000, 600, 300, 100};
    const Racer *game = state;
    const Car *car = &game->cars[0];
    Status status = {
        .outcome = game->outcome,
        .score =
            100 * car->laps_done + (car->finished_at > 0 ? points[race_place(game, car) - 1] : 0),
        .alarms = car->wall_hits,
        .world = {game->track.terrain.width, game->track.terrain.height},
        .focus = cell_of(vec_add(car->at, vec_times(car->velocity, LOOK_AHEAD_TICKS))),
        .time = hundredths_of(car->finished_at),
        .laps_done = car->laps_done,
        .lap_ticks = car->finished_at > 0 ? 0 : int_max(0, game->ticks - car->lap_began),
        .pose = {car->at, car->heading},
    };
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD && status.time > 0; medal++)
        if (status.time <= medal_time(game, medal))
            status.medal = medal;
    return status;
}

static Phrase time_or_dashes(int ticks)
{
    return ticks > 0 ? phrase_time(hundredths_of(ticks)) : (Phrase){"-:--.--"};
}

static void report_result(const Racer *game, Report *report)
{
    const int place = race_place(game, &game->cars[0]);
    if (game->cars[0].finished_at == 0)
        TEXT_SET(report->verdict, "DID NOT FINISH");
    else if (game->car_count == 1)
        TEXT_SET(report->verdict, "FINISHED");
    else
        TEXT_SET(report->verdict, place == 1 ? "YOU WIN" : "%s PLACE", phrase_ordinal(place).text);

    TEXT_SET(report->result[0], "%-11s %8s  %8s", "", "time", "best lap");
    for (int seat = 0; seat < game->car_count; seat++) {
        const Car *car = &game->cars[seat];
        TEXT_SET(report->result[race_place(game, car)], "%c %s %-5s %8s  %8s",
                 seat == 0 ? '>' : ' ', phrase_ordinal(race_place(game, car)).text,
                 drivers[seat].name, time_or_dashes(car->finished_at).text,
                 time_or_dashes(car->best_lap).text);
    }
    TEXT_SET(report->result[CAR_LIMIT + 1], "gold %s  silver %s  bronze %s",
             phrase_time(medal_time(game, MEDAL_GOLD)).text,
             phrase_time(medal_time(game, MEDAL_SILVER)).text,
             phrase_time(medal_time(game, MEDAL_BRONZE)).text);
}

static void report(const void *state, Report *report)
{
    const Racer *game = state;
    const Car *car = &game->cars[0];
    Phrase distance = {"the sprint"};
    if (game->track.laps) {
        TEXT_SET(distance.text, "%d lap%s", game->laps, game->laps > 1 ? "s" : "");
        TEXT_SET(report->status, game->endless ? "lap %d  " : "lap %d/%d  ",
                 car->laps_done + (car->finished_at == 0), game->laps);
    }
    if (game->endless)
        TEXT_SET(report->goal, "Drive for as long as you like.");
    else
        TEXT_SET(report->goal,
                 game->car_count > 1 ? "Come first in %s. Gold is %s." : "Finish %s. Gold is %s.",
                 distance.text, phrase_time(medal_time(game, MEDAL_GOLD)).text);

    /* The running clock shows tenths: hundredths would cost bytes in every frame. */
    const int time =
        hundredths_of(car->finished_at > 0 ? car->finished_at : int_max(0, game->ticks));
    if (game->car_count > 1)
        TEXT_APPEND(report->status, "%s  ", phrase_ordinal(race_place(game, car)).text);
    TEXT_APPEND(report->status, "%s.%d", phrase_clock(time / 100).text, time / 10 % 10);
    if (car->best_lap > 0 && game->track.laps)
        TEXT_APPEND(report->status, "  best lap %s", time_or_dashes(car->best_lap).text);
    TEXT_SET(report->gauge, "%s", phrase_gauge(vec_length(car->velocity), game->top_speed, 8).text);
    if (game->outcome != OUTCOME_PLAYING)
        report_result(game, report);
}

const Game racer_game = {
    .name = "racer",
    .title = "Racer",
    .help = "You are the yellow car, =@@>. The dot ahead of it is where its\n"
            "nose points. Come first to win; beat the clock for a medal.\n"
            "\n"
            "A graze costs a little speed and a head-on hit all of it. The car\n"
            "drifts, so turn a moment early.\n"
            "\n"
            "  ~~~ oil: no grip     >>> boost     :.: rough ground: half speed\n"
            "\n"
            "The grey car is the ghost of your best lap.",
    .shelf = 2,
    .rules_version = 2,
    .plays_alike_since = 1,
    .timed = true,
    .format = {level_keys, KEY_COUNT, "map"},
    .controls = controls,
    .start = start,
    .stop = stop,
    .tick = racer_tick,
    .draw = racer_draw,
    .draw_hud = racer_draw_hud,
    .status = status,
    .report = report,
    .hash = racer_hash,
    .bot = racer_bot,
};
