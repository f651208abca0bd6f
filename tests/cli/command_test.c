/* The command line of the real binary. */
#include "support/command.h"
#include "support/test.h"

static const struct {
    const char *words;
    int status;
    const char *says;
} refusals[] = {
    {"invadrs", 2, "invaders"},
    {"invaders clasic", 2, "classic, scouts"},
    {"--sede 1", 2, "--seed"},
    {"-z", 2, "--help"},
    {"--s", 2, "ambiguous; it could be --seed, --set, --scale, --steering, --seats, --screen\n"},
    {"--se=1", 2, "ambiguous; it could be --seed, --set, --seats\n"},
    {"list --route", 2, "only goes with 'arcade check'"},
    {"sim invaders --seed", 2, "needs a value"},
    {"sim invaders --seed -1", 2, "whole number"},
    {"sim invaders --difficulty brutal", 2, "easy, normal or hard"},
    {"sim invaders --player me", 2, "bot, idle, random or casual"},
    {"sim invaders --time-trial", 2, "not a race"},
    {"tour racer --time-trial", 2, "--time-trial only goes with"},
    {"tour racer --set laps=1", 2, "does not go with a tour"},
    {"tour", 2, "needs a game"},
    {"sim racer harbour --tour", 2, "takes no level"},
    {"sim invaders --set livs=2", 2, "did you mean 'lives'"},
    {"sim invaders --set lives=99", 2, "from 1 to 6"},
    {"sim invaders --set lives", 2, "KEY=VALUE"},
    {"invaders --fps 0", 2, "1 to 60"},
    {"invaders --run-ahead soon", 2, "auto, off, or milliseconds from 0 to 1000"},
    {"invaders --ticks 5", 2, "only goes with"},
    {"sim invaders --seats 4", 2, "at most 3"},
    {"invaders --local 3", 2, "1 to 2"},
    {"sim invaders --local 2", 2, "--seats"},
    {"sim", 2, "needs a game"},
    {"show invaders", 2, "usage"},
    {"list invaders classic", 2, "usage"},
    {"sim invaders ./missing", 1, "No such file"},
    {"check invaders /dev/zero", 1, "device"},
    {"check invaders /", 1, "folder"},
    {"invaders", 1, "ssh -t"},
    {"list >/dev/full", 1, "No space"},
    {"check racer harbour >/dev/full", 1, "standard output"},
    {"\"$(printf 'a\\033[2Jb')\"", 2, "'a?[2Jb'"},
};

TEST_EACH(a_mistake_gets_one_line_with_the_choices, LENGTH(refusals))
{
    const Result result = arcade("%s", refusals[each].words);
    ck_assert_int_eq(result.status, refusals[each].status);
    EXPECT_TEXT(result.errors, refusals[each].says);
    ck_assert_int_eq(strncmp(result.errors, "arcade: ", 8), 0);
    ck_assert_int_eq(count_lines(result.errors), 1);
    ck_assert_str_eq(result.out, "");
}

TEST(list_gives_four_fields_a_level)
{
    const Result result = arcade("list Invaders");
    ck_assert_int_eq(result.status, 0);
    const char *start = "invaders\tclassic\tendless\tClassic\ninvaders\tscouts\tgoal\tScouts\n";
    ck_assert_int_eq(strncmp(result.out, start, strlen(start)), 0);
}

TEST(sim_ends_in_its_summary_and_stores_nothing)
{
    const Result result = arcade("sim invaders --ticks 100 --seed 7 --player idle --screen");
    ck_assert_int_eq(count_lines(result.out), 25);
    EXPECT_TEXT(result.out, "[===]");
    EXPECT_TEXT(result.out,
                "\ngame=invaders level=classic seed=7 ticks=100 outcome=playing score=0 hash=");
    ck_assert(!file_exists(scratch_path(".local").text));
}

TEST(sim_gives_the_details_in_a_line_before_its_last)
{
    const Result result = arcade("sim racer harbour --player casual --details");
    ck_assert_int_eq(count_lines(result.out), 2);
    ck_assert_int_eq(strncmp(result.out, "medal=", 6), 0);
    EXPECT_TEXT(result.out, " nitros=0 ");
    EXPECT_TEXT(result.out, "\ngame=racer level=harbour ");
}

TEST(seed_difficulty_and_set_each_change_the_run)
{
    static const char *const changes[] = {"--seed 2", "--difficulty hard", "--set march=50"};
    const Result plain = arcade("sim invaders --ticks 600");
    for (int i = 0; i < LENGTH(changes); i++) {
        const Result changed = arcade("sim invaders --ticks 600 %s", changes[i]);
        ck_assert_str_ne(strstr(changed.out, "hash="), strstr(plain.out, "hash="));
    }
}

TEST(help_and_version_exit_well)
{
    EXPECT_TEXT(arcade("-h").out, "--bandwidth");
    EXPECT_TEXT(arcade("--version").out, "arcade 1.");
    ck_assert_int_eq(arcade("--help").status, 0);
    EXPECT_TEXT(arcade("Help").out, "arcade tour");
}

TEST(a_shown_level_checks_and_plays_as_the_original)
{
    const Path copy = scratch_write_text("scouts.txt", arcade("show invaders scouts").out);
    const Result checked = arcade("check invaders %s", copy.text);
    ck_assert_int_eq(checked.status, 0);
    ck_assert_int_eq(count_lines(checked.out), 1);
    const Result original = arcade("sim invaders scouts");
    const Result copied = arcade("sim invaders %s", copy.text);
    ck_assert_str_eq(copied.out, original.out);
}

TEST(check_reports_every_bad_file)
{
    const Path stray = scratch_write_text("a.txt", "[map]\nSS\nS!\n");
    const Path wide = scratch_write_text("b.txt", "SSSSSSSSSSSSS\n");
    const Result result = arcade("check invaders %s scouts %s", stray.text, wide.text);
    ck_assert_int_eq(result.status, 1);
    EXPECT_TEXT(result.errors, "a.txt:3:2: stray '!'");
    EXPECT_TEXT(result.errors, "b.txt:1:13: ");
    EXPECT_TEXT(result.out, "scouts: ok");
}

TEST(own_levels_join_the_list_and_a_broken_one_hides_none)
{
    scratch_write_text(".local/share/arcade/levels/invaders/a broken.txt", "waves: lots\n");
    scratch_write_text(".local/share/arcade/levels/invaders/mine.txt",
                       "title: Caf\xc3\xa9\033\n[map]\nS");
    scratch_write_text(".local/share/arcade/levels/invaders/classic.txt", "SS");
    const Result result = arcade("list invaders");
    ck_assert_int_eq(result.status, 0);
    EXPECT_TEXT(result.out, "invaders\tmine\tgoal\tCaf\xc3\xa9?\n");
    EXPECT_TEXT(result.out, "invaders\tclassic.txt\t");
    EXPECT_TEXT(result.errors, "a broken.txt:1:8: ");
    EXPECT_TEXT(arcade("sim invaders mine").out, "outcome=won");
}
