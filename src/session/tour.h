/* A tour under way: which level is next, the table, and the choosing between two levels. A whole
 * tour is one run, and its choices are inputs like any others, so it is recorded, resumed and
 * verified as a level is. */
#ifndef SESSION_TOUR_H
#define SESSION_TOUR_H

#include "journey.h"
#include "offers.h"
#include "store/levels.h"

enum { TOUR_TALLY_TICKS = 90, TOUR_ENDING_TICKS = SECONDS(9) };

typedef enum TourPhase {
    TOUR_PLAYING,
    TOUR_TALLY,    /* the points are counted up, and input is ignored */
    TOUR_CHOOSING, /* each tick of input counts as one press, so it need not tick in between */
    TOUR_ENDING,   /* the second action skips it. A journey goes on after it */
    TOUR_OVER,
} TourPhase;

typedef struct TourLevel {
    LevelSource source;
    char title[LEVEL_TITLE_SIZE]; /* empty for a stage of a journey */
    Medal medal;                  /* that the first seat took */
} TourLevel;

typedef struct Chooser {
    Offers offers; /* none where there is only going on */
    int cursor;
    bool is_ready;
} Chooser;

typedef struct Tour {
    const TourRules *rules;
    Journey journey;                    /* without a word in a tour of the game's own levels */
    TourLevel levels[TOUR_LEVEL_LIMIT]; /* a journey keeps its present stage in the first */
    uint32_t fingerprint;               /* of all the levels; 0 for a journey */
    uint64_t seed;                      /* of the offers */

    TourTable table;
    int points_before[SEAT_LIMIT];  /* what each competitor had before the latest level */
    TourTurn turn;                  /* what came of that level */
    bool was_won;                   /* by any seat */
    int levels_played;              /* with those that were repeated */
    const Pick *taken[STAGE_LIMIT]; /* by the first seat, after each level that is done */

    TourPhase phase;
    int phase_ticks;
    bool is_at_fork; /* the choosing is of a road */
    Chooser choosers[SEAT_LIMIT];
} Tour;

/* The game's own rules for a tour, or plain ones if it has none. */
const TourRules *tour_rules(const Game *game);

/* A journey if there is a word. To be released with free(). NULL if the game has no level to tour.
 */
Tour *tour_new(const Game *game, JourneyWord word, const Roster *roster, uint64_t seed,
               Error *error);

/* Of the tour of a game's own levels; 0 if it has none. */
uint32_t tour_fingerprint(const Game *game);

/* One word, for the score table. */
const char *tour_name(const Tour *tour);

/* "Tour", or "Journey +otter". */
Phrase tour_title(const Tour *tour);

/* Up to 4 lines of 31 columns. */
const char *tour_about(const Game *game, bool is_journey);

/* The level that is being played, or is next. */
const TourLevel *tour_level(const Tour *tour);

/* What a recording knows that stage of a journey by. */
int tour_stage_index(const Tour *tour);

/* Whether no level is left to play. */
bool tour_is_played_out(const Tour *tour);

/* Scores a level that is over, from its state and its statuses, and begins the next phase. */
void tour_end_level(Tour *tour, const void *state, const Status *statuses);

/* Ticks any phase but TOUR_PLAYING. The tick may begin that phase. */
void tour_tick(Tour *tour, const Input *inputs);
Input tour_bot(const Tour *tour, int seat);

static inline bool tour_has_offers(const Tour *tour)
{
    return tour->choosers[0].offers.count > 0;
}

int tour_place(const Tour *tour, int competitor);

/* Puts the tour's result in place of the level's. */
void tour_amend_status(const Tour *tour, int seat, Status *status);
void tour_hash(const Tour *tour, Hash *hash);

#endif
