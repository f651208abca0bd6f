/* The racer as the host sees it: its keys, its start and its end. */
#include "changes.h"
#include "editing.h"
#include "generator/generator.h"
#include "landscape.h"
#include "maze.h"
#include "pick_cards.h"
#include "picture.h"
#include "survey.h"

#include <arcade/copying.h>
#include <arcade/daily.h>
#include <arcade/memory.h>
#include <stdlib.h>

enum { BRAKE_TAP_TICKS = 15 };

/* A lone player is back at the wheel within a second of asking for another try. */
enum { LONE_COUNTDOWN_TICKS = 54, COUNTDOWN_TICKS = 150 };

static const LevelKey level_keys[KEY_COUNT] = {
    [KEY_LAPS] = {.name = "laps", 3, 1, 99},
    [KEY_RIVALS] = {.name = "rivals", RIVAL_LIMIT, 0, RIVAL_LIMIT},
    [KEY_PACE] = {.name = "pace", 65, 30, 400},
    [KEY_POLE] = {.name = "pole", 1, .choices = NO_OR_YES},
    [KEY_TOP_SPEED] = {.name = "top-speed", 22, 8, 60},
    [KEY_GRIP] = {.name = "grip", 16, 3, 50},
    [KEY_GOLD] = {.name = "gold", 0, 0, 360000, .decimal = true},
    [KEY_LOOK] = {.name = "look", 0, .choices = LOOKS},
    [KEY_GATE_EVERY] = {.name = "gate-every", 6, 3, 60},
    [KEY_COACH] = {.name = "coach", 0, .choices = NO_OR_YES},
};

static const char *const sprite_names[] = {"east",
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
                                           NULL};

static Controls controls(const Level *level, bool wheel)
{
    (void)level;
    if (wheel)
        return (Controls){
            .across = {PRESS_PULSE, WHEEL_PULSE_TICKS},
            .up = {PRESS_LATCH, 30},
            .down = {PRESS_PULSE, 18},
            .act = {PRESS_PULSE, 8},
            .hold_hints = "<- ->|steer|up|throttle|down|brake, reverse|e|nitro",
            .press_advice = "One tap opens the throttle. Each turns up to 30 degrees.",
            .usual = {.across = {PRESS_NUDGE, WHEEL_PULSE_TICKS},
                      .up = {PRESS_LATCH, 0},
                      .down = {PRESS_NUDGE, BRAKE_TAP_TICKS},
                      .act = {PRESS_NUDGE, BRAKE_TAP_TICKS},
                      .advice =
                          "Up opens the throttle until you brake. A tap turns up to 30 degrees."},
            .counts_down_after_pause = true,
        };
    return (Controls){
        .across = {PRESS_POINT, 30},
        .up = {PRESS_POINT, 30},
        .down = {PRESS_POINT, 30},
        .act = {PRESS_LATCH, BRAKE_TAP_TICKS},
        .hold_hints = "arrows|drive that way|space|brake, reverse|e|nitro",
        .press_advice = "Tap where to go. Two arrows at once make a diagonal.",
        .usual = {.across = {PRESS_POINT, 0},
                  .up = {PRESS_POINT, 0},
                  .down = {PRESS_POINT, 0},
                  .act = {PRESS_NUDGE, BRAKE_TAP_TICKS},
                  .advice = "The car follows your last arrow. Two at once make a diagonal."},
        .counts_down_after_pause = true,
    };
}

static Copy copy(const void *state)
{
    Racer *game = duplicate(state, sizeof *game);
    return (Copy){.state = game, &game->effects};
}

static void stop(void *state)
{
    Racer *game = state;
    track_free(&game->track);
    sprites_free(&game->sheet);
    for (int i = 0; i < PATCH_KINDS; i++)
        mask_free(game->patches[i]);
    free(game);
}

/* The fastest rival starts in front, or behind the players if they have pole. The seed chooses
 * which player is foremost. */
