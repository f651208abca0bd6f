/* The whole of a generated world: its land, its goal, and who lives there. */
#include "generator.h"

#include "../blobs.h"
#include "../theme.h"
#include "land.h"

enum {
    CELLS_PER_GREEN = 64,
    START_ROOM = 9,
    THORN_ROOM = 13,
    EASING_STEP_LIMIT = 6,
    BED_RADIUS = 11,
    STAGE_TARGET_CUT = 50,
    LEAST_BEDS = 3,
    LAST_EXIT_STEP = 4, /* later targets make a blob too large for the way out of a cave */
    LEAST_TARGET = 80,
    GOLD_PERCENT = 110,
    LEAST_SECONDS = 22,
    MOST_SECONDS = 85
};

static const struct {
    int themes[3];
    const char *title, *line;
} lands[] = {
    [LAND_CAVES] = {{THEME_RUINS, THEME_DESERT, THEME_RUINS},
                    "{Bat|Echo|Troll|Glow-worm|Sunken|Hermit's} {Grotto|Warren|Hollow|Caves|Deep}",
                    "{The tunnels run in a ring|Chambers, and tunnels between them|Underground, "
                    "every way leads round|It is a cave with no dead end}."},
    [LAND_GARDEN] =
        {{THEME_GARDEN, THEME_GARDEN, THEME_FEAST},
         "{Rose|Kitchen|Abbey|Privet|Walled|Bishop's} {Garden|Beds|Walks|Plots|Borders}",
         "{Keep to the gaps until you weigh 60|At a mass of 60 the hedges give way|The hedges hold "
         "only the light}."},
    [LAND_ISLANDS] =
        {{THEME_REEF, THEME_TIDE, THEME_OCEAN},
         "{Puffin|Cormorant|Turtle|Wrecker's|Seal|Pearl} {Isles|Skerries|Sound|Straits|Keys}",
         "{Keep an island between you and trouble|A hunter has to go round the islands|Islands "
         "break up the chase|The channels are wide, and you cannot see round them|Do not be caught "
         "against a shore}."},
    [LAND_WATER] = {{THEME_POND, THEME_OCEAN, THEME_DISH},
                    "{Minnow|Heron|Mill|Lily|Otter|Carp} {Pool|Mere|Lake|Lagoon|Water}",
                    "{Open water, and a few thorns|The thorns are your shelter while you are "
                    "small|You can be seen from a long way off}."},
};

/* What sets a world apart from others on the same land. */
typedef enum Premise {
    PREMISE_NONE,
    PREMISE_FAMINE,
    PREMISE_REDS,
    PREMISE_GIANT,
    PREMISE_FRY,
    PREMISE_THICKET,
    PREMISE_HUNTER
} Premise;

static const struct {
    const char *title, *line;
} premises[] = {

    [PREMISE_FAMINE] =
        {"{Lean Years|Short Rations|Slim Pickings|Drought|Allotments|Waterholes}",
         "{Food grows in # beds, and nowhere else|Everybody comes to the same # beds to feed|There "
         "are # beds, and nothing between them|When one of the # beds is bare, move on}."},
    [PREMISE_REDS] =
        {"{Scarlet Fever|Measles|Red Mist|Bloom|Stingers|Rash}",
         "{The reds have bred: there are # now|# reds drift here, and each takes a bite|The larger "
         "you get, the harder the reds are to miss|Lead a hunter through the reds}."},
    [PREMISE_GIANT] = {"{Old Gulp|The Landlord|Big Fish|Grandfather|Goliath|Top Dog}",
                       "{Something very large lives here|One of them is a giant: bite it, and "
                       "run|The giant is slow, and bursts on a thorn}."},
    [PREMISE_FRY] = {"{Small Fry|Nursery|Tiddlers|School's Out|Hatchlings|Rat Race}",
                     "{# rivals, and all of them small, for now|They start small, so catch them "
                     "early|A brood of # is growing up with you}."},
    [PREMISE_THICKET] = {"{Briar Patch|Pincushion|Thicket|Urchins|Prickles|Bramble}",
                         "{Thorns are everywhere: a shelter first, and then a danger|Once you "
                         "weigh 60, watch the thorns}."},
    [PREMISE_HUNTER] = {"{The Hunter|Bloodhound|Open Season|Fair Game|Apex|Hue and Cry}",
                        "{One great blob is after you, and it never rests|A hunter has your scent: "
                        "bite it, or lead it onto a thorn}."},
};

