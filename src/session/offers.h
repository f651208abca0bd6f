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
    int pick; /* of the game's picks, or NO_PICK */
} Offer;

typedef struct Offers {
    Offer items[OFFER_LIMIT];
    int count;
    int replaced; /* the pick that would go from a full hand, or NO_PICK */
} Offers;

/* Picks that are not held, of which the partners of those that are come more often. With a full
 * hand a new pick takes the place of one, and the last offer is to stay as one is. */
Offers offers_of_picks(const Picks *picks, PickSet held, bool has_life, Random random);
Offers offers_of_roads(void);

/* Moves on to the next pick of the hand, as the one that would go. */
void offers_replace_next(Offers *offers, PickSet held);

/* The picks that would be held after one of the offers. */
PickSet offers_hand_after(const Offers *offers, int index, PickSet held);

/* A road is for the whole company, so it changes no competitor. */
void offers_take(const Offers *offers, int index, Competitor *competitor);

/* The index of the offer that is worth the most. It also sets the pick that had best go for it. */
int offers_find_best(Offers *offers, const Picks *picks, const Competitor *competitor);

#endif
