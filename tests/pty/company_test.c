/* Two players at the keyboard of the real binary. */
#include "expect.h"
#include "keys.h"
#include "support/command.h"

#include <signal.h>

static Pty *begin_range(Rig rig)
{
    scratch_write_text("range.txt", "march: 1\nshields: 0\nbomb-speed: 2\n[map]\nS...........");
    Pty *pty = begin_play(rig, "arcade invaders $HOME/range.txt --local 2");
    while (rig.key_up && pty->key_flags == 0)
        pty_wait(pty, 10);
    pty_wait(pty, 100);
    return pty;
}

TEST(each_player_steers_a_cannon_with_their_own_keys_which_can_be_rebound)
{
    scratch_write_text(".config/arcade/settings.txt", "key-right-2: m\nname-2: Bo\n");
    Pty *pty = begin_range((Rig){0});
    SEE(pty, " 2 Bo");
    const int first = pty_column_of(pty, "[=1=]");
    const int second = pty_column_of(pty, "[=2=]");
    pty_type(pty, "a" LEFT);
    pty_wait(pty, 900);
    pty_type(pty, "m");
    pty_wait(pty, 900);
    ck_assert_int_eq(pty_column_of(pty, "[=1=]"), first - 4);
    ck_assert_int_eq(pty_column_of(pty, "[=2=]"), second);
    pty_end(pty);
}

TEST(one_players_key_is_not_taken_for_the_other_letting_go)
{
    Pty *pty = begin_range((Rig){0});
    key_hold(pty, ARROW_LEFT, 750);
    key_tap(pty, LETTER(" "));
    SEE(pty, "\n[=2=]");
    pty_end(pty);
}

TEST(one_players_key_does_not_cut_the_others_countdown_short)
{
    Pty *pty = begin_play((Rig){0}, "arcade invaders --local 2");
    ASK(pty, "p", "Paused");
    ASK(pty, "pd", "Going on in");
    LOSE(pty, "Going on in");
    pty_end(pty);
}

TEST(with_key_up_both_players_hold_at_once)
{
    Pty *pty = begin_range((Rig){.key_up = true});
    key_press(pty, LETTER("a"));
    key_press(pty, ARROW_RIGHT);
    SEE(pty, "\n[=1=]");
    SEE(pty, "[=2=]\n");
    pty_end(pty);
}

TEST(the_menu_starts_a_game_for_two_and_a_large_world_is_split)
{
    Pty *pty = pty_start((Rig){0}, "arcade --color never");
    ASK(pty, "v", "TWO PLAYERS");
    ASK(pty, RIGHT TO_THE_LEVELS UP UP UP UP UP, "> Grand Prix");
    ASK(pty, "\r", "/ brake");
    ASK(pty, "/", "YOU");
    const char *text = pty_text(pty);
    ck_assert(strstr(strstr(text, "YOU") + 1, "YOU") && strstr(strstr(text, "=22>") + 1, "=22>"));
    pty_end(pty);
}

TEST(a_run_for_two_is_resumed_for_two_and_ends_with_the_order_of_the_seats)
{
    Pty *pty = begin_play((Rig){0}, "arcade blobs --local 2 --set clock=10 --difficulty hard");
    pty_wait(pty, 1200);
    pty_type(pty, "\003");
    expect_clean_exit(pty, -SIGINT);
    pty = pty_start((Rig){0}, "arcade resume");
    SEE(pty, "Paused");
    ASK(pty, "p", "Going on in");
    LOSE(pty, "Going on in");
    SEE(pty, "[2] guest");
    SEE(pty, "1st  [");
    pty_end(pty);
    ck_assert_int_eq(arcade("verify $HOME/.local/state/arcade/runs/*").status, 0);
}
