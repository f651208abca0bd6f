/* The picture that is drawn ahead of a run, and how far ahead it is. */
#include "session/ahead.h"
#include "session/games.h"
#include "support/runs.h"
#include "support/test.h"

enum { LEAD = 9 };

static const struct {
    const char *game, *level;
} levels[] = {
    {"invaders", "mothership"}, {"racer", "harbour"}, {"balls", "pockets"}, {"blobs", "hedgerows"}};

static Guess guess_of(Input input, int lead)
{
    Guess guess = {.ticks = lead, .players = 1};
    for (int i = 0; i < lead; i++)
        guess.inputs[i][0] = input;
    return guess;
}

static void tick(Run *run, Ahead *ahead, const Input *inputs)
{
    run_tick(run, inputs);
    ahead_note_tick(ahead, run, inputs);
}

/* A fresh copy, played for the whole lead. */
static uint64_t naive_hash(const Run *run, const Guess *guess, Input other)
{
    const Copy copy = run->game->copying->copy(run->state);
    if (copy.reprieve)
        copy.reprieve->is_on = true;
    for (int i = 0; i < guess->ticks; i++) {
        Input inputs[] = {guess->inputs[i][0], other};
        inputs[0].act =
            inputs[0].act || (guess->auto_fire && auto_fire_acts(guess->auto_fire, copy.state, 0));
        run_tick_state(run, copy.state, inputs);
    }
    Hash hash = {0};
    run->game->hash(copy.state, &hash);
    run->game->copying->free_copy(copy.state);
    return hash.value;
}

TEST_EACH(the_picture_is_that_of_a_fresh_copy_however_the_keys_and_the_lead_change, LENGTH(levels))
{
    Run *run = run_with_seats(game_named(levels[each].game), levels[each].level, 2, 1);
    const Controls controls = run->game->controls(&run->level, false);
    Random random = {(uint64_t)each};
    Ahead ahead = {0};
    Input keys[2] = {0};
    Guess guess = guess_of(keys[0], LEAD);
    int fresh_copies = 0;
    for (int frame = 0; frame < 400; frame++) {
        if (random_chance(&random, 8)) {
            const int seat = random_below(&random, 2);
            keys[seat] = input_toward(random_below(&random, COMPASS_POINTS));
            keys[seat].absent = seat == 1 && random_chance(&random, 30);
            guess = guess_of(keys[0], random_between(&random, 1, LEAD_TICK_LIMIT));
            guess.auto_fire =
                controls.offers_auto_fire && random_chance(&random, 70) ? &controls : NULL;
        }
        for (int ticks = random_between(&random, 2, 3); ticks > 0; ticks--) {
            Input inputs[] = {keys[0], keys[1]};
            inputs[0].act = guess.auto_fire && auto_fire_acts(&controls, run->state, 0);
            tick(run, &ahead, inputs);
        }
        const uint64_t before = run_hash(run);
        const void *kept = ahead.copy.state;
        const Run *shown = ahead_play(&ahead, run, &guess);
        fresh_copies += shown->state != kept;
        EXPECT(run_hash(shown) == naive_hash(run, &guess, keys[1]), "frame %d", frame);
        ck_assert_uint_eq(run_hash(run), before);
    }
    ck_assert_int_lt(fresh_copies, 200);
    ahead_free(&ahead);
    run_free(run);
}

static const struct {
    const char *game, *level;
    int seats;
} deadly[] = {
    {"invaders", "no-cover", 1},
    {"invaders", "armada", 3},
    {"invaders", "march: 600\nbomb-speed: 2\nreload: 1000\n[map]\nS.S.S.S.S.S\nO.O.O.O.O.O", 1},
    {"blobs", "rivals: 4\nrival-mass: 90\npace: 100\nred: 9\nred-mass: 60\nclock: 40", 1},
    {"blobs", "rivals: 8\nrival-mass: 90\npace: 100\nclock: 30", 4},
    {"balls",
     "clock: 5\nballs: 1\n[map]\n########################################\n#OO                     "
     "               #\n"
     "#                                      #\n#                                      #\n#        "
     "             S                #\n"
     "#                                      #\n#                                      "
     "#\n########################################",
     1},
    {"racer",
     "rivals: 0\n[map]\n#####################\n#                   #\n#  S             F  #\n"
     "#                   #\n#####################",
     1}};

TEST_EACH(no_death_and_no_result_is_shown_before_it_is_true, LENGTH(deadly))
{
    Run *run =
        run_with_seats(game_named(deadly[each].game), deadly[each].level, deadly[each].seats, 1);
    const bool has_deaths =
        run->plan.game != game_named("racer") && run->plan.game != game_named("balls");
    const Input inputs[SEAT_LIMIT] = {{.x = has_deaths ? 0 : 1}};
    const Guess guess = guess_of(inputs[0], LEAD_TICK_LIMIT);
    Ahead ahead = {0};
    while (!run_is_over(run)) {
        const Run *shown = ahead_play(&ahead, run, &guess);
        ck_assert(shown != run && !game_is_over(run->game, shown->state));
        for (int seat = 0; seat < run_seats(run); seat++) {
            const Status status = game_status(run->game, shown->state, seat);
            ck_assert_int_eq(status.outcome, run->statuses[seat].outcome);
            ck_assert_int_eq(shown->statuses[seat].alarms, run->statuses[seat].alarms);

            ck_assert(!has_deaths || status.alarms == run->statuses[seat].alarms);
        }
        tick(run, &ahead, inputs);
    }
    ck_assert(!has_deaths || run->statuses[0].alarms > 0);
    ck_assert_ptr_eq(ahead_play(&ahead, run, &guess), run);
    ahead_free(&ahead);
    run_free(run);
}

