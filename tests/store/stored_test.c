/* Scores, settings and ghosts, and the sample of each version of each. */
#include "session/games.h"
#include "store/bindings.h"
#include "store/ghosts.h"
#include "store/lessons.h"
#include "store/recent.h"
#include "store/runs.h"
#include "store/scores_file.h"
#include "store/settings_file.h"
#include "support/command.h"
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define SCORES ".local/state/arcade/scores.txt"
#define SETTINGS ".config/arcade/settings.txt"

static Error error;

/* As another process would, which has no tables in memory. */
static bool append_score(const Score *score)
{
    Scores scores = {.unsaved = (Score *)duplicate(score, sizeof *score), .unsaved_count = 1};
    const bool is_saved = scores_save_unsaved(&scores, &error);
    scores_free(&scores);
    return is_saved;
}

static const char *text_of(const char *path)
{
    static Buffer text;
    buffer_free(&text);
    EXPECT(file_read(path, 1 << 20, &text, &error), "%s", error.text);
    return (char *)text.bytes;
}

static Score score_of(int points)
{
    Score score = {{"invaders", "classic", 7, DIFFICULTY_NORMAL, 1},
                   points,
                   .date = "2026-01-01",
                   .name = "a name"};
    TEXT_SET(score.run, "%d", points);
    return score;
}

/* Those in the top ten of any table. */
static int count_scores(void)
{
    Scores scores = {0};
    ck_assert(scores_read(&scores, &error));
    int count = 0;
    for (int i = 0; i < scores.slot_count; i++)
        count += scores.slots[i].count;
    scores_free(&scores);
    return count;
}

TEST(the_samples_of_version_1_open_whole)
{
    scratch_write_text(SCORES, text_of("tests/samples/scores-1.txt"));
    ck_assert_str_eq(arcade("scores").out, "invaders classic, normal (earlier rules, version 1)\n"
                                           " 1      4310          2026-12-25  player\n"
                                           " 2      1840          2026-12-25  Zo\xc3\xab\n\n"
                                           "racer harbour, hard (earlier rules, version 1)\n"
                                           " 1   0:39.25  silver  2026-12-25  player\n");

    Settings settings = settings_defaults();
    scratch_write_text(SETTINGS, text_of("tests/samples/settings-1.txt"));
    ck_assert(!settings_load(&settings, &error));
    EXPECT_TEXT(error.text, ":12:1: q was a key for quit, which is now on a; set key-quit");
    ck_assert_str_eq(settings.names[0], "Zo\xc3\xab");
    const int values[SETTING_COUNT] = {DIFFICULTY_HARD, 1, 2, KEYS_LATCH, STEERING_WHEEL, 1, 20, 1};
    for (int i = 0; i < SETTING_COUNT; i++)
        ck_assert_int_eq(settings.values[i], values[i]);
    ck_assert_str_eq(key_names(&settings, ACTION_LEFT).text, "q h");
    ck_assert_str_eq(key_names(&settings, ACTION_QUIT).text, "a");

    Lap lap = {0};
    scratch_write_text(".local/state/arcade/ghosts/g.txt", text_of("tests/samples/ghost-1.txt"));
    ck_assert(ghost_load(&lap, "g", &error) && lap.ticks == 3);
    ck_assert(lap.poses[2].at.y == 2360000 && lap.poses[2].heading == 30);
    lap_free(&lap);

    scratch_write_text(".local/state/arcade/recent.txt", text_of("tests/samples/recent-1.txt"));
    ck_assert_str_eq(recent_level(NULL).text, "racer");
    ck_assert_str_eq(recent_level("invaders").text, "swoop");
    Lessons lessons = {0};
    scratch_write_text(".local/state/arcade/lessons.txt", text_of("tests/samples/lessons-1.txt"));
    ck_assert(lessons_has(&lessons, "Tap an arrow to step, or hold it to glide.") &&
              !lessons_has(&lessons, "Another."));
    EXPECT_TEXT(arcade("check invaders tests/samples/level-1.txt").out, "ok: Sample");

    /* Score tables hang on this number. */
    Level level;
    const char *text = text_of("tests/samples/level-1.txt");
    ck_assert(
        level_parse(&level, &game_named("invaders")->format, NULL, text, strlen(text), &error));
    ck_assert_uint_eq(level.fingerprint, 3931959912U);
    level_free(&level);
}

