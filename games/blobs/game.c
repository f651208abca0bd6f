/* Blobs as the host sees it: its keys, its start and its end. */
#include "changes.h"
#include "editing.h"
#include "generator/generator.h"
#include "pick_cards.h"
#include "picture.h"
#include "theme.h"

#include <arcade/daily.h>
#include <arcade/memory.h>
#include <stdlib.h>

enum { TOUR_LIVES = 6 };

static const LevelKey level_keys[KEY_COUNT] = {
    [KEY_GOAL] = {.name = "goal", GOAL_MASS, .choices = GOALS},
    [KEY_TARGET] = {.name = "target", 150, 0, 1000},
    [KEY_CLOCK] = {.name = "clock", 180, 10, 3600},
    [KEY_LIVES] = {.name = "lives", 3, 1, LIFE_LIMIT},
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
    [KEY_THORN_MASS] = {.name = "thorn-mass", 60, 10, 1000},
    [KEY_LUNGE_EVERY] = {.name = "lunge-every", 6, 0, 60},
    [KEY_GOLD] = {.name = "gold", 0, 0, 3600},
    [KEY_COACH] = {.name = "coach", 0, .choices = NO_OR_YES},
    [KEY_THEME] = {.name = THEME_KEY, THEME_PLAIN, .choices = THEMES},
};

static Controls controls(const Level *level, bool wheel)
{
    (void)wheel;
    const bool toy = level->kind == LEVEL_TOY;
    const Press point = {PRESS_POINT, 14};

    return (Controls){
        .across = point,
        .up = point,
        .down = point,
        .act = {PRESS_PULSE, 4},
        .hold_hints = toy ? "space|start afresh" : "arrows|go that way|space|dash|e|split",
        .press_advice =
            toy ? "Or only watch." : "Tap where to go. Two arrows at once make a diagonal.",
        .usual = {.across = point,
                  .up = point,
                  .down = point,
                  .act = {PRESS_PULSE, 4},
                  .hints = toy ? NULL : "arrows|go that way|space|dash|e|split|5|stop",
                  .advice =
                      toy ? "Or only watch."
                          : "You go the way of your last arrow. Two at once make a diagonal."},
    };
}

static Copy copy(const void *state)
{
    Blobs *game = duplicate(state, sizeof *game);
    game->world.map.tiles = tiles_copy(&game->world.map.tiles);
    game->broad = (Broad){0};
    game->blobs = duplicate(game->blobs, (size_t)game->count * sizeof(Blob));
    game->capacity = game->count;
    return (Copy){game, &game->effects, &game->reprieve};
}

static void free_copy(void *state)
{
    Blobs *game = state;
    tiles_free(&game->world.map.tiles);
    broad_free(&game->broad);
    free(game->blobs);
    free(game);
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
    game->roster = setup_roster(setup);
    game->player_count = game->roster->count;
    for (int seat = 0; seat < game->player_count; seat++)
        game->players[seat] = (Player){
            .lives = game->player_count == 1 ? setup_lives(setup, seat, game->keys[KEY_LIVES])
                                             : game->keys[KEY_LIVES],
            .picks = setup_picks(setup, seat)};
    game->is_journey = setup_is_journey(setup);
    game->full_warning_ticks = by_difficulty(setup->difficulty, 60, 45, 33);
    game->pace = game->keys[KEY_PACE] * by_difficulty(setup->difficulty, 70, 100, 130) / 100;
    game->full_clock =
        SECONDS(game->keys[KEY_CLOCK]) * by_difficulty(setup->difficulty, 150, 100, 80) / 100;
    game->clock = game->full_clock;
    if (world_build(game, error) && life_populate(game, error))
        return game;
    stop(game);
    return NULL;
}

static bool is_over(const void *state)
{
    return ((const Blobs *)state)->is_over;
}

static const TourRules evolution = {
    .name = "evolution",

    .about =
        "From the dish to the open sea on one set of lives. Choose a new power after each level.",
    .lives = TOUR_LIVES,
    .carry_over = evolution_carry_over,
    .describe = evolution_describe,
    .lives_lost = evolution_lives_lost,
    .event = "a hunter",
    .picks = &(const Picks){pick_cards, PICK_COUNT, pick_pairs, LENGTH(pick_pairs)},
    .ending = "                 *   *   *\n"
              "                 |\\ /|\\ /|\n"
              "                 |_______|\n"
              "             .oo###########oo.\n"
              "           o###:::::::::::::###o\n"
              "          ##::::(@):::::(@)::::##\n"
              "         (##:::::::::::::::::::##)\n"
              "  .o.     ##::::::\\_____/::::::##     .o.\n"
              " (o.o)     \"###:::::::::::::###\"     (o.o)\n"
              "~~~~~~~~~~~~~~\"\"###########\"\"~~~~~~~~~~~~~~",
    .epilogue = "Nothing in the sea is large enough to swallow the winner.",
    .ending_colour = SKY,
};

static int fortune(const void *state)
{
    const Blobs *game = state;
    return int_min(100, 100 * (seat_mass(game, 0) / MASS(1)) / int_max(1, game->keys[KEY_TARGET]));
}

const Game blobs_game = {
    .name = "blobs",

    .title = "Blobs",
    .help =
        "You are the `sky:blue` blob, with white eyes. Eat the `green:green o` to grow,\n"
        "and avoid the `salmon:red XX`. A blob 1.3 times heavier swallows another.\n"
        "\n"
        "   `violet:(><)` can swallow you    `silver:(--)` your match    `yellow:(..)` your prey\n"
        "   `violet:!!` a threat out of sight    `orange:>>>` a rival is about to lunge\n"
        "\n"
        "Dash into one that is too big to swallow, and you bite a piece\n"
        "off. A split throws half of you at small prey. The leader wears a\n"
        "crown, `gold:\\^/`, and is hunted. A spiked ring shelters the small and\n"
        "bursts the large. Only the heavy get through a `green:%%%` hedge.",
    .shelf = 4,
    .rules_version = 3,
    .format = {level_keys, KEY_COUNT, "map"},
    .controls = controls,
    .start = start,
    .stop = stop,
    .tick = blobs_tick,
    .draw = blobs_draw,
    .hash = blobs_hash,
    .bot = blobs_bot,
    .art = &(const Art){.draws_large = true,
                        blobs_draw_backdrop,
                        blobs_draw_hud,
                        blobs_sidebar,
                        blobs_draw_underlay,
                        blobs_draw_poster},
    .company = &(const Company){.most_seats = PLAYER_LIMIT,
                                blobs_status,
                                blobs_report,
                                is_over,
                                .room_level = "pond",
                                .takes_drop_ins = true},
    .copying = &(const Copying){copy, free_copy},
    .daily = &(const DailyRules){TWISTS, fortune, "mass", "deaths"},
    .generator = &(const Generator){blobs_draw_draft, blobs_watch_draft, blobs_judge_draft,
                                    blobs_harden_draft},
    .editing = &editing,
    .inspection = &(const Inspection){blobs_find_doubts, blobs_draw_route},
    .tour = &evolution,
};
