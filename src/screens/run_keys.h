/* How the keys work in a run, alone or in a room, and the hints that say so. */
#ifndef SCREENS_RUN_KEYS_H
#define SCREENS_RUN_KEYS_H

#include "app.h"
#include "ui/card.h"
#include "ui/key_hints.h"

/* Keys are ignored for this long after a run ends, as they were meant for the game. */
#define KEYS_IGNORED_AFTER_RUN MILLISECONDS(700)

typedef struct RunKeys {
    App *app;
    const Run *run;
    Keymap keymap;
    bool auto_fire_is_switched; /* from how the settings have it */

} RunKeys;

SteeringSetup run_keys_steering(const RunKeys *keys);

/* Adds the wheel and auto-fire to what a seat's keys have given. */
Input run_keys_complete(const RunKeys *keys, int seat, Input input);

/* What a key does between the levels of a tour, and whose it is. */
Input run_keys_tour_input(const RunKeys *keys, Key key, int *player);

/* `player` counts those at this keyboard. */
void run_keys_hint(const RunKeys *keys, Hints *hints, int player, HintDetail detail);
void run_keys_hint_auto_fire(const RunKeys *keys, Hints *hints);
void run_keys_hint_tour(const RunKeys *keys, Hints *hints, int player);

/* A row for each player, and a line on what a press does. */
void run_keys_add_to_card(const RunKeys *keys, Card *card);

/* The title, the goal, any lesson and the keys. */
void run_keys_begin_start_card(const RunKeys *keys, int seat, Card *card);

/* A line on the tour, time trial or daily challenge, if the run is one. */
void run_keys_add_contest(const RunKeys *keys, Card *card);

#endif
