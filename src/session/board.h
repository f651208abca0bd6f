/* The board of the host: the entries that its users have posted in the hall. It is read and checked
 * a small step at a time, so that a screen can go on meanwhile. */
#ifndef SESSION_BOARD_H
#define SESSION_BOARD_H

#include "entry.h"
#include "store/hall.h"

/* A user with more folders gets no place at all, and nor does a folder with more files. */
enum { BOARD_FOLDERS_PER_USER = 2, BOARD_FILES_PER_FOLDER = 1000, KIOSK_FILES_PER_FOLDER = 5000 };

/* The rest of a folder waits for the next reading once so many of its entries have been played for
 * nothing, or, unless it is a kiosk's, once it has cost so many steps. A step is a second of a run
 * or 16 KiB of a file. */
enum { BOARD_FAILURE_LIMIT = 10, BOARD_STEP_LIMIT = 12000 };

typedef struct BoardFolder {
    char *name;
    unsigned uid;
    char account[33];
    bool is_kiosk; /* any other has one place in a table, whatever guests it names */
    int first;     /* the index of its first entry */
    int next, end; /* its entries that are still to be checked */
    int failures;
    int64_t steps_spent;
} BoardFolder;

typedef struct BoardEntry {
    char *name;
    const BoardFolder *folder;
    Finding finding;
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
    Findings findings; /* the tables, and what was known before */
    BoardFolder *folders;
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

/* Saves what has been found out. The board is then as new, and can be read again. */
void board_free(Board *board);

const TableKey *board_key(const Board *board, const BoardEntry *entry);

/* The author's name: an account such as "owl", or for a guest "~yak@play". */
Phrase board_author(const BoardEntry *entry);

/* `name` is the player's, which matters only for a guest. */
bool board_is_own(const BoardEntry *entry, const char *name);

/* The score's name is the author's, and its date is that of the posting. */
Score board_score(const Board *board, const BoardEntry *entry);
bool board_load_recording(const Board *board, const BoardEntry *entry, Recording *recording,
                          Error *error);

#endif
