/* Invaders as the host sees it: its keys, its start and its end. */
#include "changes.h"
#include "editing.h"
#include "generator/generator.h"
#include "pick_cards.h"
#include "picture.h"

#include <arcade/daily.h>
#include <arcade/memory.h>
#include <arcade/styles.h>
#include <stdlib.h>

static const LevelKey level_keys[KEY_COUNT] = {
    [KEY_WAVES] = {.name = "waves", 2, 1, 99},
    [KEY_LIVES] = {.name = "lives", 3, 1, LIFE_LIMIT},
    [KEY_EXTRA_LIFE] = {.name = "extra-life", 1500, 0, 100000},
    [KEY_START_ROW] = {.name = "start-row", 1, 1, 12},
    [KEY_MARCH] = {.name = "march", 36, 1, 600},
    [KEY_BOMB_SPEED] = {.name = "bomb-speed", 9, 2, 30},
    [KEY_RELOAD] = {.name = "reload", 100, 10, 1000},
    [KEY_SHIELDS] = {.name = "shields", 4, 0, 6},
    [KEY_SAUCER] = {.name = "saucer", 1, .choices = NO_OR_YES},
    [KEY_DIVE_EVERY] = {.name = "dive-every", 4, 1, 60},
    [KEY_DROP_EVERY] = {.name = "drop-every", 0, 0, 1000},
    [KEY_SHIP_SPEED] = {.name = "ship-speed", 4, 0, 30},
    [KEY_CORE_HITS] = {.name = "core-hits", 5, 1, 99},
    [KEY_CLASSIC] = {.name = "classic", 0, .choices = NO_OR_YES},
    [KEY_CALM] = {.name = "calm", 250, 0, 6000, .decimal = true},
    [KEY_GOLD] = {.name = "gold", 0, 0, 1000000},
    [KEY_COACH] = {.name = "coach", 0, .choices = NO_OR_YES},
    [KEY_BONUS] = {.name = "bonus", 1, .choices = NO_OR_YES},
    [KEY_THEME] = {.name = THEME_KEY, THEME_ANY, .choices = THEMES},
    [KEY_SQUID + SQUID] = {.name = "squid", 0, .choices = ALIEN_COLOURS},
    [KEY_SQUID + CRAB] = {.name = "crab", 0, .choices = ALIEN_COLOURS},
    [KEY_SQUID + OCTOPUS] = {.name = "octopus", 0, .choices = ALIEN_COLOURS},
    [KEY_SQUID + ARMOURED] = {.name = "armoured", 0, .choices = ALIEN_COLOURS},
    [KEY_SQUID + DIVER] = {.name = "diver", 0, .choices = ALIEN_COLOURS},

};

static const char *const sprite_names[] = {
    [SQUID] = "squid",
    [CRAB] = "crab",
    [OCTOPUS] = "octopus",
    [ARMOURED] = "armoured",
    [DIVER] = "diver",
    [CRACKED] = "cracked",
    [CANNON] = "cannon",
    [SAUCER] = "saucer",
    [SHIELD] = "shield",
    [SHOT] = "shot",
    [ROLLING] = "rolling",
    [PLUNGER] = "plunger",
    [SQUIGGLY] = "squiggly",
    [CRATER] = "crater",
    [GIFT] = "gift",
    [WRECK] = "wreck",
    NULL,
};

/* Auto-fire would drill through the shield that the player is sheltering under. */
static bool holds_fire(const void *state, int seat)
{
    const Invaders *game = state;
    return shields_block(game, &game->players[seat], cannon_column(&game->players[seat]));
}

static Controls controls(const Level *level, bool wheel)
{
    const bool classic = level->values[KEY_CLASSIC];
    (void)wheel;
    return (Controls){
        .across = {PRESS_LATCH, 8},
        .up = {PRESS_STOP, 0},
        .down = {PRESS_STOP, 0},
        .act = {PRESS_PULSE, 4}, /* so that a press just before the reload is not lost */
        .offers_auto_fire = true,
        .holds_fire = holds_fire,
        .press_hints =
            classic ? "<- ->|move|down|stop|space|fire" : "<- ->|move|down|stop|space|fire|e|beam",
        .press_advice = "One tap sets the cannon going, until down stops it.",
        .hold_hints = classic ? "<- ->|move|space|fire" : "<- ->|move|space|fire|e|beam",

        /* Each lone tick of input moves the cannon by a column, so a tap goes four. */
        .usual = {.across = {PRESS_NUDGE, 4},
                  .up = {PRESS_STOP, 0},
                  .down = {PRESS_STOP, 0},
                  .act = {PRESS_PULSE, 4},
                  .tap_pace = 9,
                  .glide_pace = CANNON_COLUMNS_PER_SECOND,
                  .advice = "Tap an arrow to step, or hold it to glide."},
    };
}

static Copy copy(const void *state)
{
    Invaders *game = duplicate(state, sizeof *game);
    Ship *ship = &game->ship;
    game->shields = mask_copy(game->shields);
    if (ship->hull) {
        ship->hull = mask_copy(ship->hull);
        ship->core = mask_copy(ship->core);
        ship->guns = mask_copy(ship->guns);
    }
    return (Copy){game, &game->effects, &game->reprieve};
}

static void free_copy(void *state)
{
    Invaders *game = state;
    ship_free(&game->ship);
    mask_free(game->shields);
    free(game);
}

