/* What another user of the host must type to run this program. */
#ifndef STORE_PROGRAM_PATH_H
#define STORE_PROGRAM_PATH_H

#include "files.h"

/* `called` is how this process was called. The answer is a bare name if the program is on
 * everybody's PATH, and otherwise a whole path. */
Path program_path_for_others(const char *called);

#endif
