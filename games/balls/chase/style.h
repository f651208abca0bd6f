/* The chase and the toys as the host sees them. */
#ifndef BALLS_CHASE_STYLE_H
#define BALLS_CHASE_STYLE_H

#include "state.h"

ARCADE_PRIVATE const char *chase_help(const Level *level);
ARCADE_PRIVATE const Game *chase_style(void);

#endif
