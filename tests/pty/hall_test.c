/* The board, the daily challenge, recordings and guests, through the real binary. */
#include "guests.h"
#include "support/command.h"

/* From the front of the menu. */
#define TO_THE_RECORDS "b"

static void plant(const char *words)
{
    scratch_write_text("board-test/entry", "");
    ck_assert_int_eq(arcade("sim %s --record $HOME/board-test/entry", words).status, 0);
}

TEST_EACH(a_run_is_posted_unless_the_setting_says_not_and_a_demo_never_is, 3)
{
    scratch_write_text(".config/arcade/settings.txt", each == 1 ? "post: off" : "");
    Pty *pty =
        pty_start((Rig){0}, each == 2 ? "arcade invaders scouts --demo" : "arcade invaders scouts");
    if (each == 2) {
        SEE(pty, "score 0");
        LOSE(pty, "score 00000");
        pty_type(pty, "q");
    } else {
        score_and_leave(pty);
    }
    expect_clean_exit(pty, 0);
    EXPECT_TEXT(arcade("scores --hall").out,
                each == 0 ? "invaders scouts, normal" : "No scores yet");
}

TEST(the_menu_shows_the_holder_whose_entry_can_be_watched_and_raced)
{
    plant("racer sunday-park");
    Pty *pty = pty_start((Rig){0}, "arcade");
    SEE(pty, "Most medals");
    ASK(pty, RIGHT TO_THE_LEVELS, "you 0:3");
    ASK(pty, "t\t", "this host's board");
    ASK(pty, "\r", "seek");
    ASK(pty, "q", "race its ghost");
    ASK(pty, "c", "space start");
    pty_end(pty);
}

TEST(a_recording_is_raced_as_a_named_ghost_on_its_own_track_and_no_other)
{
    plant("racer harbour");
    Pty *pty = begin_play((Rig){0}, "arcade --ghost $HOME/board-test/entry");
    SEE(pty, "Harbour");
    SEE(pty, "bot");
    pty_end(pty);
    EXPECT_TEXT(arcade("racer dunes --ghost $HOME/board-test/entry").errors, "another track");
    plant("invaders scouts");
    EXPECT_TEXT(arcade("--ghost $HOME/board-test/entry").errors, "no ghost");
}

TEST(the_result_card_watches_the_run_and_keeps_it_under_a_name)
{
    scratch_write_text("one.txt", "waves: 1\nshields: 0\n[map]\nSSSSSSSSSSS");
    Pty *pty = begin_play(
        (Rig){0}, "arcade invaders $HOME/one.txt --set lives=1 --set march=120 --set start-row=12");
    for (int i = 0; i < 4 && !pty_sees(pty, "r again"); i++)
        continue;
    pty_wait(pty, 800);
    ASK(pty, "?", "c keep");
    ASK(pty, "v", "seek");
    ASK(pty, "q", "c keep");
    ASK(pty, "c../x\r", "cannot have /");
    ASK(pty, "\177\177\177\177my run\r", "Kept as 'my run'");
    ASK(pty, "m", "Records");
    pty_end(pty);
    const Result runs = arcade("runs");
    ck_assert_int_eq(count_lines(runs.out), 2);
    EXPECT_TEXT(runs.out, "/runs/my run.arcade\tinvaders\tone\t");

    pty = pty_start((Rig){0}, "arcade");
    ASK(pty, TO_THE_RECORDS, "Today's challenge");
    ASK(pty, "\r", "my run");
    ASK(pty, "\177", "remove it for good");
    pty_type(pty, "y");
    LOSE(pty, "my run");
    pty_end(pty);
}

TEST(a_recording_can_be_removed_when_y_is_bound_to_an_action)
{
    scratch_write_text(".config/arcade/settings.txt", "key-up: y\n");
    scratch_write_text(".local/state/arcade/runs/old one.arcade", "");
    ck_assert_int_eq(
        arcade("sim invaders scouts --record \"$HOME/.local/state/arcade/runs/old one.arcade\"")
            .status,
        0);
    Pty *pty = pty_start((Rig){0}, "arcade");
    SEE(pty, "> Play Scouts");
    ASK(pty, TO_THE_RECORDS, "Today's challenge");
    ASK(pty, "\r", "old one");
    ASK(pty, "z\177", "z remove it for good");
    pty_type(pty, "z");
    LOSE(pty, "old one");
    pty_end(pty);
}

