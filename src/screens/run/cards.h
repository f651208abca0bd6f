/* What every live run's cards say. Its source adds what is its own. */
#ifndef SCREENS_RUN_CARDS_H
#define SCREENS_RUN_CARDS_H

#include "keys.h"

/* The title, the goal, gold and the keys, in at most four lines. */
void run_cards_begin_start(const RunScreen *self, Card *card);

/* Adds the pause card's row of keys. `key` is the source's own one, or NULL. */
void run_cards_add_pause_keys(const RunScreen *self, Card *card, const char *key,
                              const char *meaning);

/* Adds a line on the tour, time trial or daily challenge, if the run is one. */
void run_cards_add_occasion(const Run *run, Card *card);

/* The question whether to leave. `note` may be empty. */
void run_cards_begin_leave(const RunScreen *self, Card *card, const char *title, const char *note);

/* The game's help and its keys. */
void run_cards_begin_help(const RunScreen *self, Card *card);

#endif
