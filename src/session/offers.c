#include "offers.h"

enum { PARTNER_WEIGHT = 3 };

static const Pick cards[] = {
    [OFFER_LIFE] = {"Spare Life", GREEN, .worth = 18, "One more life.",
                    " .-. .-.\n"
                    "(   '   )\n"
                    " '.   .'\n"
                    "   '.'"},
    [OFFER_STAY] = {"Stay", SILVER, .worth = 0, "Keep the picks that you have.",
                    " .-----.\n"
                    " | === |\n"
                    " '-----'"},
    [OFFER_SAFE_ROAD] = {"Low Road", GREEN, .worth = 1, "The usual next stage.",
                         "\n"
                         "   .    \\|/    .\n"
                         "= = = = = = = = = =\n"
                         " \\|/     .    \\|/"},
    [OFFER_HARD_ROAD] = {"High Road", ORANGE, .worth = 0,
                         "Win double points and a life. Or lose a life, and take the low road.",
                         "        /\\  = = =\n"
                         "   /\\  /= = \\/\\\n"
                         "  /= = =     \\ \\\n"
                         "= =    /      \\ \\",
                         "A much harder stage"},
};

static Offer plain_offer(OfferKind kind)
{
    return (Offer){kind, &cards[kind], NO_PICK};
}

static int count_picks(PickSet set)
{
    int count = 0;
    for (int pick = 0; pick < PICK_LIMIT; pick++)
        count += has_pick(set, pick) ? 1 : 0;
    return count;
}

PickSet offers_hand_after(const Offers *offers, int index, PickSet held)
{
    const int pick = offers->items[index].pick;
    if (pick == NO_PICK)
        return held;
    return (offers->replaced == NO_PICK ? held : held & ~pick_set_of(offers->replaced)) |
           pick_set_of(pick);
}

void offers_replace_next(Offers *offers, PickSet held)
{
    for (int step = 1; step < PICK_LIMIT && offers->replaced != NO_PICK; step++)
        if (has_pick(held, (offers->replaced + step) % PICK_LIMIT)) {
            offers->replaced = (offers->replaced + step) % PICK_LIMIT;
            return;
        }
}

static PickSet pool_for(const Picks *picks, PickSet held)
{
    PickSet pool = 0;
    PickSet barred = held;
    for (int pick = 0; pick < picks->count; pick++) {
        pool |= picks->items[pick].clashes & held ? 0 : pick_set_of(pick);
        barred |= has_pick(held, pick) ? picks->items[pick].clashes : 0;
    }
    return pool & ~barred;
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
    PickSet pool = pool_for(picks, held);
    PickSet offered = 0;
    Offers offers = {.count = OFFER_LIMIT, NO_PICK};
    for (int i = 0; i < OFFER_LIMIT; i++) {
        const int pick = draw_pick(&pool, partners, &random);
        offers.items[i] = (Offer){OFFER_PICK, &picks->items[pick], pick};
        offered |= pick_set_of(pick);
    }

    /* The pick that is marked to go is none that an offer would pair with. */
    PickSet spare = held & ~partners_of(picks, offered);
    if (is_full)
        offers.replaced = draw_pick(spare ? &spare : &held, ~partners, &random);
    if (has_life || is_full)
        offers.items[OFFER_LIMIT - 1] = plain_offer(has_life ? OFFER_LIFE : OFFER_STAY);
    return offers;
}

Offers offers_of_roads(void)
{
    return (Offers){{plain_offer(OFFER_SAFE_ROAD), plain_offer(OFFER_HARD_ROAD)}, 2, NO_PICK};
}

void offers_take(const Offers *offers, int index, Competitor *competitor)
{
    competitor->picks = offers_hand_after(offers, index, competitor->picks);
    if (offers->items[index].kind == OFFER_LIFE)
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
static int worth_of_offer(const Offers *offers, int index, const Picks *picks,
                          const Competitor *competitor)
{
    const Offer offer = offers->items[index];
    if (offer.kind == OFFER_PICK)
        return worth_of_hand(picks, offers_hand_after(offers, index, competitor->picks)) -
               worth_of_hand(picks, competitor->picks);
    return offer.card->worth / (offer.kind == OFFER_LIFE ? int_max(1, competitor->lives) : 1);
}

/* Of equals it keeps the first that it meets, which needs the fewest keys. */
int offers_find_best(Offers *offers, const Picks *picks, const Competitor *competitor)
{
    Offers trial = *offers;
    int best = 0;
    int most = INT32_MIN;
    for (int turn = 0; turn < HELD_PICK_LIMIT; turn++) {
        for (int i = 0; i < trial.count; i++)
            if (worth_of_offer(&trial, i, picks, competitor) > most) {
                most = worth_of_offer(&trial, i, picks, competitor);
                best = i;
                offers->replaced = trial.replaced;
            }
        offers_replace_next(&trial, competitor->picks);
    }
    return best;
}
