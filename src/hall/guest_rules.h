/* What the host of a kiosk has laid down, in files at the top of its folder. arcade-hall(7)
 * describes them. */
#ifndef HALL_GUEST_RULES_H
#define HALL_GUEST_RULES_H

#include "store/files.h"

#include <stdint.h>

enum { KIOSK_MESSAGE_SIZE = 400, KIOSK_FILE_LIMIT = 16 << 10, KEY_LIST_SIZE_LIMIT = 4 << 20 };

/* kiosk.txt */
typedef struct KioskRules {
    char message[KIOSK_MESSAGE_SIZE];
    char address[100];        /* what follows ssh -t */
    char refused_names[4096]; /* words with spaces between */
    bool allows_levels;       /* of guests, in the hall */
} KioskRules;

/* These fail on the first mistake, and still take every good line. A missing file has no rules. */
bool kiosk_rules_parse(KioskRules *rules, char *text, size_t size, Error *error);
bool kiosk_rules_load(KioskRules *rules, const char *folder, Error *error);

/* Whether a name has a refused word in it, or something that looks like one. */
bool kiosk_rules_refuse(const KioskRules *rules, const char *name);

/* Fails, with words for the guest, if the kiosk is closed, or the key is banned or not listed.
 * `key` is "TYPE BASE64", or empty. */
bool kiosk_check_entry(const char *folder, const char *key, Error *error);

/* Fails, with words for the host, if a list of keys cannot be read. */
bool kiosk_check_lists(const char *folder, Error *error);

bool kiosk_is_closed(const char *folder);
bool kiosk_set_closed(const char *folder, bool is_closed, Error *error);

/* Whether a text in the form of authorized_keys lists a key. The text is cut up. */
bool key_list_has(char *text, size_t size, const char *key);

/* A ban is on a key, and notes the name that it had. Lifting one goes by either, and gives the
 * number of keys that it was on. */
bool kiosk_ban(const char *folder, const char *key, const char *name, Error *error);
bool kiosk_unban(const char *folder, const char *key, const char *name, int *count, Error *error);

/* The latest that the host has said to those who were in. Its number is 0 if there is none. */
typedef struct Saying {
    int64_t number;
    char text[KIOSK_MESSAGE_SIZE];
} Saying;

Saying kiosk_read_saying(const char *folder);
bool kiosk_say(const char *folder, const char *text, Error *error);

#endif
