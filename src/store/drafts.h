/* Unsaved work in the editor, kept so that a dropped connection loses none of it. Each editor has a
 * file of its own. src/README.md gives the format. */
#ifndef STORE_DRAFTS_H
#define STORE_DRAFTS_H

#include "scores.h"

typedef struct LevelDraft {
    char game[GAME_NAME_SIZE];
    char origin[LEVEL_NAME_SIZE]; /* what it was begun from, if it has no file yet */
    Path path;                    /* of its level's file; without text if there is none */
    uint64_t base;                /* a hash of what that file held */
    Buffer text;
} LevelDraft;

/* Takes the bytes over. */
bool draft_parse(LevelDraft *draft, Buffer bytes);
bool draft_load(LevelDraft *draft, const char *file);

/* The names of the drafts' files, the oldest first. */
Folder drafts_list(void);

/* A name that no other editor has. */
Phrase drafts_new_name(void);
bool draft_save(const LevelDraft *draft, const char *file, Error *error);
void draft_remove(const char *file);

#endif
