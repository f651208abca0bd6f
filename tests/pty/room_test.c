/* Real processes playing a round together. */
#include "den.h"
#include "keys.h"
#include "support/command.h"

#include <poll.h>
#include <signal.h>

#define RANGE "march: 1\nshields: 0\nbomb-speed: 2\n[map]\nS..........."

static int count_recordings(const char *name)
{
    char folder[80];
    TEXT_SET(folder, "%s/.local/state/arcade/runs", name);
    Folder runs = folder_list(scratch_path(folder).text);
    const int count = runs.count;
    folder_free(&runs);
    return count;
}

static Result verify_recording(const char *name)
{
    ck_assert_int_eq(count_recordings(name), 1);
    const Result result = arcade("verify $HOME/%s/.local/state/arcade/runs/*", name);
    ck_assert_msg(result.status == 0, "%s", result.errors);
    return result;
}

static void see_soon(Pty *pty, const char *text)
{
    for (int i = 0; i < 6 && !pty_sees(pty, text); i++)
        continue;
    SEE(pty, text);
}

TEST(two_bots_race_to_a_result_and_keep_the_same_recording)
{
    Pty *owl = host("racer sunday-park --set laps=1 --seats 2 --demo");
    ck_assert_str_eq(arcade("rooms").out, "den\tracer\tsunday-park\t1\t2\twaiting\n");
    Pty *yak = room_person((Rig){.size = {160, 46}, .rate = 20000, .delay_ms = 50}, "yak",
                           "join DEN --demo");
    SEE(yak, "[yak]");
    ck_assert_str_eq(arcade("rooms").out, "den\tracer\tsunday-park\t2\t2\tplaying\n");
    see_soon(owl, "Tally after round 1");
    kill(owl->pid, SIGTERM);
    expect_clean_exit(owl, -SIGTERM);
    SEE(yak, "r rematch");
    ck_assert_str_eq(verify_recording("owl").out, verify_recording("yak").out);
    ck_assert(!file_exists(scratch_path("yak/.local/state/arcade/scores.txt").text));
    kill(yak->pid, SIGTERM);
    ck_assert(pty_exits(yak));
    for (int i = 0; i < 500 && file_exists(scratch_path("room-den").text); i++)
        pty_wait(yak, 10);
    ck_assert(!file_exists(scratch_path("room-den").text));
    pty_end(yak);
}

TEST(the_waiting_room_gives_the_keys_and_the_result_names_whom_the_bot_played_for)
{
    Pty *owl = host("racer sunday-park --set laps=1 --seats 2");
    Pty *wombat = join((Rig){0}, "hairy-wombat-2");
    SEE(wombat, "In play: arrows drive that way;");
    start(owl);
    pty_type(wombat, "p");
    SEE(owl, "bot:hairy-womb~2");
    pty_type(owl, "p");
    see_soon(owl, "No points for owl and 1 more: the bot stood in.");
    end_all(owl, wombat);
}

/* The key is hinted from the countdown on. Had it sent an emote, the next would come too soon. */
TEST_EACH(five_stops_a_blob_and_says_nothing, 2)
{
    const bool is_in_countdown = each == 1;
    Pty *owl = host("blobs");
    Pty *yak = join((Rig){0}, "yak");
    SEE(yak, "Pond");
    pty_type(owl, " ");
    SEE(yak, "Starting in");
    if (!is_in_countdown)
        LOSE(yak, "Starting in");
    SEE(yak, "5 stop");
    pty_type(yak, RIGHT "51");
    SEE(owl, "hello!");
    end_all(owl, yak);
}

TEST_EACH(a_tap_moves_the_cannon_as_far_as_alone_and_the_other_sees_it, 2)
{
    char words[200];
    TEXT_SET(words, "invaders %s", scratch_write_text("range.txt", RANGE).text);
    Pty *owl = host(words);
    Pty *yak = join((Rig){.key_up = each == 1}, "yak");
    start(owl);
    pty_wait(owl, 300);
    const int first = pty_column_of(owl, "[=1=]");
    const int second = pty_column_of(owl, "[=2=]");
    pty_type(owl, RIGHT);
    pty_wait(owl, 900);
    ck_assert_int_eq(pty_column_of(yak, "[=1=]"), first + 4);
    ck_assert_int_eq(pty_column_of(yak, "[=2=]"), second);
    key_hold(yak, ARROW_RIGHT, 2000);
    SEE(owl, "[=2=]\n");
    end_all(owl, yak);
}

enum { PAUSES, ASKS_FOR_HELP, SHRINKS, STALLS, IS_STOPPED, ABSENCE_COUNT };

