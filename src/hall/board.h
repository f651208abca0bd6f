/* The board of the host: the entries that its users have posted in the hall. It is read and checked
 * a small step at a time, so that a screen can go on meanwhile. */
#ifndef HALL_BOARD_H
#define HALL_BOARD_H

#include "entry.h"
#include "store/checked_medals.h"
#include "store/hall.h"

/* A user with more folders gets no place at all, and nor does a folder with more files. A kiosk's
 * folder may also have so many for each guest that it can know. */
enum { BOARD_FOLDERS_PER_USER = 2, BOARD_FILES_PER_FOLDER = 1000, BOARD_FILES_PER_GUEST = 250 };

/* The rest of a user's entries are left unchecked once their waste or, unless they are a kiosk's,
 * their steps reach a limit. An entry that is played for nothing adds one to the waste, and one for
 * each whole minute. The minutes of a refused entry count again at every reading, for as long as
 * its file is there. A step is a second of a run or 16 KiB of a file. */
enum { BOARD_WASTE_LIMIT = 10, BOARD_STEP_LIMIT = 60000 };

typedef struct BoardCost {
    int64_t waste, steps;
} BoardCost;

typedef struct BoardFolder {
    char *name;
    unsigned uid;
    char account[33];
    bool is_kiosk;          /* any other has one place in a table, whatever guests it names */
    int first;              /* the index of its first entry */
    int next, end;          /* its entries that are still to be checked */
    BoardCost *cost;        /* of all its user's folders */
    int files, guest_files; /* that have been listed so far */
} BoardFolder;

typedef struct BoardEntry {
    char *name;
    const BoardFolder *folder;
    int64_t posted_at; /* in nanoseconds, by its poster's word */
    EntryCheck check;
    bool has_checked_medal; /* which this reader has proven, under today's rules or earlier ones */
} BoardEntry;

typedef enum BoardPhase {
    BOARD_UNREAD,
    BOARD_FINDING_FOLDERS,
    BOARD_LISTING,
    BOARD_CHECKING,
    BOARD_COMPLETE
} BoardPhase;

/* Starts zeroed. */
typedef struct Board {
    BoardPhase phase;
    Path hall;     /* without text if there is none */
    Error trouble; /* without text unless the hall cannot be used */
    HallScan scan;
    EntryChecks checks;     /* the tables, and what was known before */
    bool *is_table_current; /* for each table of the checks as they were loaded */
    CheckedMedals checked_medals;
    BoardFolder *folders;
    BoardCost *costs;
    int folder_count, folder_capacity, folders_listed;
    BoardEntry *entries;
    int count, capacity;
    EntryChecker checker;
    BoardFolder *checked_folder; /* whose next entry is being played */
    int checks_left, checks_unsaved;

    /* Each author's best, table after table with the best first. It is made anew as checks end. */
    const BoardEntry **ranking;
    int ranked_count;
    int steps_unranked, rankings_made;
} Board;

/* Does a little more of the reading. The board is done once its phase is BOARD_COMPLETE. */
void board_step(Board *board);

/* The entries of a folder that have been left for a later reading. */
int board_count_unchecked(const Board *board, const BoardFolder *folder);

/* Saves what has been found out. The board is then as new, and can be read again. */
void board_free(Board *board);

const TableKey *board_key(const Board *board, const BoardEntry *entry);

/* The author's name: an account such as "owl", or for a guest "~yak@play". */
static inline Phrase board_author(const BoardEntry *entry)
{
    Phrase author;
    const char *guest = entry->check.guest;
    TEXT_SET(author.text, "%s%s%s", guest, guest[0] ? "@" : "", entry->folder->account);
    return author;
}

/* `name` is the player's, which matters only for a guest. */
bool board_is_own(const BoardEntry *entry, const char *name);

/* The score's name is the author's, and its date is that of the posting. */
Score board_score(const Board *board, const BoardEntry *entry);
bool board_load_recording(const Board *board, const BoardEntry *entry, Recording *recording,
                          Error *error);

#endif
