#include "posting.h"

#include "board.h"
#include "session/games.h"
#include "store/runs.h"

#include <string.h>
#include <time.h>

/* Limits on the size of one account's entries together, and of one guest's. A guest who has less
 * than an even share of the first always has room. */
enum {
    POSTED_SIZE_LIMIT = 1 << 30,
    GUEST_POSTED_SIZE_LIMIT = 32 << 20,
    GUEST_SHARE = POSTED_SIZE_LIMIT / KNOWN_GUEST_LIMIT
};

#define WITHDRAWN_FOLDER "withdrawn"

typedef struct Posting {
    Phrase prefix; /* of a guest's files; empty for the account's own player */
    Path folder;   /* without text until there is one */
    EntryChecker levels;
} Posting;

static Posting begin(const char *name)
{
    Posting posting = {0};
    if (guest_name_is_valid(name))
        TEXT_SET(posting.prefix.text, "%s.", name);
    if (!hall_own_folder(&posting.folder, false, &(Error){0}))
        posting.folder.text[0] = '\0';
    return posting;
}

static bool make_folder(Posting *posting, Error *error)
{
    if (posting->folder.text[0] || hall_own_folder(&posting->folder, true, error))
        return true;
    posting->folder.text[0] = '\0';
    return false;
}

static Path path_of(const Posting *posting, const char *file)
{
    Path path;
    TEXT_SET(path.text, "%s/%s", posting->folder.text, file);
    return path;
}

/* A file is called [~GUEST.]GAME.LEVEL.DIFFICULTY.EDITION.RUN.arcade. This returns the part before
 * RUN, which all the entries of a player in one table share. */
static Path name_prefix(const Posting *posting, const TableKey *key)
{
    Path name;
    TEXT_SET(name.text, "%s%s", posting->prefix.text, entry_file_stem(key).text);
    return name;
}

static Path path_of_run(const Posting *posting, const Score *score)
{
    Path path = path_of(posting, name_prefix(posting, &score->key).text);
    TEXT_APPEND(path.text, "%s" RUN_EXTENSION, score->run);
    return path;
}

static bool is_posted(const Posting *posting, const Score *score)
{
    return posting->folder.text[0] && file_exists(path_of_run(posting, score).text);
}

static bool is_named_as_entry(const char *file)
{
    const char *extension = strrchr(file, '.');
    return extension && strcmp(extension, RUN_EXTENSION) == 0;
}

static bool belongs_to_player(const Posting *posting, const char *file)
{
    const char *prefix = posting->prefix.text;
    return is_named_as_entry(file) &&
           (prefix[0] ? strncmp(file, prefix, strlen(prefix)) == 0 : file[0] != GUEST_MARK);
}

static bool is_old_daily(const char *file)
{
    const char *mark = strstr(file, ".daily.");
    Phrase date;
    TEXT_SET(date.text, "%.10s", mark ? mark + strlen(".daily.") : "");
    const int day = daily_day_of(date.text);
    return is_named_as_entry(file) && day >= 0 && day <= daily_today() - DAILY_DAYS_KEPT;
}

typedef struct Entries {
    Folder files; /* the player's */
    int64_t size;
} Entries;

/* Removes the old daily challenges whose names have a prefix, and measures the other such files. */
static Entries clean_and_measure(const Posting *posting, const char *prefix)
{
    Entries entries = {0};
    HallFile file;
    for (HallScan scan = hall_scan_begin(posting->folder.text, prefix, false); scan.directory;) {
        if (!hall_scan_next(&scan, &file))
            continue;
        if (is_old_daily(file.name)) {
            file_remove(path_of(posting, file.name).text);
            continue;
        }
        entries.size += file.size;
        if (belongs_to_player(posting, file.name))
            folder_add(&entries.files, file.name);
    }
    return entries;
}

static bool check_room(const Posting *posting, const Entries *own, Error *error)
{
    const bool is_guest = posting->prefix.text[0];
    const int file_limit = is_guest ? BOARD_FILES_PER_GUEST : BOARD_FILES_PER_FOLDER * 9 / 10;
    if (own->files.count >= file_limit ||
        own->size >= (is_guest ? GUEST_POSTED_SIZE_LIMIT : POSTED_SIZE_LIMIT))
        return fail(error, "the board has no room for more of your runs");
    if (!is_guest || own->size < GUEST_SHARE)
        return true;
    Entries all = clean_and_measure(posting, "");
    folder_free(&all.files);
    return all.size < POSTED_SIZE_LIMIT ||
           fail(error, "the guests' part of the board is full, and you have had your share");
}

/* The player's entry for a score's table, if it can be read; otherwise without text. It may be the
 * better one, if the player's own scores have been lost or are kept in two places. */
static Path find_earlier(const Posting *posting, const Entries *own, const Score *score,
                         bool *is_as_good)
{
    const Path prefix = name_prefix(posting, &score->key);
    for (int i = 0; i < own->files.count; i++) {
        const Path path = path_of(posting, own->files.names[i]);
        Recording recording;
        if (strncmp(own->files.names[i], prefix.text, strlen(prefix.text)) != 0 ||
            !recording_load(&recording, path.text, &(Error){0}))
            continue;
        *is_as_good =
            results_compare(recording_last_result(&recording, 0), result_of_score(score)) <= 0;
        recording_free(&recording);
        return path;
    }
    return (Path){""};
}

