/* Throw-away folders, so that no test or benchmark touches the player's own files. */
#ifndef TESTS_SCRATCH_H
#define TESTS_SCRATCH_H

#include "store/files.h"

/* Makes the folder that holds them all, and finds the arcade that was built with `program`. */
void scratch_open(const char *program);
void scratch_close(void);

/* Makes a fresh HOME, which is also the hall, in an environment cleared of all that the arcade
 * reads. */
void scratch_new_home(void);

/* A path under HOME. */
Path scratch_path(const char *name);

/* Writes a file under HOME, with any folders that it needs. */
Path scratch_write(const char *name, const void *bytes, size_t size);
Path scratch_write_text(const char *name, const char *text);

const char *arcade_binary(void);

#endif
