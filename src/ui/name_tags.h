/* The names that stand by the players' pieces in a room, and what each has just said. */
#ifndef UI_NAME_TAGS_H
#define UI_NAME_TAGS_H

#include "session/run.h"

typedef struct NameTags {
    bool is_named[SEAT_LIMIT];
    const char *remarks[SEAT_LIMIT]; /* NULL for none */
} NameTags;

/* Called before the game draws and after. A plain name goes underneath, where it can hide nothing
 * that matters. One with a remark goes on top. */
void name_tags_draw(const NameTags *tags, const Run *run, const View *view, bool is_on_top,
                    Canvas *picture);

#endif
