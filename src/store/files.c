#include "files.h"

#include "file_times.h"

#include <arcade/text.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FOLDER_FILE_LIMIT = 10000 };

bool path_in(Path *path, Home home, Error *error, const char *format, ...)
{
    static const struct {
        const char *variable, *usual;
    } homes[] = {
        [HOME_STATE] = {"XDG_STATE_HOME", ".local/state"},
        [HOME_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
        [HOME_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [HOME_CACHE] = {"XDG_CACHE_HOME", ".cache"},
        [HOME_ACCOUNT] = {KIOSK_FOLDER_VARIABLE, ".local/state"},
    };
    if (home == HOME_ACCOUNT && !getenv(KIOSK_FOLDER_VARIABLE))
        home = HOME_STATE;
    const char *chosen = getenv(homes[home].variable);
    const char *user = getenv("HOME");
    if (chosen && chosen[0] == '/')
        TEXT_SET(path->text, "%s/arcade/", chosen);
    else if (user && user[0])
        TEXT_SET(path->text, "%s/%s/arcade/", user, homes[home].usual);
    else
        return fail(error, "HOME is not set");

    const size_t used = strlen(path->text);
    va_list arguments;
    va_start(arguments, format);
    const int added = vsnprintf(path->text + used, sizeof path->text - used, format, arguments);
    va_end(arguments);
    return used + (size_t)added < sizeof path->text || fail(error, "the path of HOME is too long");
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

void file_remove(const char *path)
{
    unlink(path);
}

bool file_fail(const char *path, Error *error)
{
    error_set(error, (Place){0, 0}, "%s", strerror(errno));
    error_name_file(error, path);
    return false;
}

bool file_measure(int descriptor, int limit, int *size, Error *error)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return fail(error, "%s", strerror(errno));
    if (S_ISDIR(status.st_mode))
        return fail(error, "this is a folder; name a file in it");
    if (!S_ISREG(status.st_mode))
        return fail(error, "this is a device or a pipe; name a plain file");
    if (status.st_size > limit)
        return limit >= 1 << 20 ? fail(error, "larger than the limit of %d MiB", limit >> 20)
                                : fail(error, "larger than the limit of %d KiB", limit >> 10);
    *size = (int)status.st_size;
    return true;
}

bool file_read_open(int descriptor, int limit, Buffer *content, Error *error)
{
    int size = 0;
    if (!file_measure(descriptor, limit, &size, error))
        return false;
    *content = (Buffer){allocate(size + 1, 1), 0, size + 1};
    for (ssize_t count = 1; count > 0 && content->size < size; content->size += (int)count) {
        count = pread(descriptor, content->bytes + content->size, (size_t)(size - content->size),
                      content->size);
        if (count < 0) {
            buffer_free(content);
            return fail(error, "%s", strerror(errno));
        }
    }
    return true;
}

bool file_read(const char *path, int limit, Buffer *content, Error *error)
{
    /* O_NONBLOCK, or opening a pipe would wait for a writer. */
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY);
    if (descriptor < 0)
        return file_fail(path, error);
    const bool done = file_read_open(descriptor, limit, content, error);
    close(descriptor);
    if (!done)
        error_name_file(error, path);
    return done;
}

static bool make_folders_above(const char *path, Error *error)
{
    Path folder;
    TEXT_SET(folder.text, "%s", path);
    for (char *slash = strchr(folder.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!file_exists(folder.text) && mkdir(folder.text, 0700) != 0 && errno != EEXIST)
            return file_fail(folder.text, error);
        *slash = '/';
    }
    return true;
}

int file_create(const char *path, int flags, Error *error)
{
    if (!make_folders_above(path, error))
        return -1;
    const int descriptor = open(path, O_RDWR | O_CREAT | O_NONBLOCK | O_NOCTTY | flags, 0666);
    if (descriptor < 0)
        file_fail(path, error);
    return descriptor;
}

bool file_append(int descriptor, const char *path, const Buffer *bytes, Error *error)
{
    const off_t size = lseek(descriptor, 0, SEEK_END);
    for (int done = 0; done < bytes->size;) {
        const ssize_t count = write(descriptor, bytes->bytes + done, (size_t)(bytes->size - done));
        if (count < 0 && errno != EINTR) {
            file_fail(path, error);
            while (ftruncate(descriptor, size) != 0 && errno == EINTR)
                continue;
            return false;
        }
        if (count > 0)
            done += (int)count;
    }
    return true;
}

/* The draft takes the mode of the file that it is to replace, before anything is written to it. */
static bool write_draft(const char *draft, const char *path, const Buffer *content, Flush flush,
                        Error *error)
{
    const int descriptor = file_create(draft, O_TRUNC, error);
    if (descriptor < 0)
        return false;
    struct stat old;
    if (stat(path, &old) == 0)
        fchmod(descriptor, old.st_mode & 07777);
    const bool written = file_append(descriptor, path, content, error) &&
                         (flush == FLUSH_LATER || fsync(descriptor) == 0 || file_fail(path, error));
    const bool closed = close(descriptor) == 0;
    return written && (closed || file_fail(path, error));
}

bool file_replace(const char *path, const Buffer *content, Flush flush, Error *error)
{
    /* A link, as from a folder of dotfiles, stays a link. */
    char *target = realpath(path, NULL);
    Path draft;
    TEXT_SET(draft.text, "%s.%d~", target ? target : path, (int)getpid());
    const bool done = write_draft(draft.text, path, content, flush, error) &&
                      (rename(draft.text, target ? target : path) == 0 || file_fail(path, error));
    if (!done)
        unlink(draft.text);
    free(target);
    return done;
}

bool file_move(const char *from, const char *to, int limit, Error *error)
{
    struct stat status;
    Buffer content = {0};
    if (!make_folders_above(to, error))
        return false;
    if (rename(from, to) == 0)
        return true;
    if (errno != EXDEV || stat(from, &status) != 0)
        return file_fail(from, error);

    const struct timespec times[] = {{.tv_nsec = UTIME_NOW}, STATUS_WRITTEN_AT(status)};
    const bool is_copied =
        file_read(from, limit, &content, error) && file_replace(to, &content, FLUSH_NOW, error);
    buffer_free(&content);
    return is_copied && ((chmod(to, status.st_mode & 0777) == 0 &&
                          utimensat(AT_FDCWD, to, times, 0) == 0 && unlink(from) == 0) ||
                         file_fail(from, error));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

Folder folder_list(const char *path)
{
    return folder_list_beginning(path, "");
}

Folder folder_list_beginning(const char *path, const char *prefix)
{
    Folder folder = {0};
    DIR *directory = opendir(path);
    if (!directory)
        return folder;

    for (const struct dirent *entry;
         folder.count < FOLDER_FILE_LIMIT && (entry = readdir(directory));) {
        const size_t length = strlen(entry->d_name);
        if (entry->d_name[0] == '.' || entry->d_name[length - 1] == '~' ||
            strncmp(entry->d_name, prefix, strlen(prefix)) != 0)
            continue;
        folder_add(&folder, entry->d_name);
    }
    closedir(directory);
    if (folder.count > 0)
        qsort(folder.names, (size_t)folder.count, sizeof(char *), compare_names);
    return folder;
}

void folder_add(Folder *folder, const char *name)
{
    folder->names = reserve(folder->names, &folder->capacity, folder->count + 1, sizeof(char *));
    folder->names[folder->count++] = duplicate(name, strlen(name));
}

bool folder_has(const Folder *folder, const char *name)
{
    for (int i = 0; i < folder->count; i++)
        if (strcmp(folder->names[i], name) == 0)
            return true;
    return false;
}

void folder_free(Folder *folder)
{
    for (int i = 0; i < folder->count; i++)
        free(folder->names[i]);
    free(folder->names);
    *folder = (Folder){0};
}

Path path_within(const char *folder, const char *name)
{
    Path path;
    TEXT_SET(path.text, "%s/%s", folder, name);
    return path;
}

bool file_set_flag(const char *path, bool is_set, Error *error)
{
    if (!is_set)
        return unlink(path) == 0 || errno == ENOENT || file_fail(path, error);
    const int descriptor = file_create(path, 0, error);
    return descriptor >= 0 && close(descriptor) == 0;
}

Path path_in_full(const char *path)
{
    Path folder;
    Path full;
    TEXT_SET(folder.text, "%.*s.", (int)(path_name(path) - path), path);
    if (!realpath(folder.text, full.text))
        TEXT_SET(full.text, "%s", path);
    else
        TEXT_APPEND(full.text, "%s%s", strcmp(full.text, "/") == 0 ? "" : "/", path_name(path));
    return full;
}
