/* Running a kiosk with `arcade guests`, while guests are in. */
#include "guests.h"
#include "support/command.h"

#include <signal.h>

static void expect_refusal(const char *key, const char *words, const char *text)
{
    Pty *pty = guest(key, words, "");
    SEE(pty, text);
    expect_clean_exit(pty, 1);
}

static void expect_put_out(Pty *pty, const char *text)
{
    SEE(pty, text);
    ck_assert(pty_exits(pty));
    ck_assert_str_eq(pty_left_behind(pty), "");
    pty_end(pty);
}

TEST(the_host_sees_who_is_in_and_is_heard_by_one_who_has_paused)
{
    scratch_write_text("kiosk/kiosk.txt", "Message = Cake at four.\033[2J\r\n");
    Pty *owl = new_guest("long-eared-owl", true, "racer harbour", "");
    SEE(owl, "Cake at four.?[2J");
    pty_type(owl, " ");
    see_race_clock(owl, 2);
    ASK(owl, "p", "Paused");
    Pty *yak = new_guest("yak", false, "", "");
    SEE(yak, "Notice    Cake at four.");
    const Result result = arcade("guests $HOME/kiosk");
    ck_assert_str_eq(result.out, "~long-eared-owl\tkey\t-\t0 min\tplaying racer harbour\n~yak\tno "
                                 "key\t-\t0 min\tin the menu\n");
    ck_assert_int_eq(arcade("guests $HOME/kiosk say Back in five minutes").status, 0);
    SEE(owl, "The host says: Back in five minutes");
    ck_assert_int_eq(arcade("guests $HOME/kiosk ban yak").status, 1);
    expect_put_out(yak, "banned you");
    ck_assert_int_eq(arcade("guests $HOME/kiosk kick long-eared-owl").status, 0);
    expect_put_out(owl, "has ended your visit");
    owl = guest("long-eared-owl", "resume", "");
    SEE(owl, "Paused");
    pty_end(owl);
}

TEST_EACH(a_ban_puts_out_even_a_process_that_is_stuck_and_outlasts_the_name, 2)
{
    Pty *owl = new_guest("owl", true, "", "");
    SEE(owl, "INVADERS");
    if (each == 1)
        kill(owl->pid, SIGSTOP);
    ck_assert_int_eq(arcade("guests $HOME/kiosk ban owl").status, 0);
    ck_assert_str_eq(arcade("guests $HOME/kiosk").out, "");
    pty_end(owl);
    scratch_write_text("yes", "Y\r\n");
    ck_assert_int_eq(arcade("guests $HOME/kiosk remove owl <$HOME/yes").status, 0);
    expect_refusal("owl", "", "banned your key");
    expect_refusal("owl", "scores", "banned your key");
    ck_assert_int_eq(arcade("guests $HOME/kiosk unban owl").status, 0);
    pty_end(new_guest("owl", true, "", ""));
}

TEST(renaming_keeps_the_entries_and_removing_asks_and_takes_them)
{
    Pty *owl = new_guest("owl", true, "invaders scouts", "");
    score_and_leave(owl);
    expect_clean_exit(owl, 0);
    EXPECT_TEXT(arcade("scores --hall").out, "~owl@");
    pty_end(new_guest("yak", true, "", ""));
    EXPECT_TEXT(arcade("guests $HOME/kiosk rename owl yak").errors, "is taken");
    owl = guest("owl", "", "");
    SEE(owl, "INVADERS");
    ck_assert_int_eq(arcade("guests $HOME/kiosk rename owl elk").status, 0);
    expect_put_out(owl, "your name to ~elk");
    owl = guest("owl", "", "");
    ASK(owl, "b", "RECORDS ~elk");
    Result board = arcade("scores --hall");
    ck_assert(strstr(board.out, "~elk@") && !strstr(board.out, "~owl"));

    ck_assert_int_eq(arcade("guests $HOME/kiosk remove elk </dev/null").status, 1);
    ck_assert_str_eq(arcade("scores --hall").out, board.out);
    scratch_write_text("yes", "y\n");
    ck_assert_int_eq(arcade("guests $HOME/kiosk remove elk <$HOME/yes").status, 0);
    expect_put_out(owl, "has removed you");
    ck_assert_str_eq(arcade("scores --hall").out, "No scores yet.\n");
    ck_assert(!file_exists(scratch_path("kiosk/guests/elk").text));
}

TEST(a_full_kiosk_answers_and_a_closed_one_lets_those_who_are_in_finish)
{
    Pty *owl = new_guest("owl", true, "", "--guests 1");
    Pty *reader = guest("yak", "scores", "--guests 1");
    SEE(reader, "No scores yet.");
    expect_clean_exit(reader, 0);
    expect_clean_exit(guest("yak", "rooms", "--guests 1"), 0);
    ck_assert_int_eq(arcade("guests $HOME/kiosk close").status, 0);
    expect_refusal("yak", "", "closed just now");
    ASK(owl, "\r", "space start");
    ck_assert_int_eq(arcade("guests $HOME/kiosk open").status, 0);
    pty_end(new_guest("yak", true, "", ""));
    pty_end(owl);
}

TEST(a_guest_gets_a_code_for_another_key_and_an_invitation_with_the_hosts_address)
{
    setenv("SSH_CONNECTION", "192.0.2.1 1 192.0.2.2 2222", 1);
    Pty *owl = new_guest("owl", true, "", "");
    SEE(owl, "Records");
    ASK(owl, "b" DOWN "\r", "    owl:");
    Phrase code;
    TEXT_SET(code.text, "%.14s\r", strstr(pty_text(owl), "owl:"));
    Pty *second = guest("laptop", "host racer", "");
    SEE(second, "Welcome");
    ASK(second, code.text, "~owl (you)");
    SEE(second, "\nssh -t -p 2222 ");
    SEE(second, "@192.0.2.2 join ");
    pty_end(owl);
    pty_type(second, "q");
    expect_clean_exit(second, 0);
}
