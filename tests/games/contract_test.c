/* What every game must do, checked on every registered game and built-in level. */
#include "session/games.h"
#include "session/rules.h"
#include "subjects.h"
#include "support/pins.h"
#include "support/runs.h"
#include "support/test.h"
#include "ui/card.h"
#include "ui/key_hints.h"
#include "ui/preview.h"

#include <arcade/styles.h>
#include <inttypes.h>

enum { LONGEST_TICKS = SECONDS(300) };

static Run *start(const Subject *subject, uint64_t seed)
{
    return run_of_text(subject->game, subject->source.text, seed);
}

static void draw_somewhere(const Run *run, Random *random)
{
    const int width = random_between(random, 1, 250);
    const int height = random_between(random, 1, 70);
    Scene scene = {.run = run,
                   .view.seat = run_seats(run) > 2 ? random_below(random, run_seats(run)) : 0};
    scene.view.lean = random_below(random, 2);
    scene.view.collisions = random_below(random, 4) == 0;
    scene.view.blocks = random_below(random, 2);
    scene.view.calm = random_below(random, 2);
    Canvas canvas = {0};
    canvas_reset(&canvas, width, height);
    scene_draw(&scene, &canvas);
    Preview preview = {0};
    if (width > 4 && height > 4)
        preview_draw(&preview, &scene, &canvas, (Rect){0, 0, width / 2 + 2, height / 2 + 2});
    preview_free(&preview);
    for (int i = 0; i < width * height; i++) {
        const Cell cell = canvas.cells[i];
        EXPECT(cell.glyph >= ' ' && cell.glyph <= '~' && cell.ink != CLEAR &&
                   cell.ink < COLOUR_COUNT && cell.paper != CLEAR && cell.paper < COLOUR_COUNT &&
                   cell.coverage <= COVERAGE_FULL,
               "bad cell with glyph %u", cell.glyph);
    }
    scene_show(&scene, NULL);
    canvas_free(&canvas);
}

static int most_seats(const Subject *subject)
{
    return game_most_seats(subject->game);
}

/* Now and then a seat is left, or taken again, or its second action is pressed. */
static void vary_presence_and_second(Input *inputs, int seats, Random *random)
{
    Input *input = &inputs[random_below(random, seats)];
    if (random_below(random, 100) == 0)
        input->absent = !input->absent;
    input->second = random_below(random, 20) == 0;
}

static void expect_same_run_watched_or_not(const Subject *subject, int seats, Random *random)
{
    Run *watched = run_with_seats(subject->game, subject->source.text, seats, 5);
    Run *unwatched = run_with_seats(subject->game, subject->source.text, seats, 5);
    AutoPlayer player = auto_player_new(PLAYER_RANDOM, 5, random_below(random, 2));
    while (watched->ticks < SECONDS(seats <= 2 ? 20 : 6) && !run_is_over(watched)) {
        vary_presence_and_second(player.inputs, seats, random);
        const Input *inputs = auto_player_inputs(&player, watched);
        run_tick(watched, inputs);
        run_tick(unwatched, inputs);
        if (watched->ticks % 20 != 0)
            continue;
        if (random_below(random, 4) == 0)
            draw_somewhere(watched, random);
        else
            run_report(watched, 0);
        watched->game->bot(watched->state, &(Seat){.index = random_below(random, seats)});
        EXPECT(run_hash(watched) == run_hash(unwatched), "%s with %d seats, tick %d",
               subject->source.name, seats, watched->ticks);
    }
    ck_assert_int_gt(watched->ticks, SECONDS(1));
    run_free(watched);
    run_free(unwatched);
}

TEST_EACH(the_table_that_plays_a_level_has_every_function_that_it_needs, subject_count())
{
    const Subject subject = subject_at(each);
    const Game *game = subject.game;
    Level level;
    ck_assert(level_parse(&level, &game->format, game->redraw, subject.source.text,
                          strlen(subject.source.text), &(Error){0}));
    const Game *table = game_for_level(game, &level);
    const Company *company = table->company;
    EXPECT(table->controls && table->start && table->stop && table->tick && table->draw &&
               table->hash && table->bot,
           "%s lacks a function of the core", game->name);
    EXPECT(company
               ? company->seat_status && company->seat_report && !table->status && !table->report
               : table->status && table->report,
           "%s needs either status and report, or seat_status and seat_report in its company",
           game->name);
    level_free(&level);
}

/* One of two runs is drawn, at any size, and asked for its bot's advice and its report. */
/* Each level is played by the fewest seats, by the most, and by one number between them that goes
 * round with the levels. */
