/* The part of a game that says what carries over in its tours. A tour is levels in a row, as one
 * contest: the game's own, or in a journey generated ones that grow harder until it is lost. The
 * host runs it: the order, the table between levels, the choosing, the ending and the top ten. A
 * game that gives no TourRules has a tour of its goal levels, which adds up the scores and ends at
 * a loss. A game that has a generator has journeys. */
#ifndef ARCADE_TOUR_H
#define ARCADE_TOUR_H

#include <arcade/game.h>
#include <arcade/picks.h>

enum { CARRIED_LIMIT = 8, TOUR_LEVEL_LIMIT = 24 };

typedef struct Competitor {
    SeatIdentity identity;
    int points; /* that the tour is ranked by */
    int lives;  /* 0 in a tour that does not count them */
    PickSet picks;
    int carried[CARRIED_LIMIT]; /* the game's own; all 0 at first, and throughout a journey */
} Competitor;

/* The seats come first. A game may add its rivals after them. */
struct TourTable {
    bool is_journey;
    int levels_done, level_count; /* a journey may go on past the count */
    int seat_count, count;
    Competitor competitors[SEAT_LIMIT];
};

static inline bool setup_is_journey(const Setup *setup)
{
    return setup->tour && setup->tour->is_journey;
}

static inline PickSet setup_picks(const Setup *setup, int seat)
{
    return setup->tour ? setup->tour->competitors[seat].picks : 0;
}

/* The lives that a seat brings in, or else those that the level gives. */
static inline int setup_lives(const Setup *setup, int seat, int of_level)
{
    const int lives = setup->tour ? setup->tour->competitors[seat].lives : 0;
    return lives > 0 ? lives : of_level;
}

typedef enum TourTurn { TOUR_GOES_ON, TOUR_REPEATS_LEVEL, TOUR_IS_LOST } TourTurn;

struct TourRules {
    /* Of the tour of the game's own levels. */
    const char *name;  /* one word, for the score table */
    const char *about; /* up to 4 lines of 31 columns */
    NameList levels;   /* none for every built-in goal level. They keep the order of the menu */
    int lives;         /* that each seat starts with, if the tour counts them */
    bool is_together;  /* players in company win or lose as one */

    /* Brings the table up to date from a level that is over; `start` gets it in the next Setup.
     * Without this, scores are added up and a loss ends the tour. */
    TourTurn (*carry_over)(const void *state, TourTable *table);

    /* Optional: what a competitor carries, in up to 34 columns. */
    Phrase (*describe)(const TourTable *table, int competitor);

    /* Of a journey, and optional. A stage that no seat wins costs each a life, or as many as it
     * lost in play. */
    int (*lives_lost)(const void *state, int seat);
    const char *event; /* what every fourth stage is: "a mothership" */

    /* Of both, and optional. The ending has a picture of up to 60 columns and 12 rows, and a line
     * under it. */
    const Picks *picks;
    const char *ending, *epilogue;
    Colour ending_colour;
};

#endif
