/* The settings as a text file. */
#ifndef STORE_SETTINGS_FILE_H
#define STORE_SETTINGS_FILE_H

#include "settings.h"

/* A line that makes no sense costs only itself: the rest is applied, and the error names the first
 * such line. Failing that, it names a line that took another action's only key. */
bool settings_parse(Settings *settings, char *text, size_t size, Error *error);
bool settings_load(Settings *settings, Error *error);

/* Rewrites only the lines whose values have changed since `before`, and keeps all the others. */
bool settings_save(const Settings *before, const Settings *settings, Error *error);

#endif
