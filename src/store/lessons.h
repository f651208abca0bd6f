/* lessons.txt: which lessons the player has been shown, so that each is shown only once. */
#ifndef STORE_LESSONS_H
#define STORE_LESSONS_H

#include <stdbool.h>
#include <stdint.h>

enum { LESSON_LIMIT = 1000 }; /* past it, the oldest is forgotten */

/* Starts zeroed, and reads the file when it is first asked. A lesson is known by a hash of its
 * text. */
typedef struct Lessons {
    uint64_t hashes[LESSON_LIMIT]; /* the oldest first */
    int count;
    bool is_read;
} Lessons;

bool lessons_has(Lessons *lessons, const char *text);
void lessons_add(Lessons *lessons, const char *text);

#endif
