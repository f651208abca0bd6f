/* What a terminal multiplexer changes. tmux, screen and zellij stand between the program and the
 * terminal: they answer its queries themselves, and draw its picture again in their own way.
 *
 * One on this host sets a variable of its own. One at the player's end of an SSH link shows only in
 * TERM, and its answers do cross the link. */
#ifndef TERM_MULTIPLEXER_H
#define TERM_MULTIPLEXER_H

#include <stdbool.h>

typedef enum Multiplexer { MULTIPLEXER_NONE, MULTIPLEXER_TMUX, MULTIPLEXER_SCREEN } Multiplexer;

/* The one that reads the program's output, on this host or not. Where it could be either, the
 * answer is screen, which can do less. */
Multiplexer multiplexer_nearest(void);

/* Whether the program runs in a multiplexer on this host that is being reached over SSH. */
bool multiplexer_hides_link(void);

/* Whether a scroll costs the link only a few bytes. A multiplexer on this host sends a whole pane
 * again for each scroll, unless that pane is as wide as the window. */
bool multiplexer_passes_scrolls(void);

#endif
