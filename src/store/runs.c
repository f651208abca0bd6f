#include "runs.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define ROOM_MARK "-r" /* before the last number of a name */

enum { ASK_EVERY_MS = 10, ASK_FOR_MS = 4000 };

bool runs_path(Path *path, const char *run, Error *error)
{
    return path_in(path, HOME_STATE, error, "runs/%s" RUN_EXTENSION, run);
}

bool runs_folder(Path *path)
{
    return path_in(path, HOME_STATE, &(Error){0}, "runs");
}

size_t runs_stem_length(const char *file)
{
    const char *end = file + strspn(file, "0123456789-");
    if (end > file && strncmp(end - 1, ROOM_MARK, strlen(ROOM_MARK)) == 0)
        end += 1 + strspn(end + 1, "0123456789");
    return strcmp(end, RUN_EXTENSION) == 0 ? (size_t)(end - file) : 0;
}

Folder runs_list(void)
{
    Path path;
    return runs_folder(&path) ? runs_list_in(path.text) : (Folder){0};
}

Folder runs_list_in(const char *path)
{
    Folder folder = folder_list(path);
    int kept = 0;
    for (int i = 0; i < folder.count; i++) {
        const size_t length = runs_stem_length(folder.names[i]);
        if (length > 0) {
            folder.names[i][length] = '\0';
            folder.names[kept++] = folder.names[i];
        } else {
            free(folder.names[i]);
        }
    }
    folder.count = kept;
    return folder;
}

void runs_stamp(RunHeader *header)
{
    struct timespec now;
    struct tm parts;
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(header->date, sizeof header->date, "%Y-%m-%d", localtime_r(&now.tv_sec, &parts));
    strftime(header->run, sizeof header->run, "%Y%m%d-%H%M%S", gmtime_r(&now.tv_sec, &parts));
    TEXT_APPEND(header->run, "-%06ld%s%d", now.tv_nsec / 1000,
                header->in_room.room[0] ? ROOM_MARK : "-", (int)getpid());
}

bool runs_is_of_room(const char *run)
{
    return strstr(run, ROOM_MARK) != NULL;
}

static bool try_lock(int descriptor)
{
    return fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0;
}

void runs_hold(int descriptor)
{
    try_lock(descriptor);
}

int runs_create(const Path *path, Error *error)
{
    const int descriptor = file_create(path->text, O_EXCL, error);
    if (descriptor >= 0)
        try_lock(descriptor);
    return descriptor;
}

/* The holder gets SIGCONT as well, in case it was left suspended. */
static void ask_holder_to_end(int descriptor)
{
    struct flock holder = {.l_type = F_WRLCK};
    if (fcntl(descriptor, F_GETLK, &holder) == 0 && holder.l_type != F_UNLCK && holder.l_pid > 1 &&
        kill(holder.l_pid, SIGTERM) == 0)
        kill(holder.l_pid, SIGCONT);
}

/* The holder's lock covers the whole file, but for its first byte while the link is stalled. */
void runs_mark_stalled(int descriptor, bool is_stalled)
{
    fcntl(descriptor, F_SETLK,
          &(struct flock){.l_type = is_stalled ? F_UNLCK : F_WRLCK, .l_len = 1});
}

bool runs_is_live(const Path *path)
{
    struct flock holder = {.l_type = F_WRLCK, .l_len = 1};
    const int descriptor = open(path->text, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    const bool is_live = fcntl(descriptor, F_GETLK, &holder) == 0 && holder.l_type != F_UNLCK;
    close(descriptor);
    return is_live;
}

static bool wait_for_lock(int descriptor, bool insist, Error *error)
{
    for (int waited = 0; !try_lock(descriptor); waited += ASK_EVERY_MS) {
        if (errno != EACCES && errno != EAGAIN)
            return fail(error, "cannot be locked: %s", strerror(errno));
        if (!insist || waited > ASK_FOR_MS)
            return fail(error, "another arcade holds this run and does not let go; end it first");
        if (waited % 1000 == 0)
            ask_holder_to_end(descriptor);
        poll(NULL, 0, ASK_EVERY_MS);
    }
    return true;
}

/* Closing any descriptor of a file gives up a process's lock on it, so the file is read through the
 * one that holds it. */
bool runs_lock(LockedRun *locked, const Path *path, bool insist, Error *error)
{
    Buffer bytes = {0};
    *locked = (LockedRun){.path = *path, .descriptor = open(path->text, O_RDWR | O_NONBLOCK)};
    if (locked->descriptor < 0)
        return file_fail(path->text, error);
    if (wait_for_lock(locked->descriptor, insist, error) &&
        file_read_open(locked->descriptor, RECORDING_SIZE_LIMIT, &bytes, error) &&
        recording_parse(&locked->recording, bytes, error))
        return true;
    error_name_file(error, path->text);
    runs_unlock(locked);
    return false;
}

void runs_unlock(LockedRun *locked)
{
    if (locked->descriptor >= 0)
        close(locked->descriptor);
    recording_free(&locked->recording);
}

/* The copy's name is not that of a run, so it is never resumed or pruned. */
bool runs_cut_to_intact(const LockedRun *locked, Path *copy, Error *error)
{
    const Recording *recording = &locked->recording;
    const char *path = locked->path.text;
    copy->text[0] = '\0';
    if (recording->intact_size == recording->bytes.size)
        return true;
    TEXT_SET(copy->text, "%.*s.damaged-at-%d" RUN_EXTENSION,
             (int)(strlen(path) - strlen(RUN_EXTENSION)), path, recording->ticks);
    if (!file_replace(copy->text, &recording->bytes, FLUSH_NOW, error)) {
        if (recording_ticks_after_fault(recording) > 0)
            return false;
        copy->text[0] = '\0'; /* only a part of the last second is lost */
    }
    return ftruncate(locked->descriptor, recording->intact_size) == 0 || file_fail(path, error);
}

Folder runs_list_bests(const char *path, const Scores *scores)
{
    Folder bests = {0};
    for (int slot = 0; slot < scores->slot_count; slot++)
        for (int i = 0; i < scores->slots[slot].count; i++) {
            const char *run = scores->slots[slot].top[i].run;
            Path file;
            TEXT_SET(file.text, "%s/%s" RUN_EXTENSION, path, run);
            const bool is_finished = recording_state(file.text) == RUN_ENDED;
            if (i == 0 || is_finished)
                folder_add(&bests, run);
            if (is_finished)
                break;
        }
    return bests;
}
