/* What a player may choose between the levels of a tour. A pick changes a rule of the game for the
 * seat that holds it. The host makes the offers, and the game reads what is held from
 * `setup_picks` in tour.h. */
#ifndef ARCADE_PICKS_H
#define ARCADE_PICKS_H

#include <arcade/palette.h>

#include <stdbool.h>
#include <stdint.h>

enum { PICK_LIMIT = 32 };

/* A bit for each pick. */
typedef uint32_t PickSet;

static inline PickSet pick_set_of(int pick)
{
    return (PickSet)1 << pick;
}

static inline bool has_pick(PickSet set, int pick)
{
    return (set & pick_set_of(pick)) != 0;
}

static inline bool has_pair(PickSet set, int first, int second)
{
    return has_pick(set, first) && has_pick(set, second);
}

/* A card's lines are 22 columns wide. */
typedef struct Pick {
    const char *name; /* up to 10 columns */
    Colour colour;
    int worth;           /* to the bot, which takes the most that it is offered. 10 is usual */
    const char *effect;  /* up to three lines */
    const char *picture; /* up to four */
    const char *price;   /* optional: one line */
    PickSet clashes;     /* optional: picks that it makes useless, and is not offered with */
} Pick;

/* What two picks do together. */
typedef struct PickPair {
    int first, second;
    int worth;          /* beyond that of the two */
    const char *effect; /* up to three lines, with the other's name before it */
} PickPair;

typedef struct Picks {
    const Pick *items; /* so many that any six leave three to offer, and at most PICK_LIMIT */
    int count;
    const PickPair *pairs;
    int pair_count;
} Picks;

#endif
