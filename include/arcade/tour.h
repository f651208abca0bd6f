/* The part of a game that says what carries over in its tour. A tour is the game's levels in a row,
 * as one contest. The host runs it: the order, the table between levels, the choosing, the ending
 * and the top ten. A game that gives no TourRules has a tour of its goal levels, which adds up the
 * scores and ends at a loss. */
#ifndef ARCADE_TOUR_H
#define ARCADE_TOUR_H

#include <arcade/game.h>

enum { CARRIED_LIMIT = 8, OFFER_LIMIT = 3, TOUR_LEVEL_LIMIT = 24 };

typedef struct Competitor {
    SeatIdentity identity;
    int points;                 /* that the tour is ranked by */
    int carried[CARRIED_LIMIT]; /* the game's own; all 0 at first */
} Competitor;

/* The seats come first. A game may add its rivals after them. */
struct TourTable {
    int levels_done, level_count;
    int seat_count, count;
    Competitor competitors[SEAT_LIMIT];
};

typedef enum TourTurn { TOUR_GOES_ON, TOUR_REPEATS_LEVEL, TOUR_IS_LOST } TourTurn;

/* Something that a seat may choose between two levels. */
typedef struct Offer {
    char name[24], effect[48];
    bool is_open; /* it can be had now */
} Offer;

struct TourRules {
    const char *name;  /* one word, for the score table */
    const char *title; /* up to 18 columns */
    const char *about; /* up to 4 lines of 31 columns */
    NameList levels;   /* none for every built-in goal level. They keep the order of the menu */
    bool is_together;  /* players in company win or lose as one */

    /* Brings the table up to date from a level that is over; `start` gets it in the next Setup.
     * Without this, scores are added up and a loss ends the tour. */
    TourTurn (*carry_over)(const void *state, TourTable *table);

    /* Optional: what a competitor carries, in up to 34 columns. */
    Phrase (*describe)(const TourTable *table, int competitor);

    /* Optional, and both or neither. A seat has OFFER_LIMIT offers. It takes as many as stay open,
     * or with `offers_one_choice` exactly one. */
    Offer (*offer)(const TourTable *table, int seat, int index);
    void (*take_offer)(TourTable *table, int seat, int index);
    bool offers_one_choice;

    /* Optional: the ending's picture, of up to 60 columns and 12 rows, and a line under it.
     */
    const char *ending, *epilogue;
    Colour ending_colour;
};

#endif
