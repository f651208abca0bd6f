/* The real binary in large windows, and in both styles. */
#include "expect.h"
#include "support/command.h"

#define CANNON_AT_SCALE_1 "[===]"
#define CANNON_AT_SCALE_2 "(O=O==O=O)"
#define CANNON_AT_SCALE_3 "(O)=(O)=(O)=(O)"
#define IN_UTF_8 "env LC_ALL=C.UTF-8 "

TEST(a_resize_in_play_changes_the_scale_and_play_goes_on)
{
    Pty *pty = begin_play((Rig){0}, "arcade invaders scouts");
    SEE(pty, CANNON_AT_SCALE_1);
    pty_resize(pty, (Point){160, 46});
    SEE(pty, CANNON_AT_SCALE_2);
    pty_resize(pty, (Point){240, 68});
    SEE(pty, CANNON_AT_SCALE_3);
    pty_resize(pty, (Point){120, 30});
    SEE(pty, CANNON_AT_SCALE_1);
    SEE(pty, "Medals");
    ck_assert_ptr_null(strstr(pty_text(pty), "Paused"));
    pty_end(pty);
}

TEST(a_chosen_scale_overrides_the_window)
{
    Pty *pty = begin_play((Rig){.size = {200, 50}}, "arcade invaders --scale 1");
    SEE(pty, CANNON_AT_SCALE_1);
    pty_end(pty);
}

TEST(one_key_switches_the_style_and_it_is_remembered)
{
    Pty *pty = pty_start((Rig){0}, IN_UTF_8 "arcade");
    SEE(pty, "g  try block");
    ASK(pty, "g", "g  ASCII");
    pty_type(pty, "q");
    expect_clean_exit(pty, 0);

    pty = begin_play((Rig){0}, IN_UTF_8 "arcade invaders");
    ASK(pty, "p", "g ASCII");
    ck_assert_ptr_null(strstr(pty_text(pty), CANNON_AT_SCALE_1));
    ASK(pty, "g", CANNON_AT_SCALE_1);
    pty_end(pty);
}

TEST(a_locale_without_blocks_is_not_offered_them)
{
    Pty *pty = begin_play((Rig){0}, "env LC_ALL=C arcade invaders --glyphs blocks");
    ASK(pty, "p", "Paused");
    SEE(pty, CANNON_AT_SCALE_1);
    ck_assert(!strstr(pty_text(pty), "g ASCII") && !strstr(pty_text(pty), "g blocks"));
    pty_end(pty);
}

TEST(a_recording_is_watched_at_the_watchers_size)
{
    ck_assert_int_eq(arcade("sim invaders scouts --ticks 900 --record $HOME/run").status, 0);
    Pty *pty = pty_start((Rig){.size = {200, 50}}, "arcade watch $HOME/run");
    SEE(pty, CANNON_AT_SCALE_2);
    ASK(pty, " 8", "0:12/0:15");
    ASK(pty, "2", "0:03/0:15");
    SEE(pty, CANNON_AT_SCALE_2);
    pty_end(pty);
}

TEST(a_window_that_lacks_one_row_has_the_keys_in_the_menu_and_the_status_in_play)
{
    Pty *pty = pty_start((Rig){.size = {80, 23}}, "env TERM=tmux-256color arcade");
    SEE(pty, "enter play");
    ASK(pty, "\r", "space start");
    ASK(pty, " ", "score 00010");
    SEE(pty, "beams 1");
    ck_assert_ptr_null(strstr(pty_text(pty), "p pause"));
    pty_resize(pty, (Point){80, 22});
    SEE(pty, "80x24 needed; this is 80x22");
    pty_end(pty);
}
