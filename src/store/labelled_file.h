/* A small text file, whose first line names its format and version. */
#ifndef STORE_LABELLED_FILE_H
#define STORE_LABELLED_FILE_H

#include "files.h"

#include <arcade/document.h>

typedef struct LabelledFile {
    Path path;
    Buffer text;
    LineReader lines; /* those after the label */
} LabelledFile;

/* `label` is the first line up to its version, which may be any up to `version`. A missing file has
 * no lines. Returns false, with nothing to free, if the file cannot be read or has another first
 * line. It must then be left as it is. */
bool labelled_file_read(LabelledFile *file, Home home, const char *name, const char *label,
                        int version);
void labelled_file_free(LabelledFile *file);

#endif
