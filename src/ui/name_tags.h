/* The names that stand by the players' pieces in a room, and what each has just said. */
#ifndef UI_NAME_TAGS_H
#define UI_NAME_TAGS_H

#include "session/run.h"

typedef struct NameTags {
    bool is_named[SEAT_LIMIT];
    const char *remarks[SEAT_LIMIT]; /* NULL for none */
} NameTags;

/* Called before the game draws, so that a tag hides nothing that moves. */
void name_tags_draw(const NameTags *tags, const Run *run, const View *view, Canvas *picture);

#endif
