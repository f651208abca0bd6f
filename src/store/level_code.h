/* A level as a line of letters and digits, which survives a chat message. src/README.md gives the
 * format. */
#ifndef STORE_LEVEL_CODE_H
#define STORE_LEVEL_CODE_H

#include "scores.h"

/* As it is given, with whatever a chat has added. */
enum { LEVEL_CODE_SIZE_LIMIT = 256 << 10 };

/* Fails if the text is larger than a level from another user may be. */
bool level_code_write(const char *game, const Buffer *text, Buffer *code, Error *error);

/* Whether a text has the start of a code in it. */
bool level_code_is_meant(const char *given);

typedef struct SharedLevel {
    char game[GAME_NAME_SIZE];
    Buffer text;
} SharedLevel;

/* The message says whether the code is cut short or damaged. What comes before and after it is
 * passed over. */
bool level_code_read(const char *given, SharedLevel *level, Error *error);

/* It borrows the text, and is named after its title. */
LevelSource source_from_code(const SharedLevel *level);

#endif
