/* The functions that change the state. What only draws, reports or hashes does not see them. */
#ifndef BALLS_SHOTS_CHANGES_H
#define BALLS_SHOTS_CHANGES_H

#include "state.h"

/* hand.c: the jump key goes round the cells from which a wanted ball is a straight pot. */
ARCADE_PRIVATE void hand_move(Shots *game, AimKeys keys);

/* score.c: scores and calls out the balls that have dropped since it last did. */
ARCADE_PRIVATE void score_drops(Shots *game);
ARCADE_PRIVATE void announce_stroke(Shots *game, Ruling ruling);

/* favours.c: the first is for before a stroke, and the second for after it. */
ARCADE_PRIVATE void favours_note_table(Shots *game);
ARCADE_PRIVATE Favour favours_follow_stroke(Shots *game, Ruling ruling);

/* rules.c */
ARCADE_PRIVATE void begin_frame(Shots *game);
ARCADE_PRIVATE void shots_tick(void *state, const Input *inputs);

#endif