static void stop(void *state)
{
    Invaders *game = state;
    sprites_free(&game->sheet);
    mask_free(game->whole_shields);
    free_copy(game);
}

static void *start(const Setup *setup, Error *error)
{
    Invaders *game = allocate(1, sizeof *game);
    game->level = setup->level;
    if (!sprites_load(&game->sheet, setup->sprites, sprite_names, error) ||
        !drawings_read(game, error)) {
        stop(game);
        return NULL;
    }
    game->keys = setup->level->values;
    game->difficulty = setup->difficulty;
    game->random = (Random){setup->seed};
    game->roster = setup_roster(setup);
    game->is_in_tour = setup->tour != NULL;
    game->player_count = game->roster->count;
    for (int seat = 0; seat < game->player_count; seat++) {
        const int column = FIELD_WIDTH * (seat + 1) / (game->player_count + 1);
        game->players[seat] = (Player){.cannon.x = cell_centre((Point){column, 0}).x,
                                       .lives = game->keys[KEY_LIVES],
                                       .multiplier = 1,
                                       .best_multiplier = 1,
                                       .charge = is_classic(game) ? 0 : BEAM_CHARGE};
        if (setup->tour)
            campaign_carry_in(&game->players[seat], setup, seat);
    }
    wave_begin(game);
    return game;
}

#define HELP_ON_THE_FLEET                                                                          \
    "Shoot the fleet before it lands. The `red:!` bomb is aimed at you.\n"                         \
    "\n"                                                                                           \
    "    `pink:@@`        `cyan:{oo}`       `yellow:(00)`       `silver:[oo]`       `green:<vv>` " \
    "     `red:_/oo\\_`\n"                                                                         \
    "   `pink:/)(\\`       `cyan:/  \\`       `yellow:\\/\\/`       `silver:|\"\"|`        "       \
    "`green:\\/`\n"                                                                                \
    "    `grey:30         20         10     40, 2 hits  40 or 80   50 to 300`\n"

static const char modern_help[] = HELP_ON_THE_FLEET
    "  `pink:PIERCE`      `cyan:WIDE`      `yellow:RAPID`      `silver:BLAST`      `green:GUARD`\n"
    "\n"
    "Four of one colour in a row give that weapon, and multiply your\n"
    "points, up to x5, for as long as you keep hitting. Hits charge\n"
    "the beam. Catch `yellow:(R)`, `yellow:(P)` and `yellow:(+)`. Step out of a `red::::` at once.";

static const char *level_help(const Level *level)
{
    return level->values[KEY_CLASSIC] ? HELP_ON_THE_FLEET
               "\nYou have one shot in the air, so a miss costs time."
                                      : modern_help;
}

static const TourRules campaign = {
    .name = "campaign",

    .about = "From the scouts to the armada. Lives, score and beams go with you, and each win "
             "gives a life.",
    .is_together = true,
    .carry_over = campaign_carry_over,
    .describe = campaign_describe,
    .lives_lost = campaign_lives_lost,
    .event = "a mothership",
    .picks = &(const Picks){pick_cards, PICK_COUNT, pick_pairs, LENGTH(pick_pairs)},
    .ending = "                          .  |  .\n"
              "      _                 -  .---.  -            __\n"
              "  .--( )-.                (  @  )          .--(  )-.\n"
              " (________)             -  '---'  -       (_________)\n"
              "                          '  |  '\n"
              "         ___                             _|_\n"
              "   _n_  |* *|  ____          A          |* *|   _n__\n"
              "  |* *| |* *| |* * |       [===]    ___ |* *|  |* * |\n"
              "  |* *|_|* *|_|* * |   /###########|* *||* *|__|* * |\n"
              "__|___|_|_n_|_|__n_|__/############|_n_||_n_|__|_n__|__",
    .epilogue = "The sun comes up on an empty sky, and every window is lit.",
    .ending_colour = SKY,
};

static int fortune(const void *state)
{
    return 100 * (((const Invaders *)state)->players[0].multiplier - 1) / (MULTIPLIER_LIMIT - 1);
}

const Game invaders_game = {
    .name = "invaders",
    .title = "Invaders",
    .help = modern_help,

    .shelf = 1,
    .rules_version = 3,
    .format = {level_keys, KEY_COUNT, SECTIONS},
    .controls = controls,
    .start = start,
    .stop = stop,
    .tick = invaders_tick,
    .draw = invaders_draw,
    .hash = invaders_hash,
    .bot = invaders_bot,
    .art = &(const Art){.draws_large = true,
                        invaders_draw_backdrop,
                        invaders_draw_hud,
                        invaders_sidebar,
                        .draw_poster = invaders_draw_poster},
    .company =
        &(const Company){
            .most_seats = PLAYER_LIMIT, invaders_status, invaders_report, .room_level = "scouts"},
    .copying = &(const Copying){copy, free_copy},
    .daily = &(const DailyRules){TWISTS, fortune, "multiplier", "hits"},
    .editing = &editing,
    .generator = &(const Generator){.draw = invaders_draw_draft,
                                    .judge = invaders_judge_draft,
                                    invaders_harden_draft},
    .sprites = &(const SpriteList){sprite_names, WRECK},
    .styles = &(const Styles){.level_help = level_help},
    .tour = &campaign,
};
