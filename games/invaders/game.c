/* Invaders as the host sees it: its keys, its start and end, and what it reports. */
#include "invaders.h"

#include <arcade/memory.h>
#include <arcade/text.h>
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
    (void)level;
    (void)wheel;
    return (Controls){
        .across = {PRESS_LATCH, 8},
        .up = {PRESS_STOP, 0},
        .down = {PRESS_STOP, 0},
        .act = {PRESS_PULSE, 4}, /* so that a press just before the reload is not lost */
        .offers_auto_fire = true,
        .press_hints = "<- ->|move|down|stop|space|fire",
        .press_advice = "One tap sets the cannon going, until down stops it.",
        .hold_hints = "<- ->|move|space|fire",

        /* Each lone tick of input moves the cannon by a column, so a tap goes four. */
        .usual = {.across = {PRESS_NUDGE, 4},
                  .up = {PRESS_STOP, 0},
                  .down = {PRESS_STOP, 0},
                  .act = {PRESS_PULSE, 4},
                  .tap_pace = 9,
                  .glide_pace = CANNON_COLUMNS_PER_SECOND,
                  .hints = "<- ->|move|space|fire",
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
    game->lives = game->keys[KEY_LIVES];
    game->cannon.x = cell_centre((Point){FIELD_WIDTH / 2, 0}).x;
    wave_begin(game);
    return game;
}

static Status status(const void *state)
{
    const Invaders *game = state;
    const Medal by_deaths[] = {MEDAL_GOLD, MEDAL_SILVER, MEDAL_BRONZE};
    return (Status){
        .outcome = game->outcome,
        .score = game->score,
        .medal = game->outcome == OUTCOME_WON ? by_deaths[int_min(game->deaths, 2)] : MEDAL_NONE,
        .alarms = game->deaths,
        .world = {FIELD_WIDTH, FIELD_HEIGHT},
        .focus = {fixed_floor(game->cannon.x), FIELD_HEIGHT / 2},
    };
}

static void report(const void *state, Report *report)
{
    const Invaders *game = state;
    const int waves = game->keys[KEY_WAVES];
    TEXT_SET(report->status, "wave %d", game->wave);
    if (game->level->kind != LEVEL_GOAL) {
        TEXT_SET(report->goal, "Hold out for as long as you can.");
    } else {
        TEXT_APPEND(report->status, "/%d", waves);
        if (game->ship.hull)
            TEXT_SET(report->goal, "Shoot through the hull and destroy the core.");
        else
            TEXT_SET(report->goal, "Clear %d wave%s before they land.", waves,
                     waves > 1 ? "s" : "");
    }
    TEXT_APPEND(report->status, "   score %05d", game->score);
    for (int i = 0; i < game->lives; i++)
        TEXT_APPEND(report->gauge, " [A]");

    const char *loss = game->landed ? "THEY HAVE LANDED" : "GAME OVER";
    TEXT_SET(report->verdict, "%s", game->outcome == OUTCOME_WON ? "THE SKY IS CLEAR" : loss);
    TEXT_SET(report->result[0], "score     %6d", game->score);
    TEXT_SET(report->result[1], "wave      %6d", game->wave);
    TEXT_SET(report->result[2], "aliens    %6d", game->kills);
    TEXT_SET(report->result[3], "accuracy  %5d%%",
             game->shots_landed * 100 / int_max(1, game->shots_fired));
}

/* Auto-fire would drill through the shield that the player is sheltering under. */
static bool holds_fire(const void *state, int seat)
{
    const Invaders *game = state;
    (void)seat;
    return shields_cover(game, fixed_floor(game->cannon.x));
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
    .rules_version = 2,
    .plays_alike_since = 1,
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
};