static int grid_slot(const Racer *game, const Setup *setup, int index)
{
    const int players = game->player_count;
    const int front = game->car_count - 1;
    if (index >= players)
        return game->keys[KEY_POLE] ? front - index : front - (index - players);
    const int turn = (index + (int)(setup->seed % (uint64_t)players)) % players;
    return game->keys[KEY_POLE] ? front - turn : turn;
}

static void line_up(Racer *game, const Setup *setup)
{
    Random random = {setup->seed};
    for (int i = 0; i < game->car_count; i++) {
        const Pose *slot = &game->track.grid[grid_slot(game, setup, i)];
        const int form = random_between(&random, -1, 1);
        const int pace = game->keys[KEY_PACE] * driver_of(game, i)->pace *
                             by_difficulty(setup->difficulty, 76, 100, 122) / 10000 +
                         form;
        const int to_go = track_to_go(&game->track, 0, cell_of(slot->at));
        game->cars[i] = (Car){
            .at = slot->at,
            .heading = slot->heading,
            .facing = angle_compass(slot->heading),
            .top_speed = game->top_speed,
            .nitro = NITRO_SHOT,
            .picks = i < game->player_count ? setup_picks(setup, i) : 0,
            .towed_by = NO_CAR,
            .to_go = to_go,
            .to_line = track_to_go(&game->track, game->track.leg_count - 1, cell_of(slot->at)),
            .progress = game->track.length - to_go,
            .best_progress = game->track.length - to_go,
            .pace = i < game->player_count
                        ? 100
                        : int_clamp(pace, 30, game->keys[KEY_PACE] > 100 ? INT32_MAX : 100),
            .place = game->car_count - grid_slot(game, setup, i),
        };
    }
}

static bool check_grid(const Racer *game, const Level *level, Error *error)
{
    const int room = game->track.grid_size;
    return game->player_count <= room ||
           fail_at(error, drawing_place(&level->document.drawings[0], (Point){0, 0}),
                   "the grid has room for %d of the %d players; draw more road after the start",
                   room, game->player_count);
}

/* Lays the minimap's course, from the back of the grid to the finish. There are points to spare, as
 * the line to drive is longer than the shortest way. */
static void trace_course(Racer *game)
{
    const Track *track = &game->track;
    const int step = int_max(4, track->length / ROUTE_UNIT * 3 / 2 / COURSE_POINT_LIMIT);
    Spot spot = {place_of(track->grid[0].at), 0, true};
    route_find_near(&track->legs[0].line, &spot.place, 2);
    for (int to_go = INT32_MAX; game->course_points < COURSE_POINT_LIMIT - 1;) {
        const int now = track_to_go(track, spot.leg, cell_of(place_centre(spot.place)));
        if (now - track->length / 2 > to_go)
            break;
        to_go = now;
        game->course[game->course_points++] = place_centre(spot.place);
        spot = track_ahead(track, spot, step);
    }
    const Vec end = track->is_circuit ? game->course[0] : place_centre(spot.place);
    game->course[game->course_points++] = end;
}

static void *start(const Setup *setup, Error *error)
{
    Racer *game = allocate(1, sizeof *game);
    game->roster = setup_roster(setup);
    game->player_count = game->roster->count;
    if (!survey_build_track(&game->track, setup->level, error) ||
        !check_grid(game, setup->level, error) ||
        !sprites_load(&game->sheet, setup->sprites, sprite_names, error)) {
        stop(game);
        return NULL;
    }
    game->keys = setup->level->values;
    game->top_speed = PER_SECOND(game->keys[KEY_TOP_SPEED]);
    game->laps = game->track.is_circuit ? game->keys[KEY_LAPS] : 1;
    game->endless = game->track.is_circuit && setup->level->kind != LEVEL_GOAL;
    game->countdown_ticks = game->player_count == 1 ? LONE_COUNTDOWN_TICKS : COUNTDOWN_TICKS;
    game->ticks = -game->countdown_ticks;
    game->is_time_trial = setup->is_time_trial;

    /* Players in company take the places of rivals, but a journey needs some to lose to. */
    const int cars = game->keys[KEY_RIVALS] + (setup_is_journey(setup) ? game->player_count : 1);
    game->car_count =
        int_clamp(game->is_time_trial ? 1 : cars, game->player_count, game->track.grid_size);
    line_up(game, setup);
    trace_course(game);
    for (int i = 0; i < PATCH_KINDS; i++)
        game->patches[i] = terrain_mask(&game->track.terrain, patch_grounds[i], patch_grounds[i]);
    return game;
}

