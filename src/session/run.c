#include "run.h"

#include "cost.h"
#include "generate.h"
#include "roster.h"

#include <arcade/styles.h>
#include <assert.h>
#include <stdlib.h>
#include <strings.h>

static Setup make_setup(const Run *run)
{
    const RunPlan *plan = &run->plan;
    Setup setup = {.level = &run->level,
                   .sprites = sprites_of(plan->game),
                   .seed = plan->seed,
                   .difficulty = plan->difficulty,
                   .roster = &plan->roster,
                   .is_time_trial = plan->kind == PLAY_TIME_TRIAL};
    if (run->tour) {
        setup.seed += (uint64_t)run->tour->levels_played << 32; /* so that each level has its own */
        setup.tour = &run->tour->table;
    }
    return setup;
}

static Status ask_status(const Run *run, int seat)
{
    return game_status(run->game, run->state, seat);
}

static bool start_game(Run *run, Error *error)
{
    const RunPlan *plan = &run->plan;
    const LevelFormat *format = &plan->game->format;
    const Phrase named = level_find_game((const char *)run->text.bytes, (size_t)run->text.size);
    if (named.text[0] && strcasecmp(named.text, plan->game->name) != 0)
        return fail(error, "this is a level of %s, and not of %s", named.text, plan->game->name);
    if (!level_parse(&run->level, format, plan->game->redraw, (const char *)run->text.bytes,
                     (size_t)run->text.size, error))
        return false;
    for (int i = 0; i < plan->overrides.count; i++)
        if (!level_override(&run->level, format, plan->overrides.texts[i], error))
            return false;
    const bool is_limited = plan->is_from_another || plan->source.is_in_hall;
    if (is_limited && !cost_check_level(&run->level, run->text.size, error))
        return false;
    run->game = game_for_level(plan->game, &run->level);
    run->art = run->game->art ? *run->game->art : (Art){0};
    Setup setup = make_setup(run);
    run->state = run->game->start(&setup, error);
    if (!run->state && setup.seed != FALLBACK_SEED) {
        setup.seed = FALLBACK_SEED;
        run->state = run->game->start(&setup, error);
    }
    if (!run->state || !is_limited)
        return run->state != NULL;
    const Status status = ask_status(run, 0);
    if (cost_check_status(plan->game, &status, error))
        return true;
    run->game->stop(run->state);
    run->state = NULL;
    return false;
}

static bool load_level(Run *run, const LevelSource *source, Error *error)
{
    run->level_ticks = 0;
    if (generate_or_read(run->plan.game, source, &run->text, error) && !start_game(run, error) &&
        source->path.text[0])
        error_name_file(error, source->path.text);
    return run->state != NULL;
}

static void unload_level(Run *run)
{
    if (run->state)
        run->game->stop(run->state);
    run->state = NULL;
    level_free(&run->level);

    buffer_free(&run->text);
}

static void note_statuses(Run *run)
{
    for (int seat = 0; seat < run_seats(run); seat++)
        run->statuses[seat] = ask_status(run, seat);
    if (run->tour && run->tour->phase == TOUR_PLAYING && game_is_over(run->game, run->state))
        tour_end_level(run->tour, run->state, run->statuses);
    for (int seat = 0; seat < run_seats(run) && run->tour; seat++)
        tour_amend_status(run->tour, seat, &run->statuses[seat]);
}

static bool begin_tour(Run *run, Error *error)
{
    run->tour =
        tour_new(run->plan.game, run->plan.journey, &run->plan.roster, run->plan.seed, error);
    if (!run->tour)
        return false;
    run->plan.source = (LevelSource){0};
    TEXT_SET(run->plan.source.name, "%s", tour_name(run->tour));
    return load_level(run, &tour_level(run->tour)->source, error);
}

bool run_check_seats(const Game *game, int seats, Error *error)
{
    if (seats <= game_most_seats(game))
        return true;
    if (!game->company)
        return fail(error, "%s is for one player", game->name);
    return fail(error, "%s takes at most %d players", game->name, game_most_seats(game));
}

/* A tour's levels are built in or proved, and load with any seed and any seats, but only as they
 * stand. */
bool run_check_kind(const RunPlan *plan, Error *error)
{
    if (plan->kind == PLAY_TIME_TRIAL && !plan->game->race)
        return fail(error, "%s has no time trial, as it is not a race", plan->game->name);
    if (plan->kind == PLAY_TOUR && plan->overrides.count > 0)
        return fail(error, "--set does not go with a tour");
    return !plan->journey.text[0] || generate_check_game(plan->game, error);
}

