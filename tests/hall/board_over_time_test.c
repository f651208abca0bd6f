/* The board stays the same for every reader through backups, retunings and edits of the hall. */
#include "hall/headlines.h"
#include "hall/posting.h"
#include "hall/standings.h"
#include "session/games.h"
#include "store/runs.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/sessions.h"
#include "support/test.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static Error error;

static void shell(const char *command)
{
    ck_assert_msg(system(command) == 0, "%s", command);
}

/* As `scores --hall` prints it for somebody who has never read it. */
static Result board_of_new_reader(void)
{
    shell("rm -rf $HOME/new");
    setenv("XDG_CACHE_HOME", scratch_path("new").text, 1);
    const Result result = arcade("scores --hall");
    unsetenv("XDG_CACHE_HOME");
    return result;
}

/* Each guest's scores and runs are their own. */
static void post_as(const char *name, Run *run, int seconds)
{
    setenv("XDG_STATE_HOME", scratch_path(name).text, 1);
    personal_bests_free(test_bests());
    Session *session = session_of(run);
    TEXT_SET(session->header.name, "%s", name);
    session_open(session);
    play_session(session, SECONDS(seconds));
    finish_session(session, true);
    ck_assert_msg(posting_update(&test_bests()->scores, name, &error), "%s", error.text);
    poll(NULL, 0, 12); /* so that the next has a later time */
}

static Run *scouts(void)
{
    return run_with_seats(game_named("invaders"), "scouts", 1, 1);
}

static int count_losses(const char *name)
{
    Board board = {0};
    Headline losses[HEADLINE_LIMIT];
    while (board.phase != BOARD_COMPLETE)
        board_step(&board);
    const int count = headlines_add(&board, name, losses, 0);
    board_free(&board);
    return count;
}

TEST(a_backup_and_restore_changes_nothing)
{
    const RunPlan daily = daily_plan(daily_today());
    post_as("~owl", scouts(), 6);
    post_as("~yak", scouts(), 9);
    post_as("~elk", scouts(), 9);
    post_as("~elk", run_start(&daily, &error), 300);
    const Result before = arcade("scores --hall");
    ck_assert(strstr(before.out, "daily/") &&
              strstr(before.out, "~yak") < strstr(strstr(before.out, "scouts"), "~elk"));
    ck_assert_int_eq(count_losses("~owl"), 1);

    shell("cd $HOME && board=$(echo board-*) && mv $board old && mkdir $board && "
          "for name in elk owl yak; do cp -p old/~$name* $board; sleep 0.02; done");
    ck_assert_str_eq(arcade("scores --hall").out, before.out);
    ck_assert_str_eq(board_of_new_reader().out, before.out);
    ck_assert_int_eq(count_losses("~owl"), 0);
}

TEST(a_challenge_that_was_posted_on_its_day_still_counts_in_a_copy_made_later)
{
    const int day = daily_today() - 2;
    const RunPlan plan = daily_plan(day);
    Session *session = session_of(run_start(&plan, &error));
    session->bests = NULL;
    ck_assert(session_open_file(session, scratch_write_text("board-test/entry", "").text));
    play_session(session, SECONDS(300));
    const struct timespec noon = {.tv_sec = (time_t)day * SECONDS_PER_DAY + SECONDS_PER_DAY / 2};
    ck_assert_int_eq(
        utimensat(AT_FDCWD, finish_session(session, true).text, (struct timespec[]){noon, noon}, 0),
        0);
    EXPECT_TEXT(arcade("scores --hall").out, daily_date(day).text);
}

TEST(withdrawn_entries_come_back_in_their_places_even_without_the_recordings)
{
    post_as("~yak", scouts(), 9);
    post_as("~elk", scouts(), 9);
    const Result before = arcade("scores --hall");
    setenv("XDG_STATE_HOME", scratch_path("~yak").text, 1);
    ck_assert(posting_withdraw("~yak", &error));
    ck_assert_ptr_null(strstr(arcade("scores --hall").out, "~yak"));
    shell("rm -r $HOME/~yak/arcade/runs");
    ck_assert(posting_update(&(Scores){0}, "~yak", &error));
    ck_assert_str_eq(arcade("scores --hall").out, before.out);
}

