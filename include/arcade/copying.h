/* The part of a game that can copy its state. Over a slow link the host then draws a copy that has
 * been played one round trip ahead, so that a key arrives at the moment that the player saw. */
#ifndef ARCADE_COPYING_H
#define ARCADE_COPYING_H

#include <arcade/effects.h>
#include <arcade/game.h>

/* Keeps a death out of a copy that is played on guessed keys, as a key that is on its way may yet
 * avoid it. A game keeps one in its state, zeroed and unhashed, and the host turns it on. */
typedef struct Reprieve {
    bool is_on, was_used;
} Reprieve;

/* Ask just before doing what cannot be taken back, and leave it undone if this is true. There is no
 * need to ask before a change of `Status.outcome`, which the host sees for itself. */
static inline bool reprieve_is_granted(Reprieve *reprieve)
{
    reprieve->was_used = reprieve->is_on;
    return reprieve->is_on;
}

typedef struct Copy {
    void *state;
    Effects *effects;   /* optional: those in the state, so that none is shown half over */
    Reprieve *reprieve; /* optional: the one in the state */
} Copy;

struct Copying {
    /* The copy has its own of all that `tick` changes, and borrows the rest. */
    Copy (*copy)(const void *state);

    /* Frees what a copy owns. It may be called after the original has stopped. */
    void (*free_copy)(void *state);
};

#endif
