/* What `arcade check` passes, warns of and draws. */
#include "games/subjects.h"
#include "session/games.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/test.h"

#include <arcade/inspection.h>

#include <sys/stat.h>

static Result check(const char *words, const char *text)
{
    return arcade("check %s %s", words, scratch_write_text("level.txt", text).text);
}

#define WALL "########################################\n"
#define FLOOR "#                                      #\n"

static const struct {
    const char *game, *text, *warning;
} doubtful[] = {
    {"blobs",
     "green: 5\n[map]\n" WALL FLOOR FLOOR
     "#   S                              E   #\n" FLOOR FLOOR WALL,
     "level.txt:6:36: warning: this exit is ignored"},
    {"blobs", "target: 1000\nclock: 10\n", "level.txt: warning: not won by the bot in 5 tries"},
    {"racer", "laps: 3\n[map]\nS.........F\n...........",
     "level.txt:1:7: warning: this is a sprint"},
    {"racer", "[map]\n# # # # #\n# S . F #\n# # # # #", "marks: space=none"},
    {"racer",
     "[map]\n..........#...........\n..........#...........\nS....................F\n..........#..."
     "........\n..........#...........",
     "too narrow here"},
};

TEST_EACH(a_doubt_is_a_warning_and_the_level_still_passes, LENGTH(doubtful))
{
    const Result result = check(doubtful[each].game, doubtful[each].text);
    ck_assert_int_eq(result.status, 0);
    EXPECT_TEXT(result.out, "level.txt: ok: ");
    EXPECT_TEXT(result.errors, doubtful[each].warning);
}

/* A lap of the right-hand loop is the shortest, so the left-hand one needs a checkpoint. */
TEST_EACH(road_that_no_lap_uses_is_a_warning_until_it_has_a_checkpoint, 2)
{
    Buffer text = {0};
    for (int y = 0; y < 16; y++)
        for (int x = 0; x <= 120; x++) {
            const bool is_island =
                y >= 4 && y < 12 && ((x >= 10 && x < 70) || (x >= 80 && x < 110));
            char glyph = is_island ? '#' : '.';
            if (x == 100 && y >= 12)
                glyph = 'F';
            else if (x == 94 && y == 14)
                glyph = 'S';
            else if (each == 1 && x < 10 && y == 8)
                glyph = '1';
            buffer_add_byte(&text, x == 120 ? '\n' : glyph);
        }
    const Result result = check("racer", (char *)text.bytes);
    ck_assert_int_eq(result.status, 0);
    ck_assert_int_eq(strstr(result.errors, "draw checkpoints") != NULL, each == 0);
    buffer_free(&text);
}

TEST_EACH(no_game_doubts_its_own_levels, subject_count())
{
    const Subject subject = subject_at(each);
    Run *run = run_of_text(subject.game, subject.source.text, 1);
    Doubts doubts = {0};
    if (subject.game->inspection)
        subject.game->inspection->find_doubts(run->state, &run->level, &doubts);
    ck_assert_msg(doubts.count == 0, "%s: %s", subject.source.name, doubts.items[0].text);
    run_free(run);
}

/* Near the most that fit, whether balls that are placed at random all fit depends on the seed. */
TEST(what_passes_starts_on_every_seed)
{
    int passed = 0;
    int refused = 0;
    for (int balls = 44; balls <= 60; balls += 4) {
        char crowded[4000];
        TEXT_SET(crowded, "balls: %d\n%s", balls,
                 strstr(arcade("show balls pockets").out, "[map]"));
        Run *run = try_text(game_named("balls"), crowded, FALLBACK_SEED, &(Error){0});
        if (run)
            passed++;
        else
            refused++;
        for (uint64_t seed = 1; seed <= 30 && run; seed++)
            run_free(run_of_text(game_named("balls"), crowded, seed));
        run_free(run);
    }
    ck_assert(passed > 0 && refused > 0);
}

TEST(the_route_shows_the_line_its_direction_and_what_cannot_be_reached)
{
    const Result result =
        check("--route racer", "#########\n#E....S##\n#######.#\n#########\n#...#####\n#########");
    EXPECT_TEXT(result.out, "\n#F <<<S##\n");
    EXPECT_TEXT(result.out, "\n#xxx#####\n");
    EXPECT_TEXT(result.out, "x road that no car can reach");
}

TEST(check_says_which_reading_it_took_and_the_route_shows_every_feature)
{
    EXPECT_TEXT(check("racer", "3 5\n11111\n00001\n11131\n").out,
                "Read on lines 2 to 4, from the gap at the left, as marks: 1=# 0=. 3=F");
    const Result result = check("--route racer", "[map]\n.o.>.:.%.N.D....\n................\n......"
                                                 "..........\n...............F\nS..............F");
    EXPECT_TEXT(result.out, "\n o + : % N D\n");
}

TEST(the_round_posts_of_a_maze_of_lines_are_wall_and_not_oil)
{
    const Result result =
        check("--route racer", "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o");
    EXPECT_TEXT(result.out, "\n#########\n");
    ck_assert_ptr_null(strstr(result.out, "x#"));
}

TEST(a_pinch_before_the_exit_is_named_with_the_width_that_is_needed)
{
    const Result result =
        check("blobs", "goal: exit\ntarget: 60\nblue: 0\nred: 0\ngreen: 3\n[map]\n" WALL
                       "#                   #                  #\n#                   #            "
                       "      #\n#                   #                  #\n"
                       "#      S                        E      #\n"
                       "#                   #                  #\n#                   #            "
                       "      #\n#                   #                  #\n" WALL);
    ck_assert_int_eq(result.status, 1);
    EXPECT_TEXT(result.errors, "level.txt:11:21: ");
    EXPECT_TEXT(result.errors, " rows");
}

