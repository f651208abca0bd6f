/* Tours and the time trial, through the real binary. */
#include "expect.h"
#include "session/games.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/sessions.h"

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
    ASK(pty, UP UP, "> Campaign");
    ASK(pty, "\r", "Campaign, 1 of 7");
    SEE(pty, "NEW: [e] fires a beam");
    ASK(pty, " ", "score 00010");
    ASK(pty, "p", "Paused");
    ck_assert_ptr_null(strstr(pty_text(pty), "restart"));
    ASK(pty, "rq", "Leave the tour?");
    pty_end(pty);
}

TEST_EACH(a_tour_that_is_left_is_kept_unless_it_is_ended, 2)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    ASK(pty, UP UP "\r", "Campaign, 1 of 7");
    ASK(pty, " ", "score 00010");
    ASK(pty, "q", "Leave the tour?");
    ASK(pty, each ? "\177" : "q", "Play together");
    ck_assert((strstr(pty_text(pty), "Resume") == NULL) == each);
    ck_assert((strstr(pty_text(pty), "under way") == NULL) == each);
    if (!each) {
        ASK(pty, "\r", "Paused");
        SEE(pty, "Campaign, 1 of 7");
        ck_assert_ptr_null(strstr(pty_text(pty), "score 00000"));
    }
    pty_end(pty);
}

TEST_EACH(the_tour_command_goes_on_with_a_kept_tour_of_as_many_players, 2)
{
    leave_tour("racer", 1, TOUR_TALLY);
    Pty *pty = pty_start((Rig){0}, each ? "arcade tour racer --local 2" : "arcade tour racer");
    SEE(pty, each ? "Championship, 1 of 11" : "For sale");
    pty_end(pty);
}

TEST(two_players_shop_and_a_hangup_loses_no_purchase)
{
    leave_tour("racer", 2, TOUR_TALLY);
    Pty *pty = pty_start((Rig){0}, "arcade resume");
    SEE(pty, "For sale");
    ASK(pty, "s ", "grip  [#---]");
    ASK(pty, UP UP "/", "nitro [#---]");
    pty_hang_up(pty);
    ck_assert(pty_exits(pty));
    pty_end(pty);

    pty = pty_start((Rig){0}, "arcade resume");
    SEE(pty, "grip  [#---]");
    SEE(pty, "nitro [#---]");
    ASK(pty, " ", "is ready");
    ASK(pty, "\r", "Championship, 2 of 11");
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
    ASK(pty, "m", "won *** 1");
    pty_end(pty);
}

TEST(the_menu_switches_to_time_trials)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    ASK(pty, RIGHT UP "\r", "[on]");
    ASK(pty, DOWN "t", "Sunday Park, time trial");
    ASK(pty, "q\r", "Finish 6 laps");
    pty_end(pty);
}

TEST(a_level_s_result_stays_in_sight_while_a_trait_is_chosen)
{
    leave_tour("blobs", 1, TOUR_CHOOSING);
    Pty *pty = pty_start((Rig){0}, "arcade resume");
    SEE(pty, "Choose one");
    SEE(pty, "lives lost 0");
    pty_end(pty);
}
