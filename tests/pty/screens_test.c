/* The screens of the real binary, as a player goes through them. */
#include "expect.h"

TEST(from_the_menu_through_every_card_and_back)
{
    Session *session = session_start((Rig){0}, "arcade");
    SEE(session, "> Classic");
    ASK(session, DOWN, "> Scouts");
    ASK(session, "\r", "Clear 2 waves");
    ASK(session, " P", "Paused");
    SEE(session, "round trip");
    SEE(session, "keys: no key-up");
    ASK(session, "?", "Help: Invaders");
    ASK(session, "z", "Paused");
    session_type(session, "\033");
    LOSE(session, "Paused");
    ASK(session, "q", "Abandon");
    ASK(session, "n", "Paused");
    ASK(session, "qy", "> Scouts");
    session_type(session, "q");
    expect_clean_exit(session, 0);
}

TEST(the_cannon_moves_fires_and_stops_by_latches)
{
    Session *session = begin_play((Rig){0}, "arcade invaders scouts --set shields=0 --keys latch");
    const int start = session_column_of(session, "[===]");
    ASK(session, LEFT " ", " |");
    session_wait(session, 300);
    session_type(session, DOWN);
    session_wait(session, 300);
    const int stopped = session_column_of(session, "[===]");
    ck_assert_int_lt(stopped, start - 2);
    session_wait(session, 300);
    ck_assert_int_eq(session_column_of(session, "[===]"), stopped);
    ASK(session, "f", "auto-fire on");
    LOSE(session, "score 00000");
    session_end(session);
}

TEST(keys_pressed_in_the_heat_of_play_do_not_dismiss_the_result)
{
    Session *session = begin_play(
        (Rig){0},
        "arcade invaders --set lives=1 --set shields=0 --set bomb-speed=30 --set reload=10");
    SEE(session, "GAME OVER");
    for (int i = 0; i < 20; i++) {
        session_type(session, " wasdhjkl" LEFT UP);
        session_wait(session, 50);
    }
    EXPECT_TEXT(session_text(session), "GAME OVER");
    ASK(session, "n", "Clear 2 waves");
    session_end(session);
}

TEST(restarting_rereads_the_file_and_survives_a_mistake)
{
    scratch_write_text("mine.txt", "title: Before\n[map]\nSS");
    Session *session = begin_play((Rig){0}, "arcade invaders $HOME/mine.txt");
    scratch_write_text("mine.txt", "title: After\n[map]\nS!");
    ASK(session, "pr", "stray '!'");
    scratch_write_text("mine.txt",
                       "title: Apr\xc3\xa8s \xe6\x97\xa5\xe6\x9c\xac\033[2J\n[map]\nSS");
    ASK(session, "r", "Apr\xc3\xa8s \xe6\x97\xa5\xe6\x9c\xac?[2J");
    session_end(session);
}

TEST(the_collision_view_shows_masks_in_their_rectangles)
{
    Session *session = begin_play((Rig){0}, "arcade invaders");
    ASK(session, "x", "..#..");
    ASK(session, "x", "[===]");
    session_end(session);
}

TEST(the_demo_plays_at_once_and_stores_nothing)
{
    Session *session = session_start((Rig){0}, "arcade invaders --demo");
    SEE(session, "score 0001");
    session_type(session, "q");
    expect_clean_exit(session, 0);
    ck_assert(!file_exists(scratch_path(".local").text));
}

TEST(a_paused_game_sends_nothing)
{
    Session *session = begin_play((Rig){0}, "arcade invaders");
    ASK(session, "p", "Paused");
    session_wait(session, 300);
    const int sent = session->down.bytes.size;
    session_wait(session, 1500);
    ck_assert_int_eq(session->down.bytes.size, sent);
    session_end(session);
}
