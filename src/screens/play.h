/* Playing a level: the start card, the run itself, the pause and the result. */
#ifndef SCREENS_PLAY_H
#define SCREENS_PLAY_H

#include "app.h"
#include "session/keeper.h"
#include "steering.h"
#include "ui/card.h"

/* Takes the run over, and with it the keeper of one that is being resumed; `resumed` is otherwise
 * NULL. Says whether the player asked for the menu. */
bool play_screen(App *app, Run *run, const Keeper *resumed);

/* The rest is shared by play.c and play_cards.c. */
typedef struct Play {
    App *app;
    Run *run;
    Scene scene;
    Keeper keeper;
    KeyResolver keys_at_pause;  /* zeroed before the run has been played */
    bool auto_fire_is_switched; /* from how the settings have it */
    int countdown_ticks, countdown_length;
    bool counts_after_stall, is_marked_stalled;
    Error trouble;    /* why the level could not be started again */
    LevelSource next; /* the level after this one; without a name if there is none */
} Play;

typedef void CardMaker(const Play *play, Card *card);
CardMaker start_card, pause_card, countdown_card, abandon_card, result_card, help_card,
    trouble_card;

/* How the keys work for this run, on this terminal, with these settings. */
bool play_is_wheel(const Play *play);
bool play_auto_fires(const Play *play);
Controls play_controls(const Play *play);
void play_add_key_hints(const Play *play, Hints *hints);

/* The keys that cards offer besides those of the actions. */
typedef struct CardKeys {
    int yes, no, next, menu;
} CardKeys;

CardKeys play_card_keys(const Play *play);

#endif
