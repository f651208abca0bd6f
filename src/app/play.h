/* Playing a level: the start card, the run itself, the pause and the result. */
#ifndef APP_PLAY_H
#define APP_PLAY_H

#include "app.h"
#include "card.h"
#include "hands.h"
#include "keeper.h"

/* Takes the run over, and with it the keeper of one that is being resumed; `resumed` is otherwise
 * NULL. Says whether the player asked for the menu. */
bool play_screen(App *app, Run *run, const Keeper *resumed);

/* The rest is shared by play.c and play_cards.c. */
enum { COUNTDOWN_TICKS = 120 };

typedef struct Play {
    App *app;
    Run *run;
    Scene scene;
    Keeper keeper;
    Hands hands;
    bool auto_fire;
    int countdown_ticks;
    Error trouble; /* why the level could not be started again */
    Source next;   /* the level after this one; without a name if there is none */
} Play;

typedef void CardMaker(const Play *play, Card *card);
CardMaker start_card, pause_card, countdown_card, abandon_card, result_card, help_card,
    trouble_card;

/* How the keys work for this run, on this terminal, with these settings. */
bool play_is_wheel(const Play *play);
KeyMode play_key_mode(const Play *play);
Controls play_controls(const Play *play);
Phrase play_key_hints(const Play *play);

#endif
