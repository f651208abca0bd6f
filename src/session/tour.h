/* A tour under way: which level is next, the table, and the choosing between two levels. A whole
 * tour is one run, and its choices are inputs like any others, so it is recorded, resumed and
 * verified as a level is. */
#ifndef SESSION_TOUR_H
#define SESSION_TOUR_H

#include "store/levels.h"

#include <arcade/tour.h>

enum { TOUR_TALLY_TICKS = 90, TOUR_ENDING_TICKS = SECONDS(9) };

/* The row of a seat's list that follows the offers. */
enum { ROW_GO_ON = OFFER_LIMIT };

typedef enum TourPhase {
    TOUR_PLAYING,
    TOUR_TALLY,    /* the points are counted up, and input is ignored */
    TOUR_CHOOSING, /* each tick of input counts as one press, so it need not tick in between */
    TOUR_ENDING,   /* the second action skips it */
    TOUR_OVER,
} TourPhase;

typedef struct TourLevel {
    LevelSource source;
    char title[LEVEL_TITLE_SIZE];
    Medal medal; /* that the first seat took */
} TourLevel;

typedef struct Tour {
    const TourRules *rules;
    TourLevel levels[TOUR_LEVEL_LIMIT];
    uint32_t fingerprint; /* of all the levels */

    TourTable table;
    int points_before[SEAT_LIMIT]; /* what each competitor had before the latest level */
    TourTurn turn;                 /* what came of that level */
    bool was_won;                  /* by any seat */
    int levels_played;             /* with those that were repeated */

    TourPhase phase;
    int phase_ticks;
    int rows[SEAT_LIMIT]; /* that each seat has chosen */
    bool is_ready[SEAT_LIMIT];
} Tour;

/* The game's own rules for a tour, or plain ones if it has none. */
const TourRules *tour_rules(const Game *game);

/* To be released with free(). NULL if the game has no level to tour. */
Tour *tour_new(const Game *game, const Roster *roster, Error *error);

/* The level that is being played, or is next. */
const TourLevel *tour_level(const Tour *tour);

/* Scores a level that is over, from its state and its statuses, and begins the next phase. */
void tour_end_level(Tour *tour, const void *state, const Status *statuses);

/* Ticks any phase but TOUR_PLAYING. The tick may begin that phase. */
void tour_tick(Tour *tour, const Input *inputs);
Input tour_bot(const Tour *tour, int seat);

bool tour_has_offers(const Tour *tour);
int tour_place(const Tour *tour, int competitor);

/* Puts the tour's result in place of the level's. */
void tour_amend_status(const Tour *tour, int seat, Status *status);
void tour_hash(const Tour *tour, Hash *hash);

#endif
