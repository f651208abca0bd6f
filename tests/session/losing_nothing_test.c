/* Whatever happens between runs, nothing that the player wants is lost. */
#include "hall/board_ranking.h"
#include "hall/posting.h"
#include "session/games.h"
#include "session/resume.h"
#include "store/scores_file.h"
#include "support/runs.h"
#include "support/sessions.h"
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>

enum { STEPS = 150, LEVEL_COUNT = 3 };

static const char *const levels[LEVEL_COUNT] = {"scouts", "supply-drop", "ironclads"};
static Error error;

/* No file can then grow. libcheck writes to a file at each assertion, so there may be none. */
static void let_writes_fail(bool fail)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = fail ? 0 : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void play_with_failing_writes(Session *session, int ticks)
{
    let_writes_fail(true);
    play_session(session, ticks);
    let_writes_fail(false);
}

static Session *open_level(const char *level, uint64_t seed)
{
    Session *session = session_of(run_with_seats(game_named("invaders"), level, 1, seed));
    session_open(session);
    return session;
}

static Path close_and_free(Session *session, bool end)
{
    const Path path = session->recorder.path;
    session_close(session, end);
    session_free(session);
    return path;
}

static int ticks_on_resuming(const Path *path)
{
    Session *session = resume(path, &error);
    ck_assert_msg(session && !error.text[0], "%s", error.text);
    const int ticks = session->run->ticks;
    close_and_free(session, false);
    return ticks;
}

TEST_EACH(the_writer_catches_up_and_at_worst_the_run_resumes_from_the_last_second_stored, 3)
{
    Run *run = run_of_tour(game_named("invaders"), 1, 1);
    Session *session = session_of(run);
    let_writes_fail(each == 2);
    session_open(session);
    play_session(session, SECONDS(3));
    play_with_failing_writes(session, SECONDS(2));
    if (each != 1)
        play_session(session, SECONDS(2));
    let_writes_fail(each == 1);
    const Path path = close_and_free(session, false);
    let_writes_fail(false);

    ck_assert_str_eq(resume_find(&test_bests()->scores).path.text, path.text);
    ck_assert_int_eq(ticks_on_resuming(&path), SECONDS(each == 1 ? 3 : 7));
}

static int posted_points(const char *level)
{
    Board board = {0};
    int points = 0;
    while (board.phase != BOARD_COMPLETE)
        board_step(&board);
    for (int i = 0; i < board.ranked_count; i++)
        if (strcmp(board_key(&board, board.ranking[i])->level, level) == 0)
            points = board.ranking[i]->check.result.score;
    board_free(&board);
    return points;
}

TEST(the_best_run_that_can_be_posted_is_and_the_one_that_cannot_says_why)
{
    static const int seconds[] = {4, 20, 9};
    Scores *scores = &test_bests()->scores;
    int points = 0;
    TableKey key;
    for (int i = 0; i < LENGTH(seconds); i++) {
        Session *session = open_level("scouts", 1);
        key = session->header.key;
        let_writes_fail(i == 1);
        play_session(session, SECONDS(seconds[i]));
        points = session->run->statuses[0].score;
        close_and_free(session, true);
        let_writes_fail(false);
        ck_assert(posting_update(scores, "owl", &error));
    }
    ck_assert_int_eq(posted_points("scouts"), points);

    scores_free(scores);
    ck_assert(scores_read(scores, &error) && scores_table(scores, &key).top->points > points);
    ck_assert(!posting_has_run(scores_table(scores, &key).top, "owl", &error));
    EXPECT_TEXT(error.text, "could not be saved");
}

/* What must still be there, followed apart from the program. */
typedef struct Wanted {
    Path tours[STEPS];
    int tour_ticks[STEPS], tour_count;
    struct {
        Path path;
        int points;
    } bests[LEVEL_COUNT]; /* of the runs that were stored whole */
    int posted[LEVEL_COUNT];
    bool are_scores_away, is_withdrawn;
} Wanted;

