#include "board.h"

#include "board_ranking.h"
#include "session/games.h"
#include "session/rules.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NAMES_PER_STEP = 500, STEPS_BETWEEN_RANKINGS = 4000, BYTES_PER_STEP = 16 << 10 };
enum { HUNDREDTHS_PER_MINUTE = 6000 };

static uint64_t hash_rules(void)
{
    Hash hash = {0};
    for (int i = 0; i < game_count; i++) {
        HASH_INTS(&hash, game_at(i)->rules_version, game_at(i)->hash_version);
        hash_word(&hash, rules_hash_of_files(game_at(i)));
    }
    return hash.value;
}

static void begin(Board *board)
{
    board->phase = BOARD_COMPLETE;
    if (!hall_find(&board->hall, &board->trouble))
        board->hall.text[0] = '\0';
    if (!board->hall.text[0])
        return;
    entry_checks_load(&board->checks, hash_rules());
    board->is_table_current = allocate(board->checks.key_count + 1, sizeof(bool));
    for (int i = 0; i < board->checks.key_count; i++)
        board->is_table_current[i] =
            entry_table_is_current(&board->checker, &board->checks.keys[i]);
    board->scan = hall_scan_begin(board->hall.text, ENTRY_FOLDER_PREFIX, true);
    board->phase = BOARD_FINDING_FOLDERS;
}

static int compare_folders(const void *a, const void *b)
{
    return int_sign((int64_t)((const BoardFolder *)a)->uid - ((const BoardFolder *)b)->uid);
}

static void drop_surplus_folders(Board *board)
{
    BoardFolder *folders = board->folders;
    int kept = 0;
    if (board->folder_count > 0)
        qsort(folders, (size_t)board->folder_count, sizeof *folders, compare_folders);
    for (int first = 0, end = 0; first < board->folder_count; first = end) {
        while (end < board->folder_count && folders[end].uid == folders[first].uid)
            end++;
        for (int i = first; i < end; i++)
            if (end - first <= BOARD_FOLDERS_PER_USER)
                folders[kept++] = folders[i];
            else
                free(folders[i].name);
    }
    board->folder_count = kept;
}

static void share_costs(Board *board)
{
    BoardFolder *folders = board->folders;
    board->costs = allocate(board->folder_count, sizeof(BoardCost));
    for (int i = 0; i < board->folder_count; i++)
        folders[i].cost =
            i > 0 && folders[i].uid == folders[i - 1].uid ? folders[i - 1].cost : &board->costs[i];
}

static void find_folders(Board *board)
{
    HallFile file;
    for (int i = 0; i < NAMES_PER_STEP; i++)
        if (hall_scan_next(&board->scan, &file)) {
            board->folders = reserve(board->folders, &board->folder_capacity,
                                     board->folder_count + 1, sizeof(BoardFolder));
            board->folders[board->folder_count++] =
                (BoardFolder){.name = duplicate(file.name, strlen(file.name)), .uid = file.uid};
        }
    if (board->scan.directory)
        return;
    drop_surplus_folders(board);
    share_costs(board);
    board->phase = BOARD_LISTING;
}

static void remember_medal(Board *board, const BoardEntry *entry)
{
    if (entry->check.verdict == VERDICT_PROVEN && entry->check.result.medal != MEDAL_NONE)
        checked_medals_add(&board->checked_medals, board_author(entry).text,
                           board_key(board, entry), entry->check.result.medal);
}

/* What was found before is used only where a new reader would find the same. */
static void add_entry(Board *board, const BoardFolder *folder, const HallFile *file)
{
    const EntryCheck unknown = {.inode = file->inode, .changed_at = file->changed_at};
    const EntryCheck *known = entry_checks_find(&board->checks, file->inode, file->changed_at);
    board->entries =
        reserve(board->entries, &board->capacity, board->count + 1, sizeof(BoardEntry));
    BoardEntry *entry = &board->entries[board->count++];
    *entry = (BoardEntry){duplicate(file->name, strlen(file->name)), folder, file->written_at,
                          .check = known ? *known : unknown};
    if (board->checks.is_stale)
        remember_medal(board, entry);
    if (board->checks.is_stale ||
        (entry->check.verdict == VERDICT_PROVEN && !board->is_table_current[entry->check.table]))
        entry->check = unknown;
}

static void begin_folder(Board *board, BoardFolder *folder)
{
    Path path;
    TEXT_SET(path.text, "%s/%s", board->hall.text, folder->name);
    TEXT_SET(folder->account, "%s", account_name(folder->uid).text);
    folder->is_kiosk = hall_is_kiosk(board->hall.text, folder->uid, folder->account);
    folder->first = folder->next = board->count;
    board->scan = hall_scan_begin(path.text, "", false);
}

