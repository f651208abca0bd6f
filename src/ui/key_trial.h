/* A strip on the settings screen with a marker to steer, as the cannon of Invaders is steered. */
#ifndef UI_KEY_TRIAL_H
#define UI_KEY_TRIAL_H

#include "input/steering.h"

enum { KEY_TRIAL_WIDTH = 70, KEY_TRIAL_HEIGHT = 5 };

typedef struct KeyTrial {
    bool is_on;
    Steering steering;
    int column;     /* from the middle */
    int start;      /* the column at which the last move began */
    int ticks_idle; /* since the marker last moved */
} KeyTrial;

/* For the setups that the functions below take. */
extern const Controls key_trial_controls;

void key_trial_begin(KeyTrial *trial, const SteeringSetup *setup);
void key_trial_end(KeyTrial *trial);
void key_trial_tick(KeyTrial *trial);

/* On a canvas of KEY_TRIAL_WIDTH by KEY_TRIAL_HEIGHT. */
void key_trial_draw(const KeyTrial *trial, const SteeringSetup *setup, Canvas *canvas);

#endif
