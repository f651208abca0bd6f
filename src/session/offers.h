/* What a seat is offered between two levels of a tour, and what each offer is worth to the bot. */
#ifndef SESSION_OFFERS_H
#define SESSION_OFFERS_H

#include <arcade/random.h>
#include <arcade/tour.h>

enum {
    OFFER_LIMIT = 3,
    HELD_PICK_LIMIT = 6, /* or all long tours would end with the same picks */
    NO_PICK = -1
};

typedef enum OfferKind {
    OFFER_PICK,
    OFFER_LIFE,
    OFFER_STAY,
    OFFER_SAFE_ROAD,
    OFFER_HARD_ROAD
} OfferKind;

typedef struct Offer {
    OfferKind kind;
    const Pick *card;
    int pick, replaced; /* of the game's picks, or NO_PICK */
} Offer;

typedef struct Offers {
    Offer items[OFFER_LIMIT];
    int count;
} Offers;

/* Picks that are not held, of which the partners of those that are come more often. With a full
 * hand each takes the place of one, and the last offer is to stay as one is. */
Offers offers_of_picks(const Picks *picks, PickSet held, bool has_life, Random random);
Offers offers_of_roads(void);

/* A road is for the whole company, so it changes no competitor. */
void offer_take(Offer offer, Competitor *competitor);

/* The index of the offer that is worth the most. */
int offers_find_best(const Offers *offers, const Picks *picks, const Competitor *competitor);

/* The held pick with which an offer would make a pair, or NO_PICK. */
int offer_partner(Offer offer, const PickPair *pair, PickSet held);

#endif
