/* Real processes in a waiting room: opening it, coming in, and choosing what to play. */
#include "den.h"
#include "keys.h"
#include "support/command.h"

TEST(a_room_is_opened_from_the_menu_and_its_owner_chooses_for_everybody)
{
    Pty *owl = room_person((Rig){0}, "owl", "");
    ASK(owl, UP UP UP, "> Friends");
    ASK(owl, "\r", "> Open a room");
    ASK(owl, "\r", "< Scouts >");
    Pty *yak = room_person((Rig){0}, "yak", "join");
    SEE(yak, "waiting 1/3");
    ASK(yak, "\r", "waiting for owl to start");
    pty_type(owl, UP RIGHT DOWN LEFT);
    SEE(yak, "Journey +");
    ASK(owl, LEFT, "< Tour >");
    ASK(yak, "?", "3 nice one!");
    pty_type(yak, "\033");
    LOSE(yak, "3 nice one!");
    ASK(yak, "q", "Leave the room?");
    pty_type(yak, "n");
    ASK(owl, DOWN DOWN DOWN DOWN, "backspace remove");
    ASK(owl, "\177", "Press it again");
    pty_type(owl, "\177");
    SEE(yak, "removed you");
    SEE(owl, "1 here");
    ASK(owl, "q", "Open a room");
    pty_end(owl);
    pty_end(yak);
}

TEST(a_private_room_is_unlisted_and_entered_by_its_command_or_by_typing_its_code)
{
    Pty *owl = host("racer --private");
    char words[40];
    TEXT_SET(words, "%.17s", strstr(pty_text(owl), "join den:"));
    ck_assert_str_eq(arcade("rooms").out, "");
    Pty *yak = room_person((Rig){0}, "yak", words);
    SEE(yak, "yak (you)");
    Pty *elk = room_person((Rig){0}, "elk", "join den");
    SEE(elk, "code: ________");
    ASK(elk, "a\r", "That is not its code");
    pty_type(elk, "\177");
    pty_type(elk, strchr(words, ':') + 1);
    ASK(elk, "\r", "elk (you)");
    pty_end(elk);
    end_all(owl, yak);
}

TEST(a_waiting_room_sends_nothing_while_nothing_happens)
{
    Pty *owl = host("racer");
    pty_wait(owl, 1500);
    const int bytes = owl->down.bytes.size;
    pty_wait(owl, 1000);
    ck_assert_int_eq(owl->down.bytes.size, bytes);
    pty_type(owl, "q");
    expect_clean_exit(owl, 0);
}

TEST(the_others_see_it_when_the_owner_drops_the_values_given_with_set)
{
    Pty *owl = host("invaders armada --set lives=1");
    Pty *yak = join((Rig){0}, "yak");
    SEE(yak, "with --set");
    pty_type(owl, LEFT);
    LOSE(yak, "with --set");
    SEE(yak, "Armada");
    end_all(owl, yak);
}

TEST(somebody_whose_link_died_in_the_waiting_room_comes_back_as_the_same_person)
{
    Pty *owl = host("racer");
    Pty *dead = join((Rig){0}, "yak");
    SEE(owl, "2 here");
    pty_wait(dead, 300);
    dead->rig.mute = true;
    Pty *back = join((Rig){0}, "yak");
    SEE(back, "yak (you)");
    SEE(back, "2 here");
    pty_end(dead);

    Pty *twin = join((Rig){0}, "yak");
    SEE(twin, "yak-2 (you)");
    pty_end(twin);
    end_all(owl, back);
}

TEST(somebody_in_the_waiting_room_can_choose_to_watch_and_then_to_play)
{
    Pty *owl = host("racer");
    Pty *yak = join((Rig){0}, "yak");
    ASK(yak, "v", "space play");
    SEE(owl, "watching");
    pty_type(yak, " ");
    LOSE(owl, "watching");
    end_all(owl, yak);
}

/* The echo of the first step comes after the second, which waits to be sent, and before the third.
 */
TEST(a_late_echo_does_not_undo_the_owners_next_step)
{
    Pty *owl = host("racer sunday-park");
    const pid_t room = room_process("den");
    pty_wait(owl, 300);
    kill(room, SIGSTOP);
    for (int step = 0; step < 3; step++) {
        pty_type(owl, RIGHT);
        pty_wait(owl, 25);
        if (step == 1)
            kill(room, SIGCONT);
        pty_wait(owl, 15);
    }
    pty_wait(owl, 1000);
    SEE(owl, "< Neon Bowl >");
    end_all(owl, NULL);
}
