/* The disk that a kiosk's guests may use. Recordings are nearly all of it. */
#ifndef HALL_GUEST_DISK_H
#define HALL_GUEST_DISK_H

#include "guests.h"

enum {
    GUEST_FILE_SIZE_LIMIT = 16 << 20,
    GUEST_DISK_LIMIT = 32 << 20,
    FULL_FILE_SIZE_LIMIT = 64 << 10
};

#define KIOSK_DISK_LIMIT (INT64_C(2) << 30)

/* These remove the oldest recordings that are over and have no name, until the guest's files, or
 * those of all the guests, are within a limit. Bests go last. They return whether the files are
 * then within it. */
bool guest_disk_trim_own(const Visit *visit, int64_t limit);
bool guest_disk_trim_all(const Visit *visit, int64_t limit);

/* Whether any of the guest's bests have been removed since the last call. */
bool guest_disk_take_notice(const Visit *visit);

/* The size of the guest's files, less the recordings that have no name. */
int64_t guest_disk_kept(const Visit *visit);

#endif
