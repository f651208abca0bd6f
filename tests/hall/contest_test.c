/* Contests, the month's standings, and the news of a visit. */
#include "hall/board_listing.h"
#include "hall/board_ranking.h"
#include "hall/headlines.h"
#include "hall/past_winners.h"
#include "hall/tally.h"
#include "session/games.h"
#include "support/command.h"
#include "support/entries.h"
#include "support/test.h"

#include <time.h>
#include <unistd.h>

static Error error;
static Board board;

static bool parse(Contest *contest, const char *text)
{
    char *copy = duplicate(text, strlen(text));
    const bool is_read = contest_parse(contest, copy, strlen(text), &error);
    free(copy);
    return is_read;
}

TEST_EACH(a_contest_is_the_same_however_it_is_typed, 4)
{
    static const char *const texts[] = {
        "\xef\xbb\xbfTitle = Office Cup\r\n\r\nSTART: 2027/01/04 08:00\r\nEnd: 2027-01-09 0:00 "
        "UTC\r\nLevel: Racer Harbour\r\nlevel: BLOBS +Otter.3 \r\n",
        "# ours\ntitle: Office Cup\nstart: 2027-01-04T08:00:00Z\nend: 2027-01-08\nlevels: racer "
        "harbour, blobs +otter.3",
        "title: Office Cup\nstart: 2027-01-04 03:00 -0500\nend: 2027-01-09 05:30 UTC+5:30\nlevels: "
        "racer\tharbour; blobs +otter.3"};
    Contest contest;
    ck_assert_msg(each < LENGTH(texts)
                      ? parse(&contest, texts[each])
                      : contest_check_file(&contest, "tests/samples/contest-1.txt", &error),
                  "%s", error.text);
    const int64_t monday = (int64_t)daily_day_of("2027-01-04") * SECONDS_PER_DAY;
    ck_assert(contest.start == monday + 8 * INT64_C(3600) &&
              contest.end == monday + 5 * (int64_t)SECONDS_PER_DAY && contest.round_count == 2);
    ck_assert_str_eq(contest.title, "Office Cup");
    ck_assert(strcmp(contest.rounds[0].level, "harbour") == 0 &&
              strcmp(contest.rounds[1].level, "+otter.3") == 0 &&
              contest.rounds[1].game == game_named("blobs"));
}

TEST_EACH(check_names_the_place_and_cause_of_a_mistake, 10)
{
    static const char *const mistakes[][2] = {
        {"end: 04/01/2027", ":4:6: end takes a date"},
        {"end: 2027-02-30", ":4:6: end takes a date"},
        {"end: 2027-01-04 09:00 CET", ":4:6: end takes a date"},
        {"end: 2026-01-01", ":4:6: the end is not after"},
        {"", "needs a start and an end"},
        {"end: 2027-02-01\nlevel: racer harbor", ":5:14: racer has no level 'harbor'"},
        {"end: 2027-02-01\nlevel: harbour", ":5:8: give a game and then"},
        {"end: 2027-02-01\nlevel: balls sandbox", "is a toy"},
        {"end: 2027-02-01\nlevel: racer dunes", "listed twice"},
        {"end: 2027-02-01\nprize: \033[2J", ":5:1: each line is a key"},
    };
    char text[300];
    TEXT_SET(text, "title: Cup\nstart: 2027-01-01\nlevel: racer dunes\n%s\n", mistakes[each][0]);
    scratch_write_text("mine/cup.txt", text);
    const Result result = arcade("check $HOME/mine/cup.txt");
    ck_assert_int_eq(result.status, 1);
    EXPECT_TEXT(result.errors, mistakes[each][1]);
}

static Phrase spell(int64_t moment)
{
    Phrase words;
    const time_t when = (time_t)moment;
    strftime(words.text, sizeof words.text, "%Y-%m-%d %H:%M:%S", gmtime_r(&when, &(struct tm){0}));
    return words;
}

/* Returns the plan of its first round, and of its second through `second`. */
static RunPlan set_contest(int64_t start, int64_t end, RunPlan *second)
{
    char text[300];
    TEXT_SET(text, "title: Cup\nstart: %s\nend: %s\nlevel: invaders scouts +otter\n",
             spell(start).text, spell(end).text);
    scratch_write_text("contest-cup.txt", text);
    Contests contests = contests_load();
    Catalogue catalogue = catalogue_load(game_named("invaders"));
    RunPlan first;
    ck_assert(contests.count == 1 && contest_plan(contests.items, 0, &catalogue, &first, &error) &&
              contest_plan(contests.items, 1, &catalogue, second, &error));
    catalogue_free(&catalogue);
    contests_free(&contests);
    return first;
}

static const char *printed_contest(const Result *result)
{
    const char *start = strstr(result->out, "contest Cup (");
    EXPECT(start, "no contest in: %.2000s", result->out);
    return strchr(start, '\n') + 1;
}

static void expect_rows(const char *rows, const char *wanted)
{
    char plain[1000] = "";
    for (; *rows; rows += *rows == '@' ? strcspn(rows, "\n") : 1)
        if (*rows != '@')
            TEXT_APPEND(plain, "%c", *rows);
    ck_assert_str_eq(plain, wanted);
}

