/* The choice that a waiting room shows, and how its owner steps through the others. */
#ifndef SCREENS_ROOM_CHOOSER_H
#define SCREENS_ROOM_CHOOSER_H

#include "room/choice.h"

typedef enum ChoiceField {
    FIELD_GAME,
    FIELD_LEVEL,
    FIELD_SEATS,
    FIELD_DIFFICULTY,
    FIELD_COUNT
} ChoiceField;

/* Starts zeroed. */
typedef struct Chooser {
    RoomChoice choice;
    Run *preview; /* NULL if the choice cannot be played here */

    /* The latest choice that was in no list, such as a file, kept so that it can be chosen again.
     */
    RoomChoice unlisted;
} Chooser;

/* Takes a copy. */
void chooser_show(Chooser *chooser, const RoomChoice *choice);
void chooser_free(Chooser *chooser);

/* Steps to the next or the previous value of a field, passing over what cannot be played in a room.
 */
void chooser_step(Chooser *chooser, ChoiceField field, int step);

#endif
