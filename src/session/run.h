/* One play of a level or a tour: the game and its seats, with nothing stored or shown. */
#ifndef SESSION_RUN_H
#define SESSION_RUN_H

#include "play_kind.h"
#include "store/recorder.h"
#include "tour.h"

#include <arcade/art.h>
#include <arcade/race.h>

/* On a crowded level a seed may leave no room for the last ball or blob. The game then starts as it
 * does with this seed, so a level that starts with this one starts with all. */
enum { FALLBACK_SEED = 1 };

/* Everything but the inputs that decides how a run goes. */
typedef struct RunPlan {
    const Game *game;
    LevelSource source;
    uint64_t seed;
    Difficulty difficulty;
    Overrides overrides;
    Roster roster;        /* one seat, if it is left empty */
    PlayKind kind;        /* a tour takes no source */
    JourneyWord journey;  /* makes a tour a journey */
    bool is_from_another; /* so the level is held to the limits of cost.h */
} RunPlan;

typedef struct Run {
    RunPlan plan;
    Buffer text;
    Level level;
    const Game *game; /* the table that plays the level: the plan's, or one of its styles */
    Art art;          /* of that table; zeroed if it has none */
    void *state;
    int ticks, level_ticks;

    Status statuses[SEAT_LIMIT];
    Tour *tour; /* NULL unless it is one. The level, its text and its state are then the latest */

    /* Optional, and borrowed: the stages of a journey are taken from here, which is far quicker
     * than making them again, and proves nothing of them. */
    const Recording *stages_from;
} Run;

/* NULL if the level cannot be played, or not by so many. */
Run *run_start(const RunPlan *plan, Error *error);
void run_free(Run *run);

/* These fail if a game does not take so many seats, or has no such kind of play. */
bool run_check_seats(const Game *game, int seats, Error *error);
bool run_check_kind(const RunPlan *plan, Error *error);

static inline int run_seats(const Run *run)
{
    return run->plan.roster.count;
}

/* An input for each seat. The bot plays for those that are absent. */
void run_tick(Run *run, const Input *inputs);

/* The same for a copy of the level's state, and nothing else. */
void run_tick_state(const Run *run, void *state, const Input *inputs);

Input run_bot(const Run *run, const Seat *seat);

/* Whether a tour is between two levels, or past the last. */
static inline bool run_is_between_levels(const Run *run)
{
    return run->tour && run->tour->phase != TOUR_PLAYING;
}

/* A seat's own outcome may be decided before the run is over. */
bool run_is_over(const Run *run);
bool run_has_winner(const Run *run);
uint64_t run_hash(const Run *run);
Checkpoint run_checkpoint(const Run *run);
Report run_report(const Run *run, int seat);

/* All zero, unless the run is a single race. */
RaceStatus run_race_status(const Run *run, int seat);

/* The title that the level gives itself, or else its name. */
const char *run_title(const Run *run);

/* The table that the run belongs in, if it is played alone. */
TableKey run_table_key(const Run *run);

#endif