static const char *const goal_lines[] = {
    [GOAL_MASS] =
        "{Eat, and look behind you|Grow first, and fight later|Let the others fatten, and then "
        "dash at them|One rival is worth a field of greens|The last few bites are the risky ones}.",
    [GOAL_LAST] = "{Start with the smallest|Leave the largest until last|Corner them one at a "
                  "time|They will eat each other, if you let them}.",
    [GOAL_EXIT] = "{The way out is on the far side|Eat your way toward the exit|Arrive heavy, or "
                  "not at all|Do not grow too fat for the way there}.",
};

static bool put_mark(Draft *draft, Plot *plot, Rect cells, int room, char mark)
{
    const Vec at = land_find_room(plot, &draft->random, cells, room, " +");
    if (at.x != 0)
        plot_put(plot, cell_of(at), mark);
    return at.x != 0;
}

/* It has a twin opposite, about the middle of the world, if there is room for one. */
static void put_thorn(Draft *draft, Plot *plot, Rect cells)
{
    const Point cell = cell_of(land_find_room(plot, &draft->random, cells, THORN_ROOM, " +"));
    const Point twin = {plot->size.x - 1 - cell.x, plot->size.y - 1 - cell.y};
    if (cell.x == 0)
        return;
    plot_put(plot, cell, '*');
    if (plot_is_clear(plot, cell_centre(twin), FIXED(THORN_ROOM - 3), " +"))
        plot_put(plot, twin, '*');
}

/* The player starts on the left, the giant in the middle or beyond, and an exit is on the right. */
static bool put_marks(Draft *draft, Plot *plot, int thorn_pairs)
{
    const Point size = plot->size;
    if (!put_mark(draft, plot, (Rect){0, 0, size.x / 5, size.y}, START_ROOM, 'S') ||
        (draft->keys[KEY_GIANT] > 0 &&
         !put_mark(draft, plot, (Rect){size.x / 2, 0, size.x / 4, size.y}, START_ROOM - 1, 'G')))
        return false;
    if (draft->keys[KEY_GOAL] == GOAL_EXIT) {
        const Point exit = cell_of(land_find_room(plot, &draft->random,
                                                  (Rect){size.x * 5 / 6, 0, size.x / 6, size.y},
                                                  START_ROOM + 1, " +"));
        if (exit.x == 0)
            return false;
        plot_fill(plot, (Rect){exit.x - 3, exit.y - 1, 6, 3}, 'E');
    }
    for (int i = 0; i < thorn_pairs; i++)
        put_thorn(draft, plot,
                  (Rect){size.x * i / thorn_pairs / 2, 0, size.x / thorn_pairs / 2, size.y});
    return true;
}

/* A bed in each quarter that has room for one. Food then grows in these alone. */
static int add_beds(Draft *draft, Plot *plot)
{
    const Point size = plot->size;
    int beds = 0;
    for (int i = 0; i < 4; i++) {
        const Rect quarter = {size.x * (i % 2 ? 13 : 2) / 20, i / 2 * size.y / 2, size.x / 4,
                              size.y / 2};
        const Vec at = land_find_room(plot, &draft->random, quarter, BED_RADIUS, " %");
        if (at.x == 0)
            continue;
        plot_dab(plot, (Brush){FIXED(BED_RADIUS) - FIXED_ONE / 4, '+', " "}, at);
        beds++;
    }
    return beds;
}

