/* Guests of a kiosk in the test's home, each at a pty. */
#ifndef TESTS_GUESTS_H
#define TESTS_GUESTS_H

#include "expect.h"

static inline void score_and_leave(Pty *pty)
{
    SEE(pty, "space start");
    pty_type(pty, " ");
    LOSE(pty, "space start");
    pty_type(pty, LEFT);
    LOSE(pty, "score 00000");
    ASK(pty, "q", "Abandon");
    pty_type(pty, "y");
}

/* `key` is empty for a guest who has none. */
static inline Pty *guest(const char *key, const char *words, const char *options)
{
    char text[600];
    TEXT_SET(text, "publickey ssh-ed25519 %s\n", key);
    if (key[0])
        scratch_write_text(key, text);
    TEXT_SET(text,
             "env SSH_USER_AUTH=$HOME/%s SSH_ORIGINAL_COMMAND='%s' arcade kiosk $HOME/kiosk %s",
             key, words, options);
    return pty_start((Rig){.has_company = true}, text);
}

static inline Pty *new_guest(const char *name, bool has_key, const char *words, const char *options)
{
    Pty *pty = guest(has_key ? name : "", words, options);
    SEE(pty, has_key ? "yours for good" : "for this visit");
    pty_type(pty, name);
    pty_type(pty, "\r");
    LOSE(pty, "Welcome");
    return pty;
}

#endif
