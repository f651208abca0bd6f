#include "runs.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define RECENT_LABEL "arcade-recent 1"

enum { ASK_EVERY_MS = 10, ASK_FOR_MS = 4000 };

bool run_path(Path *path, const char *run, Error *error)
{
    return path_in(path, HOME_STATE, error, "runs/%s" RUN_EXTENSION, run);
}

Folder runs_list(void)
{
    Path path;
    Error error;
    Folder folder =
        path_in(&path, HOME_STATE, &error, "runs") ? folder_list(path.text) : (Folder){0};
    int kept = 0;
    for (int i = 0; i < folder.count; i++) {
        /* What the player has renamed or brought from elsewhere is not ours to resume or remove. */
        char *extension = folder.names[i] + strspn(folder.names[i], "0123456789-");
        if (extension > folder.names[i] && strcmp(extension, RUN_EXTENSION) == 0) {
            *extension = '\0';
            folder.names[kept++] = folder.names[i];
        } else {
            free(folder.names[i]);
        }
    }
    folder.count = kept;
    return folder;
}

void run_header_stamp(RunHeader *header)
{
    struct timespec now;
    struct tm parts;
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(header->date, sizeof header->date, "%Y-%m-%d", localtime_r(&now.tv_sec, &parts));
    strftime(header->run, sizeof header->run, "%Y%m%d-%H%M%S", gmtime_r(&now.tv_sec, &parts));
    TEXT_APPEND(header->run, "-%06ld-%d", now.tv_nsec / 1000, (int)getpid());
}

static bool try_lock(int descriptor)
{
    return fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0;
}

int run_create(const Path *path, Error *error)
{
    const int descriptor = file_create(path->text, O_EXCL, error);
    if (descriptor >= 0)
        try_lock(descriptor);
    return descriptor;
}

/* SIGCONT as well, in case it was left suspended. */
static void ask_holder_to_end(int descriptor)
{
    struct flock holder = {.l_type = F_WRLCK};
    if (fcntl(descriptor, F_GETLK, &holder) == 0 && holder.l_type != F_UNLCK && holder.l_pid > 1 &&
        kill(holder.l_pid, SIGTERM) == 0)
        kill(holder.l_pid, SIGCONT);
}

/* The holder's lock covers the whole file, but for its first byte while the link is stalled. */
void run_mark_stalled(int descriptor, bool is_stalled)
{
    fcntl(descriptor, F_SETLK,
          &(struct flock){.l_type = is_stalled ? F_UNLCK : F_WRLCK, .l_len = 1});
}

bool run_is_live(const Path *path)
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
bool run_lock(LockedRun *taken, const Path *path, bool insist, Error *error)
{
    Buffer bytes = {0};
    *taken = (LockedRun){*path, .descriptor = open(path->text, O_RDWR | O_NONBLOCK)};
    if (taken->descriptor < 0)
        return file_fail(path->text, error);
    if (wait_for_lock(taken->descriptor, insist, error) &&
        file_read_open(taken->descriptor, RECORDING_SIZE_LIMIT, &bytes, error) &&
        recording_parse(&taken->recording, bytes, error))
        return true;
    error_name_file(error, path->text);
    run_unlock(taken);
    return false;
}

void run_unlock(LockedRun *taken)
{
    if (taken->descriptor >= 0)
        close(taken->descriptor);
    recording_free(&taken->recording);
}

/* The copy's name is not that of a run, so it is never resumed or pruned. */
bool run_cut_to_sound(const LockedRun *taken, Path *copy, Error *error)
{
    const Recording *recording = &taken->recording;
    const char *path = taken->path.text;
    copy->text[0] = '\0';
    if (recording->sound_size == recording->bytes.size)
        return true;
    TEXT_SET(copy->text, "%.*s.damaged-at-%d" RUN_EXTENSION,
             (int)(strlen(path) - strlen(RUN_EXTENSION)), path, recording->ticks);
    if (!file_replace(copy->text, &recording->bytes, FLUSH_NOW, error)) {
        if (recording_ticks_after_fault(recording) > 0)
            return false;
        copy->text[0] = '\0'; /* only a part of the last second is lost */
    }
    return ftruncate(taken->descriptor, recording->sound_size) == 0 || file_fail(path, error);
}

RunState run_state(const Path *path)
{
    char label[32];
    char front[sizeof label] = "";
    unsigned char tail[9] = {0};
    TEXT_SET(label, RECORDING_LABEL "%d\n", RECORDING_VERSION);
    const int descriptor = open(path->text, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        return RUN_FOREIGN;
    const bool known = read(descriptor, front, strlen(label)) > 0 && strcmp(front, label) == 0 &&
                       lseek(descriptor, -(off_t)sizeof tail, SEEK_END) >= 0 &&
                       read(descriptor, tail, sizeof tail) > 0;
    close(descriptor);
    if (!known)
        return RUN_FOREIGN;
    return memcmp(tail, (const char[]){CHUNK_END, 0, 0, 0, 0}, 5) == 0 ? RUN_ENDED : RUN_OPEN;
}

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

/* Only a convenience: a failure is not worth a word. */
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