TEST(a_guest_can_ask_for_a_word_and_still_not_for_a_file)
{
    Pty *pty = new_guest("owl", true, "racer +Otter.3", "");
    SEE(pty, "+otter, grade 3 of 5");
    pty_end(pty);
    pty = guest("owl", "racer level.txt", "");
    SEE(pty, "only plain words");
    pty_end(pty);
}

TEST(the_daily_challenge_is_played_without_a_hall)
{
    setenv("ARCADE_HALL", scratch_path("none").text, 1);
    Pty *pty = pty_start((Rig){0}, "arcade daily --difficulty easy");
    SEE(pty, "Daily challenge. ");
    pty_end(pty);
    EXPECT_TEXT(arcade("scores --hall").errors, "no hall");
}

/* CI has asciinema. What it sends to a terminal must be the recording's last picture. */
TEST(asciinema_plays_an_exported_recording)
{
    const Result last = arcade("sim racer harbour --ticks 241 --screen --record $HOME/run");
    ck_assert_int_eq(arcade("export $HOME/run >$HOME/run.cast").status, 0);
    if (!file_exists("/usr/bin/asciinema") && !getenv("CI")) {
        EXPECT_TEXT(arcade("export $HOME/run | head -1").out, "{\"version\": 2, \"width\": 80");
        return;
    }
    Pty *pty = pty_start((Rig){.size = {80, 26}}, "asciinema play -s 20 $HOME/run.cast");
    ck_assert(pty_exits(pty) && pty->status == 0);
    const char *row = last.out;
    for (int y = 0; y < 23; y++, row += strcspn(row, "\n") + 1) {
        char wanted[100];
        TEXT_SET(wanted, "%.*s", (int)strcspn(row, "\n"), row);
        EXPECT_TEXT(pty_text(pty), wanted);
    }
    pty_end(pty);
}

TEST(guests_have_their_own_scores_and_are_told_who_took_their_record)
{
    Pty *owl = new_guest("owl", true, "invaders scouts", "");
    score_and_leave(owl);
    expect_clean_exit(owl, 0);
    ck_assert_str_eq(arcade("scores").out, "No scores yet.\n");
    EXPECT_TEXT(arcade("scores --hall").out, "~owl@");
    plant("invaders scouts");
    owl = guest("owl", "", "");
    SEE(owl, "took Scouts (invaders)");
    ASK(owl, "o\r", "chosen once");
    pty_end(owl);
}

/* The name may be somebody else's tomorrow. */
TEST(a_guest_without_a_key_posts_nothing)
{
    Pty *yak = new_guest("yak", false, "invaders scouts", "");
    score_and_leave(yak);
    expect_clean_exit(yak, 0);
    ck_assert_ptr_null(strstr(arcade("scores --hall").out, "~yak"));
}

/* Starts the race, and returns a new guest who is watching it. */
static Pty *watch_owl_race(Pty *owl)
{
    SEE(owl, "space start");
    pty_type(owl, " ");
    see_race_clock(owl, 1);
    Pty *yak = new_guest("yak", false, "", "");
    SEE(yak, "also here: ~owl");
    ASK(yak, TO_THE_RECORDS, "is playing racer, Harbour");
    ASK(yak, UP "\r", "Live");
    return yak;
}

TEST(a_guest_watches_another_and_only_the_owner_can_resume_a_run)
{
    Pty *owl = new_guest("owl", true, "racer harbour", "");
    Pty *yak = watch_owl_race(owl);
    see_race_clock(yak, 3);
    pty_hang_up(owl);
    ck_assert(pty_exits(owl));
    pty_end(owl);
    SEE(yak, "End");
    pty_end(yak);
    yak = new_guest("yak", false, "resume", "");
    SEE(yak, "no interrupted run");
    owl = guest("owl", "resume", "");
    SEE(owl, "Paused");
    pty_end(owl);
    pty_end(yak);
}