static void set_world_keys(Draft *draft, Land land, int cells)
{
    int *keys = draft->keys;
    const bool is_last = keys[KEY_GOAL] == GOAL_LAST;
    keys[KEY_TARGET] = (land == LAND_WATER ? 240 : 180) + BY_GRADE(draft, 0, 10, 20, 30, 40) -
                       (keys[KEY_GOAL] == GOAL_EXIT ? 30 : 0);
    keys[KEY_CLOCK] = BY_GRADE(draft, 210, 200, 180, 160, 110);
    if (draft->stage.number > 0)
        keys[KEY_TARGET] -= STAGE_TARGET_CUT;
    keys[KEY_RIVALS] = is_last ? BY_GRADE(draft, 2, 2, 3, 3, 4) : BY_GRADE(draft, 3, 4, 4, 5, 6);
    keys[KEY_RIVAL_MASS] =
        is_last ? BY_GRADE(draft, 25, 30, 35, 45, 55) : BY_GRADE(draft, 24, 28, 38, 42, 46);
    keys[KEY_RIVAL_LIMIT] = BY_GRADE(draft, 75, 85, 92, 100, 112);
    keys[KEY_PACE] = BY_GRADE(draft, 60, 70, 78, 82, 90);
    keys[KEY_GIANT] = draft->twist == TWIST_GIANT ? 170 : BY_GRADE(draft, 70, 80, 110, 120, 135);
    keys[KEY_GREEN] = cells / CELLS_PER_GREEN;
    keys[KEY_REGROW] = keys[KEY_GREEN] * BY_GRADE(draft, 52, 50, 48, 45, 43) / 100;
    keys[KEY_RED] = draft->twist == TWIST_REDS ? 10 : BY_GRADE(draft, 3, 3, 4, 4, 5);
    keys[KEY_RED_SPEED] =
        BY_GRADE(draft, 3, 3, 4, 4, 5) + (draft->twist == TWIST_QUICK_REDS ? 4 : 0);
    if (land == LAND_GARDEN)
        keys[KEY_HEDGE_MASS] = 60;
    keys[KEY_LIVES] = BY_GRADE(draft, 3, 3, 3, 2, 1);
    if (draft->twist == TWIST_CROWD)
        keys[KEY_RIVALS] = 7;
    if (draft->twist == TWIST_WASTING)
        keys[KEY_DECAY] = 10;
}

/* Each draft that the bot fails costs time, so the next is a little easier. */
static void ease_world(Draft *draft)
{
    int *keys = draft->keys;
    const int steps = int_min(draft->failures, EASING_STEP_LIMIT);
    keys[KEY_TARGET] = int_max(LEAST_TARGET, keys[KEY_TARGET] - 10 * steps);
    keys[KEY_PACE] -= 3 * steps;
    keys[KEY_RIVAL_LIMIT] -= 3 * steps;
    keys[KEY_REGROW] += 2 * steps;
    if (keys[KEY_GOAL] == GOAL_LAST && draft->failures >= EASING_STEP_LIMIT / 2)
        keys[KEY_GOAL] = GOAL_MASS;
}

static void set_premise_keys(int *keys, Premise premise)
{
    if (premise == PREMISE_REDS) {
        keys[KEY_RED] += 4;
        keys[KEY_RED_MASS] = 8;
    } else if (premise == PREMISE_GIANT) {
        keys[KEY_GIANT] += 70;
        keys[KEY_RIVALS]--;
    } else if (premise == PREMISE_HUNTER) {
        keys[KEY_GIANT] += 90;
        keys[KEY_RIVALS] = 2;
        keys[KEY_PACE] = 100;
        keys[KEY_LUNGE_EVERY] = 3;
    } else if (premise == PREMISE_FRY) {
        keys[KEY_RIVALS] = int_min(keys[KEY_RIVALS] + 2, RIVAL_LIMIT);
        keys[KEY_RIVAL_MASS] -= keys[KEY_RIVAL_MASS] / 4;
        keys[KEY_GIANT] = 0;
    }
}

/* A twist takes the place of a premise. Open water always has one, as it has little else. */
static Premise choose_premise(Draft *draft, Land land)
{
    const bool is_open = land == LAND_WATER || land == LAND_ISLANDS;
    if (draft->twist != NO_TWIST)
        return PREMISE_NONE;
    if (draft->stage.is_event)
        return PREMISE_HUNTER;
    const int weights[] = {[PREMISE_NONE] = land == LAND_WATER ? 0 : 30,
                           [PREMISE_FAMINE] = draft->grade > 1 ? 15 : 0,
                           [PREMISE_REDS] = 15,
                           [PREMISE_GIANT] = 15,
                           [PREMISE_FRY] =
                               draft->keys[KEY_GOAL] == GOAL_LAST || draft->grade > 2 ? 0 : 25,
                           [PREMISE_THICKET] = is_open ? 15 : 0};
    return (Premise)draft_choose_idea(draft, weights, LENGTH(weights));
}

