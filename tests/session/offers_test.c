/* What may be offered, for any hand. */
#include "session/games.h"
#include "session/tour.h"
#include "support/test.h"

TEST_EACH(offers_differ_and_are_not_held_and_no_hand_grows_past_its_limit, game_count)
{
    const Picks *picks = tour_rules(game_at(each))->picks;
    PickSet ever_offered = 0;
    for (uint64_t seed = 0; seed < 50 && picks; seed++) {
        Competitor competitor = {0};
        Random random = {seed};
        for (int turn = 0; turn < 20; turn++) {
            Offers offers =
                offers_of_picks(picks, competitor.picks, turn % 4 == 3, (Random){seed * 99 + turn});
            const bool is_full = __builtin_popcount(competitor.picks) == HELD_PICK_LIMIT;
            PickSet seen = competitor.picks;
            for (const Offer *offer = offers.items; offer < offers.items + OFFER_LIMIT; offer++) {
                if (offer->kind != OFFER_PICK)
                    continue;
                ck_assert(offer->pick < picks->count && !has_pick(seen, offer->pick));
                ck_assert(is_full ? has_pick(competitor.picks, offers.replaced)
                                  : offers.replaced == NO_PICK);
                ck_assert(!(offer->card->clashes & competitor.picks));
                seen |= pick_set_of(offer->pick);
                for (const PickPair *pair = picks->pairs;
                     pair < picks->pairs + picks->pair_count && is_full; pair++)
                    ck_assert(!has_pair(pick_set_of(offer->pick) | pick_set_of(offers.replaced),
                                        pair->first, pair->second));
            }
            ever_offered |= seen;
            ck_assert(!is_full || offers.items[OFFER_LIMIT - 1].kind != OFFER_PICK);
            const int replaced = offers.replaced;
            offers_replace_next(&offers, competitor.picks);
            ck_assert(is_full == (offers.replaced != replaced));
            offers_take(&offers, random_below(&random, OFFER_LIMIT), &competitor);
            ck_assert_int_le(__builtin_popcount(competitor.picks), HELD_PICK_LIMIT);
        }
    }
    ck_assert(!picks || __builtin_popcount(ever_offered) == picks->count);
}
