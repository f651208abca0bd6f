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
    result_card_begin(&card, session);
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
    ck_assert(card_says("scouts", SECONDS(5), "3rd in the table"));
}

TEST(only_a_win_on_the_last_level_sums_the_game_up)
{
    ck_assert(!card_says("scouts", SECONDS(300), "the last level"));
    ck_assert(!card_says("armada", SECONDS(5), "the last level"));
    ck_assert(card_says("armada", SECONDS(300), "the last level"));
}
