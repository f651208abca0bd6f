/* What every game that can copy its state must do. */
#include "session/games.h"
#include "subjects.h"
#include "support/journeys.h"
#include "support/runs.h"
#include "support/test.h"

#include <arcade/copying.h>

enum { STRETCH_TICKS = 90, STRETCHES = 12 };

/* The picture is added, as it shows what the hash leaves out. */
static uint64_t fingerprint_of(const Run *run, void *state)
{
    Run other = *run;
    other.state = state;
    Hash hash = {run_hash(&other)};
    hash_text(&hash, screen_of(&other, (View){0}).text);
    return hash.value;
}

/* One copy is played before the run and one after it, and neither may disturb the other. */
static void expect_copies_to_play_alike(Run *run, AutoPlayer *player)
{
    const Copying *copying = run->game->copying;
    const uint64_t at_first = fingerprint_of(run, run->state);
    void *early = copying->copy(run->state).state;
    void *late = copying->copy(run->state).state;
    Run ahead = *run;
    ahead.state = early;
    Input inputs[STRETCH_TICKS][SEAT_LIMIT];
    int ticks = 0;
    for (; ticks < STRETCH_TICKS && !game_is_over(run->game, early); ticks++, ahead.ticks++) {
        memcpy(inputs[ticks], auto_player_inputs(player, &ahead), sizeof inputs[0]);
        run_tick_state(run, early, inputs[ticks]);
    }
    ck_assert_uint_eq(fingerprint_of(run, run->state), at_first);
    for (int i = 0; i < ticks; i++)
        run_tick_state(run, run->state, inputs[i]);
    ck_assert_uint_eq(fingerprint_of(run, late), at_first);
    for (int i = 0; i < ticks; i++)
        run_tick_state(run, late, inputs[i]);
    ck_assert_uint_eq(fingerprint_of(run, early), fingerprint_of(run, run->state));
    ck_assert_uint_eq(fingerprint_of(run, late), fingerprint_of(run, run->state));
    copying->free_copy(early);
    copying->free_copy(late);
}

static void expect_copies_throughout(Run *run, AutoPlayerKind kind)
{
    AutoPlayer player = auto_player_new(kind, 3, false);
    for (int i = 0; i < STRETCHES && run->game->copying; i++)
        expect_copies_to_play_alike(run, &player);
    run_free(run);
}

TEST_EACH(a_copy_plays_to_the_same_hash_and_shares_nothing_that_changes,
          subject_count_without_toys())
{
    const Subject subject = subject_at(each);
    const int seats = int_min(2, game_most_seats(subject.game));
    expect_copies_throughout(run_of_text(subject.game, subject.source.text, 3), PLAYER_BOT);
    expect_copies_throughout(run_with_seats(subject.game, subject.source.text, seats, 3),
                             PLAYER_RANDOM);
}

TEST_EACH(a_copy_plays_alike_with_every_pick, game_count)
{
    const Game *game = game_at(each);
    const Picks *picks = tour_rules(game)->picks;
    const RunPlan plan = {game, .seed = 1, DIFFICULTY_NORMAL, .kind = PLAY_TOUR,
                          .journey = journey_word_at(0)};
    for (int pick = 0; picks && game->generator && pick < picks->count; pick += 5)
        expect_copies_throughout(
            journey_start_at(plan, 3 + pick % 2,
                             (PickSet)31 << pick & (pick_set_of(picks->count) - 1)),
            PLAYER_BOT);
}
