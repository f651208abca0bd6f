/* Tours and the time trial, through the real binary. */
#include "expect.h"
#include "session/games.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/sessions.h"
#include "ui/recorded_picture.h"

/* Leaves a tour to be resumed, which the bot has played up to a phase. */
static void leave_tour(const char *game, int seats, TourPhase phase)
{
    Session *session = session_of(run_of_tour(game_named(game), seats, 1));
    session_open(session);
    while (session->run->tour->phase != phase)
        play_session(session, 1);
    finish_session(session, false);
}

TEST(a_tour_starts_from_the_head_of_the_menu_and_cannot_be_restarted_by_a_slip)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    ASK(pty, TO_THE_LEVELS UP UP UP, "> Tour");
    ASK(pty, "\r", "Tour, 1 of 7");

    ASK(pty, " ", "score 00010");
    ASK(pty, "p", "Paused");
    ck_assert_ptr_null(strstr(pty_text(pty), "restart"));
    ASK(pty, "rq", "Leave the tour?");
    pty_end(pty);
}

TEST_EACH(a_tour_that_is_left_is_kept_unless_it_is_ended, 2)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    ASK(pty, TO_THE_LEVELS UP UP UP "\r", "Tour, 1 of 7");
    ASK(pty, " ", "score 00010");
    ASK(pty, "q", "Leave the tour?");
    ASK(pty, each ? "\177" : "q", "> Tour");
    ck_assert((strstr(pty_text(pty), "under way") == NULL) == each);
    ASK(pty, "q", "Friends");
    ck_assert((strstr(pty_text(pty), "Invaders, the tour, left at") == NULL) == each);
    if (!each) {
        pty_type(pty, DOWN DOWN);
        ASK(pty, "\r", "Paused");
        SEE(pty, "Tour, 1 of 7");
        ck_assert_ptr_null(strstr(pty_text(pty), "score 00000"));
    }
    pty_end(pty);
}

TEST_EACH(the_tour_command_goes_on_with_a_kept_tour_of_as_many_players, 2)
{
    leave_tour("racer", 1, TOUR_TALLY);
    Pty *pty = pty_start((Rig){0}, each ? "arcade tour racer --local 2" : "arcade tour racer");
    SEE(pty, each ? "Tour, 1 of 11" : "Take one");
    pty_end(pty);
}

TEST(two_players_choose_and_a_hangup_loses_no_pick)
{
    leave_tour("racer", 2, TOUR_TALLY);
    Pty *pty = pty_start((Rig){0}, "arcade resume");
    SEE(pty, "Take one");
    ASK(pty, "d ", "Waiting for the others");
    pty_hang_up(pty);
    ck_assert(pty_exits(pty));
    pty_end(pty);

    pty = pty_start((Rig){0}, "arcade resume");
    SEE(pty, "Waiting for the others");
    ASK(pty, RIGHT "\r", "Tour, 2 of 11");
    pty_end(pty);
}

TEST(skipping_the_ending_keeps_the_win)
{
    leave_tour("balls", 1, TOUR_ENDING);
    Pty *pty = pty_start((Rig){0}, "arcade resume");
    SEE(pty, "16 of 16 done");
    ASK(pty, "q", "gold medal");
    EXPECT_TEXT(arcade("scores").out, "balls tour/round, normal\n 1       1");
    pty_wait(pty, 800);
    ASK(pty, "m", "Friends");
    ASK(pty, TO_THE_LEVELS, "*** 1");
    pty_end(pty);
}

TEST(the_menu_begins_a_journey_and_keeps_it_and_a_command_finds_only_its_own_word)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    ASK(pty, TO_THE_LEVELS UP UP UP UP, "> Journey");
    ASK(pty, "\r", ", stage 1, 3 lives");
    ASK(pty, " ", "wave 1/");
    pty_wait(pty, 1200);
    ASK(pty, "q", "Leave the journey?");
    ASK(pty, "q", "under way");
    ASK(pty, "\r", "Paused");
    pty_hang_up(pty);
    ck_assert(pty_exits(pty));
    pty_end(pty);
    pty = pty_start((Rig){0}, "arcade tour invaders +otter");
    SEE(pty, "Journey +otter, stage 1");
    SEE(pty, "space start");
    pty_end(pty);
}

TEST(the_end_of_a_journey_tells_its_story_and_offers_another)
{
    const RunPlan plan = {game_named("invaders"), .seed = 1, DIFFICULTY_NORMAL, .kind = PLAY_TOUR,
                          .journey = {"otter"}};
    Session *session = session_of(run_start(&plan, &(Error){0}));
    const Tour *tour = session->run->tour;
    session_open(session);
    while (tour->table.levels_done < 1 || tour->phase != TOUR_PLAYING)
        play_session(session, 1);
    RecordedPicture picture = {0};
    while (!run_is_over(session->run))
        session_tick(session, &(Input){.act = tour->phase == TOUR_CHOOSING},
                     recorded_picture_source(&picture));
    recorded_picture_free(&picture);
    Phrase with;
    TEXT_SET(with.text, "With %s", tour->taken[0]->name);
    finish_session(session, false);

    Pty *pty = pty_start((Rig){0}, "arcade resume");
    SEE(pty, "Paused");
    ASK(pty, "p", "1 stage won. 12 would be a win.");
    SEE(pty, with.text);
    SEE(pty, "|>");
    SEE(pty, "took your last");
    SEE(pty, "arcade tour invaders +otter");
    pty_wait(pty, 800);
    ASK(pty, "\r", ", stage 1, 3 lives");
    ck_assert_ptr_null(strstr(pty_text(pty), "+otter,"));
    pty_end(pty);
}

TEST(the_menu_switches_to_time_trials)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    ASK(pty, RIGHT TO_THE_LEVELS UP "\r", "[on]");
    ASK(pty, DOWN "t", "Sunday Park, time trial");
    ASK(pty, "q\r", "Finish 6 laps");
    pty_end(pty);
}

TEST(a_level_s_result_stays_in_sight_while_a_pick_is_chosen)
{
    leave_tour("blobs", 1, TOUR_CHOOSING);
    Pty *pty = pty_start((Rig){0}, "arcade resume");
    SEE(pty, "Take one");
    SEE(pty, "times eaten 0");
    pty_end(pty);
}
