/* How the bot finds a shot: it plays shots on a copy of the table, the likeliest first, until one
 * is good enough or its time is up. It tries only the stops and powers that a person has. */
#include "shots.h"
#include "space.h"

#include <arcade/memory.h>
#include <arcade/route.h>
#include <stdlib.h>

enum {
    WORK_PER_TICK = 100000, /* about a millisecond; see Stroke.work */
    PUZZLE_TICKS = SECONDS(3),
    MATCH_TICKS = 20,

    VALUE_OF_POT = 10000,
    VALUE_OF_GAME = 1000000,
    FARTHEST = 200, /* in units, for a ball with no known way to a hole */
};

/* The shots are tried in passes, each over some of the stops at one power. */
typedef enum StopClass { STOPS_LINED_UP, STOPS_ON_WANTED, STOPS_OTHER } StopClass;

static const struct {
    StopClass stops;
    int power;
} passes[] = {
    {STOPS_LINED_UP, 5},  {STOPS_LINED_UP, 4},  {STOPS_LINED_UP, 6},  {STOPS_LINED_UP, 3},
    {STOPS_LINED_UP, 7},  {STOPS_LINED_UP, 8},  {STOPS_ON_WANTED, 6}, {STOPS_ON_WANTED, 8},
    {STOPS_ON_WANTED, 5}, {STOPS_ON_WANTED, 7}, {STOPS_OTHER, 6},     {STOPS_ON_WANTED, 4},
    {STOPS_OTHER, 8},     {STOPS_OTHER, 7},     {STOPS_OTHER, 5},     {STOPS_ON_WANTED, 3},
    {STOPS_OTHER, 4},
};

struct Search {
    Routes to_holes; /* planned when first needed */
    int turn;        /* that the rest is for */
    int pass, stop, work;
    int enough; /* pots */
    Plan best;
    int best_value;
    bool is_enough, is_done;
};

Search *search_new(void)
{
    return allocate(1, sizeof(Search));
}

void search_free(Search *search)
{
    routes_free(&search->to_holes);
    free(search);
}

static Routes plan_routes(const Table *table)
{
    Mask *solid = mask_copy(table->map.tiles.walls);
    mask_erase(solid, table->map.tiles.breakable, (Point){0, 0});
    Mask *open = mask_inverse(solid);
    const Routes routes = routes_plan(open, table->holes, NULL);
    mask_free(open);
    mask_free(solid);
    return routes;
}

/* The struck ball would set off straight for a hole, with nothing in its way. */
static bool is_lined_up(const Roll *roll, const Stop *stop)
{
    const Table *table = roll->table;
    const Vec at = roll->bodies[stop->body].circle.at;
    for (int i = 0; i < table->hole_count; i++) {
        const Vec offset = wrapped_offset(at, table->hole_centres[i], table_wrap(table));
        const Fixed distance = circle_distance_to_meet(offset, stop->departure, HOLE_RADIUS);
        if (distance != NEVER_MEETS &&
            space_is_open(roll, at, stop->departure, distance - SHOT_BALL_RADIUS))
            return true;
    }
    return false;
}

static StopClass class_of(const Shots *game, const Stop *stop)
{
    if (!ball_set_has(game->wanted, stop->body))
        return STOPS_OTHER;
    return is_lined_up(&game->roll, stop) ? STOPS_LINED_UP : STOPS_ON_WANTED;
}

/* Pots count most. After them it is good to have broken bricks, and to leave balls near holes. */
static int value_of(const Shots *game, const Roll *roll, Ruling ruling)
{
    if (is_duel(game) && (ruling.clears || ruling.is_early_black))
        return ruling.clears && !ruling.is_foul ? VALUE_OF_GAME : -VALUE_OF_GAME;
    int value = VALUE_OF_POT * (ruling.potted - ruling.given) + roll->stroke.bricks;
    if (ruling.is_foul || ruling.is_early_black)
        value -= VALUE_OF_POT * 3 / 2;
    for (int i = 0; i < roll->count; i++)
        if (is_own_ball(game, game->shooter, &roll->balls[i]))
            value -= int_min(FARTHEST, route_distance(&game->search->to_holes,
                                                      cell_of(roll->bodies[i].circle.at)) /
                                           ROUTE_UNIT);
    return value;
}

