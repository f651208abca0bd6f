/* A small text file in the state folder, whose first line names its format and version. */
#ifndef STORE_LABELLED_FILE_H
#define STORE_LABELLED_FILE_H

#include "files.h"

#include <arcade/document.h>

typedef struct LabelledFile {
    Path path;
    Buffer text;
    LineReader lines; /* those after the label */
} LabelledFile;

/* A file that is missing or cannot be read has no lines. Returns false, with nothing to free, if
 * there is no state folder or the file has another label. The file must then be left as it is. */
bool labelled_file_read(LabelledFile *file, const char *name, const char *label);
void labelled_file_free(LabelledFile *file);

#endif
