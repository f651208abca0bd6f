/* The chase and the toys as the host sees them. */
#ifndef BALLS_CHASE_STYLE_H
#define BALLS_CHASE_STYLE_H

#include "state.h"

ARCADE_PRIVATE const char *chase_help(const Level *level);
ARCADE_PRIVATE const Game *chase_style(void);

/* For the editor. */
ARCADE_PRIVATE Vec chase_cue_ball_at(const void *state);
ARCADE_PRIVATE void chase_set_medals(const void *state, Buffer *assignments);

#endif
