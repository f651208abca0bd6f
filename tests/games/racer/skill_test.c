/* Kicks, places and medals. */
#include "racer/changes.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game racer_game;

static Run *run;
static Racer *game;
static Car *car;

static void begin(const char *level, uint64_t seed)
{
    run_free(run);
    run = run_with_seats(&racer_game, level, 1, seed);
    game = run->state;
    car = &game->cars[0];
    hold_input(run, (Input){0}, game->countdown_ticks);
}

typedef enum Corner { CORNER_WELL_TAKEN, CORNER_UNBRAKED, CORNER_TOO_LATE, CORNER_COUNT } Corner;

/* The first bend of Sunday Park: right, and then up. */
TEST_EACH(a_bend_gives_a_kick_only_if_it_is_braked_for_and_clean, CORNER_COUNT)
{
    begin("sunday-park", 1);
    game->car_count = 1;
    while (cell_of(car->at).x < (each == CORNER_TOO_LATE ? 70 : 63))
        hold_input(run, (Input){.x = 1}, 1);
    hold_input(run, (Input){.y = -1, .act = each != CORNER_UNBRAKED}, 15);
    hold_input(run, (Input){.y = -1}, 16);
    ck_assert_int_eq(car->kicks, each == CORNER_WELL_TAKEN ? 1 : 0);
    ck_assert((forward_speed(car) > car->top_speed) == (each == CORNER_WELL_TAKEN));
    ck_assert((strstr(screen_of(run, (View){0}).text, "KICK") != NULL) ==
              (each == CORNER_WELL_TAKEN));
}

TEST(a_lost_race_earns_no_medal_and_says_who_won)
{
    begin("sunday-park", 1);
    hold_input(run, (Input){0}, SECONDS(28));
    let_play(run, PLAYER_BOT, SECONDS(90));
    ck_assert(car->place > 1 && car->finished_at > 0 && run->statuses[0].medal == MEDAL_NONE);
    EXPECT_TEXT(run_report(run, 0).outlook, "Comet beat you by");
}

TEST(a_won_race_says_how_far_off_the_next_medal_was)
{
    begin("sunday-park", 1);
    hold_input(run, (Input){0}, SECONDS(12));
    let_play(run, PLAYER_BOT, SECONDS(90));
    const Medal medal = run->statuses[0].medal;
    const int off = hundredths_of(car->finished_at) - medal_time(game, medal + 1);
    Phrase expected;
    TEXT_SET(expected.text, "For %s: %d.%02d s quicker", medal_names[medal + 1], off / 100,
             off % 100);
    const Report report = run_report(run, 0);
    ck_assert_str_eq(report.outlook, expected.text);
}

/* A car that keeps to the leader's pace stays in the pack. */
TEST_EACH(the_place_that_is_shown_is_steady_in_the_pack, 4)
{
    begin("refinery", (uint64_t)each);
    car->pace = game->cars[1].pace - 2;
    int changes = 0;
    while (!run_is_over(run)) {
        const int place = car->place;
        tick_alone(run, run_bot(run, &(Seat){.wheel = true, .handicap.no_second = true}));
        changes += car->place != place ? 1 : 0;
    }
    ck_assert(changes > 0 && changes <= 20);
}

/* Along Downtown's alley, and into its gate. */
TEST(the_way_through_a_gate_is_not_called_the_wrong_way)
{
    begin("downtown", 1);
    car->velocity = (Vec){-game->top_speed, 0};
    for (int x = 70; x >= 46; x--) {
        car->at = cell_centre((Point){x, 2});
        progress_measure(&game->track, car);
        ck_assert(!car->wrong_way);
    }
    ck_assert_int_lt(car->progress, car->best_progress - 8 * ROUTE_UNIT);
}

/* A loop, with a way across its middle that is drawn in `cut`, and perhaps a gate on the loop
 * itself. */
static int find_gold(char cut, bool is_loop_gated, int gate_every)
{
    Buffer text = {0};
    buffer_format(&text, "rivals: 0\ngate-every: %d\n[map]\n", gate_every);
    for (int y = 0; y < 30; y++)
        for (int x = 0; x <= 120; x++) {
            const bool is_inside = x >= 14 && x < 106 && y >= 7 && y < 23;
            const bool is_cut = is_inside && x >= 45 && x < 57;
            const bool is_wall = x < 2 || x >= 118 || y == 0 || y == 29 || (is_inside && !is_cut);
            const int mark = is_cut && y == 20                   ? cut
                             : is_loop_gated && x == 80 && y < 7 ? 'D'
                             : x == 20 && y >= 23                ? 'F'
                             : x == 25 && y == 25                ? 'S'
                                                                 : '.';
            buffer_add_byte(&text, x == 120 ? '\n' : is_wall ? '#' : mark);
        }
    Run *run = run_of_text(&racer_game, (const char *)text.bytes, 1);
    const int gold = medal_time(run->state, MEDAL_GOLD);
    let_play(run, PLAYER_BOT, SECONDS(200));
    EXPECT(run->statuses[0].medal == MEDAL_GOLD, "%c, %d, %d", cut, is_loop_gated, gate_every);
    run_free(run);
    buffer_free(&text);
    return gold;
}

TEST(a_tracks_own_gold_allows_for_waiting_at_gates_and_the_bot_earns_it)
{
    const int round = find_gold('#', false, 6);
    const int gated = find_gold('D', false, 6);
    ck_assert(find_gold('.', false, 6) < gated && gated <= round);
    ck_assert_int_eq(find_gold('D', false, 40), find_gold('D', false, 60)); /* by the way round */
    ck_assert_int_gt(find_gold('#', true, 6), round);
    ck_assert_int_gt(find_gold('#', true, 20), find_gold('#', true, 6));
}
