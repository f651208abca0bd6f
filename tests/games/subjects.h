/* Every level of every game, for the tests of what all games must do. */
#ifndef TESTS_SUBJECTS_H
#define TESTS_SUBJECTS_H

#include "store/levels.h"

typedef struct Subject {
    const Game *game;
    LevelSource source;
    LevelKind kind;
    bool first_goal;  /* of its game, or of its way of playing: where a newcomer starts */
    bool takes_turns; /* it is played by aimed strokes, and not against the clock */
} Subject;

int subject_count(void);
Subject subject_at(int index);

/* The toys come last, so this many leaves them out. */
int subject_count_without_toys(void);

#endif
