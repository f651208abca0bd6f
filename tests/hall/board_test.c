/* The host's board: what is posted, and what gets a place.  Guests stand in for other users. */
#include "hall/board_ranking.h"
#include "hall/headlines.h"
#include "hall/posting.h"
#include "hall/standings.h"
#include "session/games.h"
#include "store/beaten.h"
#include "store/hall_levels.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/sessions.h"
#include "support/test.h"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

static Error error;
static Board board;

/* Returns the steps that it took. */
static int read_board(void)
{
    int steps = 0;
    for (board_free(&board); board.phase != BOARD_COMPLETE; steps++)
        board_step(&board);
    return steps;
}

static Session *begin(const char *name, Run *run)
{
    Session *session = session_of(run);
    TEXT_SET(session->header.name, "%s", name);
    return session;
}

static Run *scouts(void)
{
    return run_with_seats(game_named("invaders"), "scouts", 1, 1);
}

/* Straight into the hall, whether or not it counts. */
static Path plant(Session *session, const char *file, int seconds)
{
    Phrase name;
    TEXT_SET(name.text, "board-test/%s", file);
    const Path path = scratch_write_text(name.text, "");
    session->bests = NULL;
    ck_assert(session_open_file(session, path.text));
    play_session(session, SECONDS(seconds));
    finish_session(session, true);
    poll(NULL, 0, 12); /* so that the next has a later time */
    return path;
}

static void play_and_post(const char *name, Run *run, int seconds)
{
    Session *session = begin(name, run);
    session_open(session);
    play_session(session, SECONDS(seconds));
    finish_session(session, true);
    ck_assert_msg(posting_update(&test_bests()->scores, name, &error), "%s", error.text);
}

TEST(a_best_run_is_posted_for_all_to_read_in_place_of_the_one_before_and_can_be_withdrawn)
{
    umask(077);
    play_and_post("owl", scouts(), 5);
    play_and_post("owl", scouts(), 9);
    play_and_post("owl", scouts(), 7);
    play_and_post("owl", run_of_text(game_named("invaders"), "[map]\nSSSSSS", 1), 9);
    read_board();
    ck_assert(board.count == 1 && board_is_own(board.ranking[0], "any name"));
    const Score posted = board_score(&board, board.ranking[0]);
    ck_assert_int_eq(posted.points, scores_table(&test_bests()->scores, &posted.key).top->points);
    ck_assert_str_eq(posted.name, account_name(geteuid()).text);
    Path path;
    struct stat status;
    ck_assert(hall_own_folder(&path, false, &error) && stat(path.text, &status) == 0 &&
              (status.st_mode & 0777) == 0755);
    TEXT_APPEND(path.text, "/%s", board.entries[0].name);
    ck_assert(stat(path.text, &status) == 0 && (status.st_mode & 0777) == 0644);
    ck_assert(posting_withdraw("~guest", &error) && file_exists(path.text));
    ck_assert(posting_withdraw("owl", &error) && !file_exists(path.text));
}

/* The second stage of the forged one is of another word, and its recording has that text. */
TEST_EACH(a_journey_is_posted_and_its_stages_are_made_again_from_its_word, 2)
{
    const RunPlan plan = {game_named("invaders"), .seed = 1, DIFFICULTY_NORMAL, .kind = PLAY_TOUR,
                          .journey = {"otter"}};
    Run *run = run_start(&plan, &error);
    if (each == 1)
        TEXT_SET(run->tour->journey.word.text, "other");
    play_and_post("owl", run, 50);
    read_board();
    ck_assert(board.count == 1 && board.ranked_count == 1 - each);
    ck_assert(each == 1 ||
              strcmp(board_score(&board, board.ranking[0]).key.level, "tour/journey") == 0);
}

enum {
    FORGES_SCORE,
    FORGES_LEVEL,
    RENAMES_LEVEL,
    USES_SET,
    HIDES_SET,
    HAS_COMPANY,
    HAS_STAND_IN,
    FORGERY_COUNT
};

