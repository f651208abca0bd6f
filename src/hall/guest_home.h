/* The folder of one guest in a kiosk. */
#ifndef HALL_GUEST_HOME_H
#define HALL_GUEST_HOME_H

#include "store/accounts.h"
#include "store/files.h"

enum { GUEST_KEY_SIZE = 3000, GUEST_KEY_LIMIT = 4, LAPSE_DAYS = 7 };

/* Names that could be taken for each other have the same folder, so only one of them can exist. */
Phrase guest_home_name(const char *name);

/* The folder that a name has in a kiosk's. For an empty name, the one that holds them all. */
Path kiosk_home(const char *folder, const char *name);

typedef enum HomeKind {
    HOME_OF_KEY,    /* it belongs to whoever has a key */
    HOME_OF_VISIT,  /* it belongs to a guest without a key, and lasts for their visit */
    HOME_UNCERTAIN, /* it may be anybody's, or no guest's at all */
} HomeKind;

typedef struct GuestHome {
    HomeKind kind;
    char name[GUEST_NAME_SIZE],
        keys[GUEST_KEY_LIMIT][GUEST_KEY_SIZE]; /* as far as they could be read */
    int key_count;
    const char *doubt; /* why it is uncertain, as in "is empty" */
} GuestHome;

GuestHome guest_home_parse(char *text, size_t size);
GuestHome guest_home_read(const char *path);
bool guest_home_write(const char *path, const GuestHome *home, Error *error);
bool guest_home_has_key(const GuestHome *home, const char *key);

/* A guest who has never finished a run or made a level, and has stayed away for LAPSE_DAYS, holds
 * their name only until it or their place is wanted. */
void guest_home_note_visit(const char *path);
bool guest_home_has_lapsed(const char *path);

/* Makes the folder, which fails if it is there already. `key` is empty for a guest who has none. */
bool guest_home_make(const char *path, const char *name, const char *key, Error *error);

/* For a HOME_OF_VISIT, or one that has lapsed. It removes the files that the arcade wrote, and then
 * each folder that is empty. */
void guest_home_remove(const char *path);

/* Facts about a guest that other guests' processes must know, or have to tell them. Each is a file
 * in the guest's folder. */
typedef enum GuestFlag { GUEST_REFUSES_WATCHERS, GUEST_HAS_LOST_BESTS } GuestFlag;

bool guest_home_has_flag(const char *path, GuestFlag flag);
bool guest_home_set_flag(const char *path, GuestFlag flag, bool is_set, Error *error);

#endif
