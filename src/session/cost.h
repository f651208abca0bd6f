/* The limits that keep a level from another user cheap to load and to tick. */
#ifndef SESSION_COST_H
#define SESSION_COST_H

#include "store/levels.h"

/* The level is checked before the game is started, and its status just after. */
bool cost_check_level(const Level *level, int text_size, Error *error);
bool cost_check_status(const Game *game, const Status *status, Error *error);

#endif