TEST(a_guest_sees_who_watches_and_can_refuse_for_good)
{
    Pty *owl = new_guest("owl", true, "racer harbour", "");
    Pty *yak = watch_owl_race(owl);
    SEE(owl, "Watching you: ~yak");
    SEE(owl, " ~yak watching");
    ASK(owl, "p", "v refuse watchers");
    ASK(owl, "v", "v allow watchers");
    SEE(yak, "Guests who are here");
    LOSE(yak, "is playing racer");
    pty_end(owl);

    owl = guest("owl", "racer harbour", "");
    SEE(owl, "space start");
    ASK(owl, " p", "v allow watchers");
    pty_end(owl);
    pty_end(yak);
}

TEST_EACH(one_key_or_one_address_gets_only_a_share_of_the_places, 2)
{
    const char *key = each == 0 ? "owl" : "";
    Pty *held[3];
    setenv("SSH_CONNECTION", "192.0.2.1 1 192.0.2.2 22", 1);
    for (int i = 0; i < LENGTH(held); i++) {
        held[i] = guest(key, "", "--guests 6");
        SEE(held[i], "Welcome");
    }
    Pty *one_more = guest(key, "", "--guests 6");
    SEE(one_more, "as many places here");
    expect_clean_exit(one_more, 1);
    pty_end(new_guest("yak", true, "", "--guests 6"));
    for (int i = 0; i < LENGTH(held); i++)
        pty_end(held[i]);
}

TEST(a_run_with_a_seed_is_recorded_and_neither_ranked_nor_posted)
{
    Pty *pty = pty_start((Rig){0}, "arcade invaders scouts --seed 3");
    score_and_leave(pty);
    expect_clean_exit(pty, 0);
    ck_assert_int_eq(count_lines(arcade("runs").out), 1);
    ck_assert_str_eq(arcade("scores").out, "No scores yet.\n");
    ck_assert_str_eq(arcade("scores --hall").out, "No scores yet.\n");
}

TEST(in_a_room_guests_are_told_apart_from_users_and_ctrl_z_does_nothing)
{
    Pty *owl = new_guest("owl", true, "host racer", "");
    SEE(owl, "~owl (you)");
    scratch_write_text(".config/arcade/settings.txt", "name: ~owl");
    Pty *user = pty_start((Rig){.has_company = true}, "arcade join");
    SEE(user, "waiting 1/");
    ASK(user, "\r", "-owl (you)");
    ASK(owl, "\032" RIGHT, "< Harbour >");
    SEE(user, "waiting for ~owl");
    pty_end(owl);
    pty_end(user);
}

/* Without the limit on a stall, the guest would stay for the whole idle time. */
TEST(a_guest_whose_link_has_stalled_is_put_out_within_a_minute)
{
    Pty *owl = new_guest("owl", false, "racer harbour", "--idle 1000");
    SEE(owl, "space start");
    ASK(owl, " ", "GO!");
    owl->frozen_until = NEVER;
    ck_assert(!pty_exits(owl));
    for (int i = 0; i < 5 && !pty_exits(owl); i++)
        continue;
    ck_assert(owl->ended);
    pty_end(owl);
}

TEST(the_guest_who_is_one_too_many_is_told_so_and_an_idle_one_makes_room)
{
    Pty *owl = new_guest("owl", false, "", "--guests 1 --idle 3");
    Pty *yak = guest("", "", "--guests 1");
    SEE(yak, "the arcade is full just now");
    expect_clean_exit(yak, 1);
    for (int i = 0; i < 4; i++) {
        pty_type(owl, DOWN);
        pty_wait(owl, 1000);
    }
    SEE(owl, "INVADERS");
    SEE(owl, "Still there?");
    SEE(owl, "No key was pressed");
    expect_clean_exit(owl, 0);
    pty_end(new_guest("owl", true, "", "--guests 1"));
}

TEST_EACH(a_guest_can_name_no_path_option_or_other_command, 10)
{
    static const char *const words[] = {"watch run",
                                        "racer ./x.txt",
                                        "racer Makefile",
                                        "racer --record x",
                                        "sim racer",
                                        "kiosk x",
                                        "racer ;id",
                                        "internal-sftp",
                                        "/usr/lib/openssh/sftp-server",
                                        "runs"};
    Pty *pty = guest("owl", words[each], "");
    expect_clean_exit(pty, 2);
    ck_assert_int_eq(folder_list(scratch_path("kiosk/guests").text).count, 0);
}
