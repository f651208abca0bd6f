/* Where the player's files are, and how they are read and written without loss. */
#ifndef STORE_FILES_H
#define STORE_FILES_H

#include <arcade/error.h>
#include <arcade/memory.h>

typedef struct Path {
    char text[4096];
} Path;

/* HOME_ACCOUNT is for state that a kiosk's guests share. Anywhere else it is HOME_STATE. */
typedef enum Home { HOME_STATE, HOME_CONFIG, HOME_DATA, HOME_CACHE, HOME_ACCOUNT } Home;

/* The variable in which a kiosk gives its guests' HOME_ACCOUNT. */
#define KIOSK_FOLDER_VARIABLE "ARCADE_KIOSK"

/* A path inside one of the XDG folders' arcade/. Fails if there is no HOME to find it by. */
__attribute__((format(printf, 4, 5))) bool path_in(Path *path, Home home, Error *error,
                                                   const char *format, ...);

Path path_within(const char *folder, const char *name);

/* The same place, from the root. The file need not exist. */
Path path_in_full(const char *path);

/* What follows the last slash. */
const char *path_name(const char *path);

bool file_exists(const char *path);

/* Quietly does nothing if it cannot. */
void file_remove(const char *path);

/* Makes or removes an empty file, which can be done on a full disk. */
bool file_set_flag(const char *path, bool is_set, Error *error);

/* Says what the C library's errno means for this file. Always false. */
bool file_fail(const char *path, Error *error);

/* Reads a whole file into an empty buffer. Anything but a plain file of at most `limit` bytes is
 * refused without being read. */
bool file_read(const char *path, int limit, Buffer *content, Error *error);

/* As file_read, for a file that is open. */
bool file_read_open(int descriptor, int limit, Buffer *content, Error *error);

/* Finds the size of an open file, and refuses what file_read would. */
bool file_measure(int descriptor, int limit, int *size, Error *error);

/* Opens for writing, making the folders on the way. -1 on failure. */
int file_create(const char *path, int flags, Error *error);

/* Adds to the end of an open file, all or nothing. */
bool file_append(int descriptor, const char *path, const Buffer *bytes, Error *error);

/* Waiting for the disk makes a file safe from a power cut, but can take longer than a frame. */
typedef enum Flush { FLUSH_NOW, FLUSH_LATER } Flush;

/* Puts new content in a file's place, all or nothing, and keeps its mode. */
bool file_replace(const char *path, const Buffer *content, Flush flush, Error *error);

/* Moves a file with its times, also to another disk, and makes the folders on the way. */
bool file_move(const char *from, const char *to, int limit, Error *error);

/* The names in a folder, in order, without hidden files and editors' backups. */
typedef struct Folder {
    char **names;
    int count, capacity;
} Folder;

/* Empty if there is no such folder. */
Folder folder_list(const char *path);

/* Lists only the names that begin with `prefix`. */
Folder folder_list_beginning(const char *path, const char *prefix);

void folder_add(Folder *folder, const char *name);
bool folder_has(const Folder *folder, const char *name);
void folder_free(Folder *folder);

#endif