TEST_EACH(a_forged_run_gets_no_place, FORGERY_COUNT)
{
    Run *honest = scouts();
    RunPlan plan = honest->plan;
    if (each == USES_SET || each == HIDES_SET)
        plan.overrides = (Overrides){{"march=1"}, 1};
    if (each == FORGES_LEVEL)
        plan.source.text = "[map]\nSSSSSSSSSSS";
    Session *session = begin("~bad", each == HAS_COMPANY ? run_with_seats(plan.game, "scouts", 2, 1)
                                                         : run_start(&plan, &error));
    session->header.key = run_table_key(honest);
    session->header.overrides.count = each == USES_SET ? 1 : 0;
    if (each == RENAMES_LEVEL)
        TEXT_SET(session->header.key.level, "armada");
    session->bests = NULL;
    ck_assert(session_open_file(session, scratch_write_text("board-test/bad", "").text));
    play_session(session, SECONDS(8) + 9);
    if (each == HAS_STAND_IN)
        session_tick(session, &(Input){.absent = true}, (FrameSource){0});
    if (each == FORGES_SCORE)
        session->run->statuses[0].score += 1000;
    finish_session(session, true);
    plant(begin("~good", honest), "good", 8);
    read_board();
    ck_assert(board.count == 2 && board.ranked_count == 1);
    ck_assert_str_eq(board.ranking[0]->check.guest, "~good");
}

TEST(junk_a_pipe_a_link_a_huge_file_and_a_flood_get_no_place)
{
    const Path good = plant(begin("~good", scouts()), "good", 8);
    scratch_write_text("board-test/junk", "arcade-recording 2\nH\033[2J");
    ck_assert_int_eq(mkfifo(scratch_path("board-test/pipe").text, 0666), 0);
    ck_assert_int_eq(mkfifo(scratch_path("board-pipe").text, 0666), 0);
    ck_assert_int_eq(symlink(good.text, scratch_path("board-test/link").text), 0);
    ck_assert_int_eq(symlink(scratch_path("board-test").text, scratch_path("board-link").text), 0);
    ck_assert_int_eq(truncate(scratch_write_text("board-test/huge", "").text, 1 << 30), 0);
    scratch_write_text("board-flood/first", "");
    for (int i = 0; i < BOARD_FILES_PER_FOLDER + 10; i++) {
        Phrase name;
        TEXT_SET(name.text, "board-flood/%d", i);
        EXPECT(link(good.text, scratch_path(name.text).text) == 0, "cannot link");
    }
    ck_assert_int_lt(read_board(), 30);
    ck_assert(board.count == 2 && board.ranked_count == 1);
}

TEST(an_entry_is_played_again_only_once_unless_it_changes)
{
    const Path path = plant(begin("~owl", scouts()), "one", 30);
    ck_assert_int_gt(read_board(), 30);
    ck_assert(read_board() < 10 && board.ranked_count == 1);
    ck_assert_int_eq(truncate(path.text, 3000), 0);
    read_board();
    ck_assert_int_eq(board.ranked_count, 0);
}

TEST(entries_under_other_rules_are_listed_apart)
{
    Session *old = begin("~old", scouts());
    old->header.key.rules_version--;
    plant(old, "old", 20);
    plant(begin("~new", scouts()), "new", 8);
    const Result result = arcade("scores --hall invaders");
    const char *apart = strstr(result.out, "other rules, version 2; not checked");
    ck_assert(apart && strstr(result.out, "~new@") < apart && strstr(apart, "~old@"));
    ck_assert_str_eq(arcade("scores --hall racer").out, "No scores yet.\n");
}

