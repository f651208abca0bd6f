#include "beaten.h"

#include "labelled_file.h"

#include <inttypes.h>
#include <stdlib.h>

#define BEATEN_FILE "beaten.txt"
#define BEATEN_LABEL "arcade-beaten "

enum { BEATEN_VERSION = 2 };

int64_t *beaten_load(int *count)
{
    LabelledFile file;
    *count = 0;
    if (!labelled_file_read(&file, HOME_STATE, BEATEN_FILE, BEATEN_LABEL, BEATEN_VERSION))
        return NULL;
    int64_t *numbers = NULL;
    int capacity = 0;
    for (Line line; lines_next(&file.lines, &line);) {
        if (line.length == 0)
            continue;
        numbers = reserve(numbers, &capacity, *count + 1, sizeof *numbers);
        numbers[(*count)++] = strtoll(line.text, NULL, 10);
    }
    labelled_file_free(&file);
    return numbers;
}

/* A failure is not reported, as it only means that the player is told again. */
void beaten_save(const int64_t *numbers, int count)
{
    LabelledFile file;
    if (!labelled_file_read(&file, HOME_STATE, BEATEN_FILE, BEATEN_LABEL, BEATEN_VERSION))
        return;
    Buffer output = {0};
    buffer_format(&output, BEATEN_LABEL "%d\n", BEATEN_VERSION);
    for (int i = 0; i < count; i++)
        buffer_format(&output, "%" PRId64 "\n", numbers[i]);
    file_replace(file.path.text, &output, FLUSH_LATER, &(Error){0});
    buffer_free(&output);
    labelled_file_free(&file);
}
