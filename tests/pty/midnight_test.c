/* The daily challenge when its day ends, through the real binary. */
#include "expect.h"
#include "hall/daily.h"
#include "support/runs.h"
#include "support/sessions.h"

#include <time.h>

/* For this arcade, today ends in so many seconds. */
static Pty *start_before_midnight(int today, int seconds, const char *words)
{
    const char *binary = arcade_binary();
    Path command;
    TEXT_SET(command.text, "env LD_PRELOAD=%.*stests/other-time.so TEST_TIME_SHIFT=%lld arcade %s",
             (int)(path_name(binary) - binary), binary,
             (long long)(today + 1) * SECONDS_PER_DAY - seconds - (long long)time(NULL), words);
    return pty_start((Rig){0}, command.text);
}

TEST(the_menu_turns_to_the_new_challenge_by_itself)
{
    const int today = daily_today();
    Pty *pty = start_before_midnight(today, 6, "");
    SEE(pty, daily_summary(today).text);
    SEE(pty, daily_summary(today + 1).text);
    ASK(pty, "c", "space start");
    SEE(pty, daily_summary(today + 1).text);
    pty_end(pty);
}

TEST(a_challenge_that_is_started_after_its_day_gives_way_to_todays)
{
    const int today = daily_today();
    Pty *pty = start_before_midnight(today, 5, "daily");
    SEE(pty, daily_summary(today).text);
    pty_wait(pty, 5100);
    ASK(pty, " ", daily_summary(today + 1).text);
    pty_end(pty);
}

TEST(a_new_try_of_an_old_challenge_is_of_todays)
{
    const int today = daily_today();
    const RunPlan plan = daily_plan(today - 2);
    Session *session = session_of(run_start(&plan, &(Error){0}));
    session_open(session);
    play_session(session, SECONDS(1));
    finish_session(session, false);

    Pty *pty = start_before_midnight(today, 3600, "resume");
    SEE(pty, "r today's");
    ASK(pty, "r", daily_summary(today).text);
    SEE(pty, "space start");
    pty_end(pty);
}