static void leave_a_tour(Wanted *wanted, Random *random)
{
    Session *session = session_of(run_of_tour(game_named("invaders"), 1, random_next(random)));
    session_open(session);
    play_with_failing_writes(session, random_below(random, SECONDS(2)));
    play_session(session, 1 + random_below(random, SECONDS(2)));
    wanted->tour_ticks[wanted->tour_count] = session->run->ticks;
    wanted->tours[wanted->tour_count++] = close_and_free(session, false);
}

/* A run that is played while the scores are away is in the file that the old one later replaces. */
static void play_a_level(Wanted *wanted, Random *random)
{
    const int level = random_below(random, LEVEL_COUNT);
    const bool is_lost = random_below(random, 8) == 0;
    Session *session = open_level(levels[level], random_next(random));
    play_with_failing_writes(session, random_below(random, SECONDS(2)));
    let_writes_fail(is_lost);
    play_session(session, random_below(random, SECONDS(6)));
    const int points = session->run->statuses[0].score;
    const Path path = close_and_free(session, true);
    let_writes_fail(false);
    if (!is_lost && !wanted->are_scores_away && points > wanted->bests[level].points) {
        wanted->bests[level].path = path;
        wanted->bests[level].points = points;
    }
}

static void move_scores(Wanted *wanted)
{
    const Path here = scratch_path(".local/state/arcade/scores.txt");
    const Path away = scratch_path("scores-away.txt");
    scores_save_unsaved(&test_bests()->scores, &error);
    if (rename(wanted->are_scores_away ? away.text : here.text,
               wanted->are_scores_away ? here.text : away.text) == 0)
        wanted->are_scores_away = !wanted->are_scores_away;
}

static void take_step(Wanted *wanted, Random *random)
{
    const int kind = random_below(random, 20);
    if (kind == 0)
        leave_a_tour(wanted, random);
    else if (kind == 1)
        move_scores(wanted);
    else if (kind == 2)
        wanted->is_withdrawn = !wanted->is_withdrawn;
    else if (kind == 3)
        personal_bests_free(test_bests()); /* as when the program is started again */
    else if (kind < 9)
        record("invaders", "scouts", 2, kind > 5, 0);
    else
        play_a_level(wanted, random);
}

static void post_or_withdraw(Wanted *wanted, bool may_write)
{
    Scores *scores = &test_bests()->scores;
    let_writes_fail(!may_write);
    scores_read(scores, &error);
    if (wanted->is_withdrawn)
        posting_withdraw("owl", &error);
    else
        posting_update(scores, "owl", &error);
    let_writes_fail(false);
    for (int i = 0; i < LEVEL_COUNT && !wanted->is_withdrawn; i++) {
        const int points = posted_points(levels[i]);
        EXPECT(points >= wanted->posted[i], "the entry for %s has been lost", levels[i]);
        EXPECT(points >= wanted->bests[i].points || !may_write || wanted->are_scores_away,
               "the best of %s is not posted", levels[i]);
        wanted->posted[i] = points;
    }
}

TEST_EACH(no_kept_tour_best_run_or_posted_entry_is_ever_lost, 3)
{
    Wanted *wanted = allocate(1, sizeof *wanted);
    Random random = {(uint64_t)each};
    leave_a_tour(wanted, &random);
    for (int step = 1; step < STEPS; step++) {
        take_step(wanted, &random);
        post_or_withdraw(wanted, random_below(&random, 6) > 0);
        for (int i = 0; i < wanted->tour_count; i++)
            EXPECT(recording_state(wanted->tours[i].text) == RUN_OPEN, "tour %d at step %d", i,
                   step);
        for (int i = 0; i < LEVEL_COUNT; i++)
            EXPECT(wanted->bests[i].points == 0 ||
                       recording_state(wanted->bests[i].path.text) == RUN_ENDED,
                   "the best of %s at step %d", levels[i], step);
    }
    for (int i = 0; i < wanted->tour_count; i++)
        ck_assert_int_eq(ticks_on_resuming(&wanted->tours[i]), wanted->tour_ticks[i]);

    Folder runs = runs_list();
    ck_assert_msg(runs.count < STEPS * 2 / 3, "%d runs are left, so few were ever pruned",
                  runs.count);
    folder_free(&runs);
    free(wanted);
}
