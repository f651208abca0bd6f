/* Levels from words and the daily challenge, on the real screen. */
#include "expect.h"
#include "hall/daily.h"
#include "support/command.h"
#include "support/sessions.h"

TEST(the_menu_plays_a_new_level_of_a_chosen_grade_with_one_key)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    ASK(pty, TO_THE_LEVELS, "grade 2 of 5  [n]");
    ASK(pty, "++++", "grade 5 of 5  [n]");
    ASK(pty, "-", "grade 4 of 5  [n]");
    ASK(pty, "n", ", grade 4 of 5");
    const char *end = strstr(pty_text(pty), ", grade 4 of 5");
    const char *start = end;
    while (*start != '+')
        start--;
    Phrase first;
    TEXT_SET(first.text, "%.*s,", (int)(end - start), start);
    ASK(pty, "q", "grade 4 of 5  [n]");
    LOSE(pty, ", grade 4 of 5");
    ASK(pty, "\r", ", grade 4 of 5");
    ck_assert_ptr_null(strstr(pty_text(pty), first.text));
    pty_end(pty);
}

TEST(the_result_card_gives_the_word_and_saves_the_level_or_makes_another)
{
    Pty *pty = begin_play((Rig){0}, "arcade invaders +otter.3 --set march=120 --set start-row=12 "
                                    "--set lives=1 --set calm=0 --set reload=10");
    SEE(pty, "This is +otter.3.");
    SEE(pty, "n another");
    pty_wait(pty, 700);
    ASK(pty, "o", "as otter-3");
    EXPECT_TEXT(arcade("list invaders").out, "otter-3");
    ASK(pty, "n", ", grade 3 of 5");
    ck_assert_ptr_null(strstr(pty_text(pty), "+otter,"));
    pty_end(pty);
}

TEST(two_at_a_keyboard_and_a_room_can_play_a_word)
{
    Pty *pty = pty_start((Rig){0}, "arcade blobs +otter --local 2");
    SEE(pty, "+otter, grade 2 of 5");
    pty_end(pty);
    char title[LEVEL_TITLE_SIZE];
    ck_assert_int_eq(
        sscanf(strstr(arcade("show racer +otter").out, "title: "), "title: %99[^\n]", title), 1);
    pty = pty_start((Rig){0}, "arcade host racer +otter");
    SEE(pty, title);
    pty_end(pty);
}

/* The bot's run is cut off just short of its end, so that the real program finishes one. */
TEST(the_daily_cards_give_the_streak_the_place_and_the_lines_to_paste)
{
    const RunPlan plan = daily_plan(daily_today());
    int ticks = 0;
    for (int i = 0; i < 2; i++) {
        Session *session = session_of(run_start(&plan, &(Error){0}));
        session_open(session);
        play_session(session, i == 0 ? SECONDS(300) : ticks - 1);
        ticks = session->run->ticks;
        finish_session(session, i == 0);
    }
    Pty *pty = pty_start((Rig){0}, "arcade resume");
    SEE(pty, "Paused");
    ASK(pty, "p", "Daily streak: 1 day. Next in ");
    SEE(pty, "1st of 1 here");
    pty_wait(pty, 700);
    ASK(pty, "?", "to paste into a chat");
    ASK(pty, "o", "arcade daily 20");
    ASK(pty, "q", "to paste into a chat");
    pty_end(pty);
    pty = pty_start((Rig){0}, "arcade");
    SEE(pty, "Your streak: 1 day");
    pty_end(pty);
}
