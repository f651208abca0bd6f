/* The bot's ghost of a medal. */
#include "session/games.h"
#include "session/medal_ghost.h"
#include "support/runs.h"
#include "support/test.h"

TEST_EACH(the_ghosts_laps_add_up_to_the_medals_time, 2 * MEDAL_GOLD)
{
    const Medal medal = MEDAL_BRONZE + each / 2;
    Run *run = run_of_level(game_named("racer"), each % 2 ? "harbour" : "hill-climb", 1);
    const RaceStatus status = run_race_status(run, 0);
    RivalLap ghost = {0};
    ck_assert(medal_ghost_make(&ghost, &run->plan, medal));
    const int short_by = status.medal_times[medal] - hundredths_of(ghost.lap.ticks * status.laps);
    ck_assert(short_by >= 0 && short_by <= 2 * status.laps);
    EXPECT_TEXT(ghost.name, "bot");
    EXPECT_TEXT(ghost.name, medal_names[medal]);
    lap_free(&ghost.lap);
    run_free(run);
}