static Goal choose_goal(Draft *draft, Land land)
{
    const int last = draft->twist == TWIST_CROWD || draft->stage.number > 0
                         ? 0
                         : BY_GRADE(draft, 0, 15, 25, 25, 25);
    return (Goal)RANDOM_WEIGHTED(&draft->ideas, 45, last,
                                 draft->stage.step > LAST_EXIT_STEP && land == LAND_CAVES
                                     ? 0
                                     : (land == LAND_WATER ? 10 : 40));
}

/* A single life matters more than anything that could be said of the land. */
static void describe_world(Draft *draft, Land land, Premise premise, int beds)
{
    const int *keys = draft->keys;
    draft_entitle(draft, premises[premise].title &&
                                 (premise == PREMISE_HUNTER || random_chance(&draft->random, 70))
                             ? premises[premise].title
                             : lands[land].title);
    if (!premises[premise].line)
        draft_say(draft, lands[land].line);
    else
        draft_say_count(draft, premises[premise].line,
                        premise == PREMISE_FAMINE
                            ? beds
                            : keys[premise == PREMISE_REDS ? KEY_RED : KEY_RIVALS]);
    if (keys[KEY_LIVES] == 1 && draft->stage.number == 0)
        draft_say(draft, "{You have one life|There is no second life|One mistake ends it}.");
    else if (premise == PREMISE_NONE || random_chance(&draft->random, 50))
        draft_say(draft, goal_lines[keys[KEY_GOAL]]);
    else
        draft_say(draft, lands[land].line);
}

bool blobs_draw_draft(Draft *draft)
{
    const Land land = (Land)random_below(&draft->ideas, LENGTH(lands));
    draft->keys[KEY_GOAL] = (int)choose_goal(draft, land);
    draft->keys[KEY_THEME] =
        lands[land].themes[random_below(&draft->ideas, LENGTH(lands[land].themes))];
    const Premise premise = choose_premise(draft, land);
    Plot plot = land_draw(&draft->random, land);
    set_world_keys(draft, land,
                   plot.size.x * plot.size.y *
                       (land == LAND_CAVES || premise == PREMISE_FAMINE ? 3 : 4) / 4);
    set_premise_keys(draft->keys, premise);
    ease_world(draft);
    const int beds = premise == PREMISE_FAMINE ? add_beds(draft, &plot) : 0;
    const int thorn_pairs = land == LAND_WATER ? 2 : 1;
    const bool has_room = put_marks(draft, &plot, premise == PREMISE_THICKET ? 4 : thorn_pairs);
    draft_flip(draft, &plot);
    draft_add_drawing(draft, "map", &plot);
    describe_world(draft, land, premise, beds);
    return has_room && (premise != PREMISE_FAMINE || beds >= LEAST_BEDS);
}

static int seconds_played(const Blobs *game)
{
    return (game->full_clock - game->clock) / TICKS_PER_SECOND;
}

bool blobs_watch_draft(const void *state, Draft *draft)
{
    const Blobs *game = state;
    (void)draft;
    return game->players[0].deaths == 0 && seconds_played(game) <= MOST_SECONDS;
}

/* A win that came at once was luck, and would set a gold that only luck could take. */
Judgement blobs_judge_draft(const void *state, Draft *draft)
{
    const int seconds = seconds_played(state);
    draft->keys[KEY_GOLD] = seconds * GOLD_PERCENT / 100 + 1;
    return seconds >= LEAST_SECONDS || draft->stage.number > 0 ? JUDGED_FIT : JUDGED_UNFIT;
}

void blobs_harden_draft(Draft *draft)
{
    int *keys = draft->keys;
    const int steps = draft->stage.step - 1;
    keys[KEY_CLOCK] = int_max(100 - 9 * steps, 58 - steps / 2);
    keys[KEY_TARGET] += keys[KEY_GOAL] == GOAL_EXIT ? 10 * (3 * steps / 2) : 20 * steps;
    keys[KEY_RIVAL_LIMIT] += 6 * steps;
    keys[KEY_RIVAL_MASS] += int_min(steps, 20);
    keys[KEY_PACE] += steps;
}
