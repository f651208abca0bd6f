#include "posting.h"

#include "board.h"
#include "games.h"
#include "store/runs.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

/* Limits on the size of one account's entries together, and of one guest's. */
enum { POSTED_SIZE_LIMIT = 1 << 30, GUEST_POSTED_SIZE_LIMIT = 32 << 20 };

typedef struct Posting {
    const char *guest; /* empty for the account's own player */
    Path folder;       /* without text until there is one */
    EntryChecker levels;
    int count; /* of those posted */
} Posting;

static Posting begin(const char *name)
{
    Posting posting = {.guest = guest_name_is_valid(name) ? name : ""};
    if (!hall_own_folder(&posting.folder, false, &(Error){0}))
        posting.folder.text[0] = '\0';
    return posting;
}

/* A file is called [~GUEST.]GAME.LEVEL.DIFFICULTY.EDITION.RUN.arcade. This returns the part before
 * RUN, which all the entries of a player in one table share. */
static Path name_prefix(const Posting *posting, const TableKey *key)
{
    Path name;
    TEXT_SET(name.text, "%s%s%s.%s.%s.%08" PRIx32 "-%d.", posting->guest,
             posting->guest[0] ? "." : "", key->game, key->level, difficulty_names[key->difficulty],
             key->fingerprint, key->rules_version);
    for (char *slash; (slash = strchr(name.text, '/'));)
        *slash = '.';
    return name;
}

static bool belongs_to_player(const Posting *posting, const char *file)
{
    const size_t length = strlen(posting->guest);
    return length > 0 ? strncmp(file, posting->guest, length) == 0 && file[length] == '.'
                      : file[0] != GUEST_MARK;
}

static bool is_old_daily(const char *file)
{
    const char *mark = strstr(file, ".daily.");
    Phrase date;
    TEXT_SET(date.text, "%.10s", mark ? mark + strlen(".daily.") : "");
    const int day = daily_day_of(date.text);
    return day >= 0 && day <= daily_today() - DAILY_DAYS_KEPT;
}

/* What the account's folder holds, apart from the entry that is to be replaced. */
typedef struct FolderUse {
    int count;
    int64_t size, players_size;
    Path earlier; /* the player's entry for one table; without text if there is none */
} FolderUse;

/* Removes anybody's old daily challenges, and with `withdraws` all of the player's entries. Then
 * counts what is left. */
static FolderUse clean_and_measure(const Posting *posting, const char *table, bool withdraws)
{
    FolderUse use = {0};
    HallFile file;
    for (HallScan scan = hall_scan_begin(posting->folder.text, "", false); scan.directory;) {
        if (!hall_scan_next(&scan, &file))
            continue;
        Path path;
        TEXT_SET(path.text, "%s/%s", posting->folder.text, file.name);
        if (is_old_daily(file.name) || (withdraws && belongs_to_player(posting, file.name))) {
            file_remove(path.text);
        } else if (strncmp(file.name, table, strlen(table)) == 0) {
            use.earlier = path;
        } else {
            use.count++;
            use.size += file.size;
            if (belongs_to_player(posting, file.name))
                use.players_size += file.size;
        }
    }
    return use;
}

static bool has_room(const Posting *posting, const FolderUse *use)
{
    const bool is_guest = posting->guest[0];
    return use->count < (is_guest ? KIOSK_FILES_PER_FOLDER : BOARD_FILES_PER_FOLDER) * 9 / 10 &&
           use->size < POSTED_SIZE_LIMIT &&
           (!is_guest || use->players_size < GUEST_POSTED_SIZE_LIMIT);
}

/* The entry that is already posted may be the better one, if the player's own scores have been lost
 * or are kept in two places. */
static bool is_at_least_as_good(const Path *earlier, const Score *best)
{
    Recording recording;
    if (!earlier->text[0] || !recording_load(&recording, earlier->text, &(Error){0}))
        return false;
    const SeatResult result = recording_last_result(&recording, 0);
    recording_free(&recording);
    return results_compare(result, result_of_score(best)) <= 0;
}

static bool can_be_on_board(Posting *posting, const TableKey *key)
{
    const Game *game = game_named(key->game);
    if (!game || key->rules_version != game->rules_version)
        return false;
    if (contest_of(key) == CONTEST_DAILY)
        return entry_is_daily_in_time(key, time(NULL));
    return contest_of(key) == CONTEST_TOUR || entry_find_level(&posting->levels, key);
}

/* Returns false only on a failure to write. A run that cannot or need not be posted is no failure.
 */
static bool post(Posting *posting, const Score *best, Error *error)
{
    const Path table = name_prefix(posting, &best->key);
    Path name = table;
    Path posted;
    Path own;
    TEXT_APPEND(name.text, "%s" RUN_EXTENSION, best->run);
    TEXT_SET(posted.text, "%s/%s", posting->folder.text, name.text);
    if ((posting->folder.text[0] && file_exists(posted.text)) || strchr(best->run, '/') ||
        !runs_path(&own, best->run, &(Error){0}) || runs_state(&own) != RUN_ENDED ||
        !can_be_on_board(posting, &best->key))
        return true;
    if (!posting->folder.text[0] && !hall_own_folder(&posting->folder, true, error)) {
        posting->folder.text[0] = '\0';
        return false;
    }
    TEXT_SET(posted.text, "%s/%s", posting->folder.text, name.text);
    const FolderUse use = clean_and_measure(posting, table.text, false);
    Recording recording;
    if (is_at_least_as_good(&use.earlier, best) ||
        !recording_load(&recording, own.text, &(Error){0}))
        return true;
    bool is_done = true;
    if (recording.bytes.size <= ENTRY_SIZE_LIMIT && recording.ticks <= ENTRY_TICK_LIMIT) {
        is_done = (has_room(posting, &use) ||
                   fail(error, "the board has no room for more of your runs")) &&
                  hall_write(posted.text, &recording.bytes, error);
        if (is_done && use.earlier.text[0])
            file_remove(use.earlier.text);
        if (is_done)
            posting->count++;
    }
    recording_free(&recording);
    return is_done;
}

bool posting_update(const Scores *scores, const char *name, int *posted_count, Error *error)
{
    Path hall;
    *posted_count = 0;
    if (!hall_find(&hall, &(Error){0}) || !hall.text[0])
        return true;
    Posting posting = begin(name);
    bool is_done = true;
    for (int i = 0; i < scores->slot_count; i++)
        if (scores->slots[i].count > 0 && !post(&posting, scores->slots[i].top, error))
            is_done = false;
    entry_checker_free(&posting.levels);
    *posted_count = posting.count;
    return is_done;
}

void posting_withdraw(const char *name)
{
    const Posting posting = begin(name);
    if (posting.folder.text[0])
        clean_and_measure(&posting, "", true);
}
