/* The files by which rooms are found: a socket for each, in the hall or else in /tmp. */
#ifndef STORE_ROOM_FILES_H
#define STORE_ROOM_FILES_H

#include "files.h"

#include <stdint.h>

enum { ROOM_NAME_SIZE = 21 };

/* Lower-case letters, digits, '-' and '_'. */
bool room_name_is_valid(const char *name);

typedef struct RoomFile {
    Path path;
    bool is_socket; /* there is one at the path itself, and not a link to one */
    unsigned uid;
    uint64_t inode;
} RoomFile;

/* Where the room of this name is or would be. Fails only if the hall cannot be used. */
bool room_file_find(RoomFile *file, const char *name, Error *error);

/* The names of the rooms that have a file, live or dead. */
bool room_files_list(Folder *names, Error *error);

/* A socket is bound at the draft's path, and takes its name only once it listens. So one that
 * refuses a connection is dead. Publishing removes the draft, and fails if the name is taken. */
Path room_file_draft(const RoomFile *file);
bool room_file_publish(RoomFile *file, Error *error);

/* Does nothing if another file has taken its place, or if it is another user's. */
void room_file_remove(const RoomFile *file);

#endif
