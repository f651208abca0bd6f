#include "attempt.h"

#include <arcade/editing.h>

void attempt_follow(Attempt *attempt, const Run *run)
{
    const Editing *editing = run->plan.game->editing;
    const Status *status = &run->statuses[0];
    if (run->ticks == 1) {
        attempt_free(attempt);
        if (editing->piece_at)
            attempt->line = sheet_new(status->world.x, status->world.y);
    }
    attempt->result =
        (SeatResult){status->score, run_race_status(run, 0).time, status->outcome, status->medal};
    if (!editing->piece_at)
        return;
    const Point cell = cell_of(editing->piece_at(run->state, &run->level));
    if (sheet_holds(&attempt->line, cell))
        attempt->line.cells[cell.y * attempt->line.width + cell.x] = true;
}

void attempt_free(Attempt *attempt)
{
    sheet_free(&attempt->line);
    *attempt = (Attempt){0};
}