TEST(a_lost_record_is_told_once_and_the_standings_count_each_author_once)
{
    Headline losses[HEADLINE_LIMIT];
    Standing standings[STANDING_LIMIT];
    plant(begin("~owl", scouts()), "owl", 8);
    plant(begin("~yak", scouts()), "yak", 300);
    plant(begin("~yak", scouts()), "yak-again", 300);
    plant(begin("~elk", scouts()), "elk", 5);
    read_board();
    ck_assert_int_eq(board.ranked_count, 3);
    ck_assert_int_eq(headlines_add(&board, "~elk", losses, 0), 0);
    ck_assert_int_eq(headlines_add(&board, "~owl", losses, 0), 1);
    ck_assert(strstr(losses[0].text, "~yak took Scouts (invaders) from you by "));
    ck_assert_int_eq(headlines_add(&board, "~owl", losses, 0), 0);
    ck_assert_int_eq(standings_by_medals(&board, DIFFICULTY_NORMAL, standings), 1);
    ck_assert(standings[0].id == author_id(geteuid(), "~yak") &&
              standings[0].medals[MEDAL_GOLD] == 1);
}

TEST(a_level_in_the_hall_is_listed_with_its_author_and_has_a_board)
{
    const Game *game = game_named("invaders");
    scratch_write_text("invaders-mine.txt", "\xef\xbb\xbftitle: Mine\r\n[map]\r\nSSSSSS\r\n");
    scratch_write_text("blobs-heavy.txt", "green: 5000");
    ck_assert_int_eq(mkfifo(scratch_path("invaders-pipe.txt").text, 0666), 0);
    Catalogue catalogue = catalogue_load(game);
    const LevelListing *listing = &catalogue.listings[catalogue.count - 1];
    ck_assert(catalogue_find(&catalogue, "mine") == catalogue.count - 1 &&
              catalogue_find(&catalogue, "pipe") < 0);
    EXPECT_TEXT(listing->about, account_name(geteuid()).text);
    play_and_post(
        "owl",
        run_start(&(RunPlan){game, listing->source, .difficulty = DIFFICULTY_NORMAL}, &error), 300);
    Standing standings[STANDING_LIMIT];
    read_board();
    ck_assert(board.ranking[0]->has_checked_medal);
    ck_assert_int_eq(standings_by_medals(&board, DIFFICULTY_NORMAL, standings), 0);
    EXPECT_TEXT(arcade("scores --hall").out, "invaders mine@");
    EXPECT_TEXT(arcade("sim blobs heavy").errors, "moving things");
    catalogue_free(&catalogue);
    for (int i = 0; i < HALL_LEVELS_PER_USER; i++) {
        Phrase name;
        TEXT_SET(name.text, "invaders-%d.txt", i);
        scratch_write_text(name.text, "S");
    }
    ck_assert(!strchr(arcade("list invaders").out, '@'));
}

typedef enum DailyEntry {
    AS_SET,
    OTHER_SEED,
    OTHER_LEVEL,
    TOMORROWS,
    TOO_OLD,
    DAILY_ENTRY_COUNT
} DailyEntry;

/* A table of shots goes alike on every seed, so there the seed cannot be told. */
TEST_EACH(a_challenge_counts_only_as_the_day_sets_it_and_on_its_own_day, DAILY_ENTRY_COUNT)
{
    RunPlan plan =
        daily_plan(daily_today() + (each == TOMORROWS ? 1 : 0) - (each == TOO_OLD ? 2 : 0));
    plan.seed += each == OTHER_SEED;
    if (each == OTHER_LEVEL)
        TEXT_SET(plan.source.word.text, "easier");
    plant(begin("~owl", run_start(&plan, &error)), "daily", 300);
    read_board();
    ck_assert_int_eq(board.ranked_count,
                     each == AS_SET || (each == OTHER_SEED && plan.game == game_named("balls")));
}

