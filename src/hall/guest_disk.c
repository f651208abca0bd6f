#include "guest_disk.h"

#include "session/games.h"
#include "store/hall.h"
#include "store/runs.h"
#include "store/scores_file.h"

#include <stdlib.h>
#include <string.h>

typedef struct StoredRun {
    char *name;
    int home; /* among those of the DiskUse */
    int64_t written_at, size;
    bool is_best;
} StoredRun;

/* The size of some guests' files, and the recordings among them that have no name of a guest's
 * choosing. Those of one guest stand together. */
typedef struct DiskUse {
    int64_t size;
    Folder homes; /* their paths */
    StoredRun *runs;
    int count, capacity;
} DiskUse;

static Path path_in_home(const DiskUse *use, int home, const char *within)
{
    Path path;
    TEXT_SET(path.text, "%s/arcade/%s", use->homes.names[home], within);
    return path;
}

static void add_folder(DiskUse *use, const char *folder)
{
    const int home = use->homes.count - 1;
    HallFile file;
    for (HallScan scan = hall_scan_begin(path_in_home(use, home, folder).text, "", false);
         scan.directory;) {
        if (!hall_scan_next(&scan, &file))
            continue;
        use->size += file.size;
        const size_t length = runs_stem_length(file.name);
        if (strcmp(folder, "runs") != 0 || length == 0)
            continue;
        use->runs = reserve(use->runs, &use->capacity, use->count + 1, sizeof(StoredRun));
        use->runs[use->count++] =
            (StoredRun){duplicate(file.name, length), home, file.written_at, .size = file.size};
    }
}

static void add_home(DiskUse *use, const char *home)
{
    folder_add(&use->homes, home);
    add_folder(use, "");
    add_folder(use, "ghosts");
    add_folder(use, "drafts");
    for (int i = 0; i < game_count; i++)
        add_folder(use, path_within("levels", game_at(i)->name).text);
    add_folder(use, "runs");
}

/* Without its guest's scores, any run may be a best. */
static void mark_bests(DiskUse *use)
{
    for (int first = 0, end = 0; first < use->count; first = end) {
        const int home = use->runs[first].home;
        const Path file = path_in_home(use, home, SCORES_FILE);
        Scores scores = {0};
        const bool can_tell =
            file_exists(file.text) && scores_read_at(&scores, file.text, &(Error){0});
        Folder bests = runs_list_bests(path_in_home(use, home, "runs").text, &scores);
        for (; end < use->count && use->runs[end].home == home; end++) {
            StoredRun *run = &use->runs[end];
            run->is_best =
                !runs_is_of_room(run->name) && (!can_tell || folder_has(&bests, run->name));
        }
        folder_free(&bests);
        scores_free(&scores);
    }
}

static int compare_for_removal(const void *a, const void *b)
{
    const StoredRun *one = a;
    const StoredRun *other = b;
    if (one->is_best != other->is_best)
        return one->is_best ? 1 : -1;
    return int_sign(one->written_at - other->written_at);
}

static void free_use(DiskUse *use)
{
    for (int i = 0; i < use->count; i++)
        free(use->runs[i].name);
    free(use->runs);
    folder_free(&use->homes);
}

static bool trim(DiskUse *use, int64_t limit)
{
    if (use->size > limit && use->count > 0) {
        mark_bests(use);
        qsort(use->runs, (size_t)use->count, sizeof(StoredRun), compare_for_removal);
    }
    for (int i = 0; i < use->count && use->size > limit; i++) {
        const StoredRun *run = &use->runs[i];
        Path path = path_in_home(use, run->home, "runs");
        TEXT_APPEND(path.text, "/%s" RUN_EXTENSION, run->name);
        if (recording_state(path.text) != RUN_ENDED)
            continue;
        file_remove(path.text);
        use->size -= run->size;
        if (run->is_best)
            guest_home_set_flag(use->homes.names[run->home], GUEST_HAS_LOST_BESTS, true,
                                &(Error){0});
    }
    free_use(use);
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
        if (guest_home_read(path.text).kind != HOME_UNCERTAIN)
            add_home(&use, path.text);
    }
    folder_free(&homes);
    return trim(&use, limit);
}

bool guest_disk_take_notice(const Visit *visit)
{
    const Path home = visit_home(visit);
    return guest_home_has_flag(home.text, GUEST_HAS_LOST_BESTS) &&
           guest_home_set_flag(home.text, GUEST_HAS_LOST_BESTS, false, &(Error){0});
}

int64_t guest_disk_kept(const Visit *visit)
{
    DiskUse use = {0};
    add_home(&use, visit_home(visit).text);
    int64_t kept = use.size;
    for (int i = 0; i < use.count; i++)
        kept -= use.runs[i].size;
    free_use(&use);
    return kept;
}