static bool is_tried(int seats, int least, int most, int level)
{
    return seats == least || seats == most ||
           seats == least + 1 + level % int_max(1, most - least - 1);
}

TEST_EACH(random_input_gives_the_same_run_watched_or_not, subject_count())
{
    const Subject subject = subject_at(each);
    Random random = {(uint64_t)each};
    for (int seats = 1; seats <= most_seats(&subject); seats++)
        if (is_tried(seats, 1, most_seats(&subject), each))
            expect_same_run_watched_or_not(&subject, seats, &random);
}

static void expect_words_for_company(const Run *run, int seat)
{
    const Report report = run_report(run, seat);
    EXPECT(text_width(report.own_status) <= 18 && text_width(report.common_status) <= 18 &&
               text_width(report.summary) <= 36,
           "'%s', '%s', '%s'", report.own_status, report.common_status, report.summary);
    EXPECT(report.own_status[0] && report.summary[0], "seat %d has no status", seat);
}

/* Every seat is left to the bot. */
TEST_EACH(a_goal_level_comes_to_a_result_with_any_number_of_seats, subject_count())
{
    const Subject subject = subject_at(each);
    if (subject.kind != LEVEL_GOAL)
        return;
    Input nobody[SEAT_LIMIT];
    for (int seat = 0; seat < SEAT_LIMIT; seat++)
        nobody[seat] = (Input){.absent = true};
    for (int seats = 2; seats <= most_seats(&subject); seats++) {
        if (!is_tried(seats, 2, most_seats(&subject), each))
            continue;
        Run *run = run_with_seats(subject.game, subject.source.text, seats, (uint64_t)seats);
        while (!run_is_over(run) && run->ticks < 2 * LONGEST_TICKS)
            run_tick(run, nobody);
        EXPECT(run_is_over(run), "%s with %d seats does not end", subject.source.name, seats);
        int scores = 0;
        for (int seat = 0; seat < seats; seat++) {
            const Status *status = &run->statuses[seat];
            ck_assert(status->outcome != OUTCOME_PLAYING && status->place >= 1 &&
                      status->score >= 0);
            expect_words_for_company(run, seat);
            scores += status->score;
        }
        ck_assert_int_gt(scores, 0);
        run_free(run);
    }
}

enum { SEAT_IDLE, SEAT_GIVEN_BOT_INPUT, SEAT_LEFT_TO_BOT, SEAT_CONTROL_COUNT };

/* Three runs differ only in how one seat is controlled. A seat whose turn it is has played once the
 * turn has passed, and a stand-in may take longer over that than the bot's own input does. */
static void expect_seat_to_be_steered(const Subject *subject, int seats, int seat)
{
    Run *runs[SEAT_CONTROL_COUNT];
    for (int way = 0; way < LENGTH(runs); way++)
        runs[way] = run_with_seats(subject->game, subject->source.text, seats, 1);
    const Status *idle = &runs[SEAT_IDLE]->statuses[seat];
    const Status *given = &runs[SEAT_GIVEN_BOT_INPUT]->statuses[seat];
    const Status *absent = &runs[SEAT_LEFT_TO_BOT]->statuses[seat];
    const int turn = idle->turn;
    bool has_moved = false;
    for (int tick = 0; tick < SECONDS(20) && !has_moved; tick++) {
        for (int way = 0; way < LENGTH(runs); way++) {
            Input inputs[SEAT_LIMIT] = {0};
            if (way == SEAT_GIVEN_BOT_INPUT)
                inputs[seat] = run_bot(runs[way], &(Seat){.index = seat});
            inputs[seat].absent = way == SEAT_LEFT_TO_BOT;
            run_tick(runs[way], inputs);
        }
        if (subject->takes_turns) {
            has_moved = idle->turn == turn && given->turn != turn && absent->turn != turn;
        } else {
            has_moved = tick > SECONDS(3) &&
                        (!point_equal(idle->focus, given->focus) || idle->score != given->score);
            ck_assert(point_equal(given->focus, absent->focus) && given->score == absent->score);
        }
    }
    EXPECT(has_moved, "seat %d of %s is not steered", seat, subject->source.name);
    for (int way = 0; way < LENGTH(runs); way++)
        run_free(runs[way]);
}

TEST_EACH(each_seat_is_steered_by_its_own_input_and_by_the_bot_when_absent,
          subject_count_without_toys())
{
    const Subject subject = subject_at(each);
    const int seats = most_seats(&subject);
    Run *run = run_with_seats(subject.game, subject.source.text, seats, 1);
    int tried = 0;
    for (int seat = 0; seat < seats; seat++)
        if (subject.takes_turns ? run->statuses[seat].turn != 0
                                : is_tried(seat, 0, seats - 1, each)) {
            expect_seat_to_be_steered(&subject, seats, seat);
            tried++;
        }
    ck_assert_int_gt(tried, 0);
    run_free(run);
}

