#include "offers.h"

enum { PARTNER_WEIGHT = 3 };

static const Pick cards[] = {
    [OFFER_LIFE] = {"Spare Life", GREEN, 18, "One more life.",
                    " .-. .-.\n"
                    "(   '   )\n"
                    " '.   .'\n"
                    "   '.'"},
    [OFFER_STAY] = {"Stay", SILVER, 0, "Keep the picks that you have.",
                    " .-----.\n"
                    " | === |\n"
                    " '-----'"},
    [OFFER_SAFE_ROAD] = {"Low Road", GREEN, 1, "The usual next stage.",
                         "\n"
                         "   .    \\|/    .\n"
                         "= = = = = = = = = =\n"
                         " \\|/     .    \\|/"},
    [OFFER_HARD_ROAD] = {"High Road", ORANGE, 0, "A win pays double points, and gives a life.",
                         "        /\\  = = =\n"
                         "   /\\  /= = \\/\\\n"
                         "  /= = =     \\ \\\n"
                         "= =    /      \\ \\",
                         "A much harder stage"},
};

static Offer plain_offer(OfferKind kind)
{
    return (Offer){kind, &cards[kind], NO_PICK, NO_PICK};
}

static int count_picks(PickSet set)
{
    int count = 0;
    for (int pick = 0; pick < PICK_LIMIT; pick++)
        count += has_pick(set, pick) ? 1 : 0;
    return count;
}

static PickSet held_after(Offer offer, PickSet held)
{
    if (offer.replaced != NO_PICK)
        held &= ~pick_set_of(offer.replaced);
    return offer.pick == NO_PICK ? held : held | pick_set_of(offer.pick);
}

int offer_partner(Offer offer, const PickPair *pair, PickSet held)
{
    const int other = offer.pick == pair->first ? pair->second : pair->first;
    const bool is_in_pair = offer.pick == pair->first || offer.pick == pair->second;
    return is_in_pair && has_pick(held_after(offer, held), other) ? other : NO_PICK;
}

static PickSet partners_of(const Picks *picks, PickSet held)
{
    PickSet partners = 0;
    for (const PickPair *pair = picks->pairs; pair < picks->pairs + picks->pair_count; pair++) {
        partners |= has_pick(held, pair->first) ? pick_set_of(pair->second) : 0;
        partners |= has_pick(held, pair->second) ? pick_set_of(pair->first) : 0;
    }
    return partners;
}

/* Takes one pick out of a pool that is not empty. */
static int draw_pick(PickSet *pool, PickSet favoured, Random *random)
{
    int weights[PICK_LIMIT] = {0};
    for (int pick = 0; pick < PICK_LIMIT; pick++)
        if (has_pick(*pool, pick))
            weights[pick] = has_pick(favoured, pick) ? PARTNER_WEIGHT : 1;
    const int pick = random_weighted(random, weights, PICK_LIMIT);
    *pool &= ~pick_set_of(pick);
    return pick;
}

Offers offers_of_picks(const Picks *picks, PickSet held, bool has_life, Random random)
{
    const bool is_full = count_picks(held) >= HELD_PICK_LIMIT;
    const PickSet partners = partners_of(picks, held);
    PickSet pool = ~held & ~(PickSet)0 >> (PICK_LIMIT - picks->count);
    PickSet replaceable = held;
    Offers offers = {.count = OFFER_LIMIT};
    for (int i = 0; i < OFFER_LIMIT; i++) {
        const int pick = draw_pick(&pool, partners, &random);
        offers.items[i] = (Offer){OFFER_PICK, &picks->items[pick], pick,
                                  is_full ? draw_pick(&replaceable, ~partners, &random) : NO_PICK};
    }
    if (has_life || is_full)
        offers.items[OFFER_LIMIT - 1] = plain_offer(has_life ? OFFER_LIFE : OFFER_STAY);
    return offers;
}

Offers offers_of_roads(void)
{
    return (Offers){{plain_offer(OFFER_SAFE_ROAD), plain_offer(OFFER_HARD_ROAD)}, 2};
}

void offer_take(Offer offer, Competitor *competitor)
{
    competitor->picks = held_after(offer, competitor->picks);
    if (offer.kind == OFFER_LIFE)
        competitor->lives++;
}

static int worth_of_hand(const Picks *picks, PickSet held)
{
    int worth = 0;
    for (int pick = 0; pick < picks->count; pick++)
        worth += has_pick(held, pick) ? picks->items[pick].worth : 0;
    for (const PickPair *pair = picks->pairs; pair < picks->pairs + picks->pair_count; pair++)
        worth += has_pair(held, pair->first, pair->second) ? pair->worth : 0;
    return worth;
}

/* A life is worth the more, the fewer are left. */
static int worth_of_offer(Offer offer, const Picks *picks, const Competitor *competitor)
{
    if (offer.kind == OFFER_PICK)
        return worth_of_hand(picks, held_after(offer, competitor->picks)) -
               worth_of_hand(picks, competitor->picks);
    return offer.card->worth / (offer.kind == OFFER_LIFE ? int_max(1, competitor->lives) : 1);
}

int offers_find_best(const Offers *offers, const Picks *picks, const Competitor *competitor)
{
    int best = 0;
    for (int i = 1; i < offers->count; i++)
        if (worth_of_offer(offers->items[i], picks, competitor) >
            worth_of_offer(offers->items[best], picks, competitor))
            best = i;
    return best;
}