static bool is_over(const void *state)
{
    return ((const Racer *)state)->is_over;
}

static const TourRules championship = {
    .name = "championship",

    .about = "Every track, for points. After each, choose something new for the car.",
    .carry_over = championship_carry_over,
    .describe = championship_describe,
    .event = "a duel with Comet",
    .picks = &(const Picks){pick_cards, PICK_COUNT, pick_pairs, LENGTH(pick_pairs)},
    .ending = "  |#:#:#:        .-=========-.        :#:#:#|\n"
              "  |:#:#:#       (|  *     *  |)       #:#:#:|\n"
              "  |#:#:#:        '.   No 1  .'        :#:#:#|\n"
              "  |                '-.   .-'                |\n"
              "  |                  _) (_                  |\n"
              "  |                 [=====]                 |\n"
              " ___                ___n___                  \n"
              "|___|______________/  (@@) \\_____________    \n"
              " |  ,---.  ======= \\_______/ ====  ,---. '--.\n"
              " '-(  o  )------------------------(  o  )---'\n"
              "    '---'                          '---'",
    .epilogue = "The engines are quiet, and the cup has a name on it.",
    .ending_colour = YELLOW,
};

static int fortune(const void *state)
{
    const Racer *game = state;
    return 100 * (game->car_count - game->cars[0].place) / int_max(1, game->car_count - 1);
}

const Game racer_game = {
    .name = "racer",
    .title = "Racer",
    .help = "Alone you are the yellow car, `yellow:=@@>`, and in company the one with\n"
            "your number. The dot ahead of it is where its nose points. The\n"
            "grey car is your best lap. Come first; beat the clock for a medal.\n"
            "\n"
            "Tap the brake as you turn in: the car turns sharply, and if it\n"
            "touches no wall it gets a KICK on the way out. Kicks earn nitro,\n"
            "as do a slipstream and an `sky:(N)`. Walls slow you.\n"
            "\n"
            "  `violet:~~~` oil: no grip     `orange:>>>` boost      `sand::.:` rough: half speed\n"
            "  `ice:__`  ice: it slides   `green:+++` open gate  `red:XXX` shut gate",
    .shelf = 2,
    .rules_version = 3,

    .format = {level_keys, KEY_COUNT, "map"},

    .controls = controls,
    .start = start,
    .stop = stop,
    .tick = racer_tick,
    .draw = racer_draw,
    .hash = racer_hash,
    .bot = racer_bot,
    .art = &(const Art){.draws_large = true,
                        racer_draw_backdrop,
                        racer_draw_hud,
                        racer_sidebar,
                        racer_draw_underlay,
                        racer_draw_poster},
    .company = &(const Company){.most_seats = CAR_LIMIT, racer_status, racer_report, is_over},
    .copying = &(const Copying){copy, free},
    .daily = &(const DailyRules){TWISTS, fortune, "place", "walls"},
    .generator = &(
        const Generator){.draw = racer_draw_draft, .judge = racer_judge_draft, racer_harden_draft},
    .editing = &editing,
    .inspection = &(const Inspection){racer_find_doubts, racer_draw_route},
    .race = &(const Race){racer_race_status},
    .redraw = maze_redraw,
    .sprites = &(const SpriteList){sprite_names, COMPASS_POINTS},
    .tour = &championship,
};
