/* What must hold of every game's picks. */
#include "session/games.h"
#include "session/roster.h"
#include "support/journeys.h"
#include "support/runs.h"
#include "support/test.h"

enum { MOST_PICKS = 16, PAIR_TICKS = SECONDS(6), SEEN_WORDS = 12 };

static const Picks *picks_of(int game)
{
    static const Picks none = {0};
    const Picks *picks = tour_rules(game_at(game))->picks;
    return picks ? picks : &none;
}

static Run *start_stage(int game, int word, int seats)
{
    return journey_start_at((RunPlan){game_at(game), .seed = 1, DIFFICULTY_NORMAL,
                                      .roster = roster_new(seats),
                                      .journey = journey_word_at(word)},
                            6, 0);
}

static void expect_words_on(const char *screen, const char *text)
{
    for (const char *word = text; word && *word; word += strspn(word, " ")) {
        Phrase one;
        TEXT_SET(one.text, "%.*s", (int)strcspn(word, " "), word);
        EXPECT(strstr(screen, one.text), "'%s' of '%s' is not on:\n%s", one.text, text, screen);
        word += strlen(one.text);
    }
}

/* Each card is shown with every pair that it can make, which is the most that it ever holds. */
TEST_EACH(all_that_a_card_says_fits_on_it_alone_and_for_two, 2 * game_count)
{
    const Picks *picks = picks_of(each / 2);
    if (picks->count == 0)
        return;
    Run *run = start_stage(each / 2, 0, 1 + each % 2);
    Tour *tour = run->tour;
    tour->phase = TOUR_CHOOSING;
    tour->table.competitors[0].picks = ~(PickSet)0 >> (PICK_LIMIT - picks->count);
    for (int index = 0; index < picks->count; index++) {
        const Pick *pick = &picks->items[index];
        tour->choosers[0].offers = (Offers){{{OFFER_PICK, pick, index}}, 1, NO_PICK};
        const ScreenText screen = screen_of(run, (View){0});
        ck_assert_int_le(text_width(pick->name), 10);
        expect_words_on(screen.text, pick->effect);
        expect_words_on(screen.text, pick->price);
        for (const PickPair *pair = picks->pairs; pair < picks->pairs + picks->pair_count; pair++)
            if (pair->first == index || pair->second == index)
                expect_words_on(screen.text, pair->effect);
    }
    run_free(run);
}

static uint64_t hash_pictures(Run *run, PickSet picks)
{
    Hash hash = {0};
    journey_replay_stage(run, picks, 1);
    for (int second = 0; second < 40 && !run_is_between_levels(run); second += 4) {
        curve_play_for(run, CURVE_THOUGHTFUL, SECONDS(4));
        const ScreenText screen = screen_of(run, (View){0});
        hash_text(&hash, strchr(screen.text, '\n'));
    }
    return hash.value;
}

/* Some picks wait for a miss or an attack, so they have several stages in which to show. */
TEST_EACH(each_pick_changes_what_is_seen_on_the_field, game_count)
{
    const Picks *picks = picks_of(each);
    PickSet unseen = picks->count > 0 ? ~(PickSet)0 >> (PICK_LIMIT - picks->count) : 0;
    for (int word = 0; word < SEEN_WORDS && unseen; word++) {
        Run *run = start_stage(each, word, 1);
        const uint64_t plain = hash_pictures(run, 0);
        for (int pick = 0; pick < picks->count; pick++)
            if (has_pick(unseen, pick) && hash_pictures(run, pick_set_of(pick)) != plain)
                unseen &= ~pick_set_of(pick);
        run_free(run);
    }
    EXPECT(!unseen, "%s changes nothing", picks->items[__builtin_ctz(unseen)].name);
}

/* The sanitizers watch this in CI. Every other stage is played by two, and drawn in blocks. */
TEST_EACH(every_pair_of_picks_plays_and_draws_and_does_so_alike_twice, MOST_PICKS *game_count)
{
    const Picks *picks = picks_of(each / MOST_PICKS);
    const int first = each % MOST_PICKS;
    ck_assert_int_le(picks->count, MOST_PICKS);
    if (first + 1 >= picks->count)
        return;
    Run *run = start_stage(each / MOST_PICKS, first, 1 + first % 2);
    for (int second = first + 1; second < picks->count; second++) {
        Hash hashes[2] = {0};
        for (int again = 0; again < (second == first + 1 ? 2 : 1); again++) {
            journey_replay_stage(run, pick_set_of(first) | pick_set_of(second), 1);
            for (int ticks = 0; ticks < PAIR_TICKS && !run_is_between_levels(run); ticks += 60) {
                let_play(run, PLAYER_BOT, 60);
                screen_of(run, (View){.blocks = first % 2});
            }
            run->game->hash(run->state, &hashes[again]);
        }
        ck_assert(second > first + 1 || hashes[0].value == hashes[1].value);
    }
    run_free(run);
}
