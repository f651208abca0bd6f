/* A strip on the settings screen with a marker to steer, as the cannon of Invaders is steered. */
#ifndef SCREENS_KEY_TRIAL_H
#define SCREENS_KEY_TRIAL_H

#include "steering.h"

enum { KEY_TRIAL_WIDTH = 70, KEY_TRIAL_HEIGHT = 5 };

typedef struct KeyTrial {
    bool is_on;
    Steering steering;
    int column;            /* from the middle */
    int start, ticks_idle; /* of the last move, and since it */
} KeyTrial;

void key_trial_begin(KeyTrial *trial, App *app);
void key_trial_end(KeyTrial *trial);
void key_trial_tick(KeyTrial *trial);

/* On a canvas of the size above. */
void key_trial_draw(const KeyTrial *trial, const App *app, Canvas *canvas);

#endif