TEST(a_chase_has_a_limit_of_bumpers)
{
    Buffer text = {0};
    buffer_add_text(&text, "kind: toy\n[map]\n");
    for (int y = 0; y < 300; y++)
        for (int x = 0; x <= 400; x++)
            buffer_add_byte(&text, x == 400 ? '\n' : " B"[x % 4 == 1 && y % 2 == 1]);
    const Result result = check("balls", (char *)text.bytes);
    ck_assert_int_eq(result.status, 1);
    EXPECT_TEXT(result.errors, "10000");
    buffer_free(&text);
}

static const struct {
    const char *name;
    int mode, padding;
    const char *text, *cause;
} unshared[] = {
    {"invaders-mine.txt", 0600, 0, "S", "mode 644"},
    {"invaders-v1.2.txt", 0644, 0, "S", "letters, digits"},
    {"Invaders_mine.txt", 0644, 0, "S", "lower case, and a dash"},
    {"invaders-mine.txt", 0644, 70, "S", "limit of 64 KiB"},
    {"invaders-mine.txt", 0644, 0, "waves: many", "waves cannot be"},
};

TEST_EACH(a_level_in_the_hall_that_others_do_not_get_says_why, LENGTH(unshared))
{
    Buffer text = {0};
    for (int i = 0; i < unshared[each].padding; i++)
        buffer_format(&text, ";%1000s.\n", "");
    buffer_add_text(&text, unshared[each].text);
    const Path path = scratch_write_text(unshared[each].name, (const char *)text.bytes);
    buffer_free(&text);
    ck_assert_int_eq(chmod(path.text, (mode_t)unshared[each].mode), 0);
    ck_assert_ptr_null(strchr(arcade("list invaders").out, '@'));
    const Result result = arcade("check invaders %s", path.text);
    ck_assert_int_eq(result.status, 1);
    EXPECT_TEXT(result.errors, unshared[each].cause);
}

TEST(a_level_that_is_too_costly_for_others_passes_only_outside_the_hall)
{
    const char *text = "green: 700\nkind: endless\n";
    ck_assert_int_eq(
        arcade("check blobs %s", scratch_write_text("own/blobs-a.txt", text).text).status, 0);
    EXPECT_TEXT(arcade("check blobs %s", scratch_write_text("blobs-a.txt", text).text).errors,
                "moving things");
}

TEST(a_file_that_names_its_game_needs_no_other_word_and_keeps_its_table)
{
    scratch_write_text("a.txt", "Game: INVADERS\r\nauthor: owl\r\nwaves: 1\r\n[map]\r\nSSS\r\n");
    scratch_write_text("b.txt", "game: blobs\ntarget: 30\n");
    scratch_write_text("plain.txt", "waves: 1\n[map]\nSSS\n");
    scratch_write_text("other.txt", "game: chess\n");
    EXPECT_TEXT(arcade("sim $HOME/a.txt").out, "game=invaders");
    ck_assert_int_eq(count_lines(arcade("check $HOME/a.txt $HOME/b.txt").out), 2);
    EXPECT_TEXT(arcade("check racer $HOME/a.txt").errors, "and not of racer");
    EXPECT_TEXT(arcade("$HOME/plain.txt").errors, "say which game");
    EXPECT_TEXT(arcade("$HOME/other.txt").errors, "no such game");
    Run *named = run_of_text(game_named("invaders"), "game: invaders\nauthor: owl\n[map]\nSSS", 1);
    Run *plain = run_of_text(game_named("invaders"), "[map]\nSSS", 1);
    ck_assert_uint_eq(named->level.fingerprint, plain->level.fingerprint);
    run_free(named);
    run_free(plain);
}

TEST(the_grade_goes_from_a_level_that_anybody_wins_to_one_that_nobody_does)
{
    EXPECT_TEXT(check("invaders", "waves: 1\nmarch: 5\ncalm: 60\n[map]\nSS").out, "Grade 1 of 5");
    EXPECT_TEXT(check("blobs", "target: 1000\nclock: 10\n").out,
                "Grade 5 of 5: a casual player won 0 of");
    ck_assert_ptr_null(strstr(check("balls", "kind: toy\n").out, "Grade"));
}

/* The gap in the wall is two rows high, which is too low only for the heavier blob. */
TEST_EACH(an_exit_that_the_grown_blob_cannot_reach_is_a_warning, 2)
{
    Buffer text = {0};
    buffer_format(&text, "goal: exit\nmass: 6\nrivals: 0\nred: 0\nclock: 10\ntarget: %d\n[map]\n",
                  each ? 150 : 6);
    for (int y = 0; y < 16; y++)
        for (int x = 0; x <= 70; x++) {
            const bool is_wall = x >= 40 && x < 44 && (y < 7 || y > 8);
            buffer_add_byte(&text, x == 70             ? '\n'
                                   : is_wall           ? '#'
                                   : y == 8 && x == 10 ? 'S'
                                   : y == 8 && x == 62 ? 'E'
                                                       : '.');
        }
    const Result result = check("blobs", (const char *)text.bytes);
    ck_assert_int_eq(result.status, 0);
    ck_assert_int_eq(strstr(result.errors, "level.txt:16:63: warning: there is no route") != NULL,
                     each);
    buffer_free(&text);
}
