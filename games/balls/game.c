/* Balls as the host sees it. It is two games on one kind of table, the chase and aimed shots, and
 * each level says which it is. */
#include "chase/style.h"
#include "editing.h"
#include "generator/generator.h"
#include "shots/pick_cards.h"
#include "shots/state.h"
#include "shots/style.h"
#include "table/inspect.h"

#include <arcade/daily.h>
#include <arcade/styles.h>

static const LevelKey level_keys[KEY_COUNT] = {
    [KEY_BALLS] = {.name = "balls", 5, 1, BALL_LIMIT},
    [KEY_RACKS] = {.name = "racks", 3, 1, 99},
    [KEY_HEAVY] = {.name = "heavy", 0, 0, BALL_LIMIT},
    [KEY_LIGHT] = {.name = "light", 0, 0, BALL_LIMIT},
    [KEY_HOT] = {.name = "hot", 0, 0, 100},
    [KEY_RADIUS] = {.name = "radius", 230, 100, 500, .decimal = true},
    [KEY_SPEED] = {.name = "speed", 8, 2, 40},
    [KEY_CLOCK] = {.name = "clock", 90, 5, 3600},
    [KEY_GLOW] = {.name = "glow", 2, 1, 30},
    [KEY_PULL] = {.name = "pull", 11, 0, 60},
    [KEY_GRAVITY] = {.name = "gravity", 0, 0, 100},
    [KEY_WRAP] = {.name = "wrap", 0, .choices = NO_OR_YES},
    [KEY_MIXED] = {.name = "mixed", 0, .choices = NO_OR_YES},
    [KEY_FELT] = {.name = "felt", FELT_GREEN, .choices = FELTS},
    [KEY_MISS] = {.name = "miss", 0, 0, 60},
    [KEY_LAST_PULL] = {.name = "last-pull", 3, 1, 10},
    [KEY_STYLE] = {.name = "style", STYLE_CHASE, .choices = STYLES},
    [KEY_PAR] = {.name = "par", 0, 0, 99},
    [KEY_STROKES] = {.name = "strokes", 0, 0, 999},
    [KEY_COACH] = {.name = "coach", 0, .choices = NO_OR_YES},
    [KEY_GUIDE] = {.name = "guide", 1, 1, 6},
    [KEY_GOLD] = {.name = "gold", 0, 0, 1000000},
    [KEY_CALLS] = {.name = "calls", 0, .choices = NO_OR_YES},
    [KEY_GOLD_MISSES] = {.name = "gold-misses", 0, 0, 999},
};

static const Game *level_game(const Level *level)
{
    return style_of(level) == STYLE_CHASE ? chase_style() : shots_style();
}

static const char *level_tag(const Level *level)
{
    if (level->kind == LEVEL_TOY)
        return "Toys";
    return style_of(level) == STYLE_CHASE ? "The chase" : "Shots";
}

static const char *level_help(const Level *level)
{
    return style_of(level) == STYLE_CHASE ? chase_help(level) : shots_help(level);
}

static const char *const par_tour_levels[] = {
    "dead-straight", "fine-cuts",      "follow-on",       "the-stables", "two-birds", "jailbreak",
    "doorkeeper",    "dead-weight",    "full-rack",       "the-camber",  "the-plant", "eight-ball",
    "pinball",       "long-way-round", "off-the-cushion", "hole-in-one", NULL};

static const TourRules par_tour = {
    .name = "round",

    .about =
        "Sixteen tables against par. Par is worth 10 points, and each stroke one more or less.",
    .levels = par_tour_levels,
    .carry_over = par_tour_carry_over,
    .describe = par_tour_describe,
    .event = "a trick table",
    .picks = &(const Picks){pick_cards, PICK_COUNT, pick_pairs, LENGTH(pick_pairs)},
    .ending = " \\\\                    .o.                    //\n"
              "  \\\\                  ( 8 )                  //\n"
              "   \\\\            .----'\"'----.              //\n"
              "    \\\\          (|  * PAR *  |)            //\n"
              "     \\\\          '-.       .-'             //\n"
              "      \\\\            '-. .-'               //\n"
              "       \\\\    .o.    __) (__    .o.       //\n"
              "        \\\\  ( @ )  [=======]  ( 1 )     //\n"
              " .=======''==='\"'==============='\"'====''=======.\n"
              "(_O______________________O______________________O_)",
    .epilogue = "The last ball drops, and the cue goes back in its rack.",
    .ending_colour = GREEN,
};

/* A generated table is one of shots. */
static int fortune(const void *state)
{
    const Shots *game = state;
    return 100 - 100 * count_targets(&game->roll) / game->table.drawn_balls;
}

const Game balls_game = {
    .name = "balls",
    .title = "Balls",
    .help = "Pot balls with the white one: by aimed shots, or by chasing them.",
    .shelf = 3,
    .rules_version = 4,
    .format = {level_keys, KEY_COUNT, "map"},
    .company = &(const Company){.most_seats = PLAYER_LIMIT,
                                .room_level = "eight-ball",
                                .shared_thing_limit = 100},
    .daily = &(const DailyRules){TWISTS, fortune, "potted", "fouls"},
    .editing = &editing,
    .generator = &(const Generator){.draw = balls_draw_draft,
                                    .watch = balls_watch_draft,
                                    .harden = balls_harden_draft},
    .inspection = &(const Inspection){table_find_doubts, table_draw_route},
    .styles = &(const Styles){level_help, level_tag, .usual_level = "pockets", level_game},
    .tour = &par_tour,
};
