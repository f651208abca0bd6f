/* Assertions about a session, which show its screen when they fail. */
#ifndef TESTS_EXPECT_H
#define TESTS_EXPECT_H

#include "session.h"
#include "support/test.h"

#define LEFT "\033[D"
#define RIGHT "\033[C"
#define UP "\033[A"
#define DOWN "\033[B"

#define SEE(session, text) \
    EXPECT(session_sees(session, text), "no '%s' on:\n%.3000s", text, session_text(session))
#define LOSE(session, text) \
    EXPECT(session_loses(session, text), "still '%s' on:\n%.3000s", text, session_text(session))

/* Types, and waits for the answer. */
#define ASK(session, keys, text)     \
    do {                             \
        session_type(session, keys); \
        SEE(session, text);          \
    } while (0)

/* Goes past the start card. */
static inline Session *begin_play(Rig rig, const char *command)
{
    Session *session = session_start(rig, command);
    SEE(session, "space start");
    session_type(session, " ");
    LOSE(session, "space start");
    return session;
}

static inline void expect_clean_exit(Session *session, int status)
{
    EXPECT(session_exits(session), "still running:\n%.3000s", session_text(session));
    ck_assert_int_eq(session->status, status);
    ck_assert_str_eq(session_left_behind(session), "");
    session_end(session);
}

#endif
