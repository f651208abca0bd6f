/* The choice that a waiting room shows, and how its owner steps through the others. */
#ifndef SCREENS_ROOM_CHOOSER_H
#define SCREENS_ROOM_CHOOSER_H

#include "room/choice.h"

typedef enum ChoiceField {
    CHOICE_FIELD_GAME,
    CHOICE_FIELD_LEVEL,
    CHOICE_FIELD_SEATS,
    CHOICE_FIELD_DIFFICULTY,
    CHOICE_FIELD_COUNT
} ChoiceField;

/* Starts zeroed. */
typedef struct RoomChooser {
    RoomChoice choice;
    Run *preview; /* NULL if the choice cannot be played here */

    /* The latest choice that was in no list, such as a file, kept to be chosen again. */
    RoomChoice unlisted;
} RoomChooser;

/* Takes a copy. */
void room_chooser_show(RoomChooser *chooser, const RoomChoice *choice);
void room_chooser_free(RoomChooser *chooser);

/* Steps to the next or previous value of a field, skipping what a room cannot play. */
void room_chooser_step(RoomChooser *chooser, ChoiceField field, int step);

#endif