TEST_EACH(the_bot_visibly_takes_a_seat_and_gives_it_back, ABSENCE_COUNT)
{
    Pty *owl = host("racer harbour");
    Pty *yak = join((Rig){0}, "yak");
    start(owl);
    if (each == PAUSES || each == ASKS_FOR_HELP)
        pty_type(yak, each == PAUSES ? "p" : "?");
    if (each == SHRINKS)
        pty_resize(yak, (Point){60, 20});
    if (each == STALLS)
        yak->frozen_until = NEVER;
    if (each == IS_STOPPED)
        kill(yak->pid, SIGSTOP);
    SEE(owl, "bot:yak");
    see_race_clock(owl, 2);
    kill(yak->pid, SIGCONT);
    yak->frozen_until = 0;
    pty_resize(yak, (Point){80, 24});
    pty_wait(yak, 500);
    pty_type(yak, RIGHT);
    LOSE(yak, "bot");
    pty_wait(owl, 500);
    ck_assert(!strstr(pty_text(owl), "bot:"));
    end_all(owl, yak);
}

TEST(reading_the_help_costs_no_turn_and_the_key_that_closes_it_does_not_shoot)
{
    Pty *owl = host("balls full-rack");
    Pty *yak = join((Rig){0}, "yak");
    start(owl);
    ASK(owl, "?", "Help: Balls");
    ASK(yak, "?", "Help: Balls");
    pty_wait(owl, 1200);
    ck_assert_ptr_null(strstr(pty_text(yak), "bot:"));
    pty_type(owl, " ");
    pty_type(yak, " ");
    LOSE(owl, "Help: Balls");
    pty_wait(owl, 300);
    ck_assert_ptr_nonnull(strstr(pty_text(owl), "'s turn"));
    ASK(owl, "p", "bot");
    SEE(yak, "bot:owl");
    end_all(owl, yak);
}

TEST(ctrl_z_passes_the_room_to_the_next_player_until_fg)
{
    Pty *owl = pty_start((Rig){.has_company = true}, "env PS1='$ ' sh -i");
    ASK(owl, "arcade host racer --room den\n", "arcade join den");
    Pty *yak = join((Rig){0}, "yak");
    ASK(owl, "\032", "Stopped");
    SEE(yak, "waiting for you to start");
    ASK(owl, "fg\n", "waiting for you to start");
    SEE(yak, "waiting for tester to start");
    end_all(owl, yak);
}

TEST_EACH(after_a_hangup_join_or_resume_takes_the_seat_back_with_one_whole_recording, 2)
{
    Pty *owl = host("racer harbour");
    Pty *yak = join((Rig){0}, "yak");
    start(owl);
    pty_wait(owl, 1200);
    pty_hang_up(owl);
    ck_assert(pty_exits(owl));
    pty_end(owl);
    SEE(yak, "owl was cut off; the bot plays");
    owl = room_person((Rig){0}, "owl", each == 0 ? "join den" : "resume");
    SEE(owl, "[owl]");
    ASK(owl, "q", "Leave the room?");
    pty_type(owl, "y");
    expect_clean_exit(owl, 0);
    verify_recording("owl");
    end_all(yak, NULL);
}

TEST(when_the_room_dies_players_are_told_and_keep_their_recording)
{
    Pty *owl = host("blobs pond");
    start(owl);
    pty_wait(owl, 1500);
    kill(room_process("den"), SIGKILL);
    SEE(owl, "The room has gone");
    SEE(owl, "is kept");
    pty_wait(owl, 800);
    pty_type(owl, "q");
    expect_clean_exit(owl, 1);
    verify_recording("owl");
    ck_assert_str_eq(arcade("rooms").out, "");
    ck_assert(!file_exists(scratch_path("room-den").text));
}

TEST(resume_says_when_the_room_has_closed_and_does_not_play_the_match_alone)
{
    Pty *owl = host("racer harbour");
    start(owl);
    pty_end(owl);
    const pid_t room = room_process("den");
    ck_assert(room > 0 && kill(room, SIGTERM) == 0);
    for (int i = 0; i < 500 && file_exists(scratch_path("room-den").text); i++)
        poll(NULL, 0, 10);
    owl = room_person((Rig){0}, "owl", "resume");
    SEE(owl, "room 'den' has closed");
    expect_clean_exit(owl, 1);
}

TEST(the_menu_shows_who_is_playing_and_a_spectator_moves_from_player_to_player)
{
    Pty *owl = host("blobs pond --seats 3");
    Pty *fox = room_person((Rig){0}, "fox", "");
    Pty *yak = join((Rig){0}, "yak");
    SEE(fox, "1 room is open: owl wants a game of Blobs");
    start(owl);
    ASK(fox, "r", "den");
    ASK(fox, "v", " 1 owl");
    SEE(owl, "1 watching");
    ASK(fox, RIGHT, " 2 yak");
    ASK(fox, RIGHT, " 1 owl");
    ASK(fox, "3", "fox: nice one!");
    SEE(yak, "fox: nice one!");
    ASK(fox, "q", "Open a room");
    LOSE(owl, "1 watching");
    ck_assert_int_eq(count_recordings("fox"), 0);
    pty_end(fox);
    end_all(owl, yak);
}

