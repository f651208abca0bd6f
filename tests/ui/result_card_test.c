/* What the card at the end of a run says of its standing. */
#include "session/games.h"
#include "support/runs.h"
#include "support/sessions.h"
#include "support/test.h"
#include "ui/result_card.h"

static bool card_says(const char *level, int ticks, const char *words)
{
    Session *session = session_of(run_of_level(game_named("invaders"), level, 1));
    session_open(session);
    play_session(session, ticks);
    session_close(session, true);
    Card card;
    result_card_begin(&card, session, result_card_ticks(session));
    const GameSummary summary = result_card_summarise_game(session);
    result_card_add_game_summary(&card, &summary);
    session_free(session);
    for (int i = 0; i < card.count; i++)
        if (strstr(card.lines[i].text, words))
            return true;
    return false;
}

TEST(a_new_record_has_beaten_an_earlier_result)
{
    ck_assert(!card_says("scouts", SECONDS(5), "NEW RECORD"));
    ck_assert(card_says("scouts", SECONDS(300), "NEW RECORD"));
    ck_assert(card_says("scouts", SECONDS(5), "your 3rd best result here"));
}

TEST(only_a_win_on_the_last_level_sums_the_game_up)
{
    ck_assert(!card_says("scouts", SECONDS(300), "the last level"));
    ck_assert(!card_says("armada", SECONDS(5), "the last level"));
    ck_assert(card_says("armada", SECONDS(300), "the last level"));
}

TEST(the_figures_count_up_to_the_result_and_the_words_stay)
{
    Session *session = session_of(run_of_level(game_named("invaders"), "scouts", 1));
    play_session(session, SECONDS(300));
    const Report report = run_report(session->run, 0);
    Card card;
    long last = -1;
    int steps = 0;
    for (int ticks = 0; ticks <= result_card_ticks(session); ticks++) {
        result_card_begin(&card, session, ticks);
        const long score = strtol(card.lines[0].text + strlen("score"), NULL, 10);
        ck_assert(score >= last && strlen(card.lines[0].text) == strlen(report.result[0]));
        ck_assert_str_eq(card.lines[5].text, report.result[5]);
        steps += score > last;
        last = score;
    }
    ck_assert(steps > 20 && last == session->run->statuses[0].score && card.medal == MEDAL_GOLD);
    session_free(session);
}
