/* The state of the screen for a live run. It is the same screen alone, at one keyboard and in a
 * room. Those differ in their RunSource: where a tick's inputs come from, and whether a card stops
 * the world. A source's own state is a struct that begins with a RunScreen. */
#ifndef SCREENS_RUN_STATE_H
#define SCREENS_RUN_STATE_H

#include "screens/loop.h"
#include "session/ahead.h"
#include "ui/card.h"
#include "ui/recorded_picture.h"

/* What is open over the field. */
typedef enum RunCard {
    CARD_NONE,
    CARD_PAUSE,
    CARD_HELP,
    CARD_LEAVE,

    /* Only where cards stop the world. */
    CARD_START,
    CARD_COUNTDOWN, /* after a pause */
    CARD_STALL,     /* the countdown after the link has stalled */
    CARD_RESULT,
    CARD_MORE, /* what else can be done with a result */

    CARD_TROUBLE, /* a level will not load */

    CARD_PEOPLE, /* only in a room: who is here */
} RunCard;

/* The line that teacher.h shows. Its times are the level's ticks. */
typedef struct Teacher {
    char text[320];
    int since, until;
    bool is_prompt, was_shrunk;
} Teacher;

typedef struct RunScreen RunScreen;

typedef struct RunSource {
    bool stops_for_cards;
    const char *leaving; /* what the quit key is said to do */

    /* The run whose keys and help are shown; NULL if there is none. */
    const Run *(*run)(const RunScreen *self);

    /* Is offered each press first, and returns whether it has dealt with it. */
    bool (*take_key)(RunScreen *self, Key key, Action action);

    /* Makes the card that is to be shown, with the help of cards.h. False if there is none. */
    bool (*make_card)(const RunScreen *self, Card *card);

    /* Optional: called after each change of card, and may put another in its place. */
    void (*follow_card)(RunScreen *self);
} RunSource;

struct RunScreen {
    Screen screen;
    const RunSource *source;
    int first_seat, players; /* those at this keyboard have seats in a row */

    Scene scene;
    RecordedPicture recorded;
    Steering steering;
    bool is_steering;
    bool auto_fire_is_switched; /* from how the settings have it */

    Lead lead;
    Ahead ahead;

    Teacher teacher;
    RunCard card;
    RunCard card_behind; /* to go back to from the help, or the question whether to leave */
    int alarms;          /* of the players' seats, so far */
    Micros ended_at;     /* 0 while the run goes on */
    Micros acted_at;     /* when the action key was last pressed or repeated */
    int result_ticks;    /* for which the result has been counting up */
};

static inline const Run *run_screen_run(const RunScreen *self)
{
    return self->source->run(self);
}

static inline Keymap run_screen_keymap(const RunScreen *self)
{
    return (Keymap){&self->screen.app->settings, .is_shared = self->players > 1};
}

#endif
