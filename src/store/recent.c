#include "recent.h"

#include "labelled_file.h"

#include <string.h>

/* The file has a line `GAME: LEVEL` for each game, the latest first. */
#define RECENT_FILE "recent.txt"
#define RECENT_LABEL "arcade-recent "

enum { RECENT_VERSION = 1 };

Phrase recent_level(const char *game)
{
    LabelledFile file;
    Phrase found = {""};
    if (!labelled_file_read(&file, HOME_STATE, RECENT_FILE, RECENT_LABEL, RECENT_VERSION))
        return found;
    Entry entry;
    for (Line line; !found.text[0] && lines_next(&file.lines, &line);)
        if (entry_parse(&line, &entry) && (!game || strcmp(entry.key, game) == 0))
            TEXT_SET(found.text, "%s", game ? entry.value : entry.key);
    labelled_file_free(&file);
    return found;
}

/* A failure is not reported, as nothing of worth is lost by it. */
void recent_note(const char *game, const char *level)
{
    LabelledFile file;
    if (!labelled_file_read(&file, HOME_STATE, RECENT_FILE, RECENT_LABEL, RECENT_VERSION))
        return;
    Buffer output = {0};
    buffer_format(&output, RECENT_LABEL "%d\n%s: %s\n", RECENT_VERSION, game, level);
    Entry entry;
    for (Line line; lines_next(&file.lines, &line);)
        if (entry_parse(&line, &entry) && strcmp(entry.key, game) != 0)
            buffer_format(&output, "%s\n", line.text);
    file_replace(file.path.text, &output, FLUSH_LATER, &(Error){0});
    buffer_free(&output);
    labelled_file_free(&file);
}