/* With c bound, the next free key is g, which switches the style. */
TEST(the_key_that_stops_a_round_is_never_the_style_key)
{
    scratch_write_text("owl/.config/arcade/settings.txt", "key-collisions: c\n");
    Pty *owl = host("racer harbour");
    start(owl);
    ASK(owl, "\t", "i stop the round");
    ASK(owl, "ii", "The round was stopped");
    end_all(owl, NULL);
}

TEST(a_watcher_is_told_truly_whether_they_play_next)
{
    Pty *owl = host("invaders scouts --seats 1");
    Pty *yak = join((Rig){0}, "yak");
    SEE(owl, "2 here");
    Pty *elk = join((Rig){0}, "elk");
    SEE(owl, "3 here");
    start(owl);
    SEE(yak, "(you play next round)");
    SEE(elk, "(others play first)");
    pty_end(elk);
    end_all(owl, yak);
}

TEST(a_player_who_pressed_no_key_in_a_whole_round_is_away_until_they_do)
{
    Pty *owl = host("invaders scouts");
    Pty *yak = join((Rig){0}, "yak");
    SEE(owl, "2 here");
    start(owl);
    ASK(owl, "\tcc", "away");
    pty_wait(yak, 800);
    pty_type(yak, DOWN);
    LOSE(owl, "away");
    end_all(owl, yak);
}

TEST(a_room_outlasts_a_hangup_of_everybody)
{
    Pty *owl = host("racer harbour");
    pty_hang_up(owl);
    ck_assert(pty_exits(owl));
    pty_end(owl);
    owl = join((Rig){0}, "owl");
    SEE(owl, "< Harbour >");
    pty_end(owl);
}

TEST(a_key_moves_a_tour_on_from_its_table)
{
    Pty *owl = host("balls --tour --seats 1");
    start(owl);
    pty_wait(owl, 600);
    ASK(owl, "e", "It will drop");
    ASK(owl, " ", "space take");
    pty_wait(owl, 1000);
    pty_type(owl, RIGHT);
    ASK(owl, " ", "Starting in");
    SEE(owl, "Fine Cuts");
    end_all(owl, NULL);
}

/* The seed chooses which of the two opens. */
TEST(a_player_who_lets_a_turn_run_out_is_away_until_they_steer)
{
    Pty *players[2] = {host("balls full-rack")};
    players[1] = join((Rig){0}, "yak");
    start(players[0]);
    pty_wait(players[0], 500);
    Pty *slow = players[strstr(pty_text(players[0]), "YOUR TURN") ? 0 : 1];
    SEE(slow, "YOUR TURN");
    see_soon(slow, "The bot has your seat");
    pty_type(slow, RIGHT);
    LOSE(slow, "The bot has your seat");
    end_all(players[0], players[1]);
}

/* The room hears of the tap, and then nothing more for most of a second. */
TEST(a_tap_is_not_taken_for_a_hold_when_the_member_falls_silent)
{
    Pty *owl = host("balls full-rack --seats 1");
    const pid_t room = room_process("den");
    start(owl);
    pty_wait(owl, 600);
    SEE(owl, "[#####---]");
    kill(room, SIGSTOP);
    pty_wait(owl, 50);
    pty_type(owl, DOWN);
    pty_wait(owl, 100);
    kill(owl->pid, SIGSTOP);
    kill(room, SIGCONT);
    pty_wait(owl, 500);
    kill(owl->pid, SIGCONT);
    LOSE(owl, "[#####---]");
    pty_wait(owl, 300);
    EXPECT_TEXT(pty_text(owl), "[####----]");
    end_all(owl, NULL);
}

TEST(two_remarks_at_once_can_both_be_read)
{
    Pty *owl = host("racer harbour");
    Pty *yak = join((Rig){0}, "yak");
    SEE(owl, "2 here");
    start(owl);
    pty_type(owl, "2");
    pty_type(yak, "3");
    SEE(owl, " | ");
    for (int i = 0; i < 2; i++) {
        const char *remark = i == 0 ? "owl: good luck" : "yak: nice one!";
        SEE(owl, remark);
        EXPECT_TEXT(strstr(pty_text(owl), remark) + 1,
                    remark); /* over the car, and in the bottom row */
    }
    end_all(owl, yak);
}

TEST(members_who_run_ahead_by_different_leads_keep_the_same_recording)
{
    Pty *owl = host("blobs petri --set clock=10 --seats 2 --run-ahead 250");
    Pty *yak = join((Rig){.delay_ms = 50}, "yak");
    start(owl);
    key_hold(owl, ARROW_LEFT, 700);
    key_hold(yak, ARROW_RIGHT, 700);
    ASK(yak, "p", "ms early");
    see_soon(owl, "Tally after round 1");
    see_soon(yak, "Tally after round 1");
    ck_assert_str_eq(verify_recording("owl").out, verify_recording("yak").out);
    end_all(owl, yak);
}
