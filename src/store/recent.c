#include "recent.h"

#include "files.h"

#include <arcade/document.h>
#include <string.h>

#define RECENT_LABEL "arcade-recent 1"

/* The file has a line `GAME: LEVEL` for each game, the latest first. False if it must be left
 * alone. */
static bool read_recent(Path *path, Buffer *text, LineReader *reader)
{
    Error error;
    Line label;
    if (!path_in(path, HOME_STATE, &error, "recent.txt"))
        return false;
    if (!file_read(path->text, 1 << 20, text, &error))
        buffer_add_text(text, "");
    *reader = lines_begin((char *)text->bytes, (size_t)text->size);
    return !lines_next(reader, &label) || strcmp(label.text, RECENT_LABEL) == 0;
}

Phrase recent_level(const char *game)
{
    Path path;
    Buffer text = {0};
    LineReader reader;
    Phrase found = {""};
    Entry entry;
    const bool known = read_recent(&path, &text, &reader);
    for (Line line; known && !found.text[0] && lines_next(&reader, &line);)
        if (entry_parse(&line, &entry) && (!game || strcmp(entry.key, game) == 0))
            TEXT_SET(found.text, "%s", game ? entry.value : entry.key);
    buffer_free(&text);
    return found;
}

/* A failure is not reported, as nothing of worth is lost by it. */
void recent_note(const char *game, const char *level)
{
    Path path;
    Buffer text = {0};
    Buffer output = {0};
    LineReader reader;
    Entry entry;
    Error ignored;
    if (read_recent(&path, &text, &reader)) {
        buffer_format(&output, RECENT_LABEL "\n%s: %s\n", game, level);
        for (Line line; lines_next(&reader, &line);)
            if (entry_parse(&line, &entry) && strcmp(entry.key, game) != 0)
                buffer_format(&output, "%s\n", line.text);
        file_replace(path.text, &output, FLUSH_LATER, &ignored);
    }
    buffer_free(&text);
    buffer_free(&output);
}
