/* The terminal device and the signals that concern it. However the program ends or stops, the
 * terminal is put back. Signal handlers need that state to be static, so there is one of it. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "base/clock.h"

#include <arcade/error.h>
#include <arcade/geometry.h>
#include <arcade/memory.h>

/* Installs the signal handlers, and fails if there is no terminal. Call it before starting ncurses,
 * which installs its own handlers only for signals that have none. */
bool tty_prepare(Error *error);

/* Makes the terminal raw and sends `greeting`. tty_leave, or a crash, sends `farewell`. */
void tty_enter(const Buffer *greeting, const Buffer *farewell);

/* Waits up to `patience` for the replies still to come, so that none lands at the shell prompt. */
void tty_leave(Micros patience);

/* Stops, as Ctrl-Z does, until the shell says fg. */
void tty_suspend(void);

/* Switches the reports of keys coming up on or off, and asks what was granted. */
void tty_report_key_up(bool on);

void tty_report_mouse(bool on);

/* Writes `output` and empties it. With `fence`, a fence query is added first; call tty_note_fence
 * when its reply comes. */
void tty_write(Buffer *output, bool fence);
void tty_note_fence(void);

/* Waits for input, a signal, the deadline or another descriptor, which may be -1. Returns the
 * number of bytes read, and says whether the other can be read. */
int tty_read(unsigned char *bytes, size_t size, Micros deadline, int other,
             bool *is_other_readable);

Point tty_size(void);

/* Each is true once for every time that its signal came. */
bool tty_was_resized(void);
bool tty_was_asked_to_suspend(void);
bool tty_was_continued(void);

/* Takes the terminal to be gone, which counts as SIGHUP. */
void tty_give_up(void);

/* The signal that asked the program to end, or 0. */
int tty_ending_signal(void);

#endif
