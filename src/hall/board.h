/* The board of the host: the entries that its users have posted in the hall. It is read and checked
 * a small step at a time, so that a screen can go on meanwhile, and only as far as that screen
 * needs. */
#ifndef HALL_BOARD_H
#define HALL_BOARD_H

#include "entry.h"
#include "store/hall.h"
#include "store/proofs.h"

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
    int first, end;         /* its entries */
    BoardCost *cost;        /* of all its user's folders */
    int files, guest_files; /* that have been listed so far */
} BoardFolder;

/* What an entry says of itself. It only decides the order of checking, and is never shown. */
typedef struct Claim {
    enum { CLAIM_UNREAD, CLAIM_UNREADABLE, CLAIM_READ } state;
    PlayKind kind;
    Difficulty difficulty;
    bool gives_medal;
    uint64_t table; /* a hash of its key */
    SeatResult result;
} Claim;

typedef struct BoardEntry {
    char *name;
    const BoardFolder *folder;
    int64_t posted_at; /* in nanoseconds, by its poster's word */
    EntryCheck check;
    Claim claim;

    /* What this reader has proven, under today's rules or earlier ones. */
    bool has_checked_medal, has_checked_result;
} BoardEntry;

/* A hash of an author's uid, and of their name if they are a guest. */
typedef uint64_t AuthorId;

typedef enum BoardScope {
    SCOPE_TOP_TENS, /* of every table, and all that a summary has */
    SCOPE_SUMMARY,  /* each table's best, the player's own entries, and the standings of every kind
                     */
    SCOPE_NO_MORE,
} BoardScope;

enum { NEEDED_AUTHOR_LIMIT = 48 };

/* What a screen shows of the board. Zeroed, it is all that `scores --hall` prints. */
typedef struct BoardNeed {
    /* These come first: so many rows of one table, all tables of a kind other than PLAY_LEVEL, and
     * the medals of these authors and of those in the rows. */
    TableKey table;
    int rows;
    PlayKind kind;
    AuthorId authors[NEEDED_AUTHOR_LIMIT];
    int author_count;

    BoardScope scope;
    AuthorId own;
    unsigned medal_difficulties; /* a bit for each, besides normal, whose leaders are shown */
} BoardNeed;

/* The entries that a need calls for, in the order in which to check them. */
typedef struct BoardQueue {
    BoardEntry **entries;
    int count, next;
    int first_count; /* of those that come first */
} BoardQueue;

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
    Proofs proofs;
    BoardFolder *folders;
    BoardCost *costs;
    int folder_count, folder_capacity, folders_listed;
    BoardEntry *entries;
    int count, capacity;
    EntryChecker checker;      /* which also has the contests */
    BoardEntry *checked_entry; /* which is being played */
    int checks_unsaved;

    BoardNeed need;
    BoardQueue queue;
    bool is_queue_stale;
    int names_searched, claims_read; /* of the entries: for the needed table, and for any */

    /* Each author's best, table after table with the best first. It is made anew as checks end. */
    const BoardEntry **ranking;
    int ranked_count;
    int steps_unranked, rankings_made;
} Board;

/* Does a little more of the reading. The need is met once the phase is BOARD_COMPLETE. */
void board_step(Board *board);

/* Changes what the board is read for. What has been checked stays. */
void board_set_need(Board *board, const BoardNeed *need);
bool board_has_met(const Board *board, const BoardNeed *need);

/* Whether what comes first in the need has been checked and ranked. */
bool board_has_first_part(const Board *board);

/* Whether a folder's owner has used up what a reader spends on one user. */
static inline bool board_folder_is_spent(const BoardFolder *folder)
{
    return folder->cost->waste >= BOARD_WASTE_LIMIT ||
           (!folder->is_kiosk && folder->cost->steps >= BOARD_STEP_LIMIT);
}

/* The entries of a folder that have been left for a later reading. */
int board_count_unchecked(const Board *board, const BoardFolder *folder);

/* Saves what has been found out. The board is then as new, and can be read again. */
void board_free(Board *board);

static inline const TableKey *board_key(const Board *board, const BoardEntry *entry)
{
    return &board->checks.keys[entry->check.table];
}

/* `name` matters only if it is a guest's. */
static inline AuthorId author_id(unsigned uid, const char *name)
{
    Hash hash = {uid};
    hash_text(&hash, guest_name_is_valid(name) ? name : "");
    return hash.value;
}

static inline AuthorId board_author_id(const BoardEntry *entry)
{
    return author_id(entry->folder->uid, entry->folder->is_kiosk ? entry->check.guest : "");
}

/* The author's name: an account such as "owl", or for a guest "~yak@play". */
static inline Phrase board_author(const BoardEntry *entry)
{
    Phrase author;
    const char *guest = entry->check.guest;
    TEXT_SET(author.text, "%s%s%s", guest, guest[0] ? "@" : "", entry->folder->account);
    return author;
}

/* For a sentence, which has no room for a guest's account. */
static inline const char *board_short_author(const BoardEntry *entry)
{
    return entry->check.guest[0] && entry->folder->is_kiosk ? entry->check.guest
                                                            : entry->folder->account;
}

/* `name` is the player's, which matters only for a guest. */
bool board_is_own(const BoardEntry *entry, const char *name);

/* The score's name is the author's, and its date is that of the posting. */
Score board_score(const Board *board, const BoardEntry *entry);

/* Where an entry lies. It stays good when the board is freed. */
typedef struct EntryFile {
    Path path;
    unsigned uid;
    Phrase author;
} EntryFile;

static inline EntryFile board_file(const Board *board, const BoardEntry *entry)
{
    EntryFile file;
    TEXT_SET(file.path.text, "%s/%s/%s", board->hall.text, entry->folder->name, entry->name);
    file.uid = entry->folder->uid;
    file.author = board_author(entry);
    return file;
}

bool entry_file_load(const EntryFile *file, Recording *recording, Error *error);

#endif
