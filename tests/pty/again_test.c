/* Trying again, and what the cards say of the medals. */
#include "expect.h"
#include "support/command.h"

TEST(one_key_restarts_from_play_and_a_long_run_can_be_gone_back_to)
{
    Pty *pty = begin_play((Rig){0}, "arcade racer harbour");
    see_race_clock(pty, 10);
    ASK(pty, "r", "undo the restart");
    ck_assert_ptr_null(strstr(pty_text(pty), " 0:1"));
    see_race_clock(pty, 1);
    ASK(pty, "r", " 0:00.");
    ASK(pty, "\177", "Paused");
    SEE(pty, " 0:1");
    pty_hang_up(pty);
    ck_assert(pty_exits(pty));
    pty_end(pty);

    pty = pty_start((Rig){0}, "arcade resume");
    SEE(pty, "Paused");
    SEE(pty, " 0:1");
    pty_end(pty);
}

TEST(a_run_that_was_restarted_has_its_score_entered_and_is_not_left_to_resume)
{
    Pty *pty = begin_play((Rig){0}, "arcade invaders scouts");
    pty_wait(pty, 10500);
    ASK(pty, "r", "undo the restart");
    pty_type(pty, "qy");
    expect_clean_exit(pty, 0);
    EXPECT_TEXT(arcade("scores").out, "invaders scouts");
    pty = pty_start((Rig){0}, "arcade resume");
    SEE(pty, "no interrupted run");
    pty_end(pty);
}

TEST(an_empty_top_ten_lists_the_medals_and_the_racer_offers_the_bots_ghost)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    SEE(pty, "> Play Scouts");
    ASK(pty, RIGHT "t", "marks to beat");
    SEE(pty, "a win in 0:");
    ASK(pty, "q", "> Play Sunday Park");
    ASK(pty, "\r", "Gold: a win in 0:");
    ASK(pty, "b", "bronze ghost car: on");
    ASK(pty, " ", "bot: bronze");
    pty_end(pty);
}
