#include "ghosts.h"

#include "files.h"

#include <stdlib.h>
#include <string.h>

#define GHOST_LABEL "arcade-ghost "

enum { GHOST_VERSION = 1, GHOST_SIZE_LIMIT = 4 << 20, COORDINATE_LIMIT = FIXED(10000) };

void lap_add(Lap *lap, Pose pose)
{
    lap->poses = reserve(lap->poses, &lap->capacity, lap->ticks + 1, sizeof pose);
    lap->poses[lap->ticks++] = pose;
}

void lap_free(Lap *lap)
{
    free(lap->poses);
    *lap = (Lap){0};
}

static bool read_pose(const Line *line, Pose *pose)
{
    long numbers[3];
    char *next = line->text;
    for (int i = 0; i < LENGTH(numbers); i++) {
        const char *start = next;
        numbers[i] = strtol(start, &next, 10);
        if (next == start || numbers[i] < 0 || numbers[i] > COORDINATE_LIMIT)
            return false;
    }
    *pose = (Pose){{(Fixed)numbers[0], (Fixed)numbers[1]}, (Angle)numbers[2]};
    return *next == '\0';
}

bool ghost_parse(Lap *lap, char *text, size_t size, Error *error)
{
    LineReader reader = lines_begin(text, size);
    Line line;
    if (!lines_next(&reader, &line) || strncmp(line.text, GHOST_LABEL, strlen(GHOST_LABEL)) != 0)
        return true;
    const long version = strtol(line.text + strlen(GHOST_LABEL), NULL, 10);
    if (version > GHOST_VERSION)
        return fail(error, "from a newer arcade (format %ld); left as it is", version);

    /* In place of a damaged line the ghost stays where it was. */
    for (Pose pose = {0}; lines_next(&reader, &line) && lap->ticks <= LAP_TICK_LIMIT;) {
        if (strcmp(line.text, "end") == 0)
            return true;
        Pose next;
        if (read_pose(&line, &next))
            pose = next;
        if (line.length > 0)
            lap_add(lap, pose);
    }
    lap_free(lap);
    return true;
}

bool ghost_load(Lap *lap, const char *name, Error *error)
{
    Path path;
    Buffer text = {0};
    if (!path_in(&path, HOME_STATE, error, "ghosts/%s.txt", name) || !file_exists(path.text))
        return true;
    if (!file_read(path.text, GHOST_SIZE_LIMIT, &text, error))
        return false;
    const bool parsed = ghost_parse(lap, (char *)text.bytes, (size_t)text.size, error);
    if (!parsed)
        error_name_file(error, path.text);
    buffer_free(&text);
    return parsed;
}

bool ghost_save(const Lap *lap, const char *name, Error *error)
{
    Path path;
    Lap stored = {0};
    if (!path_in(&path, HOME_STATE, error, "ghosts/%s.txt", name) ||
        !ghost_load(&stored, name, error))
        return false;
    const bool is_stored_as_fast = stored.ticks > 0 && stored.ticks <= lap->ticks;
    lap_free(&stored);
    if (is_stored_as_fast)
        return true;

    Buffer text = {0};
    buffer_format(&text, GHOST_LABEL "%d\n", GHOST_VERSION);
    for (int i = 0; i < lap->ticks; i++)
        buffer_format(&text, "%d %d %d\n", lap->poses[i].at.x, lap->poses[i].at.y,
                      lap->poses[i].heading);
    buffer_add_text(&text, "end\n");
    const bool saved = file_replace(path.text, &text, FLUSH_NOW, error);
    buffer_free(&text);
    return saved;
}
