#include "posting.h"

#include "board.h"
#include "games.h"
#include "store/runs.h"

#include <inttypes.h>
#include <string.h>

typedef struct Posting {
    const char *guest; /* empty for the account's own player */
    Path folder;       /* without text until there is one */
    EntryChecker levels;
} Posting;

static Posting begin(const char *name)
{
    Posting posting = {.guest = guest_name_is_valid(name) ? name : ""};
    if (!hall_own_folder(&posting.folder, false, &(Error){0}))
        posting.folder.text[0] = '\0';
    return posting;
}

/* A file is called [~GUEST.]GAME.LEVEL.DIFFICULTY.EDITION.RUN.arcade. This is all before the run.
 */
static Path name_table(const Posting *posting, const TableKey *key)
{
    Path name;
    TEXT_SET(name.text, "%s%s%s.%s.%s.%08" PRIx32 "-%d.", posting->guest,
             posting->guest[0] ? "." : "", key->game, key->level, difficulty_names[key->difficulty],
             key->fingerprint, key->rules_version);
    for (char *slash; (slash = strchr(name.text, '/'));)
        *slash = '.';
    return name;
}

static bool is_players(const Posting *posting, const char *file)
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

/* Removes the player's files that begin with `prefix`, but for `kept`, and anybody's old
 * challenges. Returns whether there is room for more. */
static bool tidy(const Posting *posting, const char *prefix, const char *kept)
{
    HallFile file;
    int count = 0;
    int64_t size = 0;
    for (HallScan scan = hall_scan_begin(posting->folder.text, "", false); scan.directory;) {
        if (!hall_scan_next(&scan, &file))
            continue;
        Path path;
        TEXT_SET(path.text, "%s/%s", posting->folder.text, file.name);
        if (is_old_daily(file.name) ||
            (is_players(posting, file.name) && strcmp(file.name, kept) != 0 &&
             strncmp(file.name, prefix, strlen(prefix)) == 0)) {
            file_remove(path.text);
        } else {
            count++;
            size += file.size;
        }
    }
    return count < BOARD_FILES_PER_FOLDER * 9 / 10 && size < POSTED_SIZE_LIMIT;
}

static bool has_board(Posting *posting, const TableKey *key)
{
    const Game *game = game_named(key->game);
    if (!game || key->rules_version != game->rules_version)
        return false;
    if (contest_of(key) == CONTEST_DAILY)
        return daily_day_of(contest_name(key)) >= daily_today() - 1;
    return contest_of(key) == CONTEST_TOUR || entry_find_level(&posting->levels, key);
}

static bool post(Posting *posting, const Score *best, Error *error)
{
    const Path table = name_table(posting, &best->key);
    Path name = table;
    Path posted;
    Path own;
    TEXT_APPEND(name.text, "%s" RUN_EXTENSION, best->run);
    TEXT_SET(posted.text, "%s/%s", posting->folder.text, name.text);
    if ((posting->folder.text[0] && file_exists(posted.text)) || strchr(best->run, '/') ||
        !runs_path(&own, best->run, &(Error){0}) || runs_state(&own) != RUN_ENDED ||
        !has_board(posting, &best->key))
        return true;
    if (!posting->folder.text[0] && !hall_own_folder(&posting->folder, true, error))
        return false;
    TEXT_SET(posted.text, "%s/%s", posting->folder.text, name.text);
    Buffer bytes = {0};
    if (!file_read(own.text, ENTRY_SIZE_LIMIT, &bytes, &(Error){0}))
        return true; /* too long for the board */
    const bool is_written = hall_write(posted.text, &bytes, error);
    buffer_free(&bytes);
    if (!is_written || tidy(posting, table.text, name.text))
        return is_written;
    file_remove(posted.text);
    return fail(error, "%s holds as much as one account may post", posting->folder.text);
}

bool posting_update(const Scores *scores, const char *name, Error *error)
{
    Path hall;
    if (!hall_find(&hall, &(Error){0}) || !hall.text[0])
        return true;
    Posting posting = begin(name);
    bool is_done = true;
    for (int i = 0; i < scores->slot_count && is_done; i++)
        if (scores->slots[i].count > 0)
            is_done = post(&posting, scores->slots[i].top, error);
    entry_checker_free(&posting.levels);
    return is_done;
}

void posting_withdraw(const char *name)
{
    const Posting posting = begin(name);
    if (posting.folder.text[0])
        tidy(&posting, "", "");
}
