/* The player's keys while something is being steered: the resolver, kept in step with the settings,
 * the terminal and the link. Play uses it, and so does the place for trying the keys. */
#ifndef SCREENS_STEERING_H
#define SCREENS_STEERING_H

#include "app.h"

typedef struct Steering {
    App *app;
    Controls controls;
    KeyResolver resolver;
} Steering;

/* The mode that these controls have while they are steered. Key-up is off at other times. */
KeyMode steering_mode(const App *app, const Controls *controls);

/* One line on what a press does in that mode. */
const char *steering_advice(const App *app, const Controls *controls);

/* Between these two the terminal is asked for key-up, if the settings allow. */
Steering steering_begin(App *app, Controls controls);
void steering_end(Steering *steering);

/* For every key, whatever it means. */
void steering_take_key(Steering *steering, Key key);
Input steering_tick(Steering *steering);

#endif
