#include "hall.h"

#include "accounts.h"
#include "file_times.h"

#include <arcade/text.h>
#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define USUAL_HALL "/var/games/arcade"

bool hall_find(Path *folder, Error *error)
{
    const char *chosen = getenv("ARCADE_HALL");
    const char *path = chosen && chosen[0] ? chosen : USUAL_HALL;
    struct stat status;
    folder->text[0] = '\0';
    if (stat(path, &status) != 0)
        return true;
    if (!S_ISDIR(status.st_mode))
        return fail(error, "the hall, %s, is not a folder", path);
    if (status.st_uid != 0 && status.st_uid != geteuid())
        return fail(error, "the hall, %s, belongs to another user; it must be root's or yours",
                    path);
    if ((status.st_mode & (S_IWGRP | S_IWOTH)) && !(status.st_mode & S_ISVTX))
        return fail(error, "anyone can remove what is in the hall, %s; give it mode 1777", path);
    return realpath(path, folder->text) || file_fail(path, error);
}

HallScan hall_scan_begin(const char *path, const char *prefix, bool wants_folders)
{
    const int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_NONBLOCK);
    return (HallScan){descriptor >= 0 ? fdopendir(descriptor) : NULL, prefix, wants_folders};
}

/* A time outside the range that the result can hold counts as its nearest end. */
static int64_t nanoseconds_of(struct timespec time)
{
    const int64_t latest = INT64_MAX / NANOSECONDS_PER_SECOND - 1;
    const int64_t seconds = time.tv_sec;
    if (seconds < 0)
        return 0;
    return (seconds < latest ? seconds : latest) * NANOSECONDS_PER_SECOND + time.tv_nsec;
}

bool hall_scan_next(HallScan *scan, HallFile *file)
{
    struct dirent *entry = scan->directory ? readdir(scan->directory) : NULL;
    struct stat status;
    if (!entry) {
        hall_scan_end(scan);
        return false;
    }
    if (entry->d_name[0] == '.' ||
        strncmp(entry->d_name, scan->prefix, strlen(scan->prefix)) != 0 ||
        fstatat(dirfd(scan->directory), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return false;
    *file = (HallFile){.name = entry->d_name,
                       .uid = status.st_uid,
                       .inode = status.st_ino,
                       .changed_at = nanoseconds_of(STATUS_CHANGED_AT(status)),
                       .written_at = nanoseconds_of(STATUS_WRITTEN_AT(status)),
                       .is_public = status.st_mode & S_IROTH,
                       .size = status.st_size};
    return scan->wants_folders ? S_ISDIR(status.st_mode) : S_ISREG(status.st_mode);
}

void hall_scan_end(HallScan *scan)
{
    if (scan->directory)
        closedir(scan->directory);
    scan->directory = NULL;
}

bool hall_is_kiosk(const char *hall, unsigned uid, const char *account)
{
    struct stat of_hall;
    if (uid == geteuid())
        return true;
    if (stat(hall, &of_hall) != 0)
        return false;
    if (uid == of_hall.st_uid)
        return true;

    /* A file with a second link does not count, as another user could have made that link. */
    Path mark;
    struct stat of_mark;
    TEXT_SET(mark.text, "%s/kiosk-%s", hall, account);
    return lstat(mark.text, &of_mark) == 0 && S_ISREG(of_mark.st_mode) && of_mark.st_nlink == 1 &&
           of_mark.st_uid == of_hall.st_uid;
}

bool hall_read(const char *path, unsigned uid, int limit, Buffer *content, Error *error)
{
    const int descriptor = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY);
    struct stat status;
    if (descriptor < 0)
        return file_fail(path, error);
    const bool is_read = ((fstat(descriptor, &status) == 0 && status.st_uid == uid) ||
                          fail(error, "it has another owner now")) &&
                         file_read_open(descriptor, limit, content, error);
    close(descriptor);
    if (!is_read)
        error_name_file(error, path);
    return is_read;
}

bool hall_read_ends(const char *path, FileEnds *ends)
{
    const int descriptor = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY);
    if (descriptor < 0)
        return false;
    const off_t start = lseek(descriptor, 0, SEEK_END) - (off_t)sizeof ends->tail;
    ends->front_size = (int)pread(descriptor, ends->front, sizeof ends->front - 1, 0);
    ends->tail_size = (int)pread(descriptor, ends->tail, sizeof ends->tail, start > 0 ? start : 0);
    close(descriptor);
    if (ends->front_size <= 0 || ends->tail_size <= 0)
        return false;
    ends->front[ends->front_size] = '\0';
    return true;
}

/* If another user has taken the folder's usual name, the folder gets a random suffix. */
bool hall_own_folder(Path *folder, bool makes, Error *error)
{
    Path hall;
    if (!hall_find(&hall, error))
        return false;
    if (!hall.text[0])
        return fail(error, "this host has no hall");
    struct stat status;
    TEXT_SET(folder->text, "%s/" ENTRY_FOLDER_PREFIX "%s", hall.text, account_name(geteuid()).text);
    const bool is_taken = lstat(folder->text, &status) == 0;
    if (is_taken && S_ISDIR(status.st_mode) && status.st_uid == geteuid())
        return true;
    HallFile file;
    for (HallScan scan = hall_scan_begin(hall.text, ENTRY_FOLDER_PREFIX, true); scan.directory;)
        if (hall_scan_next(&scan, &file) && file.uid == geteuid()) {
            TEXT_SET(folder->text, "%s/%s", hall.text, file.name);
            hall_scan_end(&scan);
            return true;
        }
    if (!makes)
        return fail(error, "you have nothing in the hall");
    if (mkdir(folder->text, 0755) != 0) {
        TEXT_APPEND(folder->text, "-XXXXXX");
        if (!mkdtemp(folder->text))
            return file_fail(hall.text, error);
    }
    return chmod(folder->text, 0755) == 0 || file_fail(folder->text, error);
}

bool hall_write(const char *path, const Buffer *content, Error *error)
{
    const mode_t mask = umask(022);
    const bool is_written = file_replace(path, content, FLUSH_LATER, error);
    umask(mask);
    return is_written;
}