static int try_plan(const Shots *game, Plan plan, Ruling *ruling)
{
    Roll trial;
    roll_copy(&trial, &game->roll);
    roll_strike(&trial, game->stops.items[plan.stop].direction, plan.power);
    while (roll_on(&trial)) {
    }
    *ruling = rule_on(game, &trial);
    const int value = value_of(game, &trial, *ruling);
    game->search->work += trial.stroke.work;
    roll_free(&trial);
    return value;
}

static bool is_match(const Shots *game)
{
    return !is_puzzle(game);
}

/* Against par it needs as many pots as will get it there. In a match one keeps the table. */
static void begin_search(const Shots *game)
{
    Search *search = game->search;
    const int strokes_left = int_max(1, game->par - game->frame_strokes);
    *search = (Search){
        .to_holes = search->to_holes.distances ? search->to_holes : plan_routes(&game->table),
        .turn = game->turn,
        .enough =
            is_match(game) ? 1 : (count_targets(&game->roll) + strokes_left - 1) / strokes_left,
        .best = {0, USUAL_POWER},
        .best_value = INT32_MIN,
    };
}

/* In a match the bot's aim is as good as the difficulty, but the plain bot that plays alone against
 * it is exact. A slip is never one that loses the game outright. */
static void slip(const Shots *game)
{
    if (!is_match(game) || (game->player_count == 1 && game->shooter == 0))
        return;
    Random random = {game->seed * 1000 + (uint64_t)game->turn};
    if (random_below(&random, 100) >= by_difficulty(game->difficulty, 75, 50, 15))
        return;
    const int stops = random_between(&random, 2, 3);
    Plan plan = game->search->best;
    plan.stop =
        int_wrap(plan.stop + (random_below(&random, 2) ? stops : -stops), game->stops.count);
    Ruling ruling;
    if (try_plan(game, plan, &ruling) > -VALUE_OF_GAME)
        game->search->best = plan;
}

/* Every stop of a pass that lines a ball up is tried, as there are few, and the best is taken. */
static void try_next(const Shots *game)
{
    Search *search = game->search;
    const Plan plan = {search->stop, passes[search->pass].power};
    const StopClass stops = passes[search->pass].stops;
    const Stop *stop = &game->stops.items[plan.stop];
    if (class_of(game, stop) == stops) {
        Ruling ruling;
        const int value = try_plan(game, plan, &ruling) - 4 * abs(stop->cut);
        if (value > search->best_value) {
            search->best_value = value;
            search->best = plan;
            search->is_enough =
                ruling.potted >= search->enough && !ruling.is_foul && !ruling.is_early_black;
        }
    }
    const bool ends_pass = ++search->stop == game->stops.count;
    if (ends_pass) {
        search->stop = 0;
        search->pass++;
    }
    search->is_done = (search->is_enough && (ends_pass || stops != STOPS_LINED_UP)) ||
                      search->pass == LENGTH(passes) ||
                      search->work >= WORK_PER_TICK * (is_match(game) ? MATCH_TICKS : PUZZLE_TICKS);
    if (search->is_done)
        slip(game);
}

bool search_find(const Shots *game, int ticks, Plan *plan)
{
    Search *search = game->search;
    const int allowed = WORK_PER_TICK * int_min(ticks, 2 * PUZZLE_TICKS);
    if (search->turn != game->turn)
        begin_search(game);
    while (!search->is_done && search->work < allowed)
        try_next(game);
    *plan = search->best;
    return search->is_done && search->work < allowed;
}
