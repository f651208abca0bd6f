/* The places in a kiosk. Each is a file, whose lock says that somebody is there. The lock goes with
 * the process, however that ends. */
#ifndef HALL_GUEST_SLOTS_H
#define HALL_GUEST_SLOTS_H

#include "store/accounts.h"
#include "store/files.h"

enum { GUESTS_AT_ONCE_LIMIT = 500 };

/* What a slot's file holds. A name is empty for nobody. */
typedef struct SlotContent {
    char name[GUEST_NAME_SIZE];
    char watched[GUEST_NAME_SIZE]; /* whose run the guest is watching */
    char origin[17]; /* a hash of the guest's key, or else of their address; empty without either */
} SlotContent;

typedef struct Slot {
    int index, descriptor;
} Slot;

/* Takes a free one of the first `count` slots in a kiosk's folder, and gives it this content. */
bool slot_take(Slot *slot, const char *folder, int count, const SlotContent *content, Error *error);
void slot_give_up(const Slot *slot);

/* These leave errno set if they fail. */
bool slot_set_name(const Slot *slot, const char *name);
bool slot_set_watched(const Slot *slot, const char *name);

/* Fills in what the other slots that are held contain, and returns how many there are. */
int slot_list_others(const Slot *own, const char *folder, SlotContent others[GUESTS_AT_ONCE_LIMIT]);

#endif
