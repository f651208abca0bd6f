/* Invaders as the host sees it: its keys, its start and its end. */
#include "invaders.h"

#include <arcade/memory.h>
#include <stdlib.h>

static const LevelKey level_keys[KEY_COUNT] = {
    [KEY_WAVES] = {.name = "waves", 2, 1, 99},
    [KEY_LIVES] = {.name = "lives", 3, 1, 6},
    [KEY_EXTRA_LIFE] = {.name = "extra-life", 1500, 0, 100000},
    [KEY_START_ROW] = {.name = "start-row", 1, 1, 12},
    [KEY_MARCH] = {.name = "march", 36, 1, 120},
    [KEY_BOMB_SPEED] = {.name = "bomb-speed", 9, 2, 30},
    [KEY_RELOAD] = {.name = "reload", 100, 10, 1000},
    [KEY_SHIELDS] = {.name = "shields", 4, 0, 6},
    [KEY_SAUCER] = {.name = "saucer", 1, .choices = NO_OR_YES},
    [KEY_DIVE_EVERY] = {.name = "dive-every", 4, 1, 60},
    [KEY_DROP_EVERY] = {.name = "drop-every", 0, 0, 1000},
    [KEY_SHIP_SPEED] = {.name = "ship-speed", 4, 0, 30},
    [KEY_CORE_HITS] = {.name = "core-hits", 5, 1, 99},
};

static const char *const sprite_names[] = {
    [SQUID] = "squid",       [CRAB] = "crab",       [OCTOPUS] = "octopus", [ARMOURED] = "armoured",
    [DIVER] = "diver",       [CRACKED] = "cracked", [CANNON] = "cannon",   [SAUCER] = "saucer",
    [SHIELD] = "shield",     [SHOT] = "shot",       [ROLLING] = "rolling", [PLUNGER] = "plunger",
    [SQUIGGLY] = "squiggly", [CRATER] = "crater",   [GIFT] = "gift",       [WRECK] = "wreck",
    [BLAST] = "blast",
};

static Controls controls(const Level *level, bool wheel)
{
    static const KeyHint by_latches[] = {
        {HINT_ACROSS, "move"}, {HINT_DOWN, "stop"}, {HINT_ACT, "fire"}, {0}};
    static const KeyHint by_holding[] = {{HINT_ACROSS, "move"}, {HINT_ACT, "fire"}, {0}};
    (void)level;
    (void)wheel;
    return (Controls){
        .across = {PRESS_LATCH, 8},
        .up = {PRESS_STOP, 0},
        .down = {PRESS_STOP, 0},
        .act = {PRESS_PULSE, 4}, /* so that a press just before the reload is not lost */
        .offers_auto_fire = true,
        .press_hint_list = by_latches,
        .press_advice = "One tap sets the cannon going, until down stops it.",
        .hold_hint_list = by_holding,

        /* Each lone tick of input moves the cannon by a column, so a tap goes four. */
        .usual = {.across = {PRESS_NUDGE, 4},
                  .up = {PRESS_STOP, 0},
                  .down = {PRESS_STOP, 0},
                  .act = {PRESS_PULSE, 4},
                  .tap_pace = 9,
                  .glide_pace = CANNON_COLUMNS_PER_SECOND,
                  .advice = "Tap to nudge, hold to glide. Let go or fire to stop."},
    };
}

static void stop(void *state)
{
    Invaders *game = state;
    sprites_free(&game->sheet);
    ship_free(&game->ship);
    mask_free(game->shields);
    mask_free(game->whole_shields);
    free(game);
}

static void *start(const Setup *setup, Error *error)
{
    Invaders *game = allocate(1, sizeof *game);
    if (!wave_check_level(setup->level, error) ||
        !sprites_load_list(&game->sheet, setup->sprites, NAME_LIST(sprite_names), error)) {
        stop(game);
        return NULL;
    }
    game->level = setup->level;
    game->keys = setup->level->values;
    game->difficulty = setup->difficulty;
    game->random = (Random){setup->seed};
    game->roster = setup_roster(setup);
    game->player_count = game->roster->count;
    for (int seat = 0; seat < game->player_count; seat++) {
        const int column = FIELD_WIDTH * (seat + 1) / (game->player_count + 1);
        game->players[seat] =
            (Player){.cannon.x = cell_centre((Point){column, 0}).x, .lives = game->keys[KEY_LIVES]};
    }
    wave_begin(game);
    return game;
}

static Status status(const void *state)
{
    return invaders_status(state, 0);
}

static void report(const void *state, Report *report)
{
    invaders_report(state, 0, report);
}

static bool is_over(const void *state)
{
    return ((const Invaders *)state)->outcome != OUTCOME_PLAYING;
}

/* Auto-fire would drill through the shield that the player is sheltering under. */
static bool holds_fire(const void *state, int seat)
{
    const Invaders *game = state;
    return shields_cover(game, cannon_column(&game->players[seat]));
}

const Game invaders_game = {
    .name = "invaders",
    .title = "Invaders",
    .help = "Shoot the fleet before it lands. The fewer are left, the faster\n"
            "they march. You have one shot in the air, so a miss costs time.\n"
            "\n"
            "   @@     }oo{    /00\\    [==]        \\vv/       _/oo\\_\n"
            "  /)(\\    /  \\    \\/\\/    [oo]         \\/        50-300\n"
            "   30      20      10     40: 2 hits  40, 80 diving\n"
            "\n"
            "Catch (R) for rapid fire, (P) to pierce, (+) to mend shields.\n"
            "The ! bomb is aimed at you. Win with no life lost for gold.",
    .shelf = 1,
    .rules_version = 1,
    .hash_version = 1,
    .format = {level_keys, KEY_COUNT, "map|shields|ship"},
    .controls = controls,
    .start = start,
    .stop = stop,
    .tick = invaders_tick,
    .draw = invaders_draw,
    .draw_hud = invaders_draw_hud,
    .status = status,
    .report = report,
    .hash = invaders_hash,
    .bot = invaders_bot,
    .holds_fire = holds_fire,
    .sprite_names = NAME_LIST_OF(sprite_names),
    .solid_sprite_count = WRECK,
    .most_seats = PLAYER_LIMIT,
    .seat_status = invaders_status,
    .seat_report = invaders_report,
    .is_over = is_over,
};