/* Only root can be two users. Anybody else checks that the one there is is named. */
TEST(an_entry_is_its_owners_whatever_it_says)
{
    const unsigned uid = geteuid() == 0 ? 64001 : geteuid();
    const Path path = plant(begin("somebody", scouts()), "one", 8);
    ck_assert_int_eq(chown(path.text, uid, -1), 0);
    read_board();
    ck_assert_int_eq(board.ranked_count, uid == geteuid());
    ck_assert_int_eq(chown(scratch_path("board-test").text, uid, -1), 0);
    read_board();
    ck_assert_str_eq(board_author(board.ranking[0]).text, account_name(uid).text);
}

TEST(the_samples_of_the_findings_and_of_the_beaten_records_open_whole)
{
    Buffer text = {0};
    EntryChecks checks = {0};
    ck_assert(file_read("tests/samples/findings-1.txt", 1 << 20, &text, &error));
    entry_checks_parse(&checks, (char *)text.bytes, (size_t)text.size, 0xab);
    const EntryCheck *found = entry_checks_find(&checks, 4711, 1798300000123456789);
    ck_assert(checks.count == 2 && found && found->verdict == VERDICT_PROVEN &&
              found->result.time == 3860);
    ck_assert(found && strcmp(found->guest, "~owl") == 0 &&
              strcmp(checks.keys[0].level, "time-trial/harbour") == 0);
    entry_checks_free(&checks);
    buffer_free(&text);

    ck_assert(file_read("tests/samples/beaten-1.txt", 1 << 20, &text, &error));
    scratch_write(".local/state/arcade/beaten.txt", text.bytes, (size_t)text.size);
    int count = 0;
    int64_t *moments = beaten_load(&count);
    ck_assert(count == 2 && moments[0] == 1798300000123456789);
    free(moments);
    buffer_free(&text);

    ck_assert(file_read("tests/samples/beaten-2.txt", 1 << 20, &text, &error));
    scratch_write(".local/state/arcade/beaten.txt", text.bytes, (size_t)text.size);
    moments = beaten_load(&count);
    ck_assert(count == 1 && moments[0] == 4611686018427387905);
    free(moments);
    buffer_free(&text);
}

TEST(a_worse_run_does_not_replace_a_posted_one_when_the_players_scores_are_lost)
{
    play_and_post("owl", scouts(), 9);
    read_board();
    const int points = board.ranking[0]->check.result.score;
    scores_free(&test_bests()->scores);
    file_remove(scratch_path(".local/state/arcade/scores.txt").text);
    play_and_post("owl", scouts(), 5);
    read_board();
    ck_assert(board.count == 1 && board.ranking[0]->check.result.score == points);
}

TEST(an_entry_comes_back_with_its_level)
{
    const Game *game = game_named("invaders");
    const Path level = scratch_write_text("invaders-My Own.txt", "[map]\nSSSSSS");
    Catalogue catalogue = catalogue_load(game);
    const RunPlan plan = {game, catalogue.listings[catalogue_find(&catalogue, "my-own")].source,
                          .seed = 1};
    catalogue_free(&catalogue);
    play_and_post("owl", run_start(&plan, &error), 9);
    file_remove(level.text);
    read_board();
    ck_assert(board.count == 1 && board.ranked_count == 0);
    scratch_write_text("invaders-My Own.txt", "[map]\nSSSSSS");
    read_board();
    ck_assert_int_eq(board.ranked_count, 1);
}

TEST(many_copies_of_a_good_run_are_not_all_played)
{
    const Path good = plant(begin("owl", scouts()), "good", 8);
    for (int i = 0; i < 200; i++) {
        Phrase name;
        TEXT_SET(name.text, "board-test/%d", i);
        EXPECT(link(good.text, scratch_path(name.text).text) == 0, "cannot link");
    }
    ck_assert_int_lt(read_board(), 12 * (BOARD_WASTE_LIMIT + 1));
    ck_assert_int_eq(board.ranked_count, 1);
}

