/* The screens of the real binary, as a player goes through them. */
#include "expect.h"

#include "support/command.h"

TEST(from_the_menu_through_every_card_and_back)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    SEE(pty, "> Play Scouts");
    SEE(pty, "0 of 7 medals");
    ASK(pty, "\r", "Clear 2 waves");
    ASK(pty, " P", "Paused");
    ck_assert_ptr_null(strstr(pty_text(pty), "bytes/s"));
    ASK(pty, "x", "round trip");
    SEE(pty, "keys: no key-up");
    ASK(pty, "?", "Help: Invaders");
    ASK(pty, "z", "Paused");
    pty_type(pty, "\033");
    LOSE(pty, "Paused");
    ASK(pty, "q", "Abandon");
    ASK(pty, "n", "Paused");
    ASK(pty, "qy", "> Play Scouts");
    pty_type(pty, "q");
    expect_clean_exit(pty, 0);
}

TEST(the_cannon_moves_fires_and_stops_by_latches)
{
    Pty *pty = begin_play((Rig){0}, "arcade invaders scouts --set shields=0 --keys latch");
    const int start = pty_column_of(pty, "[===]");
    ASK(pty, LEFT " ", " |");
    pty_wait(pty, 300);
    pty_type(pty, DOWN);
    pty_wait(pty, 300);
    const int stopped = pty_column_of(pty, "[===]");
    ck_assert_int_lt(stopped, start - 2);
    pty_wait(pty, 300);
    ck_assert_int_eq(pty_column_of(pty, "[===]"), stopped);
    ASK(pty, "f", "auto-fire is on");
    LOSE(pty, "score 00000");
    pty_end(pty);
}

TEST(keys_pressed_in_the_heat_of_play_do_not_dismiss_the_result)
{
    Pty *pty = begin_play(
        (Rig){0},
        "arcade invaders --set lives=1 --set shields=0 --set bomb-speed=30 --set reload=10");
    SEE(pty, "GAME OVER");
    for (int i = 0; i < 20; i++) {
        pty_type(pty, " wasdhjkl" LEFT UP);
        pty_wait(pty, 50);
    }
    EXPECT_TEXT(pty_text(pty), "GAME OVER");
    ASK(pty, "n", "Clear 2 waves");
    pty_end(pty);
}

TEST(space_goes_on_from_a_result_once_it_has_been_let_go)
{
    Pty *pty = begin_play(
        (Rig){0},
        "arcade invaders --set lives=1 --set shields=0 --set bomb-speed=30 --set reload=10");
    SEE(pty, "space/r again");
    pty_wait(pty, 800);
    ASK(pty, "?", "watch the run");
    ASK(pty, "\033", "space/r again");
    ASK(pty, " ", "lives 1");
    ck_assert_ptr_null(strstr(pty_text(pty), "GAME OVER"));
    pty_end(pty);
}

TEST(a_lesson_names_the_players_own_key_and_is_shown_only_once)
{
    scratch_write_text(".config/arcade/settings.txt", "key-second: z\n");
    Pty *pty = begin_play((Rig){0}, "arcade balls full-rack");
    SEE(pty, "Tap to aim finely");
    for (int i = 0; i < 3 && !pty_sees(pty, "Press z to jump the aim"); i++)
        continue;
    EXPECT_TEXT(pty_text(pty), "Press z to jump the aim");
    pty_end(pty);
    pty = begin_play((Rig){0}, "arcade balls full-rack");
    pty_wait(pty, 500);
    ck_assert(!strstr(pty_text(pty), "Tap to aim") && !strstr(pty_text(pty), "Press z"));
    pty_end(pty);
}

TEST_EACH(a_start_card_leaves_the_players_piece_in_sight, 4)
{
    static const char *const cases[][2] = {{"racer grand-prix", "@@"},
                                           {"blobs ocean", "oo:"},
                                           {"balls full-rack", "( @ )"},
                                           {"invaders", "[===]"}};
    Phrase command;
    TEXT_SET(command.text, "arcade %s", cases[each][0]);
    Pty *pty = pty_start((Rig){0}, command.text);
    SEE(pty, "space start");
    SEE(pty, cases[each][1]);
    pty_end(pty);
}

