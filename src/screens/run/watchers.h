/* The other guests of a kiosk who are watching the player's run, and the player's say in that. */
#ifndef SCREENS_RUN_WATCHERS_H
#define SCREENS_RUN_WATCHERS_H

#include "screens/app.h"
#include "ui/card.h"

/* Starts zeroed. */
typedef struct Watchers {
    Phrase names; /* empty for nobody */
    Micros listed_at;
} Watchers;

/* Looks who is watching, at most once a second, and announces anybody new. */
void watchers_follow(Watchers *watchers, App *app);

/* Names them at the end of the bottom row. */
void watchers_draw(const Watchers *watchers, Canvas *content);

/* The pause card's key that refuses watchers, or admits them again. Only a guest has its hint. */
void watchers_add_key(const App *app, Keymap keymap, Card *card);
bool watchers_take_key(App *app, Keymap keymap, Key key);

#endif