/* The scan also meets "." and "..". */
static bool is_flooded(const BoardFolder *folder)
{
    return folder->files > BOARD_FILES_PER_FOLDER + 2 ||
           folder->guest_files > KNOWN_GUEST_LIMIT * BOARD_FILES_PER_GUEST;
}

static void end_folder(Board *board, BoardFolder *folder)
{
    while (is_flooded(folder) && board->count > folder->first)
        free(board->entries[--board->count].name);
    hall_scan_end(&board->scan);
    folder->end = board->count;
    for (int i = folder->first; i < folder->end; i++) {
        const EntryCheck *check = &board->entries[i].check;
        if (check->verdict == VERDICT_UNKNOWN)
            board->checks_left++;
        if (check->verdict == VERDICT_REFUSED)
            folder->cost->waste += check->result.time / HUNDREDTHS_PER_MINUTE;
    }
    board->folders_listed++;
}

static void list_some(Board *board, BoardFolder *folder)
{
    if (!board->scan.directory)
        begin_folder(board, folder);
    for (int i = 0; i < NAMES_PER_STEP && board->scan.directory; i++) {
        HallFile file;
        const bool is_file = hall_scan_next(&board->scan, &file);
        if (is_file && folder->is_kiosk && file.name[0] == GUEST_MARK)
            folder->guest_files++;
        else if (board->scan.directory)
            folder->files++;
        if (is_file && file.uid == folder->uid && file.size <= ENTRY_SIZE_LIMIT)
            add_entry(board, folder, &file);
    }
    if (!board->scan.directory || is_flooded(folder))
        end_folder(board, folder);
}

/* Stale checks are the only proof of their medals until those have been saved. */
static void save(Board *board)
{
    if (board->checks_unsaved == 0)
        return;
    EntryChecks now = {.keys = board->checks.keys, .key_count = board->checks.key_count};
    for (const BoardEntry *entry = board->entries; entry < board->entries + board->count; entry++) {
        remember_medal(board, entry);
        if (entry->check.verdict != VERDICT_UNKNOWN && entry->check.verdict != VERDICT_POSTPONED)
            entry_checks_add(&now, &entry->check);
    }
    const bool are_medals_safe =
        checked_medals_save(&board->checked_medals) || !board->checks.is_stale;
    if (are_medals_safe && !board->checks.is_of_newer_format)
        entry_checks_save(&now, hash_rules());
    board->checks_unsaved = 0;
    free(now.items);
}

/* A folder of the user who has cost the least so far, so that no user's entries all come first. */
static BoardFolder *choose_folder(Board *board)
{
    BoardFolder *chosen = NULL;
    for (int i = 0; i < board->folder_count; i++) {
        BoardFolder *each = &board->folders[i];
        while (each->next < each->end &&
               board->entries[each->next].check.verdict != VERDICT_UNKNOWN)
            each->next++;
        if (each->next < each->end && each->cost->waste < BOARD_WASTE_LIMIT &&
            (each->is_kiosk || each->cost->steps < BOARD_STEP_LIMIT) &&
            (!chosen || each->cost->steps < chosen->cost->steps))
            chosen = each;
    }
    return chosen;
}

static bool read_entry(const Board *board, const BoardEntry *entry, Buffer *bytes, Error *error)
{
    Path path;
    TEXT_SET(path.text, "%s/%s/%s", board->hall.text, entry->folder->name, entry->name);
    return hall_read(path.text, entry->folder->uid, ENTRY_SIZE_LIMIT, bytes, error);
}

/* The arcade posts one entry for an author and a table, so a second one only wastes the time of
 * readers. A kiosk's folder is too large to search whole. */
static bool is_repeated(const Board *board, const BoardEntry *entry)
{
    const int first =
        int_max(entry->folder->first, (int)(entry - board->entries) - BOARD_FILES_PER_FOLDER);
    for (const BoardEntry *other = board->entries + first; other < entry; other++)
        if (other->check.verdict == VERDICT_PROVEN && other->check.table == entry->check.table &&
            board_compare_authors(entry, other) == 0)
            return true;
    return false;
}

