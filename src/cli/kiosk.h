/* What `arcade kiosk` does for a guest before the command that they asked for. */
#ifndef CLI_KIOSK_H
#define CLI_KIOSK_H

#include "options.h"

enum { GUEST_WORD_LIMIT = 3, GUEST_WORDS_SIZE = 8 << 10 /* for a code */ };

typedef struct GuestWords {
    char text[GUEST_WORDS_SIZE];
    const char *words[GUEST_WORD_LIMIT];
    int count;
} GuestWords;

/* Reads the words after the host in the guest's ssh command. They can be neither an option nor a
 * path. */
bool kiosk_read_words(GuestWords *words, Error *error);

/* Finds the guest a place, and makes the guest's files the player's. */
bool kiosk_enter(Visit *visit, const char *folder, const Options *options, bool needs_name,
                 Error *error);

/* Then asks a new guest for a name if `needs_name`, and sets the limits. False without an error's
 * text if the guest has left instead. */
bool kiosk_admit(Visit *visit, const Options *options, bool needs_name, Error *error);

#endif