TEST(a_contest_counts_only_checked_runs_on_its_seeds_and_in_its_time)
{
    const int64_t start = time(NULL) - 2 * (int64_t)SECONDS_PER_DAY;
    const int64_t end = start + 3600;
    RunPlan second;
    RunPlan first = set_contest(start, end, &second);
    entry_plant_run(&first, 9, "~owl", start + 1);
    entry_plant_run(&first, 9, "~elk", start + 2);
    entry_plant_run(&first, 5, "~yak", start + 3);
    entry_plant_run(&second, 9, "~yak", end);
    entry_plant_run(&first, 20, "~yak", end + CONTEST_GRACE_SECONDS + 1);
    entry_plant_run(&first, 20, "~early", start - 1);
    Buffer forged = entry_bytes(&first, 5, 9000, 0);
    entry_plant(&forged, "~fox", start + 1);
    buffer_free(&forged);
    first.seed++;
    entry_plant_run(&first, 20, "~lucky", start + 1);
    const Result result = arcade("scores --hall");
    EXPECT_TEXT(result.out, "ended on ");
    expect_rows(printed_contest(&result),
                " 1    40   1   2  ~yak\n 2    25   1   1  ~elk\n 2    25   1   1  ~owl\n");
}

/* Root also tries it as a second user. */
TEST(a_users_entry_that_was_dated_back_after_the_end_does_not_count)
{
    RunPlan second;
    const int64_t end = time(NULL) - 1000;
    const RunPlan first = set_contest(end - 3600, end, &second);
    const Path path = entry_plant_run(&first, 5, "", end - 1);
    const unsigned uid = geteuid() == 0 ? 64001 : geteuid();
    ck_assert(chown(path.text, uid, -1) == 0 &&
              chown(scratch_path("board-test").text, uid, -1) == 0);
    for (int is_restored = 1; is_restored >= 0; is_restored--) {
        board_read_for(&board, (BoardNeed){0});
        Contest *contest = board.checker.contests.items;
        contest->changed_at = is_restored ? contest->changed_at : contest->start;
        board_rank(&board);
        Tally tally = tally_of_contest(&board, contest, false);
        ck_assert_int_eq(tally.count, is_restored);
        ck_assert(!is_restored || strcmp(tally.rows[0].name.text, account_name(uid).text) == 0);
        tally_free(&tally);
    }
}

/* The reader's proof is the one that an arcade with the earlier rules left. */
TEST(a_result_stays_after_a_retuning_and_is_called_checked_only_by_who_checked_it)
{
    RunPlan second;
    const int64_t end = time(NULL) - 1000;
    const RunPlan first = set_contest(end - 3600, end, &second);
    Buffer old = entry_bytes(&first, 9, 0, 1);
    entry_plant(&old, "~owl", end - 1);
    buffer_free(&old);
    Result result = arcade("scores --hall");
    expect_rows(
        printed_contest(&result),
        "with the runs under other rules, which are not checked:\n 1    25   1   1  ~owl\n");

    board_read_for(&board, (BoardNeed){0});
    board.entries[0].check.verdict = VERDICT_PROVEN;
    board_keep_proofs(&board, board.entries);
    ck_assert(proofs_save(&board.proofs));
    result = arcade("scores --hall");
    expect_rows(printed_contest(&result), " 1    25   1   1  ~owl\n");
}

/* The latest day up to this one whose game scores from its first seconds. */
static int scoring_day(int day)
{
    while (daily_plan(day).game != game_named("invaders"))
        day--;
    return day;
}

static void plant_day(int day, const char *winner, const char *second)
{
    const RunPlan plan = daily_plan(day);
    entry_plant_run(&plan, 12, winner, (int64_t)day * SECONDS_PER_DAY + 60);
    entry_plant_run(&plan, 6, second, (int64_t)day * SECONDS_PER_DAY + 30);
}

TEST(the_days_add_up_to_a_month_and_winners_stay_listed_after_their_entries)
{
    const int last = scoring_day(daily_first_of_month(daily_today()) - 1);
    const int before = scoring_day(last - 1);
    plant_day(last, "~owl", "~yak");
    plant_day(before, "~elk", "~owl");
    place_sample("winners-1.txt", ".local/state/arcade/winners.txt");
    board_read_for(&board, (BoardNeed){.scope = SCOPE_SUMMARY});
    Tally tally = tally_of_month(&board, last);
    ck_assert(tally.count == 3 && tally.rows[0].points == 43 && tally.rows[1].points == 25 &&
              tally.rows[2].points == 18);
    tally_free(&tally);

    const Result result = arcade("scores --hall");
    char wanted[100];
    TEXT_SET(wanted, "%.7s      43 points  ~owl@", daily_date(last).text);
    EXPECT_TEXT(result.out, wanted);
    EXPECT_TEXT(result.out, "2020-11     412 points  owl\n2020-11-30     0:38.60  ~yak@play\n");
    Winners stored = winners_load();
    ck_assert(stored.count == 5 && strcmp(stored.items[2].period, daily_date(before).text) == 0);
    winners_free(&stored);
}

TEST(yesterdays_winner_and_a_new_level_are_told_once_to_each_player)
{
    const RunPlan plan = daily_plan(daily_today() - 1);
    entry_plant_run(&plan, 400, "~yak", (int64_t)daily_today() * SECONDS_PER_DAY - 60);
    scratch_write_text("invaders-mine.txt", "title: Mine\n[map]\nSSSSSS");
    board_read_for(&board, (BoardNeed){.scope = SCOPE_SUMMARY});
    Headline headlines[HEADLINE_LIMIT];
    ck_assert_int_eq(headlines_add(&board, "~owl", headlines, 0), 2);
    EXPECT_TEXT(headlines[0].text, " won yesterday's challenge, with ");
    EXPECT_TEXT(headlines[1].text, " has a new level of Invaders: Mine");
    ck_assert_int_eq(headlines_add(&board, "~owl", headlines, 0), 0);
    setenv("XDG_STATE_HOME", scratch_path("another").text, 1);
    ck_assert_int_eq(headlines_add(&board, "~elk", headlines, 0), 2);
}
