/* One level as it is worked on: its text, what can be undone, its file and its draft. */
#ifndef EDIT_WORK_H
#define EDIT_WORK_H

#include "history.h"
#include "level_text.h"
#include "store/drafts.h"

typedef struct Work {
    LevelText text;
    Buffer settled; /* the text after the latest whole step */
    History history;
    Buffer saved; /* the text that nobody need be asked about: as it was opened, or last saved */

    Path path;                    /* without text until it has a file */
    uint64_t base;                /* a hash of what that held when it was read or written */
    char origin[LEVEL_NAME_SIZE]; /* see LevelDraft */
    Phrase draft;                 /* the name of its file */
    bool is_draft_behind;
    bool was_restored; /* from an earlier draft, as it was opened */
    bool was_redrawn;  /* from a maze in other marks, so it is a copy */
} Work;

/* Opens a level's file, or a copy of any other level, with any draft that it has. A file that is
 * not there begins as a starter does. `author` is for that. */
bool work_open(Work *work, const Game *game, const LevelSource *source, const char *author,
               Error *error);
void work_open_starter(Work *work, const Game *game, int starter, const char *author);
bool work_open_draft(Work *work, const char *file, Error *error);
void work_free(Work *work);

/* A game has at least one. The text is borrowed. */
int work_count_starters(const Game *game);
const char *work_starter(const Game *game, int starter);

/* Makes one step of all that has been done to the text since the last. */
void work_settle(Work *work);
bool work_step(Work *work, int step);

static inline bool work_is_unsaved(const Work *work)
{
    return !buffers_are_equal(&work->text.bytes, &work->saved);
}

/* A level without a file gets one among the player's own. If its file has changed meanwhile, that
 * is left alone: the level goes into a new one beside it, and `is_copy` is set. */
bool work_save(Work *work, bool *is_copy, Error *error);

/* Writes the draft, or removes it if nothing is unsaved. */
bool work_keep_draft(Work *work, Error *error);

#endif
