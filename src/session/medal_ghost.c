#include "medal_ghost.h"

#include <arcade/names.h>

enum { LAPS_DRIVEN = 2 }; /* the first begins at rest */

static Lap drive_best_lap(Run *run)
{
    LapTracker laps = {0};
    while (!run_is_over(run) && laps.laps_done < LAPS_DRIVEN && run->ticks < LAP_TICK_LIMIT) {
        const Input input = run_bot(run, &(Seat){0});
        run_tick(run, &input);
        laps_follow(&laps, run_race_status(run, 0));
    }
    lap_free(&laps.current);
    return laps.best;
}

bool medal_ghost_make(RivalLap *ghost, const RunPlan *race, Medal medal)
{
    RunPlan plan = *race;
    plan.kind = PLAY_TIME_TRIAL;
    Run *run = run_start(&plan, &(Error){0});
    if (!run)
        return false;
    Lap driven = drive_best_lap(run);
    const RaceStatus status = run_race_status(run, 0);
    run_free(run);
    if (driven.ticks == 0)
        return false;

    const int64_t ticks = (int64_t)status.medal_times[medal] * TICKS_PER_SECOND / 100 / status.laps;
    lap_free(&ghost->lap);
    for (int64_t tick = 0; tick < ticks && tick < LAP_TICK_LIMIT; tick++)
        lap_add(&ghost->lap, driven.poses[tick * driven.ticks / ticks]);
    TEXT_SET(ghost->name, "bot: %s", medal_names[medal]);
    lap_free(&driven);
    return true;
}
