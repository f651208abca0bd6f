/* The places in a kiosk. Each is a file, whose lock says that somebody is there. The lock goes with
 * the process, however that ends. */
#ifndef HALL_GUEST_SLOTS_H
#define HALL_GUEST_SLOTS_H

#include "store/accounts.h"
#include "store/files.h"

#include <sys/types.h>

enum { GUESTS_AT_ONCE_LIMIT = 500 };

/* What a slot's file holds. A name is empty for nobody. */
typedef struct SlotContent {
    char name[GUEST_NAME_SIZE];
    char watched[GUEST_NAME_SIZE]; /* whose run the guest is watching */
    char origin[17]; /* a hash of the guest's key, or else of their address; empty without either */
    char address[46];
    int64_t came_at;    /* in seconds since 1970 */
    char farewell[120]; /* why the host is putting the guest out */

    /* Filled in by the reader. */
    int index;
    pid_t process;
} SlotContent;

/* Those who only ask for a list have a few places of their own, so a full kiosk still answers. */
typedef enum SlotKind { SLOT_OF_PLAYER, SLOT_OF_READER } SlotKind;

typedef struct Slot {
    SlotKind kind;
    int index, descriptor;
} Slot;

/* For a process that holds none. */
#define NO_SLOT ((Slot){SLOT_OF_PLAYER, -1, -1})

/* Takes a free one of the first `count` slots of its kind in a kiosk's folder, and gives it this
 * content. */
bool slot_take(Slot *slot, const char *folder, int count, const SlotContent *content, Error *error);
void slot_give_up(const Slot *slot);

/* These leave errno set if they fail. */
bool slot_set_name(const Slot *slot, const char *name);
bool slot_set_watched(const Slot *slot, const char *name);

SlotContent slot_read_own(const Slot *slot);

/* What the other slots of a kind that are held contain. */
typedef struct Slots {
    SlotContent *items;
    int count, capacity;
} Slots;

/* The items are to be released with free(). */
Slots slots_list_others(const Slot *own, const char *folder, SlotKind kind);

/* Ends the process of a player within two seconds, and has it say why if it can. */
bool slot_put_out(const char *folder, const SlotContent *held, const char *farewell, Error *error);

#endif