TEST(the_sample_scores_of_version_2_have_a_table_for_each_version_of_the_rules)
{
    scratch_write_text(SCORES, text_of("tests/samples/scores-2.txt"));
    const Result result = arcade("scores");
    EXPECT_TEXT(result.out, " 1      1840          2026-12-25  Zo\xc3\xab\n 2       990 ");
    EXPECT_TEXT(result.out, "normal (later rules, version 99)\n 1      4310 ");
}

TEST(adding_to_scores_of_version_1_changes_only_their_label)
{
    char sample[1000];
    const Score score = score_of(5);
    TEXT_SET(sample, "%s", text_of("tests/samples/scores-1.txt"));
    const Path path = scratch_write_text(SCORES, sample);
    ck_assert(append_score(&score));
    sample[strlen("arcade-scores ")] = '2';
    ck_assert_int_eq(strncmp(text_of(path.text), sample, strlen(sample)), 0);
    ck_assert_int_eq(count_scores(), 4);
}

TEST(the_new_actions_keep_off_keys_that_the_player_has_bound)
{
    Settings settings = settings_defaults();
    scratch_write_text(SETTINGS, "format: 1\nkey-act: e /\nkey-pause: .\n");
    ck_assert_msg(settings_load(&settings, &error), "%s", error.text);
    ck_assert_str_eq(key_names(&settings, ACTION_ACT).text, "e /");
    ck_assert_str_eq(key_names(&settings, ACTION_PAUSE).text, ".");
    for (Action action = 0; action < ACTION_COUNT; action++)
        ck_assert(settings.keys[action][0] != 0 &&
                  settings_action(&settings, settings.keys[action][0]) == action);
}

TEST(fifty_writers_lose_no_line_and_a_run_counts_once)
{
    for (int i = 0; i < 50; i++)
        if (fork() == 0) {
            const Score score = score_of(i);
            _exit(!append_score(&score) + !append_score(&score));
        }
    for (int status = 0; wait(&status) > 0;)
        ck_assert_int_eq(status, 0);
    ck_assert_int_eq(count_lines(text_of(scratch_path(SCORES).text)), 101);
    Scores scores = {0};
    ck_assert(scores_read(&scores, &error));
    for (int i = 0; i <= 50; i++)
        ck_assert_int_eq(scores_have_run(&scores, score_of(i).run), i < 50);
    scores_free(&scores);
    const Result result = arcade("scores invaders");
    ck_assert_int_eq(count_lines(result.out), 1 + TABLE_SIZE);
    EXPECT_TEXT(result.out, "\n 1        49 ");
    EXPECT_TEXT(result.out, "\n10        40 ");
}

/* The reference keeps the best line of every run, and ranks a score by counting the better ones. */
TEST(the_tables_are_those_of_a_naive_reading_of_a_file_of_many_pieces)
{
    enum { LINES = 3000, RUNS = 2000, LEVELS = 90 };
    static int best[RUNS];
    Random random = {4};
    Scores scores = {0};
    for (int line = 0; line < LINES; line++) {
        const int run = random_below(&random, RUNS);
        Score score = score_of(run);
        score.key.fingerprint = (uint32_t)(run % LEVELS);
        score.points = 1 + random_below(&random, 1000) * RUNS + run;
        best[run] = int_max(best[run], score.points);
        EXPECT(append_score(&score), "%s", error.text);
        if (line % 1100 == 0 || line == LINES - 1)
            ck_assert(scores_read(&scores, &error));
    }
    ck_assert_int_eq(scores.run_count, LINES);
    for (int run = 0; run < RUNS; run++) {
        int place = 0;
        for (int other = run % LEVELS; other < RUNS; other += LEVELS)
            place += best[other] > best[run];
        TableKey key = score_of(0).key;
        key.fingerprint = (uint32_t)(run % LEVELS);
        const ScoreTable table = scores_table(&scores, &key);
        EXPECT(best[run] == 0 || place >= TABLE_SIZE || table.top[place].points == best[run],
               "run %d", run);
    }
    scores_free(&scores);
}

