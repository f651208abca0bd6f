#include "hall.h"

#include <arcade/text.h>
#include <stdlib.h>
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
