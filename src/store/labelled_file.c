#include "labelled_file.h"

#include <string.h>

#include <arcade/text.h>

enum { SIZE_LIMIT = 64 << 20 };

static bool is_label(const char *line, const char *label, int version)
{
    int64_t number = 0;
    return strncmp(line, label, strlen(label)) == 0 &&
           text_to_number(line + strlen(label), &number) && number <= version;
}

bool labelled_file_read(LabelledFile *file, Home home, const char *name, const char *label,
                        int version)
{
    Error ignored;
    file->text = (Buffer){0};
    if (!path_in(&file->path, home, &ignored, "%s", name))
        return false;
    if (!file_exists(file->path.text))
        buffer_add_text(&file->text, "");
    else if (!file_read(file->path.text, SIZE_LIMIT, &file->text, &ignored))
        return false;
    file->lines = lines_begin((char *)file->text.bytes, (size_t)file->text.size);
    Line first;
    if (!lines_next(&file->lines, &first) || is_label(first.text, label, version))
        return true;
    labelled_file_free(file);
    return false;
}

void labelled_file_free(LabelledFile *file)
{
    buffer_free(&file->text);
}
