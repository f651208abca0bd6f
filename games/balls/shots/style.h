/* Aimed shots as the host sees them. */
#ifndef BALLS_SHOTS_STYLE_H
#define BALLS_SHOTS_STYLE_H

#include "state.h"

ARCADE_PRIVATE const char *shots_help(const Level *level);
ARCADE_PRIVATE const Game *shots_style(void);

#endif