/* An explosion begins with a flash of a tenth of a second, which is shorter than the lead. */
TEST(a_death_is_shown_from_the_start_of_its_explosion)
{
    Run *run = run_of_level(game_named("invaders"), "no-cover", 1);
    const Guess guess = guess_of((Input){0}, LEAD_TICK_LIMIT);
    Ahead ahead = {0};
    while (run->statuses[0].alarms == 0) {
        ahead_play(&ahead, run, &guess);
        tick(run, &ahead, &(Input){0});
    }
    for (int frame = 0; frame < 12; frame++) {
        const bool is_flash = strstr(screen_of(run, (View){0}).text, "#######") != NULL;
        ck_assert(is_flash == (frame < 6));
        ck_assert(is_flash == (strstr(screen_of(ahead_play(&ahead, run, &guess), (View){0}).text,
                                      "#######") != NULL));
        tick(run, &ahead, &(Input){0});
    }
    ahead_free(&ahead);
    run_free(run);
}

TEST(the_camera_eases_over_a_correction_and_then_catches_up)
{
    Run *run = run_of_text(game_named("blobs"), "rivals: 0\nred: 0", 1);
    Ahead ahead = {0};
    Fixed before = status_focus(&run->statuses[0]).x;
    Fixed lag = 0;
    for (int ticks = 0; ticks < 110; ticks++) {
        const Input input = {.x = ticks < 20 ? -1 : 1};
        const Guess guess = guess_of(input, LEAD);
        tick(run, &ahead, &input);
        const Run *shown = ahead_play(&ahead, run, &guess);
        const Fixed camera = status_focus(&shown->statuses[0]).x;
        ck_assert_int_lt(abs(camera - before), FIXED_ONE);
        before = camera;
        const Fixed lag_before = lag;
        lag = game_status(run->game, shown->state, 0).exact_focus.x - camera;
        ck_assert(ticks != 20 || lag - lag_before > FIXED_ONE);
    }
    ck_assert_int_lt(abs(lag), FIXED_ONE / 2);
    ahead_free(&ahead);
    run_free(run);
}

TEST(an_effect_that_has_been_seen_is_not_shown_again)
{
    Effects seen = {.now = 20};
    effects_explode(&seen, vec_of_units(10, 10), FIXED(4), RED);
    effects_burst(&seen, vec_of_units(10, 10), 1, RED);
    Effects corrected = {.now = 21};
    effects_explode(&corrected, vec_of_units(11, 10), FIXED(4), RED);
    effects_explode(&corrected, vec_of_units(40, 10), FIXED(4), RED);
    effects_burst(&corrected, vec_of_units(11, 10), 1, RED);
    effects_burst(&corrected, vec_of_units(40, 10), 1, RED);
    seen.now = 28;
    corrected.now = 30;
    effects_replay_unseen(&corrected, &seen);
    for (int i = 0; i < 2; i++) {
        ck_assert_int_eq(corrected.explosions[i].born + corrected.explosions[i].late, i ? 30 : 20);
        ck_assert_int_eq(corrected.particles[i].born + corrected.particles[i].late, i ? 30 : 20);
    }
}

TEST_EACH(aimed_shots_and_toys_are_shown_as_they_are, 3)
{
    Run *run = run_of_level(game_named(each < 2 ? "balls" : "blobs"),
                            each == 0 ? "dead-straight" : "classic", 1);
    const Guess guess = guess_of((Input){0}, LEAD);
    ck_assert_ptr_eq(ahead_play(&(Ahead){0}, run, &guess), run);
    run_free(run);
}

TEST(a_tour_is_not_disturbed_and_each_of_its_levels_gets_a_copy_of_its_own)
{
    Run *run = run_of_tour(game_named("racer"), 1, 1);
    Run *unwatched = run_of_tour(game_named("racer"), 1, 1);
    Ahead ahead = {0};
    while (run->tour->levels_played < 1 || run_is_between_levels(run) || run->level_ticks < 90) {
        const Input input = run_bot(run, &(Seat){0});
        const Guess guess = guess_of(input, 3);
        ck_assert((ahead_play(&ahead, run, &guess) == run) == run_is_between_levels(run));
        tick(run, &ahead, &input);
        run_tick(unwatched, &input);
    }
    ck_assert_uint_eq(run_hash(run), run_hash(unwatched));
    ahead_free(&ahead);
    run_free(run);
    run_free(unwatched);
}

TEST(the_lead_starts_near_50_ms_and_stops_growing_at_250)
{
    static const int cases[][2] = {{0, 0}, {40, 0}, {50, 3}, {150, 9}, {250, 15}, {900, 15}};
    for (int i = 0; i < LENGTH(cases); i++) {
        Lead followed = {7, 0};
        for (int ticks = 0; ticks < SECONDS(4); ticks++)
            lead_follow(&followed, cases[i][0] == 40 ? 35 : cases[i][0]);
        ck_assert_int_eq(lead_for_measured_delay(cases[i][0]).ticks, cases[i][1]);
        ck_assert_int_eq(followed.ticks, cases[i][1]);
    }
    ck_assert_int_eq(lead_for_delay(33).ticks, 2);
}

TEST(a_delay_that_wavers_moves_the_lead_seldom_and_by_single_ticks)
{
    Random random = {1};
    Lead lead = lead_for_measured_delay(150);
    int delay = 150;
    int changes = 0;
    for (int ticks = 0; ticks < SECONDS(60); ticks++) {
        const int before = lead.ticks;
        delay = ticks % 15 == 0 ? random_between(&random, 125, 175) : delay;
        lead_follow(&lead, delay);
        ck_assert_int_le(abs(lead.ticks - before), 1);
        changes += lead.ticks != before;
    }
    ck_assert_int_lt(changes, 60);
}
