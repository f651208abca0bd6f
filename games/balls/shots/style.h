/* Aimed shots as the host sees them. */
#ifndef BALLS_SHOTS_STYLE_H
#define BALLS_SHOTS_STYLE_H

#include "state.h"

ARCADE_PRIVATE const char *shots_help(const Level *level);
ARCADE_PRIVATE const Game *shots_style(void);

/* For the editor. */
ARCADE_PRIVATE Vec shots_cue_ball_at(const void *state);
ARCADE_PRIVATE void shots_set_medals(const void *state, Buffer *assignments);

#endif
