#include "beaten.h"

#include "labelled_file.h"

#include <inttypes.h>
#include <stdlib.h>

#define BEATEN_FILE "beaten.txt"
#define BEATEN_LABEL "arcade-beaten 1"

int64_t *beaten_load(int *count)
{
    LabelledFile file;
    *count = 0;
    if (!labelled_file_read(&file, BEATEN_FILE, BEATEN_LABEL))
        return NULL;
    int64_t *times = NULL;
    int capacity = 0;
    for (Line line; lines_next(&file.lines, &line);) {
        if (line.length == 0)
            continue;
        times = reserve(times, &capacity, *count + 1, sizeof *times);
        times[(*count)++] = strtoll(line.text, NULL, 10);
    }
    labelled_file_free(&file);
    return times;
}

/* A failure is not reported, as it only means that the player is told again. */
void beaten_save(const int64_t *times, int count)
{
    LabelledFile file;
    if (!labelled_file_read(&file, BEATEN_FILE, BEATEN_LABEL))
        return;
    Buffer output = {0};
    buffer_add_text(&output, BEATEN_LABEL "\n");
    for (int i = 0; i < count; i++)
        buffer_format(&output, "%" PRId64 "\n", times[i]);
    file_replace(file.path.text, &output, FLUSH_LATER, &(Error){0});
    buffer_free(&output);
    labelled_file_free(&file);
}
