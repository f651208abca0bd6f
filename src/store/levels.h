/* Finding a game's levels: those built in, then the player's own, and then those in the hall. */
#ifndef STORE_LEVELS_H
#define STORE_LEVELS_H

#include "files.h"
#include "level_word.h"

#include <arcade/game.h>

enum { LEVEL_NAME_SIZE = 128 };

/* The limits on a level from another user. */
enum {
    SHARED_LEVEL_SIZE_LIMIT = 64 << 10,
    SHARED_LEVEL_CELL_LIMIT = 60000,
    SHARED_THING_LIMIT = 600
};

/* Where a level's text comes from. */
typedef struct LevelSource {
    char name[LEVEL_NAME_SIZE];
    const char *text; /* borrowed; NULL for a file, or until a word has been made into a level */
    LevelWord word;   /* of a generated level */
    Path path;        /* or what to call it in a message */
    bool is_in_hall;  /* its name then ends in "@" and the account of this uid */
    unsigned uid;
    bool is_unvouched; /* its text is from a code or the editor */
} LevelSource;

typedef struct LevelListing {
    LevelSource source;
    char title[LEVEL_TITLE_SIZE];
    char about[sizeof(Error)]; /* or what is wrong with it */
    LevelKind kind;
    const char *tag; /* the game's word for how it is played, or NULL */
    uint32_t fingerprint;
    bool broken;
} LevelListing;

typedef struct Catalogue {
    LevelListing *listings;
    int count, capacity;
} Catalogue;

Catalogue catalogue_load(const Game *game);
Catalogue catalogue_of_built_in(const Game *game);
void catalogue_free(Catalogue *catalogue);

/* The index of the level of this name, in any letter case, or -1. One in the hall is also found
 * without its author. */
int catalogue_find(const Catalogue *catalogue, const char *name);

/* The source is named after the file, without its extension. */
LevelSource source_from_path(const char *path);

LevelSource source_from_word(LevelWord word);

/* Reads the level's text into an empty buffer. A file is read afresh every time. For a source that
 * may be a word, see session/generate.h. */
bool source_read(const LevelSource *source, Buffer *text, Error *error);

/* The text of the game's sprites.txt; empty if it has none. */
const char *sprites_of(const Game *game);

#endif
