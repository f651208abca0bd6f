/* Starting and playing runs, for the tests of the games. */
#ifndef TESTS_RUNS_H
#define TESTS_RUNS_H

#include "session/auto_player.h"

/* Each starts a level that is given as text. If it does not load, run_of_text fails the test and
 * try_text returns NULL. */
Run *run_of_text(const Game *game, const char *text, uint64_t seed);
Run *try_text(const Game *game, const char *text, uint64_t seed, Error *error);

/* Fails the test unless the text is refused at this place, with this in the message. */
void expect_refused(const Game *game, const char *text, Place place, const char *cause);

Run *run_of_level(const Game *game, const char *name, uint64_t seed);

/* `level` is a built-in level's name, or a level's text. */
Run *run_with_seats(const Game *game, const char *level, int seats, uint64_t seed);

Run *run_of_tour(const Game *game, int seats, uint64_t seed);

/* Counts the levels in a game's catalogue, which in a fresh HOME are the built-in ones. */
int count_levels(const Game *game);

static inline void tick_alone(Run *run, Input input)
{
    run_tick(run, &input);
}

/* Each stops early if the run ends. hold_input gives its input to seat 0, and nothing to the
 * others. */
void hold_input(Run *run, Input input, int ticks);
void let_play(Run *run, AutoPlayerKind kind, int ticks);

/* The 80x24 screen, a line a row. */
typedef struct ScreenText {
    char text[24 * 81 + 1];
} ScreenText;

ScreenText screen_of(const Run *run, View view);

#endif
