/* What has been found out about the hall's entries, kept so that each is played again only once.
 * src/README.md gives the formats. */
#ifndef STORE_FINDINGS_H
#define STORE_FINDINGS_H

#include "accounts.h"
#include "recording.h"

typedef enum Verdict {
    VERDICT_UNKNOWN,
    VERDICT_REFUSED,
    VERDICT_PROVEN,
    VERDICT_OTHER_RULES,
    VERDICT_POSTPONED, /* its file or its level could not be had this time; never stored */
} Verdict;

typedef struct Finding {
    uint64_t inode; /* with the next, this tells one content of a file from any other */
    int64_t changed_at;
    Verdict verdict;
    int table;                   /* among the keys */
    SeatResult result;           /* if refused, only a time: how much of the run was played */
    char guest[GUEST_NAME_SIZE]; /* empty if the run is that of the file's owner */
} Finding;

/* Starts zeroed. */
typedef struct Findings {
    TableKey *keys;
    int key_count, key_capacity;
    Finding *items;
    int count, capacity;
    bool is_of_newer_format; /* so there are none, and the file must be left as it is */
    bool is_stale; /* they were made by an arcade with other rules or files, and hold no longer */
} Findings;

/* `rules` is a hash of all that a verdict depends on. A file made with another hash is stale. */
void findings_parse(Findings *findings, char *text, size_t size, uint64_t rules);
void findings_load(Findings *findings, uint64_t rules);
void findings_save(const Findings *findings, uint64_t rules);
void findings_free(Findings *findings);

void findings_add(Findings *findings, const Finding *finding);

/* Searches the findings as they were loaded, which are in order. NULL if there is none. */
const Finding *findings_find(const Findings *findings, uint64_t inode, int64_t changed_at);

/* The index of a key, or -1. */
int findings_find_table(const Findings *findings, const TableKey *key);

/* The index of a key, which is added if it is new. */
int findings_add_table(Findings *findings, const TableKey *key);

#endif
