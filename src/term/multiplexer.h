/* tmux, screen and zellij answer the terminal's queries themselves and at once, which says nothing
 * about the link beyond them. */
#ifndef TERM_MULTIPLEXER_H
#define TERM_MULTIPLEXER_H

#include <stdbool.h>

bool multiplexer_is_tmux(void);

/* Whether the program runs in a multiplexer that is being reached over SSH. */
bool multiplexer_hides_link(void);

#endif
