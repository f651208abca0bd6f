#include "drafts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define DRAFT_LABEL "arcade-draft 1\n"

/* A line of the head. It may be empty, and is taken as it stands. */
static bool take_line(const char **rest, char *line, size_t size)
{
    const size_t length = strcspn(*rest, "\n");
    if (length >= size || (*rest)[length] != '\n')
        return false;
    text_format(line, size, "%.*s", (int)length, *rest);
    *rest += length + 1;
    return true;
}

bool draft_parse(LevelDraft *draft, Buffer bytes)
{
    const char *start = (const char *)bytes.bytes;
    const bool has_label = strncmp(start, DRAFT_LABEL, strlen(DRAFT_LABEL)) == 0;
    const char *rest = start + (has_label ? strlen(DRAFT_LABEL) : 0);
    char base[20];
    *draft = (LevelDraft){0};
    if (!has_label || !take_line(&rest, draft->game, sizeof draft->game) ||
        !take_line(&rest, draft->origin, sizeof draft->origin) ||
        !take_line(&rest, draft->path.text, sizeof draft->path.text) ||
        !take_line(&rest, base, sizeof base)) {
        buffer_free(&bytes);
        return false;
    }
    draft->base = strtoull(base, NULL, 16);
    buffer_remove_front(&bytes, (int)(rest - start));
    draft->text = bytes;
    return true;
}

bool draft_load(LevelDraft *draft, const char *file)
{
    Path path;
    Buffer bytes = {0};
    Error ignored;
    return path_in(&path, HOME_STATE, &ignored, "drafts/%s", file) &&
           file_read(path.text, 2 * DOCUMENT_SIZE_LIMIT, &bytes, &ignored) &&
           draft_parse(draft, bytes);
}

Folder drafts_list(void)
{
    Path path;
    return path_in(&path, HOME_STATE, &(Error){0}, "drafts") ? folder_list(path.text) : (Folder){0};
}

Phrase drafts_new_name(void)
{
    struct timespec now;
    Phrase name;
    clock_gettime(CLOCK_REALTIME, &now);
    TEXT_SET(name.text, "%012lld-%09ld-%d.txt", (long long)now.tv_sec, (long)now.tv_nsec,
             (int)getpid());
    return name;
}

/* A path with a line's end in it is left out, and the draft is then one without a file. */
bool draft_save(const LevelDraft *draft, const char *file, Error *error)
{
    Path path;
    Buffer bytes = {0};
    buffer_format(&bytes, DRAFT_LABEL "%s\n%s\n%s\n%016" PRIx64 "\n", draft->game, draft->origin,
                  strchr(draft->path.text, '\n') ? "" : draft->path.text, draft->base);
    buffer_add(&bytes, draft->text.bytes, (size_t)draft->text.size);
    const bool is_saved = path_in(&path, HOME_STATE, error, "drafts/%s", file) &&
                          file_replace(path.text, &bytes, FLUSH_LATER, error);
    buffer_free(&bytes);
    return is_saved;
}

void draft_remove(const char *file)
{
    Path path;
    if (path_in(&path, HOME_STATE, &(Error){0}, "drafts/%s", file))
        file_remove(path.text);
}
