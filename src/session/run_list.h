/* The player's recordings, with those that they have kept under a name. */
#ifndef SESSION_RUN_LIST_H
#define SESSION_RUN_LIST_H

#include "store/runs.h"

enum { KEPT_NAME_SIZE = 25 };

typedef struct RunListing {
    Path path;
    char name[256]; /* empty unless it has been given one */
    TableKey key;
    char date[DATE_SIZE], stamp[RUN_ID_SIZE];
    Phrase result; /* a time or points */
    int ticks;
} RunListing;

typedef struct RunList {
    RunListing *runs; /* the latest first */
    int count;
} RunList;

RunList run_list_load(void);
void run_list_free(RunList *list);

/* Copies a recording into the folder of runs under a name, which keeps it from being removed. */
bool run_list_keep(const char *path, const char *name, Error *error);

#endif
