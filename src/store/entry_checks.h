/* What has been found out about the hall's entries, kept so that each is played again only once.
 * src/README.md gives the formats. */
#ifndef STORE_ENTRY_CHECKS_H
#define STORE_ENTRY_CHECKS_H

#include "accounts.h"
#include "recording.h"

typedef enum Verdict {
    VERDICT_UNKNOWN,
    VERDICT_REFUSED,
    VERDICT_PROVEN,
    VERDICT_OTHER_RULES,
    VERDICT_POSTPONED, /* its file or its level could not be had this time; never stored */
} Verdict;

typedef struct EntryCheck {
    uint64_t inode; /* with the next, this tells one content of a file from any other */
    int64_t changed_at;
    Verdict verdict;
    int table;                   /* among the keys */
    SeatResult result;           /* if refused, only a time: how much of the run was played */
    char guest[GUEST_NAME_SIZE]; /* empty if the run is that of the file's owner */
} EntryCheck;

/* Starts zeroed. */
typedef struct EntryChecks {
    TableKey *keys;
    int key_count, key_capacity;
    EntryCheck *items;
    int count, capacity;
    bool is_of_newer_format; /* so there are none, and the file must be left as it is */
    bool is_stale; /* they were made by an arcade with other rules or files, and hold no longer */
} EntryChecks;

/* `rules` is a hash of all that a verdict depends on. A file made with another hash is stale. */
void entry_checks_parse(EntryChecks *checks, char *text, size_t size, uint64_t rules);
void entry_checks_load(EntryChecks *checks, uint64_t rules);
void entry_checks_save(const EntryChecks *checks, uint64_t rules);
void entry_checks_free(EntryChecks *checks);

void entry_checks_add(EntryChecks *checks, const EntryCheck *check);

/* Searches the checks as they were loaded, which are in order. NULL if there is none. */
const EntryCheck *entry_checks_find(const EntryChecks *checks, uint64_t inode, int64_t changed_at);

/* The index of a key, or -1. */
int entry_checks_find_table(const EntryChecks *checks, const TableKey *key);

/* The index of a key, which is added if it is new. */
int entry_checks_add_table(EntryChecks *checks, const TableKey *key);

#endif