TEST_EACH(a_run_that_is_entered_twice_counts_at_its_best, 2)
{
    Score score = score_of(1);
    for (int i = 0; i < 2; i++) {
        score.points = i == each ? 150 : 90;
        ck_assert(append_score(&score));
    }
    ck_assert_int_eq(count_scores(), 1);
    EXPECT_TEXT(arcade("scores").out, " 150 ");
}

TEST(an_edited_level_has_a_table_of_its_own)
{
    Score score = score_of(5);
    ck_assert(append_score(&score));
    score = score_of(6);
    score.key.fingerprint++;
    ck_assert(append_score(&score));
    const Result result = arcade("scores");
    EXPECT_TEXT(result.out, "(edit 00000007) (earlier rules, version 1)\n 1         5 ");
    EXPECT_TEXT(result.out, "(edit 00000008) (earlier rules, version 1)\n 1         6 ");
}

TEST(a_damaged_or_cut_line_costs_that_line_alone)
{
    const char *sample = text_of("tests/samples/scores-1.txt");
    const Score score = score_of(5);
    for (size_t cut = 2; cut < 90; cut++) {
        scratch_write(SCORES, sample, strlen(sample) - cut);
        ck_assert(append_score(&score));
        ck_assert_int_eq(count_scores(), 3);
    }
    scratch_write_text(
        SCORES,
        "\xef\xbb\xbf"
        "arcade-scores 1\r\n\033rubbish\r\nb\tc\t1\tEASY\t5\t0\twon\tnone\td\t\033[2J\t1\t. \r\n");
    EXPECT_TEXT(arcade("scores").out, " ?[2J\n");
}

TEST(a_newer_file_is_refused_by_name_and_left_untouched)
{
    const Score score = score_of(5);
    Settings settings = settings_defaults();
    Lap lap = {0};
    const Path scores = scratch_write_text(SCORES, "arcade-scores 3\n");
    const Path stored = scratch_write_text(SETTINGS, "bell: on\nformat: 2\n");
    const Path ghost = scratch_write_text(".local/state/arcade/ghosts/g.txt", "arcade-ghost 2\n");
    ck_assert(!append_score(&score) && !ghost_save(&lap, "g", &error));
    ck_assert(!settings_load(&settings, &error) && !settings_save(&settings, &settings, &error));
    ck_assert_int_eq(settings.values[SETTING_BELL], 0);
    EXPECT_TEXT(error.text, "settings.txt: from a newer arcade");
    EXPECT_TEXT(arcade("scores").errors, "scores.txt: from a newer arcade");
    ck_assert_str_eq(text_of(scores.text), "arcade-scores 3\n");
    ck_assert_str_eq(text_of(stored.text), "bell: on\nformat: 2\n");
    ck_assert_str_eq(text_of(ghost.text), "arcade-ghost 2\n");
}

TEST(saving_settings_keeps_the_lines_that_it_does_not_understand)
{
    const Path path = scratch_write_text(
        SETTINGS, "; mine\r\nsound: loud\r\nBELL = On \r\ncolor: mauve\r\nfps: 10\r\n");
    Settings settings = settings_defaults();
    ck_assert(!settings_load(&settings, &error));
    EXPECT_TEXT(error.text, "settings.txt:2:1: ");
    ck_assert(settings.values[SETTING_BELL] == 1 && settings.values[SETTING_FPS] == 10);
    const Settings before = settings;
    settings.values[SETTING_FPS] = 60;
    ck_assert(settings_save(&before, &settings, &error));
    EXPECT_TEXT(
        text_of(path.text),
        "; mine\r\nsound: loud\r\nBELL = On \r\ncolor: mauve\r\nfps: 60\r\nname: tester\r\n");
}