TEST_EACH(every_reader_sees_the_same_board_once_a_shared_level_is_edited_or_removed, 2)
{
    const Game *game = game_named("invaders");
    const Path level = scratch_write_text("invaders-mine.txt", "[map]\nSSSSSS");
    Catalogue catalogue = catalogue_load(game);
    const RunPlan plan = {game, catalogue.listings[catalogue_find(&catalogue, "mine")].source,
                          .seed = 1};
    catalogue_free(&catalogue);
    post_as("~owl", run_start(&plan, &error), 9);
    EXPECT_TEXT(arcade("scores --hall").out, "~owl");
    file_remove(level.text);
    if (each == 1) {
        scratch_write_text("invaders-mine.txt", "[map]\nSSSSSSS");
        post_as("~yak", run_start(&plan, &error), 9);
    }
    const Result old_reader = arcade("scores --hall");
    ck_assert(!strstr(old_reader.out, "~owl") && (strstr(old_reader.out, "~yak") != NULL) == each);
    ck_assert_str_eq(old_reader.out, board_of_new_reader().out);
}

static Path plant_gold_of_earlier_rules(const char *name)
{
    Phrase file;
    TEXT_SET(file.text, "board-test/%s", name);
    Session *session = session_of(scouts());
    TEXT_SET(session->header.name, "%s", name);
    session->header.key.rules_version--;
    session->bests = NULL;
    ck_assert(session_open_file(session, scratch_write_text(file.text, "").text));
    play_session(session, SECONDS(300));
    ck_assert(session->run->statuses[0].medal == MEDAL_GOLD);
    return finish_session(session, true);
}

/* The findings are those that an arcade with the earlier rules left, which had checked only one. */
TEST(a_medal_that_was_checked_under_earlier_rules_still_counts_and_counts_once)
{
    plant_gold_of_earlier_rules("~owl");
    plant_gold_of_earlier_rules("~yak");
    HallFile file;
    HallScan scan = hall_scan_begin(scratch_path("board-test").text, "~owl", false);
    while (!hall_scan_next(&scan, &file))
        ck_assert_ptr_nonnull(scan.directory);
    EntryChecks checks = {0};
    const TableKey key = {"invaders", "scouts", 7, DIFFICULTY_NORMAL,
                          game_named("invaders")->rules_version - 1};
    entry_checks_add(&checks, &(EntryCheck){file.inode,
                                            file.changed_at,
                                            VERDICT_PROVEN,
                                            entry_checks_add_table(&checks, &key),
                                            {.medal = MEDAL_GOLD},
                                            "~owl"});
    entry_checks_save(&checks, 1);
    entry_checks_free(&checks);
    hall_scan_end(&scan);

    for (int reading = 0; reading < 3; reading++) {
        const Result result = arcade("scores --hall");
        const char *medals = strstr(result.out, "medals, normal");
        ck_assert_msg(medals && strstr(medals, "1   0   0  ~owl") && !strstr(medals, "~yak"), "%s",
                      result.out);
        shell("rm -r $HOME/.cache");
        if (reading == 1)
            ck_assert_int_eq(arcade("sim invaders scouts --record $HOME/board-test/new").status, 0);
    }
    post_as("~owl", scouts(), 300);
    unsetenv("XDG_STATE_HOME");
    EXPECT_TEXT(arcade("scores --hall").out, "1   0   0  ~owl");
}

TEST(entry_checks_of_a_newer_format_are_left_as_they_are)
{
    scratch_write_text(".cache/arcade/findings.txt", "arcade-findings 2\n");
    post_as("~owl", scouts(), 6);
    EXPECT_TEXT(arcade("scores --hall").out, "~owl");
    shell("[ \"$(cat $HOME/.cache/arcade/findings.txt)\" = 'arcade-findings 2' ]");
}

TEST(the_sample_of_checked_medals_opens_whole)
{
    shell("mkdir -p $HOME/.local/state/arcade && cp tests/samples/checked-medals-1.txt "
          "$HOME/.local/state/arcade/checked-medals.txt");
    Proofs medals = {0};
    const TableKey key = {"racer", "harbour", 0, DIFFICULTY_NORMAL, 2};
    ck_assert(proofs_have(&medals, proof_of_medal("owl", &key, MEDAL_GOLD)));
    ck_assert(!proofs_have(&medals, proof_of_medal("yak", &key, MEDAL_GOLD)));
    proofs_free(&medals);
}

TEST(a_guest_has_room_however_many_entries_the_other_guests_have)
{
    post_as("~owl", scouts(), 6);
    Path path;
    ck_assert(hall_own_folder(&path, false, &error));
    for (int i = 0; i < 3 * KNOWN_GUEST_LIMIT; i++) {
        Path other = path;
        TEXT_APPEND(other.text, "/~g%d.racer.harbour.%d.arcade", i / 3, i % 3);
        close(file_create(other.text, 0, &error));
    }
    post_as("~yak", scouts(), 9);
    const Result result = arcade("scores --hall");
    ck_assert(strstr(result.out, "~owl") && strstr(result.out, "~yak"));
}