static void check_a_step(Board *board, BoardFolder *folder)
{
    BoardEntry *entry = &board->entries[folder->next];
    Buffer bytes = {0};
    const bool was_playing = board->checker.session != NULL;
    if (was_playing)
        entry_check_step(&board->checker, &board->checks, &entry->check);
    else if (read_entry(board, entry, &bytes, &(Error){0}))
        entry_check_begin(&board->checker, bytes, entry->posted_at / NANOSECONDS_PER_SECOND,
                          &board->checks, &entry->check);
    else
        entry->check.verdict = VERDICT_POSTPONED;
    folder->cost->steps += 1 + bytes.size / BYTES_PER_STEP;
    board->checked_folder = board->checker.session ? folder : NULL;
    if (board->checked_folder)
        return;
    board->checks_left--;
    board->checks_unsaved++;
    if (was_playing && (entry->check.verdict == VERDICT_REFUSED || is_repeated(board, entry)))
        folder->cost->waste += 1 + board->checker.ticks_played / SECONDS(60);
}

static void rank(Board *board)
{
    for (int i = 0; i < board->count; i++) {
        BoardEntry *entry = &board->entries[i];
        const EntryCheck *check = &entry->check;
        if (check->result.medal != MEDAL_NONE && !entry->has_checked_medal)
            entry->has_checked_medal =
                check->verdict == VERDICT_PROVEN ||
                (check->verdict == VERDICT_OTHER_RULES &&
                 checked_medals_have(&board->checked_medals, board_author(entry).text,
                                     board_key(board, entry), check->result.medal));
    }
    board_rank(board);
}

static void check_some(Board *board)
{
    BoardFolder *folder = board->checked_folder ? board->checked_folder : choose_folder(board);
    if (folder)
        check_a_step(board, folder);
    if (folder && ++board->steps_unranked < STEPS_BETWEEN_RANKINGS)
        return;
    if (board->steps_unranked > 0 || !board->ranking)
        rank(board);
    save(board);
    if (folder)
        return;
    entry_checker_free(&board->checker);
    board->phase = BOARD_COMPLETE;
}

void board_step(Board *board)
{
    if (board->phase == BOARD_UNREAD) {
        begin(board);
    } else if (board->phase == BOARD_FINDING_FOLDERS) {
        find_folders(board);
    } else if (board->phase == BOARD_LISTING && board->folders_listed < board->folder_count) {
        list_some(board, &board->folders[board->folders_listed]);
    } else if (board->phase == BOARD_LISTING) {
        checked_medals_save(&board->checked_medals);
        rank(board);
        board->phase = BOARD_CHECKING;
    } else if (board->phase == BOARD_CHECKING) {
        check_some(board);
    }
}

int board_count_unchecked(const Board *board, const BoardFolder *folder)
{
    int count = 0;
    for (int i = folder->next; i < folder->end; i++)
        if (board->entries[i].check.verdict == VERDICT_UNKNOWN)
            count++;
    return count;
}

void board_free(Board *board)
{
    save(board);
    hall_scan_end(&board->scan);
    entry_checker_free(&board->checker);
    entry_checks_free(&board->checks);
    checked_medals_free(&board->checked_medals);
    free(board->is_table_current);
    for (int i = 0; i < board->count; i++)
        free(board->entries[i].name);
    for (int i = 0; i < board->folder_count; i++)
        free(board->folders[i].name);
    free(board->entries);
    free(board->folders);
    free(board->costs);
    free(board->ranking);
    *board = (Board){0};
}

const TableKey *board_key(const Board *board, const BoardEntry *entry)
{
    return &board->checks.keys[entry->check.table];
}

bool board_is_own(const BoardEntry *entry, const char *name)
{
    return strcmp(entry->check.guest, guest_name_is_valid(name) ? name : "") == 0 &&
           entry->folder->uid == geteuid();
}

Score board_score(const Board *board, const BoardEntry *entry)
{
    Score score = score_of_result(board_key(board, entry), entry->check.result);
    TEXT_SET(score.name, "%s", board_author(entry).text);
    TEXT_SET(score.date, "%s",
             daily_date((int)(entry->posted_at / NANOSECONDS_PER_SECOND / SECONDS_PER_DAY)).text);
    return score;
}

bool board_load_recording(const Board *board, const BoardEntry *entry, Recording *recording,
                          Error *error)
{
    Buffer bytes = {0};
    if (!read_entry(board, entry, &bytes, error) || !recording_parse(recording, bytes, error))
        return false;
    recording->is_from_another = true;
    TEXT_SET(recording->header.name, "%s", board_author(entry).text);
    if (recording->ticks <= ENTRY_TICK_LIMIT)
        return true;
    recording_free(recording);
    return fail(error, "That entry has been changed since it was checked.");
}
