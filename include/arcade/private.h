/* For a game of several files. A function that they share is declared in the game's header as
 *
 *     ARCADE_PRIVATE void fleet_march(Invaders *game);
 *
 * The Makefile compiles a game whose headers use this word as one unit, in which it means `static`.
 * The game then exports only its table, and its names cannot clash with those of another. Its files
 * must not give one name to two things. */
#ifndef ARCADE_PRIVATE_H
#define ARCADE_PRIVATE_H

#ifndef ARCADE_PRIVATE
#define ARCADE_PRIVATE
#endif

#endif
