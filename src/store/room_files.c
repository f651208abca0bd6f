#include "room_files.h"

#include "hall.h"

#include <arcade/text.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool room_name_is_valid(const char *name)
{
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    return length > 0 && length < ROOM_NAME_SIZE && name[length] == '\0' && name[0] != '-';
}

/* The folder, and what the name of each room's file begins with. */
static bool find_folder(Path *folder, const char **prefix, Error *error)
{
    if (!hall_find(folder, error))
        return false;
    *prefix = folder->text[0] ? "room-" : "arcade-room-";
    if (!folder->text[0])
        TEXT_SET(folder->text, "/tmp");
    return true;
}

static void examine(RoomFile *file)
{
    struct stat status = {0};
    file->is_socket = lstat(file->path.text, &status) == 0 && S_ISSOCK(status.st_mode);
    file->uid = status.st_uid;
    file->inode = status.st_ino;
}

bool room_file_find(RoomFile *file, const char *name, Error *error)
{
    const char *prefix = NULL;
    if (!find_folder(&file->path, &prefix, error))
        return false;
    TEXT_APPEND(file->path.text, "/%s%s", prefix, name);
    examine(file);
    return true;
}

bool room_files_list(Folder *names, Error *error)
{
    Path folder;
    const char *prefix = NULL;
    if (!find_folder(&folder, &prefix, error))
        return false;
    *names = folder_list_beginning(folder.text, prefix);
    const size_t skipped = strlen(prefix);
    for (int i = 0; i < names->count; i++)
        memmove(names->names[i], names->names[i] + skipped, strlen(names->names[i]) - skipped + 1);
    return true;
}

Path room_file_draft(const RoomFile *file)
{
    Path draft;
    const char *path = file->path.text;
    TEXT_SET(draft.text, "%.*s.arcade-%d", (int)(path_name(path) - path), path, (int)getpid());
    return draft;
}

/* Another user needs to be able to write to a socket in order to connect. */
bool room_file_publish(RoomFile *file, Error *error)
{
    const Path draft = room_file_draft(file);
    const bool is_published =
        (chmod(draft.text, 0666) == 0 && link(draft.text, file->path.text) == 0) ||
        file_fail(file->path.text, error);
    unlink(draft.text);
    examine(file);
    return is_published;
}

void room_file_remove(const RoomFile *file)
{
    RoomFile now = *file;
    examine(&now);
    if (now.is_socket && now.inode == file->inode && (now.uid == geteuid() || geteuid() == 0))
        unlink(file->path.text);
}