/* The bot's run of just over four minutes, with a false score at its end. */
static Buffer forge_long_run(void)
{
    Session *session = begin("owl", run_with_seats(game_named("invaders"), "classic", 1, 1));
    session->bests = NULL;
    ck_assert(session_open_file(session, scratch_write_text("forged", "").text));
    play_session(session, SECONDS(245) + 9);
    ck_assert(!run_is_over(session->run));
    session->run->statuses[0].score++;
    Buffer bytes = {0};
    ck_assert(file_read(finish_session(session, true).text, ENTRY_SIZE_LIMIT, &bytes, &error));
    return bytes;
}

static int count_unchecked(void)
{
    return board_count_unchecked(&board, &board.folders[0]) +
           board_count_unchecked(&board, &board.folders[1]);
}

TEST(a_forger_wastes_about_ten_minutes_of_play_in_all_its_folders_and_readings)
{
    Buffer run = forge_long_run();
    Path paths[12];
    for (int i = 0; i < LENGTH(paths); i++) {
        Phrase name;
        TEXT_SET(name.text, "board-%s/%d", i % 2 ? "test" : "other", i);
        paths[i] = scratch_write(name.text, run.bytes, (size_t)run.size);
    }
    buffer_free(&run);
    read_board();
    ck_assert_int_eq(count_unchecked(), LENGTH(paths) - 2);
    read_board();
    ck_assert_int_eq(count_unchecked(), LENGTH(paths) - 3);
    ck_assert_int_lt(read_board(), 10);
    ck_assert_int_eq(board.ranked_count, 0);
    EXPECT_TEXT(arcade("scores --hall").out, "still unchecked, and not listed: ");

    for (int i = 0; i < LENGTH(paths); i++)
        file_remove(paths[i].text);
    plant(begin("owl", scouts()), "good", 8);
    read_board();
    ck_assert_int_eq(board.ranked_count, 1);
}

TEST(a_user_with_too_many_folders_gets_no_place)
{
    plant(begin("owl", scouts()), "owl", 8);
    for (int folders = 2; folders <= BOARD_FOLDERS_PER_USER + 1; folders++) {
        Phrase file;
        TEXT_SET(file.text, "board-%d/empty", folders);
        scratch_write_text(file.text, "");
        read_board();
        ck_assert_int_eq(board.ranked_count, folders <= BOARD_FOLDERS_PER_USER);
    }
}

TEST(a_challenges_entry_is_taken_down_after_two_months_and_not_before)
{
    Path paths[2];
    for (int i = 0; i < 2; i++) {
        ck_assert(hall_own_folder(&paths[i], true, &error));
        TEXT_APPEND(paths[i].text, "/racer.daily.%s.normal.0-2.1.arcade",
                    daily_date(daily_today() - DAILY_DAYS_KEPT + 2 * i).text);
        ck_assert(hall_write(paths[i].text, &(Buffer){0}, &error));
    }
    play_and_post("owl", scouts(), 5);
    ck_assert(!file_exists(paths[0].text) && file_exists(paths[1].text));
}

TEST(an_account_has_one_place_whatever_guests_it_names_unless_it_is_a_kiosk)
{
    plant(begin("~owl", scouts()), "owl", 8);
    plant(begin("~yak", scouts()), "yak", 9);
    read_board();
    ck_assert(board.folders[0].is_kiosk && board.ranked_count == 2);
    board.folders[0].is_kiosk = false;
    board_rank(&board);
    ck_assert_int_eq(board.ranked_count, 1);
}

TEST(another_account_is_a_kiosk_only_if_the_halls_owner_has_marked_it)
{
    const Path hall = scratch_path("");
    const unsigned other = geteuid() + 1;
    ck_assert(!hall_is_kiosk(hall.text, other, "play"));
    const Path mark = scratch_write_text("kiosk-play", "");
    ck_assert(hall_is_kiosk(hall.text, other, "play") && !hall_is_kiosk(hall.text, other, "elk"));
    ck_assert_int_eq(link(mark.text, scratch_path("kiosk-elk").text), 0);
    ck_assert(!hall_is_kiosk(hall.text, other, "elk"));
}
