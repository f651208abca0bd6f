/* The folder of a kiosk, in which one account keeps many guests apart. src/README.md gives its
 * layout. */
#ifndef HALL_GUESTS_H
#define HALL_GUESTS_H

#include "guest_home.h"
#include "guest_rules.h"
#include "guest_slots.h"
#include "store/scores.h"

/* One connection to a kiosk. */
typedef struct Visit {
    Path folder;                /* the kiosk's */
    char key[GUEST_KEY_SIZE];   /* "TYPE BASE64"; empty for a guest who has none */
    char name[GUEST_NAME_SIZE]; /* with its mark; empty until it is known */
    Slot slot;
    KioskRules rules;
    bool is_key_not_kept; /* the guest has a key, but no more can be known */
} Visit;

/* Takes one of so many slots, and finds the name of the key that sshd reports, if it has one. One
 * key may hold only a few slots, and the guests without a key from one address only half. With 0
 * slots the guest only asks for a list, and takes a reader's place. */
bool visit_begin(Visit *visit, const char *folder, int slots, Error *error);

/* Gives the guest a name: for good if they have a key, and otherwise for this visit. `typed` is
 * without the mark, and may be an invitation to add the key to a name. */
bool visit_take_name(Visit *visit, const char *typed, Error *error);

/* The guest's own folder. */
Path visit_home(const Visit *visit);

/* Points the XDG folders at the guest's own, so that the rest of the program uses the guest's
 * files. */
void visit_set_xdg_folders(const Visit *visit);

/* Removes the files of a guest who has no key. It may be called again. */
void visit_end(const Visit *visit);

/* A guest who is here, and the run that they are playing alone, if any. */
typedef struct PresentGuest {
    char name[GUEST_NAME_SIZE];
    bool is_playing, is_in_room;
    bool refuses_watchers; /* nothing is then told of their run */
    TableKey key;
    char run[RUN_ID_SIZE];
} PresentGuest;

void visit_find_live_run(const Visit *visit, PresentGuest *guest);

/* Lists the other guests who are here, and returns how many it has filled in. */
int visit_list_others(const Visit *visit, PresentGuest *guests, int limit);
Path visit_run_of(const Visit *visit, const PresentGuest *guest);

/* Lets another guest see that this one is watching them; with an empty name, that it is over.
 * Returns whether they may be watched. */
bool visit_watch(const Visit *visit, const char *name);

/* Who is watching the guest, as in "~owl" or "~owl and 2 more"; empty for nobody. */
Phrase visit_watchers(const Visit *visit);

#endif
