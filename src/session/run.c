#include "run.h"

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
    const Setup setup = {&run->level, sprites_of(plan->game), plan->seed, plan->difficulty};
    run->state = plan->game->start(&setup, error);
    return run->state != NULL;
}

Run *run_start(const RunPlan *plan, Error *error)
{
    Run *run = allocate(1, sizeof *run);
    run->plan = *plan;
    if (source_read(&plan->source, &run->text, error) && !load(run, error))
        error_name_file(error, plan->source.path.text);
    if (!run->state) {
        run_free(run);
        return NULL;
    }
    if (plan->source.text)
        run->plan.source.text = (const char *)run->text.bytes; /* the run's own copy */
    run->status = plan->game->status(run->state);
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

void run_tick(Run *run, Input input)
{
    const Input inputs[SEAT_LIMIT] = {input};
    run->plan.game->tick(run->state, inputs);
    run->status = run->plan.game->status(run->state);
    run->ticks++;
}

bool run_is_over(const Run *run)
{
    return run->status.outcome != OUTCOME_PLAYING;
}

uint64_t run_hash(const Run *run)
{
    Hash hash = {0};
    run->plan.game->hash(run->state, &hash);
    return hash.value;
}

bool run_holds_fire(const Run *run)
{
    const Game *game = run->plan.game;
    return game->holds_fire && game->holds_fire(run->state, 0);
}

Checkpoint run_checkpoint(const Run *run)
{
    const Status *status = &run->status;
    return (Checkpoint){run_hash(run), status->score, status->time, status->outcome, status->medal};
}

Report run_report(const Run *run)
{
    Report report = {0};
    run->plan.game->report(run->state, &report);
    return report;
}

const char *run_title(const Run *run)
{
    return run->level.title[0] ? run->level.title : run->plan.source.name;
}

AutoPlayer auto_player_new(AutoPlayerKind kind, uint64_t seed, bool wheel)
{
    return (AutoPlayer){.kind = kind, .wheel = wheel, .random = {~seed}};
}

Input auto_player_input(AutoPlayer *player, const Run *run)
{
    if (player->kind == PLAYER_BOT)
        return run->plan.game->bot(run->state, &(Seat){.wheel = player->wheel});

    /* A hand that mashes about five times a second. Changing every tick would go nowhere. */
    if (player->kind == PLAYER_RANDOM && random_below(&player->random, TICKS_PER_SECOND / 5) == 0) {
        player->held.x = random_between(&player->random, -1, 1);
        player->held.y = random_between(&player->random, -1, 1);
        player->held.act = random_below(&player->random, 3) == 0;
        player->held.wheel = player->wheel;
    }
    return player->held;
}
