#include "lessons.h"

#include "labelled_file.h"

#include <arcade/hash.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The file has a line for each lesson, with its hash in hex. */
#define LESSONS_FILE "lessons.txt"
#define LESSONS_LABEL "arcade-lessons "

enum { LESSONS_VERSION = 1 };

static uint64_t hash_of(const char *text)
{
    Hash hash = {0};
    hash_text(&hash, text);
    return hash.value;
}

static bool holds(const Lessons *lessons, uint64_t hash)
{
    for (int i = 0; i < lessons->count; i++)
        if (lessons->hashes[i] == hash)
            return true;
    return false;
}

static void remember(Lessons *lessons, uint64_t hash)
{
    if (holds(lessons, hash))
        return;
    if (lessons->count == LESSON_LIMIT)
        memmove(lessons->hashes, lessons->hashes + 1, (size_t)--lessons->count * sizeof hash);
    lessons->hashes[lessons->count++] = hash;
}

/* Adds the file's lessons to those in memory. False if the file is to be left alone. */
static bool read_file(Lessons *lessons, Path *path)
{
    LabelledFile file;
    lessons->is_read = true;
    if (!labelled_file_read(&file, HOME_STATE, LESSONS_FILE, LESSONS_LABEL, LESSONS_VERSION))
        return false;
    Line line;
    for (int i = 0; i < LESSON_LIMIT && lines_next(&file.lines, &line); i++)
        remember(lessons, strtoull(line.text, NULL, 16));
    *path = file.path;
    labelled_file_free(&file);
    return true;
}

bool lessons_has(Lessons *lessons, const char *text)
{
    if (!lessons->is_read)
        read_file(lessons, &(Path){""});
    return holds(lessons, hash_of(text));
}

/* A failure is not reported, as it only has a lesson shown again. */
void lessons_add(Lessons *lessons, const char *text)
{
    Path path;
    const bool may_write = read_file(lessons, &path);
    remember(lessons, hash_of(text));
    if (!may_write)
        return;
    Buffer output = {0};
    buffer_format(&output, LESSONS_LABEL "%d\n", LESSONS_VERSION);
    for (int i = 0; i < lessons->count; i++)
        buffer_format(&output, "%016" PRIx64 "\n", lessons->hashes[i]);
    file_replace(path.text, &output, FLUSH_LATER, &(Error){0});
    buffer_free(&output);
}
