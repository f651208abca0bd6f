/* Company across time: news, contests, and waiting for a friend. */
#include "guests.h"
#include "rooms.h"
#include "session/games.h"
#include "support/command.h"
#include "support/entries.h"

#include <time.h>

static RunPlan plan_of_track(void)
{
    Catalogue catalogue = catalogue_of_built_in(game_named("racer"));
    const RunPlan plan = {game_named("racer"), catalogue.listings[0].source, 1,
                          .difficulty = DIFFICULTY_NORMAL};
    catalogue_free(&catalogue);
    return plan;
}

TEST(one_key_on_home_races_the_run_that_took_the_record_and_it_is_told_once)
{
    const RunPlan plan = plan_of_track();
    ck_assert_int_eq(arcade("sim racer sunday-park --player casual --record $HOME/slow").status, 0);
    Buffer slow = {0};
    ck_assert(file_read(scratch_path("slow").text, ENTRY_SIZE_LIMIT, &slow, &(Error){0}));
    entry_plant(&slow, "", 1000);
    buffer_free(&slow);
    entry_plant_run(&plan, 300, "~yak", 2000);
    Pty *pty = pty_start((Rig){0}, "arcade");
    SEE(pty, "y Race      ~yak took Sunday Park (racer) from you by ");
    ASK(pty, "y", "space start");
    ASK(pty, " ", "~yak@");
    pty_end(pty);
    pty = pty_start((Rig){0}, "arcade");
    SEE(pty, "Most medals");
    ASK(pty, "b", ", rookie");
    ck_assert_ptr_null(strstr(pty_text(pty), "took"));
    pty_end(pty);
}

TEST(a_contest_appears_on_home_and_a_run_in_it_enters_its_standings)
{
    char text[200];
    TEXT_SET(text, "title: Office Cup\nstart: %s\nend: 2999-01-01\nlevel: invaders scouts\n",
             daily_date(daily_today() - 1).text);
    scratch_write_text("contest-cup.txt", text);
    Pty *owl = new_guest("owl", true, "", "");
    SEE(owl, "z Contest   Office Cup, ends in ");
    ASK(owl, "z", "not played");
    ASK(owl, "\r", "For the contest");
    score_and_leave(owl);
    SEE(owl, " 1   25 points   1 won  ~owl@");
    ASK(owl, "q", "Led by ~owl@");
    pty_end(owl);
    EXPECT_TEXT(arcade("scores --hall").out, " 1    25   1   1  ~owl@");
}

/* The rows between the words that introduce it and the room's choice. */
static void save_invitation(Pty *pty)
{
    SEE(pty, "join den");
    const char *start = strchr(strstr(pty_text(pty), "pastes this"), '\n') + 1;
    const char *end = strstr(start, "join den") + strlen("join den");
    Buffer script = {0};
    buffer_add_text(&script, "unset ARCADE_HALL; cd /\n");
    for (const char *row = start; row < end; row = strchr(row, '\n') + 1) {
        int length = (int)strcspn(row, "\n");
        while (row[length - 1] == ' ')
            length--;
        buffer_format(&script, "%.*s\n", length, row);
    }
    scratch_write("pasted", script.bytes, (size_t)script.size);
    buffer_free(&script);
}

TEST(the_opener_plays_alone_and_is_told_of_a_friend_who_pasted_the_command)
{
    Pty *elk = room_person((Rig){0}, "elk", "racer harbour");
    SEE(elk, "space start");
    pty_type(elk, " ");
    see_race_clock(elk, 1);
    Pty *owl = room_person((Rig){0}, "long-eared-owlet", "host invaders --room den");
    save_invitation(owl);
    SEE(elk, "has opened a room for Invaders");
    pty_end(elk);
    ASK(owl, "t", "space start");
    ASK(owl, " ", "score 00010");
    Pty *yak = pty_start((Rig){.has_company = true}, "env USER=yak sh $HOME/pasted");
    SEE(yak, "long-eared-owlet");
    SEE(owl, "yak has come");
    ASK(owl, "q", "Abandon");
    ASK(owl, "y", "2 here");
    ASK(owl, " ", "Starting in");
    SEE(yak, "Starting in");
    pty_end(owl);
    pty_end(yak);
}

TEST(an_owner_runs_the_rounds_without_a_seat_and_a_round_ends_playing_alone)
{
    Pty *owl = room_person((Rig){0}, "owl", "host racer --room den");
    SEE(owl, "owl (you)");
    ASK(owl, "v", "runs it");
    Pty *yak = room_person((Rig){0}, "yak", "join den");
    SEE(yak, "waiting for owl to start");
    ASK(yak, "t", "space start");
    pty_type(yak, " ");
    see_race_clock(yak, 1);
    ASK(owl, RIGHT " ", "You are watching");
    SEE(yak, "Harbour");
    SEE(yak, "[yak]");
    ASK(owl, "\t", "stop the round");
    pty_end(owl);
    pty_end(yak);
}
