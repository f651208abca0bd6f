#include "run_list.h"

#include <stdlib.h>
#include <string.h>

static bool read_listing(RunListing *listing, const char *file)
{
    const int length = (int)(strlen(file) - strlen(RUN_EXTENSION));
    Recording recording;
    if (length <= 0 || strcmp(file + length, RUN_EXTENSION) != 0)
        return false;
    TEXT_SET(listing->name, "%.*s", length, file);
    if (!runs_path(&listing->path, listing->name, &(Error){0}) ||
        !recording_load(&recording, listing->path.text, &(Error){0}))
        return false;
    if (runs_stem_length(file) > 0)
        listing->name[0] = '\0';
    text_clean(listing->name);
    const RunHeader *header = &recording.header;
    const SeatResult result = recording_last_result(&recording, header->in_room.seat);
    listing->key = header->key;
    listing->result = score_result(&(Score){.points = result.score, .time = result.time});
    listing->ticks = recording.ticks;
    TEXT_SET(listing->date, "%s", header->date);
    TEXT_SET(listing->stamp, "%s", header->run);
    recording_free(&recording);
    return true;
}

static int compare_listings(const void *a, const void *b)
{
    const RunListing *one = a;
    const RunListing *other = b;
    const int order = strcmp(other->stamp, one->stamp);
    return order != 0 ? order : strcmp(other->name, one->name);
}

RunList run_list_load(void)
{
    Path path;
    Folder files = runs_folder(&path) ? folder_list(path.text) : (Folder){0};
    RunList list = {allocate(files.count + 1, sizeof(RunListing)), 0};
    for (int i = 0; i < files.count; i++)
        if (read_listing(&list.runs[list.count], files.names[i]))
            list.count++;
    qsort(list.runs, (size_t)list.count, sizeof(RunListing), compare_listings);
    folder_free(&files);
    return list;
}

void run_list_free(RunList *list)
{
    free(list->runs);
    *list = (RunList){0};
}

/* A recording with a name like those that the arcade gives would be pruned with them. */
static bool is_like_automatic_name(const char *name)
{
    Path file;
    TEXT_SET(file.text, "%s" RUN_EXTENSION, name);
    return runs_stem_length(file.text) > 0;
}

bool run_list_keep(const char *path, const char *name, Error *error)
{
    Path kept;
    Buffer bytes = {0};
    if (!name[0] || strpbrk(name, "/.~") || is_like_automatic_name(name))
        return fail(error, "A name needs a letter, and cannot have / . or ~ in it.");
    if (!runs_path(&kept, name, error))
        return false;
    if (file_exists(kept.text))
        return fail(error, "You have a recording of that name already.");
    const bool is_kept = file_read(path, RECORDING_SIZE_LIMIT, &bytes, error) &&
                         file_replace(kept.text, &bytes, FLUSH_NOW, error);
    buffer_free(&bytes);
    return is_kept;
}
