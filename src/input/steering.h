/* The keyboard while something is being steered: a resolver for each player, kept in step with the
 * terminal and the link. */
#ifndef INPUT_STEERING_H
#define INPUT_STEERING_H

#include "keymap.h"
#include "term/terminal.h"

typedef struct SteeringSetup {
    Terminal *terminal;
    Keymap keymap;
    int keys_setting; /* KEYS_AUTO, KEYS_LATCH or KEYS_TAP */
    Controls controls;
    RepeatTiming *timing; /* of the keyboard; it is updated as more is learnt */
} SteeringSetup;

typedef struct Steering {
    SteeringSetup setup;
    KeyResolver resolvers[LOCAL_PLAYER_LIMIT];
} Steering;

/* The mode that the keys will have while they steer. Key-up is off at other times. */
KeyMode steering_mode(const SteeringSetup *setup);

/* One line on what a press does in that mode. */
const char *steering_advice(const SteeringSetup *setup);

/* From steering_begin to steering_end the terminal is asked for key-up, if the settings allow.
 * `steering` is either zeroed or as it was left at a pause, in which case the players keep their
 * courses. */
void steering_begin(Steering *steering, const SteeringSetup *setup);
void steering_end(Steering *steering);

/* Must be given every key, as even one that does not steer ends the auto-repeat. */
void steering_take_key(Steering *steering, Key key);

/* A copy to tick, to learn what the keys are likely to do in so many ticks to come. */
Steering steering_guess(const Steering *steering, int ticks);

/* Fills in an input for each player. */
void steering_tick(Steering *steering, Input *inputs);

#endif
