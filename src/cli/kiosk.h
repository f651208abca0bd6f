/* What `arcade kiosk` does for a guest before the command that they asked for. */
#ifndef CLI_KIOSK_H
#define CLI_KIOSK_H

#include "options.h"

enum { GUEST_WORD_LIMIT = 3 };

typedef struct GuestWords {
    char text[200];
    const char *words[GUEST_WORD_LIMIT];
    int count;
} GuestWords;

/* Reads the words after the host in the guest's ssh command. They can be neither an option nor a
 * path. */
bool kiosk_read_words(GuestWords *words, Error *error);

/* Finds the guest a place, asks a new one for a name if `needs_name`, and makes the guest's files
 * the player's. False without an error's text if the guest has left instead. */
bool kiosk_admit(Visit *visit, const char *folder, const Options *options, bool needs_name,
                 Error *error);

#endif
