#!/bin/sh
# Prints C source for the list in games.h, from the games' folders given as arguments.
set -eu

echo '#include "session/games.h"'
for folder; do echo "extern const Game ${folder##*/}_game;"; done
echo 'const Game *const registered_games[] = {'
for folder; do echo "&${folder##*/}_game,"; done
echo '};'
echo "const int game_count = $#;"
