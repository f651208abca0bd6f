#include "board_listing.h"

#include <stdlib.h>
#include <string.h>

enum { NAMES_PER_STEP = 500, HUNDREDTHS_PER_MINUTE = 6000 };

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

void board_keep_proofs(Board *board, const BoardEntry *entry)
{
    if (entry->check.verdict != VERDICT_PROVEN)
        return;
    const TableKey *key = board_key(board, entry);
    const SeatResult result = entry->check.result;
    if (play_is_fixed(play_kind_of(key)))
        proofs_add(&board->proofs, proof_of_result(board_author(entry).text, key, result));
    else if (result.medal != MEDAL_NONE)
        proofs_add(&board->proofs, proof_of_medal(board_author(entry).text, key, result.medal));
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
        board_keep_proofs(board, entry);
    if (board->checks.is_stale ||
        (entry->check.verdict >= VERDICT_PROVEN && !board->is_table_current[entry->check.table]))
        entry->check = unknown;
}

static void begin_folder(Board *board, BoardFolder *folder)
{
    Path path;
    TEXT_SET(path.text, "%s/%s", board->hall.text, folder->name);
    TEXT_SET(folder->account, "%s", account_name(folder->uid).text);
    folder->is_kiosk = hall_is_kiosk(board->hall.text, folder->uid, folder->account);
    folder->first = board->count;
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

bool board_list_some(Board *board)
{
    if (board->phase == BOARD_FINDING_FOLDERS)
        find_folders(board);
    else if (board->folders_listed < board->folder_count)
        list_some(board, &board->folders[board->folders_listed]);
    return board->phase == BOARD_LISTING && board->folders_listed == board->folder_count;
}
