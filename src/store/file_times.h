/* The times in a struct stat, each a struct timespec. macOS has its own names for them. */
#ifndef STORE_FILE_TIMES_H
#define STORE_FILE_TIMES_H

#include <sys/stat.h>

#ifdef __APPLE__
#define STATUS_CHANGED_AT(status) ((status).st_ctimespec)
#define STATUS_WRITTEN_AT(status) ((status).st_mtimespec)
#else
#define STATUS_CHANGED_AT(status) ((status).st_ctim)
#define STATUS_WRITTEN_AT(status) ((status).st_mtim)
#endif

#endif