static Outcome outcome_of(const Subject *subject, AutoPlayerKind player, uint64_t seed, int ticks)
{
    Run *run = start(subject, seed);
    let_play(run, player, ticks);
    const Outcome outcome = run->statuses[0].outcome;
    run_free(run);
    return outcome;
}

/* tests/balance asks more, over many seeds. */
TEST_EACH(a_goal_is_won_by_the_bot_and_not_by_waiting_and_no_other_level_is_won, subject_count())
{
    const Subject subject = subject_at(each);
    const char *name = subject.source.name;
    if (subject.kind != LEVEL_GOAL) {
        const Outcome outcome = outcome_of(&subject, PLAYER_BOT, 1, SECONDS(60));
        ck_assert_msg(outcome != OUTCOME_WON, "%s has no goal, yet is won", name);
        ck_assert(subject.kind != LEVEL_TOY || outcome == OUTCOME_PLAYING);
        return;
    }
    for (uint64_t seed = 1; outcome_of(&subject, PLAYER_BOT, seed, LONGEST_TICKS) != OUTCOME_WON;
         seed++)
        ck_assert_msg(seed < 3, "the bot does not win %s", name);
    ck_assert_msg(outcome_of(&subject, PLAYER_IDLE, 1, LONGEST_TICKS) != OUTCOME_WON,
                  "an idle player wins %s", name);
}

TEST_EACH(words_fit_their_places, subject_count())
{
    const Subject subject = subject_at(each);
    Run *run = start(&subject, 1);
    Canvas nowhere = {0};
    ck_assert_int_le(canvas_paragraph(&nowhere, (Rect){0, 0, 31, 99}, ink(WHITE), run->level.about),
                     4);
    Card help;
    card_begin_help(&help, subject.game, &run->level);
    ck_assert_int_le(card_measure_text(&help).y, 12);
    for (int wheel = 0; wheel < 2; wheel++) {
        const Controls controls = run->game->controls(&run->level, wheel);
        for (KeyMode mode = MODE_HOLD; mode <= MODE_LATCH; mode++) {
            const Settings settings = settings_defaults();
            Hints hints = {0};
            key_hints_add(&hints, key_hints_for_mode(&controls, resolver_mode_for(&controls, mode)),
                          (Keymap){&settings, false}, 0, HINTS_IN_FULL);
            ck_assert_int_le(hints_width(&hints), 60);
        }
    }
    ck_assert_str_ne(run_report(run, 0).goal, "");
    EXPECT_TEXT(screen_of(run, (View){0}).text, run->level.title);
    run_free(run);
}

TEST_EACH(pinned_hashes_change_only_with_the_rules_version, game_count)
{
    const Game *game = game_at(each);
    Buffer actual = {0};
    Buffer pinned = {0};
    const Path path = pins_path(game);
    Error error;
    pins_describe(game, &actual);

    /* Opened with "x", which never overwrites. */
    FILE *file = getenv("ARCADE_WRITE_PINS") ? fopen(path.text, "wx") : NULL;
    if (file) {
        fputs((char *)actual.bytes, file);
        fclose(file);
    }
    ck_assert_msg(file_read(path.text, 1 << 20, &pinned, &error), "%s; run 'make pins'",
                  error.text);
    ck_assert_msg(
        strcmp((char *)actual.bytes, (char *)pinned.bytes) == 0,
        "%s differs from %s: raise its rules_version, or its hash_version if it plays as "
        "before, then run 'make pins'. If it has never been released, delete that file instead",
        game->name, path.text);
    buffer_free(&actual);
    buffer_free(&pinned);
}

/* The example of games/README.md leaves these words out, as any game may. */
TEST_EACH(a_built_in_goal_gives_gold_and_a_lost_run_says_why_and_what_to_try,
          subject_count_without_toys() - 1)
{
    const Subject subject = subject_at(each);
    if (subject.game->shelf > 4)
        return;
    Run *run = start(&subject, 1);
    ck_assert((run_report(run, 0).medals[MEDAL_GOLD][0] != '\0') == (subject.kind == LEVEL_GOAL));
    for (int tick = 0; tick < SECONDS(600) && !run_is_over(run); tick++)
        tick_alone(run, (Input){.act = subject.takes_turns && tick % 2});
    const Report report = run_report(run, 0);
    ck_assert(run->statuses[0].outcome != OUTCOME_LOST || (report.outlook[0] && report.advice[0]));
    run_free(run);
}