TEST(changing_a_setting_or_a_key_keeps_the_comment_on_its_line)
{
    const Path path = scratch_write_text(SETTINGS, "\xef\xbb\xbf  FPS = 10\t; slow link\nkey-left: "
                                                   "z ; left hand\nkey-right: m ;\nbell: on;loud");
    Settings settings = settings_defaults();
    ck_assert_msg(settings_load(&settings, &error), "%s", error.text);
    ck_assert(settings_action(&settings, ';') == ACTION_RIGHT);
    const Settings before = settings;
    settings.values[SETTING_FPS] = 60;
    settings.values[SETTING_BELL] = 0;
    settings_bind(&settings, ACTION_LEFT, 'b');
    ck_assert(settings_save(&before, &settings, &error));
    EXPECT_TEXT(text_of(path.text), "\xef\xbb\xbf  FPS = 60\t; slow link\nkey-left: b ; left "
                                    "hand\nkey-right: m ;\nbell: off;loud\nname:");
}

TEST(saving_settings_keeps_what_was_changed_elsewhere_meanwhile)
{
    const Settings before = settings_defaults();
    Settings settings = before;
    settings.values[SETTING_FPS] = 20;
    const Path path = scratch_write_text(SETTINGS, "name: Alice\nbell: on\n");
    ck_assert(settings_save(&before, &settings, &error));
    EXPECT_TEXT(text_of(path.text), "name: Alice\nbell: on\n");
    EXPECT_TEXT(text_of(path.text), "fps: 20\n");
}

TEST(any_rebinding_is_read_back_as_it_was_saved)
{
    Settings settings = settings_defaults();
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        const Action action = (Action)random_below(&random, ACTION_COUNT);
        const Settings before = settings;
        settings_bind(&settings, action, "wasdhjklqzprfx?; "[random_below(&random, 17)]);
        Settings loaded = settings_defaults();
        EXPECT(settings_save(&before, &settings, &error) && settings_load(&loaded, &error), "%s",
               error.text);
        EXPECT(memcmp(loaded.keys, settings.keys, sizeof loaded.keys) == 0, "round %d", round);
    }
}

TEST(saving_settings_keeps_the_files_mode)
{
    const Settings settings = settings_defaults();
    const Path path = scratch_write_text(SETTINGS, "bell: on\n");
    struct stat status;
    ck_assert(chmod(path.text, 0640) == 0 && settings_save(&settings, &settings, &error));
    ck_assert(stat(path.text, &status) == 0 && status.st_size > 9);
    ck_assert_int_eq(status.st_mode & 0777, 0640);
}

TEST(keys_that_run_together_are_explained)
{
    Settings settings = settings_defaults();
    scratch_write_text(SETTINGS, "key-up: w8\n");
    ck_assert(!settings_load(&settings, &error));
    EXPECT_TEXT(error.text, "spaces between");
    scratch_write_text(SETTINGS, "key-up: q\nkey-quit: e\n");
    ck_assert(settings_load(&settings, &error));
}

/* No folder can be made under a plain file, even by root. */
TEST(a_folder_that_cannot_be_made_is_reported_with_the_true_cause)
{
    const Score score = score_of(5);
    scratch_write_text(".local", "");
    ck_assert(!append_score(&score));
    EXPECT_TEXT(error.text, "/.local/state: Not a directory");
    if (geteuid() == 0)
        return;
    const Settings settings = settings_defaults();
    ck_assert(chmod(scratch_path("").text, 0500) == 0 &&
              !settings_save(&settings, &settings, &error));
    ck_assert_int_eq(chmod(scratch_path("").text, 0700), 0);
    EXPECT_TEXT(error.text, "/.config: Permission denied");
}

TEST(a_full_disk_damages_nothing)
{
    const Path scores = scratch_write_text(SCORES, "arcade-scores 1\n");
    const Path stored = scratch_write_text(SETTINGS, "bell: on\n");
    if (fork() == 0) {
        const Score score = score_of(5);
        const Settings settings = settings_defaults();
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){30, 30});
        _exit(append_score(&score) || settings_save(&settings, &settings, &error));
    }
    int status = 0;
    wait(&status);
    ck_assert_int_eq(status, 0);
    ck_assert_str_eq(text_of(scores.text), "arcade-scores 1\n");
    ck_assert_str_eq(text_of(stored.text), "bell: on\n");
}
