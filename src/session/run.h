/* One play of one level: the game and its seats, with nothing stored and nothing shown. */
#ifndef SESSION_RUN_H
#define SESSION_RUN_H

#include "store/recorder.h"

/* Everything but the inputs that decides how a run goes. */
typedef struct RunPlan {
    const Game *game;
    LevelSource source;
    uint64_t seed;
    Difficulty difficulty;
    Overrides overrides;
    Roster roster; /* one seat, if it is left empty */
} RunPlan;

typedef struct Run {
    RunPlan plan;
    Buffer text;
    Level level;
    void *state;
    int ticks;
    Status statuses[SEAT_LIMIT];
} Run;

/* NULL if the level cannot be played, or not by so many. */
Run *run_start(const RunPlan *plan, Error *error);
void run_free(Run *run);

/* Fails if a game does not take so many seats. */
bool run_check_seats(const Game *game, int seats, Error *error);

static inline int run_seats(const Run *run)
{
    return run->plan.roster.count;
}

/* An input for each seat. The bot plays for those that are absent. */
void run_tick(Run *run, const Input *inputs);

/* A seat's own outcome may be decided before this. */
bool run_is_over(const Run *run);
bool run_has_winner(const Run *run);
uint64_t run_hash(const Run *run);
Checkpoint run_checkpoint(const Run *run);
Report run_report(const Run *run, int seat);

/* Whether a seat's auto-fire should wait. */
bool run_holds_fire(const Run *run, int seat);

/* The title that the level gives itself, or else its name. */
const char *run_title(const Run *run);

/* The table that the run belongs in, if it is played alone. */
TableKey run_table_key(const Run *run);

#endif
