/* Finding a game's levels: those built in, then the player's own. */
#ifndef STORE_LEVELS_H
#define STORE_LEVELS_H

#include "files.h"

#include <arcade/game.h>

enum { LEVEL_NAME_SIZE = 128 };

/* Where a level's text comes from. */
typedef struct LevelSource {
    char name[LEVEL_NAME_SIZE];
    const char *text; /* borrowed; NULL for a file */
    Path path;        /* or what to call it in a message */
} LevelSource;

typedef struct LevelListing {
    LevelSource source;
    char title[LEVEL_TITLE_SIZE];
    char about[sizeof(Error)]; /* or what is wrong with it */
    LevelKind kind;
    uint32_t fingerprint;
    bool broken;
} LevelListing;

typedef struct Catalogue {
    LevelListing *listings;
    int count, capacity;
} Catalogue;

Catalogue catalogue_load(const Game *game);
void catalogue_free(Catalogue *catalogue);

/* The index of the level of this name, in any letter case, or -1. */
int catalogue_find(const Catalogue *catalogue, const char *name);

/* Named after the file, without its extension. */
LevelSource source_from_path(const char *path);

/* Into an empty buffer. A file is read afresh every time. */
bool source_read(const LevelSource *source, Buffer *text, Error *error);

/* The text of the game's sprites.txt; empty if it has none. */
const char *sprites_of(const Game *game);

#endif
