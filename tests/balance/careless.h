/* The minds of the careless players. The driver who never brakes is the racer's own bot with
 * Handicap.no_brake. */
#ifndef TESTS_CARELESS_H
#define TESTS_CARELESS_H

#include <arcade/game.h>

/* Invaders: glides from edge to edge under auto-fire, and looks at nothing else. */
Input sweeper_mind(const void *state, const Seat *seat);

/* Shots: turns to a line that pots at the power which it was given, and never changes that. */
Input tapper_mind(const void *state, const Seat *seat);

/* The chase: drives at the nearest dark ball. */
Input rammer_mind(const void *state, const Seat *seat);

/* Blobs: eats as well as the bot does, and sees nothing that could harm it. */
Input glutton_mind(const void *state, const Seat *seat);

#endif
