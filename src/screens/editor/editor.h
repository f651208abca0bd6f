/* The editor's screen. It knows a game only by the parts `editing` and `inspection`. */
#ifndef SCREENS_EDITOR_EDITOR_H
#define SCREENS_EDITOR_EDITOR_H

#include "edit/work.h"
#include "screens/app.h"

/* Fails unless the game has a legend to paint with. */
bool editor_check_game(const Game *game, Error *error);

/* Takes the work over. */
void editor_open(App *app, const Work *work);

/* Opens a level's file, or a copy of any other level. If it cannot, it tells the player why. */
void editor_open_level(App *app, const Game *game, const LevelSource *source);

#endif
