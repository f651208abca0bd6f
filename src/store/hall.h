/* The hall: the folder that the users of a host share. */
#ifndef STORE_HALL_H
#define STORE_HALL_H

#include "files.h"

#include <stdint.h>

#define ENTRY_FOLDER_PREFIX "board-"

/* Leaves `folder` without text if there is none. Fails if it is one in which another user could
 * remove or replace what is ours. */
bool hall_find(Path *folder, Error *error);

#define NANOSECONDS_PER_SECOND INT64_C(1000000000)

/* A file or folder as the kernel describes it. Times are in nanoseconds since 1970. */
typedef struct HallFile {
    char *name;
    unsigned uid;
    uint64_t inode;
    int64_t changed_at; /* which its owner cannot set, but a backup does not keep */
    int64_t written_at; /* which a backup keeps, but its owner can set */
    bool is_public;     /* everybody may read it */
    int64_t size;
} HallFile;

/* Going through a folder that any user may have filled, a name at a time. */
typedef struct HallScan {
    void *directory; /* NULL once it is over */
    const char *prefix;
    bool wants_folders; /* and otherwise plain files. Links, pipes and the like are passed over */
} HallScan;

HallScan hall_scan_begin(const char *path, const char *prefix, bool wants_folders);

/* Looks at one name. True if it is a wanted one, which is good until the next call. */
bool hall_scan_next(HallScan *scan, HallFile *file);
void hall_scan_end(HallScan *scan);

/* Whether an account may have many guests, each with places of their own on the board: that of the
 * hall's owner, the reader's own, and any for which the hall's owner has made a file kiosk-ACCOUNT.
 */
bool hall_is_kiosk(const char *hall, unsigned uid, const char *account);

/* Reads a plain file only if it still has this owner, and follows no link. */
bool hall_read(const char *path, unsigned uid, int limit, Buffer *content, Error *error);

/* The first and the last bytes of a file, which may overlap. A NUL follows the front. */
typedef struct FileEnds {
    unsigned char front[1024 + 1], tail[12 << 10];
    int front_size, tail_size;
} FileEnds;

/* It follows no link. Whose file it is, is not checked. */
bool hall_read_ends(const char *path, FileEnds *ends);

/* The user's own folder of entries. Without `makes` it fails if there is none. */
bool hall_own_folder(Path *folder, bool makes, Error *error);

/* Puts a file where everybody can read it, all or nothing. */
bool hall_write(const char *path, const Buffer *content, Error *error);

#endif