static bool can_be_on_board(Posting *posting, const TableKey *key)
{
    const Game *game = game_named(key->game);
    if (!game || key->rules_version != game->rules_version || play_kind_of(key) == PLAY_IN_TOUR)
        return false;
    if (play_is_fixed(play_kind_of(key)))
        return entry_is_in_time(&posting->levels, key, time(NULL));
    return play_kind_of(key) == PLAY_TOUR || entry_find_level(&posting->levels, key);
}

/* Fails unless the run has a recording that a reader of the board would take. */
static bool load_run(Recording *recording, const Score *score, Error *error)
{
    Path path;
    if (!runs_path(&path, score->run, error) || recording_state(path.text) != RUN_ENDED ||
        !recording_load(recording, path.text, error))
        return fail(error, "its recording could not be saved");
    const bool is_whole = recording->ended && results_compare(recording_last_result(recording, 0),
                                                              result_of_score(score)) == 0;
    if (is_whole && recording->bytes.size <= ENTRY_SIZE_LIMIT &&
        recording->ticks <= ENTRY_TICK_LIMIT)
        return true;
    recording_free(recording);
    return fail(error, is_whole ? "it is longer than the board's limit of an hour"
                                : "its recording could not be saved");
}

static bool post(Posting *posting, const Score *score, const Buffer *bytes, Error *error)
{
    if (!make_folder(posting, error))
        return false;
    Entries own = clean_and_measure(posting, posting->prefix.text);
    bool is_beaten = false;
    const Path earlier = find_earlier(posting, &own, score, &is_beaten);
    const bool is_done = is_beaten || ((earlier.text[0] || check_room(posting, &own, error)) &&
                                       hall_write(path_of_run(posting, score).text, bytes, error));
    if (is_done && !is_beaten && earlier.text[0])
        file_remove(earlier.text);
    folder_free(&own.files);
    return is_done;
}

/* Returns false only on a failure to write. A table with no run that can be posted is no failure.
 */
static bool post_best(Posting *posting, const ScoreTable *table, Error *error)
{
    for (int i = 0; i < table->count; i++) {
        const Score *score = &table->top[i];
        Recording recording;
        if (is_posted(posting, score) || !can_be_on_board(posting, &score->key))
            return true;
        if (!load_run(&recording, score, &(Error){0}))
            continue;
        const bool is_done = post(posting, score, &recording.bytes, error);
        recording_free(&recording);
        return is_done;
    }
    return true;
}

/* A move keeps the time of posting, and with it the entry's place among equals. */
static bool move_entry(Posting *posting, const char *file, bool is_withdrawn, Error *error)
{
    Path away;
    if (!path_in(&away, HOME_STATE, error, WITHDRAWN_FOLDER "/%s", file) ||
        !make_folder(posting, error))
        return false;
    const Path posted = path_of(posting, file);
    return is_withdrawn ? file_move(posted.text, away.text, ENTRY_SIZE_LIMIT, error)
                        : file_move(away.text, posted.text, ENTRY_SIZE_LIMIT, error);
}

static bool move_entries(Posting *posting, Folder files, bool is_withdrawn, Error *error)
{
    bool is_done = true;
    for (int i = 0; i < files.count; i++)
        if (belongs_to_player(posting, files.names[i]) &&
            !move_entry(posting, files.names[i], is_withdrawn, error))
            is_done = false;
    folder_free(&files);
    return is_done;
}

bool posting_update(const Scores *scores, const char *name, Error *error)
{
    Path path;
    if (!hall_find(&path, &(Error){0}) || !path.text[0])
        return true;
    Posting posting = begin(name);
    bool is_done = !path_in(&path, HOME_STATE, &(Error){0}, WITHDRAWN_FOLDER) ||
                   move_entries(&posting, folder_list(path.text), false, error);
    for (int i = 0; i < scores->slot_count; i++)
        if (!post_best(&posting, &scores->slots[i], error))
            is_done = false;
    entry_checker_free(&posting.levels);
    return is_done;
}

bool posting_withdraw(const char *name, Error *error)
{
    Posting posting = begin(name);
    return !posting.folder.text[0] ||
           move_entries(&posting, clean_and_measure(&posting, posting.prefix.text).files, true,
                        error);
}

bool posting_has_run(const Score *score, const char *name, Error *obstacle)
{
    Path hall;
    Recording recording;
    Posting posting = begin(name);
    const bool has_run = is_posted(&posting, score);
    obstacle->text[0] = '\0';
    if (!has_run && hall_find(&hall, &(Error){0}) && hall.text[0] &&
        can_be_on_board(&posting, &score->key) && load_run(&recording, score, obstacle))
        recording_free(&recording);
    entry_checker_free(&posting.levels);
    return has_run;
}
