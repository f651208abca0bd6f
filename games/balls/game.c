/* Balls as the host sees it. It has two ways of playing, the chase and shots, and each call is
 * passed on to the one that the level chose. */
#include "chase.h"
#include "shots.h"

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
    [KEY_FELT] = {.name = "felt", FELT_GREEN, .choices = FELTS},
    [KEY_MISS] = {.name = "miss", 0, 0, 60},
    [KEY_LAST_PULL] = {.name = "last-pull", 3, 1, 10},
    [KEY_STYLE] = {.name = "style", STYLE_CHASE, .choices = STYLES},
    [KEY_PAR] = {.name = "par", 0, 0, 99},
    [KEY_STROKES] = {.name = "strokes", 0, 0, 999},
    [KEY_COACH] = {.name = "coach", 0, .choices = NO_OR_YES},
    [KEY_GUIDE] = {.name = "guide", 1, 1, 6},
    [KEY_GOLD_MISSES] = {.name = "gold-misses", 0, 0, 999},
};

static const Game *style_of_level(const Level *level)
{
    return style_of(level) == STYLE_CHASE ? chase_style() : shots_style();
}

/* Both kinds of state begin with their Table. */
static const Game *style_of_state(const void *state)
{
    return style_of_level(((const Table *)state)->level);
}

static Controls controls(const Level *level, bool wheel)
{
    return style_of_level(level)->controls(level, wheel);
}

static const char *level_tag(const Level *level)
{
    static const char *const tags[] = {
        [STYLE_CHASE] = "chase", [STYLE_SHOTS] = "shots", [STYLE_DUEL] = "duel"};
    return tags[style_of(level)];
}

static const char *level_help(const Level *level)
{
    return style_of_level(level)->level_help(level);
}

static void *start(const Setup *setup, Error *error)
{
    return style_of_level(setup->level)->start(setup, error);
}

static void stop(void *state)
{
    style_of_state(state)->stop(state);
}

static void tick(void *state, const Input *inputs)
{
    style_of_state(state)->tick(state, inputs);
}

static void draw(const void *state, const View *view, Canvas *canvas)
{
    style_of_state(state)->draw(state, view, canvas);
}

static void draw_backdrop(const void *state, const View *view, Canvas *canvas)
{
    table_draw_backdrop(state, view, canvas);
}

static void fill_sidebar(const void *state, int seat, Sidebar *sidebar)
{
    style_of_state(state)->sidebar(state, seat, sidebar);
}

static void draw_hud(const void *state, const View *view, Canvas *canvas)
{
    style_of_state(state)->draw_hud(state, view, canvas);
}

static void hash(const void *state, Hash *hash)
{
    style_of_state(state)->hash(state, hash);
}

static Input bot(const void *state, const Seat *seat)
{
    return style_of_state(state)->bot(state, seat);
}

static Status seat_status(const void *state, int seat)
{
    return style_of_state(state)->seat_status(state, seat);
}

static void seat_report(const void *state, int seat, Report *report)
{
    style_of_state(state)->seat_report(state, seat, report);
}

static bool is_over(const void *state)
{
    return style_of_state(state)->is_over(state);
}

static Status status(const void *state)
{
    return seat_status(state, 0);
}

static void report(const void *state, Report *report)
{
    seat_report(state, 0, report);
}

static const char *const round_levels[] = {
    "dead-straight", "fine-cuts",  "two-birds",      "the-camber",      "dead-weight",
    "full-rack",     "jailbreak",  "the-plant",      "off-the-cushion", "eight-ball",
    "pinball",       "doorkeeper", "long-way-round", "hole-in-one"};

static const TourRules round_of_shots = {
    .name = "round",
    .title = "Round",
    .about =
        "Fourteen tables against par. Par is worth 10 points, and each stroke one more or less.",
    .levels = NAME_LIST_OF(round_levels),
    .carry_over = round_carry_over,
    .describe = round_describe,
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

static const char *const daily_levels[] = {"pockets", "bumpers", "diamond", "no-edges"};

static const Twist twists[] = {
    {"Two heavy balls", {"heavy=2"}}, {"Three light balls", {"light=3"}},
    {"Two hot balls", {"hot=2"}},     {"A short glow", {"glow=1"}},
    {"Lively balls", {"speed=12"}},   {0},
};

const Game balls_game = {
    .name = "balls",
    .title = "Balls",
    .help = "Pot balls with the white one: by aimed shots, or by chasing them.",
    .level_help = level_help,
    .level_tag = level_tag,
    .usual_level = "pockets",
    .shelf = 3,
    .rules_version = 3,
    .format = {level_keys, KEY_COUNT, "map"},
    .controls = controls,
    .start = start,
    .stop = stop,
    .tick = tick,
    .hash_version = 1,
    .draws_large = true,
    .daily_levels = NAME_LIST_OF(daily_levels),
    .twists = twists,
    .draw_backdrop = draw_backdrop,
    .sidebar = fill_sidebar,
    .draw = draw,
    .draw_hud = draw_hud,
    .status = status,
    .report = report,
    .hash = hash,
    .bot = bot,
    .most_seats = PLAYER_LIMIT,
    .shared_thing_limit = 100,
    .seat_status = seat_status,
    .seat_report = seat_report,
    .is_over = is_over,
    .tour = &round_of_shots,
    .room_level = "eight-ball",
    .find_doubts = table_find_doubts,
    .draw_route = table_draw_route,
};
