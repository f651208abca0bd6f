/* The functions that change the state. What only draws, reports or hashes does not see them. */
#ifndef BALLS_CHASE_CHANGES_H
#define BALLS_CHASE_CHANGES_H

#include "state.h"

/* rack.c */
ARCADE_PRIVATE void rack_add_body(Chase *game, Body body, BallKind kind);
ARCADE_PRIVATE void rack_remove_body(Chase *game, int index);

/* The balls that the drawing places, which lie still until they are hit. */
ARCADE_PRIVATE void rack_add_drawn(Chase *game);

/* Each adds as many as there is room for, and says whether that was all. */
ARCADE_PRIVATE bool rack_add_balls(Chase *game, BallKind kind, int count);
ARCADE_PRIVATE bool rack_up(Chase *game);

/* Puts the cue balls at and round the start, and says whether there was room. */
ARCADE_PRIVATE bool rack_place_cues(Chase *game);

/* pack.c */
ARCADE_PRIVATE void pack_place(Chase *game);
ARCADE_PRIVATE void pack_drift(Chase *game);
ARCADE_PRIVATE void pack_gather(const Chase *game, Body *body);

/* strikes.c: what the contacts of a tick come to. */
ARCADE_PRIVATE void strikes_resolve(Chase *game);
ARCADE_PRIVATE void strikes_sink(Chase *game, int index);
ARCADE_PRIVATE void strikes_note_mishap(Chase *game, int seat, const char *word);

/* rules.c */
ARCADE_PRIVATE void cue_drive(Body *cue, Input input);
ARCADE_PRIVATE void chase_rules_tick(Chase *game, const Input *inputs);

/* toy.c */
ARCADE_PRIVATE void toy_tick(Chase *game, Input input);

#endif
