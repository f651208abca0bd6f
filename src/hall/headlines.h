/* What has happened on the host since the player's last visit. */
#ifndef HALL_HEADLINES_H
#define HALL_HEADLINES_H

#include "board.h"

enum { HEADLINE_LIMIT = 8 };

typedef enum HeadlineKind { HEADLINE_LOST_RECORD, HEADLINE_WINNER, HEADLINE_LEVEL } HeadlineKind;

typedef struct Headline {
    HeadlineKind kind;
    char text[200];
    TableKey key;   /* of the run or the level that it tells of */
    EntryFile file; /* of that run */
} Headline;

/* Adds what the player has not been told, as far as there is room, and notes that they now have
 * been. Returns the new count. The board must have met a need of SCOPE_SUMMARY. */
int headlines_add(const Board *board, const char *own_name, Headline headlines[HEADLINE_LIMIT],
                  int count);

/* "Harbour", "Harbour, time trial" or "the challenge of 2026-12-26". */
Phrase headlines_table_title(const TableKey *key);

#endif
