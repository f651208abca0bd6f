#include "search.h"
#include "space.h"

#include <arcade/memory.h>
#include <stdlib.h>

enum {
    WORK_OF_A_LOOK = 20,
    TABLE_TICKS = SECONDS(2),
    DUEL_TICKS = 20,

    WORK_OF_POSITION = 4000,
    COST_OF_TAP = 4, /* of two good shots, the one that is quicker to aim teaches more */
    TAPS_COUNTED = 20,

};

/* The shots are tried in passes, each over some of the stops at one power. A stop that lines a ball
 * up is tried with each spin. */
typedef enum StopClass { STOPS_LINED_UP, STOPS_ON_WANTED, STOPS_OTHER } StopClass;

static const struct {
    StopClass stops;
    int power;
} passes[] = {
    {STOPS_LINED_UP, 4},  {STOPS_LINED_UP, 3},  {STOPS_LINED_UP, 5},  {STOPS_LINED_UP, 6},
    {STOPS_LINED_UP, 2},  {STOPS_LINED_UP, 7},  {STOPS_LINED_UP, 8},  {STOPS_ON_WANTED, 6},
    {STOPS_ON_WANTED, 8}, {STOPS_ON_WANTED, 5}, {STOPS_ON_WANTED, 7}, {STOPS_ON_WANTED, 4},
    {STOPS_OTHER, 6},     {STOPS_OTHER, 8},     {STOPS_OTHER, 7},     {STOPS_OTHER, 5},
    {STOPS_ON_WANTED, 3}, {STOPS_OTHER, 4},
};

Search *search_new(const Table *table)
{
    Search *search = allocate(1, sizeof *search);
    Mask *open = mask_inverse(table->rails);
    search->to_holes = routes_plan(open, table->holes, NULL);
    mask_free(open);
    return search;
}

static void end_trial(Search *search)
{
    if (search->is_trying)
        roll_free(&search->trial);
    search->is_trying = false;
}

void search_free(Search *search)
{
    if (!search)
        return;
    end_trial(search);
    routes_free(&search->to_holes);
    free(search);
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

/* Against par the bot looks for two pots in a stroke if par needs that and can still be made. In a
 * match one pot is enough, as it keeps the table. */
static void begin_search(const Shots *game)
{
    Search *search = game->search;
    const int strokes_left = game->par - game->frame_strokes;
    const int balls = count_targets(&game->roll);
    const bool needs_two = is_puzzle(game) && balls > strokes_left && balls <= 2 * strokes_left;
    end_trial(search);
    *search = (Search){
        .to_holes = search->to_holes,
        .turn = game->turn,
        .enough = needs_two ? 2 : 1,
        .best = {game->stops.nearest, USUAL_POWER, SPIN_NONE},
        .best_value = INT32_MIN,
    };
}

static void begin_trial(const Shots *game, Plan plan)
{
    Search *search = game->search;
    search->is_trying = true;
    search->tried = plan;
    roll_copy(&search->trial, &game->roll);
    roll_strike(&search->trial,
                (Shot){game->stops.items[plan.stop].direction, plan.power, plan.spin});
}

/* A slip is taken unless it loses the game outright. */
static void judge_trial(const Shots *game)
{
    Search *search = game->search;
    const Ruling ruling = rule_on(game, &search->trial);
    const int taps = stops_count_taps(&game->stops, game->stops.nearest, search->tried.stop);
    const int value =
        stroke_value(game, &search->trial, ruling) - COST_OF_TAP * int_min(TAPS_COUNTED, taps);
    if (value > (search->is_slip ? -VALUE_OF_GAME : search->best_value)) {
        search->best_value = value;
        search->best = search->tried;
        search->is_enough =
            ruling.potted >= search->enough && !ruling.is_foul && !ruling.is_early_black;
    }
    search->work += ruling.potted > 0 ? WORK_OF_POSITION : 0;
    search->is_done = search->is_slip;
    end_trial(search);
}

/* Against others the bot's aim is as good as the difficulty: now and then it slips by a few stops.
 * In the only seat of a run it is exact. */
static void end_search(const Shots *game)
{
    Search *search = game->search;
    Random random = {game->seed * 1000 + (uint64_t)game->turn};
    const bool is_exact = game->player_count == 1 && game->shooter == 0;
    search->is_slip =
        !is_exact && random_below(&random, 100) < by_difficulty(game->difficulty, 75, 50, 15);
    search->is_done = !search->is_slip;
    if (search->is_done)
        return;
    const int least = by_difficulty(game->difficulty, 4, 2, 1);
    const int stops = random_between(&random, least, least + 2);
    const int stop = search->best.stop + (random_below(&random, 2) ? stops : -stops);
    begin_trial(game,
                (Plan){int_wrap(stop, game->stops.count), search->best.power, search->best.spin});
}

/* The passes over the stops that line a ball up are all finished, as there are few of them. */
static bool has_searched_enough(const Shots *game)
{
    const Search *search = game->search;
    if (search->pass == LENGTH(passes) ||
        search->work >= WORK_PER_TICK * (is_duel(game) ? DUEL_TICKS : TABLE_TICKS))
        return true;
    return search->is_enough && passes[search->pass].stops != STOPS_LINED_UP;
}

static void look_at_next_stop(const Shots *game)
{
    Search *search = game->search;
    const StopClass wanted = passes[search->pass].stops;
    const bool is_tried = class_of(game, &game->stops.items[search->stop]) == wanted;
    if (is_tried)
        begin_trial(game, (Plan){search->stop, passes[search->pass].power, search->spin});
    search->work += WORK_OF_A_LOOK;
    search->spin =
        is_tried && wanted == STOPS_LINED_UP ? (search->spin + 1) % SPIN_COUNT : SPIN_NONE;
    if (search->spin == SPIN_NONE && ++search->stop == game->stops.count) {
        search->stop = 0;
        search->pass++;
    }
}

static void search_on(const Shots *game)
{
    Search *search = game->search;
    if (search->is_trying) {
        const int work_before = search->trial.stroke.work;
        const bool is_moving = roll_on(&search->trial);
        search->work += search->trial.stroke.work - work_before;
        if (!is_moving)
            judge_trial(game);
    } else if (has_searched_enough(game)) {
        end_search(game);
    } else {
        look_at_next_stop(game);
    }
}

bool search_find(const Shots *game, int ticks, Plan *plan)
{
    Search *search = game->search;
    const int64_t allowed = (int64_t)WORK_PER_TICK * ticks;
    if (search->turn != game->turn)
        begin_search(game);
    while (!search->is_done && search->work < allowed)
        search_on(game);
    *plan = search->best;
    return search->is_done && search->work < allowed;
}
