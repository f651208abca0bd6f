#include "guest_disk.h"

#include "hall.h"
#include "runs.h"

#include <stdlib.h>
#include <string.h>

/* The size of some files, and the recordings among them that may be removed. Each of those has its
 * whole path as its name. */
typedef struct DiskUse {
    int64_t size;
    HallFile *runs;
    int count, capacity;
} DiskUse;

static void add_folder(DiskUse *use, const char *home, const char *folder)
{
    Path path;
    HallFile file;
    TEXT_SET(path.text, "%s/arcade%s", home, folder);
    for (HallScan scan = hall_scan_begin(path.text, "", false); scan.directory;) {
        if (!hall_scan_next(&scan, &file))
            continue;
        use->size += file.size;
        if (strcmp(folder, "/runs") != 0 || runs_stem_length(file.name) == 0)
            continue;
        Path whole;
        TEXT_SET(whole.text, "%s/%s", path.text, file.name);
        file.name = duplicate(whole.text, strlen(whole.text));
        use->runs = reserve(use->runs, &use->capacity, use->count + 1, sizeof file);
        use->runs[use->count++] = file;
    }
}

static void add_home(DiskUse *use, const char *home)
{
    add_folder(use, home, "");
    add_folder(use, home, "/ghosts");
    add_folder(use, home, "/runs");
}

static int compare_ages(const void *a, const void *b)
{
    return int_sign(((const HallFile *)a)->changed_at - ((const HallFile *)b)->changed_at);
}

static void free_runs(DiskUse *use)
{
    for (int i = 0; i < use->count; i++)
        free(use->runs[i].name);
    free(use->runs);
}

static bool trim(DiskUse *use, int64_t limit)
{
    if (use->count > 0)
        qsort(use->runs, (size_t)use->count, sizeof(HallFile), compare_ages);
    for (int i = 0; i < use->count; i++) {
        Path path;
        TEXT_SET(path.text, "%s", use->runs[i].name);
        if (use->size > limit && runs_state(&path) == RUN_ENDED) {
            file_remove(path.text);
            use->size -= use->runs[i].size;
        }
    }
    free_runs(use);
    return use->size <= limit;
}

bool guest_disk_trim_own(const Visit *visit, int64_t limit)
{
    DiskUse use = {0};
    add_home(&use, visit_home(visit).text);
    return trim(&use, limit);
}

bool guest_disk_trim_all(const Visit *visit, int64_t limit)
{
    DiskUse use = {0};
    Path path;
    TEXT_SET(path.text, "%s/guests", visit->folder.text);
    Folder homes = folder_list(path.text);
    for (int i = 0; i < homes.count; i++) {
        TEXT_SET(path.text, "%s/guests/%s", visit->folder.text, homes.names[i]);
        add_home(&use, path.text);
    }
    folder_free(&homes);
    return trim(&use, limit);
}

int64_t guest_disk_kept(const Visit *visit)
{
    DiskUse use = {0};
    add_home(&use, visit_home(visit).text);
    int64_t kept = use.size;
    for (int i = 0; i < use.count; i++)
        kept -= use.runs[i].size;
    free_runs(&use);
    return kept;
}
