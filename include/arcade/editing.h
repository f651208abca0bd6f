/* The part of a game that lets `arcade edit` draw its maps. Only the legend is needed. */
#ifndef ARCADE_EDITING_H
#define ARCADE_EDITING_H

#include <arcade/game.h>
#include <arcade/legend.h>

typedef struct KeyNote {
    const char *name, *note;
} KeyNote;

struct Editing {
    Legend
        legend; /* its first entry is what lies round a map, and one with a space is its ground */

    /* Small levels that work, to begin from. Without any, the game's first level serves. */
    NameList starters;

    /* A few words on each key that a maker is likely to want, up to one without a name. The form
     * lists these first. */
    const KeyNote *notes;

    /* For a map that is several drawings with blank rows between, and is not the world cell for
     * cell: what one of them is called. */
    const char *part_name;

    /* Where the first player's piece is, for the line that a run leaves on the map. */
    Vec (*piece_at)(const void *state, const Level *level);

    /* Given a run that has been won, adds a line "key=value" for each key that makes it just gold.
     */
    void (*set_medals)(const void *state, const Level *level, Buffer *assignments);
};

#endif
