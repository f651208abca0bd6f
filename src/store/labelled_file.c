#include "labelled_file.h"

#include <string.h>

enum { SIZE_LIMIT = 1 << 20 };

bool labelled_file_read(LabelledFile *file, const char *name, const char *label)
{
    Error ignored;
    file->text = (Buffer){0};
    if (!path_in(&file->path, HOME_STATE, &ignored, "%s", name))
        return false;
    if (!file_read(file->path.text, SIZE_LIMIT, &file->text, &ignored))
        buffer_add_text(&file->text, "");
    file->lines = lines_begin((char *)file->text.bytes, (size_t)file->text.size);
    Line first;
    if (!lines_next(&file->lines, &first) || strcmp(first.text, label) == 0)
        return true;
    labelled_file_free(file);
    return false;
}

void labelled_file_free(LabelledFile *file)
{
    buffer_free(&file->text);
}
