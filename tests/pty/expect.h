/* Assertions about a pty, which show its screen when they fail. */
#ifndef TESTS_EXPECT_H
#define TESTS_EXPECT_H

#include "pty.h"
#include "support/test.h"

#define LEFT "\033[D"
#define RIGHT "\033[C"
#define UP "\033[A"
#define DOWN "\033[B"

/* From the front of the menu. */
#define TO_THE_LEVELS DOWN "\r"

#define SEE(pty, text) EXPECT(pty_sees(pty, text), "no '%s' on:\n%.3000s", text, pty_text(pty))
#define LOSE(pty, text) EXPECT(pty_loses(pty, text), "still '%s' on:\n%.3000s", text, pty_text(pty))

/* Types, and waits for the answer. */
#define ASK(pty, keys, text) \
    do {                     \
        pty_type(pty, keys); \
        SEE(pty, text);      \
    } while (0)

/* Waits until a race's clock has reached so many seconds. Any one reading of it may be missed. */
static inline void see_race_clock(Pty *pty, int seconds)
{
    for (int waits = 0; waits < 400; waits++) {
        const char *clock = strstr(pty_text(pty), " 0:");
        if (clock && strtol(clock + 3, NULL, 10) >= seconds && clock < strchr(pty->text, '\n'))
            return;
        pty_wait(pty, 50);
    }
    ck_abort_msg("the clock does not reach %d s on:\n%.3000s", seconds, pty_text(pty));
}

/* Goes past the start card. */
static inline Pty *begin_play(Rig rig, const char *command)
{
    Pty *pty = pty_start(rig, command);
    SEE(pty, "space start");
    pty_type(pty, " ");
    LOSE(pty, "space start");
    return pty;
}

static inline void expect_clean_exit(Pty *pty, int status)
{
    EXPECT(pty_exits(pty), "still running:\n%.3000s", pty_text(pty));
    ck_assert_int_eq(pty->status, status);
    ck_assert_str_eq(pty_left_behind(pty), "");
    pty_end(pty);
}

#endif