/* The key does nothing in play, and on the card asks for the next level. */
TEST(no_key_counts_in_the_first_moment_of_a_result)
{
    Pty *pty = begin_play(
        (Rig){0},
        "arcade invaders --set lives=1 --set shields=0 --set bomb-speed=30 --set reload=10");
    Micros seen_at = NEVER;
    for (int i = 0; i < 3000 && !strstr(pty_text(pty), "Clear 2 waves"); i++) {
        if (strstr(pty->text, "GAME OVER"))
            seen_at = earlier(seen_at, clock_now());
        pty_type(pty, "n");
        pty_wait(pty, 10);
    }
    SEE(pty, "Clear 2 waves");
    ck_assert(seen_at < clock_now() - MILLISECONDS(250));
    pty_end(pty);
}

TEST(a_toy_is_left_without_a_question)
{
    scratch_write_text("toy.txt", "kind: toy\n");
    Pty *pty = begin_play((Rig){0}, "arcade balls $HOME/toy.txt");
    pty_type(pty, "q");
    expect_clean_exit(pty, 0);
}

TEST(a_recording_is_sought_through_in_both_directions)
{
    ck_assert_int_eq(arcade("sim invaders scouts --ticks 1200 --record $HOME/run").status, 0);
    Pty *pty = pty_start((Rig){0}, "arcade watch $HOME/run");
    SEE(pty, "/0:20");
    ASK(pty, " 5", "0:10/0:20");
    ASK(pty, LEFT, "0:05/0:20");
    ASK(pty, RIGHT RIGHT, "0:15/0:20");
    pty_end(pty);
}

TEST_EACH(losing_a_life_rings_the_bell_only_for_one_who_asked, 2)
{
    scratch_write_text(".config/arcade/settings.txt", each ? "bell: on\n" : "bell: off\n");
    Pty *pty = begin_play(
        (Rig){0},
        "arcade invaders --set lives=2 --set shields=0 --set bomb-speed=30 --set reload=10");
    for (int i = 0; i < 3 && !pty_sees(pty, "GAME OVER"); i++)
        continue;
    int rings = 0;
    for (int i = 0; i < pty->down.bytes.size; i++)
        rings += pty->down.bytes.bytes[i] == '\a';
    ck_assert_int_eq(rings, 2 * each);
    pty_end(pty);
}

TEST(restarting_rereads_the_file_and_survives_a_mistake)
{
    scratch_write_text("mine.txt", "title: Before\n[map]\nSS");
    Pty *pty = begin_play((Rig){0}, "sh -c 'cd; exec arcade invaders mine.txt'");
    scratch_write_text("mine.txt", "title: After\n[map]\nS!");
    ASK(pty, "pr", "stray '!'");
    scratch_write_text("mine.txt",
                       "title: Apr\xc3\xa8s \xe6\x97\xa5\xe6\x9c\xac\033[2J\n[map]\nSS");
    ASK(pty, "r", "Apr\xc3\xa8s \xe6\x97\xa5\xe6\x9c\xac?[2J");
    pty_end(pty);
}

TEST(combining_characters_reach_the_screen)
{
    scratch_write_text("mine.txt", "title: Zoe\u0308 Vie\u0323\u0302t \u304b\u3099!\n[map]\nSS");
    Pty *pty = begin_play((Rig){0}, "arcade invaders $HOME/mine.txt");
    SEE(pty, "Zoe\u0308 Vie\u0323\u0302t \u304b\u3099!");
    pty_end(pty);
}

TEST(the_collision_view_shows_masks_in_their_rectangles)
{
    Pty *pty = begin_play((Rig){0}, "arcade invaders");
    ASK(pty, "x", "..#..");
    ASK(pty, "x", "[===]");
    pty_end(pty);
}

TEST(the_demo_plays_at_once_and_stores_nothing)
{
    Pty *pty = pty_start((Rig){0}, "arcade invaders --demo");
    SEE(pty, "score 0001");
    pty_type(pty, "q");
    expect_clean_exit(pty, 0);
    ck_assert(!file_exists(scratch_path(".local").text));
}

TEST(a_paused_game_sends_nothing)
{
    Pty *pty = begin_play((Rig){0}, "arcade invaders");
    ASK(pty, "p", "Paused");
    pty_wait(pty, 300);
    const int sent = pty->down.bytes.size;
    pty_wait(pty, 1500);
    ck_assert_int_eq(pty->down.bytes.size, sent);
    pty_end(pty);
}
