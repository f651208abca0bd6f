#include "run.h"

#include "roster.h"

#include <stdlib.h>

static bool load(Run *run, Error *error)
{
    const RunPlan *plan = &run->plan;
    const LevelFormat *format = &plan->game->format;
    if (!level_parse(&run->level, format, (const char *)run->text.bytes, (size_t)run->text.size,
                     error))
        return false;
    for (int i = 0; i < plan->overrides.count; i++)
        if (!level_override(&run->level, format, plan->overrides.texts[i], error))
            return false;
    const Setup setup = {&run->level, sprites_of(plan->game), plan->seed, plan->difficulty,
                         &plan->roster};
    run->state = plan->game->start(&setup, error);
    return run->state != NULL;
}

static void note_statuses(Run *run)
{
    const Game *game = run->plan.game;
    for (int seat = 0; seat < run_seats(run); seat++)
        run->statuses[seat] =
            game->seat_status ? game->seat_status(run->state, seat) : game->status(run->state);
}

bool run_check_seats(const Game *game, int seats, Error *error)
{
    if (seats <= int_max(1, game->most_seats))
        return true;
    if (game->most_seats <= 1)
        return fail(error, "%s is for one player", game->name);
    return fail(error, "%s takes at most %d players", game->name, game->most_seats);
}

Run *run_start(const RunPlan *plan, Error *error)
{
    if (!run_check_seats(plan->game, plan->roster.count, error))
        return NULL;
    Run *run = allocate(1, sizeof *run);
    run->plan = *plan;
    if (plan->roster.count == 0)
        run->plan.roster = roster_new(1);
    if (source_read(&plan->source, &run->text, error) && !load(run, error))
        error_name_file(error, plan->source.path.text);
    if (!run->state) {
        run_free(run);
        return NULL;
    }
    if (plan->source.text)
        run->plan.source.text = (const char *)run->text.bytes; /* the run's own copy */
    note_statuses(run);
    return run;
}

void run_free(Run *run)
{
    if (!run)
        return;
    if (run->state)
        run->plan.game->stop(run->state);
    level_free(&run->level);
    buffer_free(&run->text);
    free(run);
}

void run_tick(Run *run, const Input *inputs)
{
    const Game *game = run->plan.game;
    Input filled[SEAT_LIMIT] = {0};
    for (int seat = 0; seat < run_seats(run); seat++) {
        filled[seat] = inputs[seat].absent
                           ? game->bot(run->state, &(Seat){.index = seat, .is_absent = true})
                           : inputs[seat];
        filled[seat].absent = inputs[seat].absent;
    }
    game->tick(run->state, filled);
    note_statuses(run);
    run->ticks++;
}

bool run_is_over(const Run *run)
{
    const Game *game = run->plan.game;
    return game->is_over ? game->is_over(run->state) : run->statuses[0].outcome != OUTCOME_PLAYING;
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
    run->plan.game->hash(run->state, &hash);
    return hash.value;
}

bool run_holds_fire(const Run *run, int seat)
{
    const Game *game = run->plan.game;
    return game->holds_fire && game->holds_fire(run->state, seat);
}

Checkpoint run_checkpoint(const Run *run)
{
    Checkpoint checkpoint = {.hash = run_hash(run)};
    for (int seat = 0; seat < run_seats(run); seat++) {
        const Status *status = &run->statuses[seat];
        checkpoint.results[seat] =
            (SeatResult){status->score, status->time, status->outcome, status->medal};
    }
    return checkpoint;
}

Report run_report(const Run *run, int seat)
{
    const Game *game = run->plan.game;
    Report report = {0};
    if (game->seat_report)
        game->seat_report(run->state, seat, &report);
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
    TableKey key = {.fingerprint = run->level.fingerprint,
                    .difficulty = run->plan.difficulty,
                    .rules_version = run->plan.game->rules_version};
    TEXT_SET(key.game, "%s", run->plan.game->name);
    TEXT_SET(key.level, "%s", run->plan.source.name);
    return key;
}