Run *run_start(const RunPlan *plan, Error *error)
{
    if (!run_check_seats(plan->game, plan->roster.count, error) || !run_check_kind(plan, error))
        return NULL;
    Run *run = allocate(1, sizeof *run);
    run->plan = *plan;
    if (plan->roster.count == 0)
        run->plan.roster = roster_new(1);
    if (!(plan->kind == PLAY_TOUR ? begin_tour(run, error)
                                  : load_level(run, &plan->source, error))) {
        run_free(run);
        return NULL;
    }
    if (run->plan.source.text || run->plan.source.word.grade > 0)
        run->plan.source.text = (const char *)run->text.bytes; /* the run's own copy */
    note_statuses(run);
    return run;
}

void run_free(Run *run)
{
    if (!run)
        return;
    unload_level(run);
    free(run->tour);
    free(run);
}

Input run_bot(const Run *run, const Seat *seat)
{
    return run_is_between_levels(run) ? tour_bot(run->tour, seat->index)
                                      : run->game->bot(run->state, seat);
}

/* A stage that is played again is not made again. */
static void load_next_level(Run *run, bool is_same)
{
    const Tour *tour = run->tour;
    Buffer known = {0};
    if (is_same)
        buffer_add_text(&known, (const char *)run->text.bytes);
    else if (tour->table.is_journey && run->stages_from)
        recording_stage(run->stages_from, tour_stage_index(tour), &known);
    unload_level(run);
    if (known.size == 0 ||
        !load_level(run, &(LevelSource){.text = (const char *)known.bytes}, &(Error){0})) {
        unload_level(run);
        load_level(run, &tour_level(tour)->source, &(Error){0});
    }
    buffer_free(&known);
    assert(run->state);
}

static void tick_between_levels(Run *run, const Input *inputs)
{
    const int step = tour_level(run->tour)->source.word.stage.step;
    tour_tick(run->tour, inputs);
    if (run->tour->phase == TOUR_PLAYING)
        load_next_level(run, run->tour->turn == TOUR_REPEATS_LEVEL &&
                                 tour_level(run->tour)->source.word.stage.step == step);
}

static Input stand_in(const Run *run, const void *state, int seat)
{
    Input input = run_is_between_levels(run)
                      ? tour_bot(run->tour, seat)
                      : run->game->bot(state, &(Seat){.index = seat, .is_absent = true});
    input.absent = true;
    return input;
}

static void fill_in(const Run *run, const void *state, const Input *inputs, Input *filled)
{
    for (int seat = 0; seat < run_seats(run); seat++)
        filled[seat] = inputs[seat].absent ? stand_in(run, state, seat) : inputs[seat];
}

void run_tick_state(const Run *run, void *state, const Input *inputs)
{
    Input filled[SEAT_LIMIT] = {0};
    fill_in(run, state, inputs, filled);
    run->game->tick(state, filled);
}

void run_tick(Run *run, const Input *inputs)
{
    if (run_is_between_levels(run)) {
        Input filled[SEAT_LIMIT] = {0};
        fill_in(run, run->state, inputs, filled);
        tick_between_levels(run, filled);
    } else {
        run_tick_state(run, run->state, inputs);
        run->level_ticks++;
    }
    note_statuses(run);
    run->ticks++;
}

bool run_is_over(const Run *run)
{
    return run->tour ? run->tour->phase == TOUR_OVER : game_is_over(run->game, run->state);
}

bool run_has_winner(const Run *run)
{
    for (int seat = 0; seat < run_seats(run); seat++)
        if (run->statuses[seat].outcome == OUTCOME_WON)
            return true;
    return false;
}

uint64_t run_hash(const Run *run)
{
    Hash hash = {0};
    run->game->hash(run->state, &hash);
    if (run->tour)
        tour_hash(run->tour, &hash);
    return hash.value;
}

RaceStatus run_race_status(const Run *run, int seat)
{
    const Race *race = run->plan.game->race;
    return race && !run->tour ? race->status(run->state, seat) : (RaceStatus){0};
}

Checkpoint run_checkpoint(const Run *run)
{
    Checkpoint checkpoint = {.hash = run_hash(run)};
    for (int seat = 0; seat < run_seats(run); seat++) {
        const Status *status = &run->statuses[seat];
        checkpoint.results[seat] = (SeatResult){status->score, run_race_status(run, seat).time,
                                                status->outcome, status->medal};
    }
    return checkpoint;
}

Report run_report(const Run *run, int seat)
{
    const Game *game = run->game;
    Report report = {0};
    if (game->company)
        game->company->seat_report(run->state, seat, &report);
    else
        game->report(run->state, &report);
    return report;
}

const char *run_title(const Run *run)
{
    return run->level.title[0] ? run->level.title : run->plan.source.name;
}

TableKey run_table_key(const Run *run)
{
    const RunPlan *plan = &run->plan;
    return table_key_for(plan->kind, plan->game, plan->source.name,
                         run->tour ? run->tour->fingerprint : run->level.fingerprint,
                         plan->difficulty);
}
