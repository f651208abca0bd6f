#include "board.h"

#include "board_listing.h"
#include "board_queue.h"
#include "board_ranking.h"
#include "session/games.h"
#include "session/rules.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CLAIMS_PER_STEP = 50, STEPS_BETWEEN_RANKINGS = 4000, BYTES_PER_STEP = 16 << 10 };

/* Up to so many ranked entries, ranking is quick enough to show each row of a needed table at once.
 */
enum { QUICK_RANKING_LIMIT = 2000 };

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
    for (int i = 0; i < board->checks.key_count; i++) {
        const TableKey *key = &board->checks.keys[i];

        /* A contest's level that was not as its entries have it may be so again. */
        const bool is_doubtful = play_kind_of(key) == PLAY_CONTEST && key->fingerprint == 0;
        board->is_table_current[i] = !is_doubtful && entry_table_is_current(&board->checker, key);
    }
    entry_contests(&board->checker);
    board->scan = hall_scan_begin(board->hall.text, ENTRY_FOLDER_PREFIX, true);
    board->phase = BOARD_FINDING_FOLDERS;
}

/* Stale checks are the only proof of their medals until those have been saved. */
static void save(Board *board)
{
    if (board->checks_unsaved == 0)
        return;
    EntryChecks now = {.keys = board->checks.keys, .key_count = board->checks.key_count};
    for (const BoardEntry *entry = board->entries; entry && entry < board->entries + board->count;
         entry++) {
        board_keep_proofs(board, entry);
        if (entry->check.verdict != VERDICT_UNKNOWN && entry->check.verdict != VERDICT_POSTPONED)
            entry_checks_add(&now, &entry->check);
    }
    const bool are_medals_safe = proofs_save(&board->proofs) || !board->checks.is_stale;
    if (are_medals_safe && !board->checks.is_of_newer_format)
        entry_checks_save(&now, hash_rules());
    board->checks_unsaved = 0;
    free(now.items);
}

/* The arcade posts one entry for an author and a table, so a second one only wastes the time of
 * readers. A kiosk's folder is too large to search whole. */
static bool is_repeated(const Board *board, const BoardEntry *entry)
{
    const int index = (int)(entry - board->entries);
    const int end = int_min(entry->folder->end, index + BOARD_FILES_PER_FOLDER);
    for (int i = int_max(entry->folder->first, index - BOARD_FILES_PER_FOLDER); i < end; i++) {
        const BoardEntry *other = &board->entries[i];
        if (i != index && other->check.verdict == VERDICT_PROVEN &&
            other->check.table == entry->check.table && board_compare_authors(entry, other) == 0)
            return true;
    }
    return false;
}

static void check_a_step(Board *board, BoardEntry *entry)
{
    BoardCost *cost = entry->folder->cost;
    Buffer bytes = {0};
    const bool was_playing = board->checker.session != NULL;
    if (was_playing)
        entry_check_step(&board->checker, &board->checks, &entry->check);
    else if (hall_read(board_file(board, entry).path.text, entry->folder->uid, ENTRY_SIZE_LIMIT,
                       &bytes, &(Error){0}))
        entry_check_begin(&board->checker, bytes, entry->posted_at / NANOSECONDS_PER_SECOND,
                          &board->checks, &entry->check);
    else
        entry->check.verdict = VERDICT_POSTPONED;
    cost->steps += 1 + bytes.size / BYTES_PER_STEP;
    board->steps_unranked++;
    board->checked_entry = board->checker.session ? entry : NULL;
    if (board->checked_entry)
        return;
    board->checks_unsaved++;
    board_note_check(board, entry);
    if (was_playing && (entry->check.verdict == VERDICT_REFUSED || is_repeated(board, entry)))
        cost->waste += 1 + board->checker.ticks_played / SECONDS(60);
}

static void rank(Board *board)
{
    for (BoardEntry *entry = board->entries; entry && entry < board->entries + board->count;
         entry++) {
        const SeatResult result = entry->check.result;
        if (entry->check.verdict == VERDICT_PROVEN) {
            entry->has_checked_result = true;
            entry->has_checked_medal = result.medal != MEDAL_NONE;
        } else if (entry->check.verdict == VERDICT_OTHER_RULES) {
            const Phrase author = board_author(entry);
            const TableKey *key = board_key(board, entry);
            entry->has_checked_result =
                proofs_have(&board->proofs, proof_of_result(author.text, key, result));
            entry->has_checked_medal =
                proofs_have(&board->proofs, proof_of_medal(author.text, key, result.medal));
        }
    }
    board_rank(board);
}

/* A check may find a claim false, so the queue is made again until it comes out empty. */
static void check_some(Board *board)
{
    BoardQueue *queue = &board->queue;
    BoardEntry *entry = queue->entries[queue->next];
    if (board->checked_entry || !board_folder_is_spent(entry->folder))
        check_a_step(board, entry);
    if (board->checked_entry)
        return;
    queue->next++;
    board->is_queue_stale = queue->next == queue->count || queue->next == queue->first_count;
    if (board->is_queue_stale || board->steps_unranked >= STEPS_BETWEEN_RANKINGS ||
        (queue->next < queue->first_count && board->ranked_count < QUICK_RANKING_LIMIT))
        rank(board);
    if (board->checks_unsaved > QUICK_RANKING_LIMIT / 10 && queue->next > queue->first_count)
        save(board);
}

/* The arcade names an entry after its table, so that table can be checked before the other claims
 * are read. One of any other name is found with those. */
static void read_claims_of_needed_table(Board *board)
{
    const Path stem = entry_file_stem(&board->need.table);
    for (int read = 0; board->names_searched < board->count && read < CLAIMS_PER_STEP;) {
        BoardEntry *entry = &board->entries[board->names_searched++];
        if (board->need.rows > 0 && entry->claim.state == CLAIM_UNREAD &&
            strstr(entry->name, stem.text)) {
            board_read_claim(board, entry);
            read++;
        }
    }
}

static void read_other_claims(Board *board)
{
    for (int read = 0; board->claims_read < board->count && read < CLAIMS_PER_STEP;) {
        BoardEntry *entry = &board->entries[board->claims_read++];
        read += entry->claim.state == CLAIM_UNREAD ? 1 : 0;
        board_read_claim(board, entry);
    }
    board->is_queue_stale = board->claims_read == board->count;
}

static void begin_checking(Board *board)
{
    for (int i = 0; i < board->count; i++)
        if (board->entries[i].check.verdict != VERDICT_UNKNOWN)
            board_note_check(board, &board->entries[i]);
    proofs_save(&board->proofs);
    rank(board);
    board->is_queue_stale = true;
    board->phase = BOARD_CHECKING;
}

void board_step(Board *board)
{
    if (board->phase == BOARD_UNREAD) {
        begin(board);
    } else if (board->phase < BOARD_CHECKING) {
        if (board_list_some(board))
            begin_checking(board);
    } else if (board->names_searched < board->count) {
        read_claims_of_needed_table(board);
    } else if (board->is_queue_stale) {
        board_make_queue(board);
        board->is_queue_stale = false;
    } else if (board->queue.next < board->queue.count) {
        check_some(board);
    } else if (board->claims_read < board->count) {
        read_other_claims(board);
    } else {
        if (board->steps_unranked > 0)
            rank(board);
        save(board);
        board->phase = BOARD_COMPLETE;
    }
}

static bool is_same_need(const BoardNeed *a, const BoardNeed *b)
{
    return table_keys_compare(&a->table, &b->table) == 0 && a->rows == b->rows &&
           a->kind == b->kind && a->author_count == b->author_count &&
           memcmp(a->authors, b->authors, sizeof a->authors) == 0 && a->scope == b->scope &&
           a->own == b->own && a->medal_difficulties == b->medal_difficulties;
}

void board_set_need(Board *board, const BoardNeed *need)
{
    if (is_same_need(&board->need, need))
        return;
    board->need = *need;
    entry_check_drop(&board->checker);
    board->checked_entry = NULL;
    board->names_searched = 0;
    board->is_queue_stale = true;
    if (board->phase == BOARD_COMPLETE && board->hall.text[0])
        board->phase = BOARD_CHECKING;
}

bool board_has_met(const Board *board, const BoardNeed *need)
{
    return board->phase == BOARD_COMPLETE && is_same_need(&board->need, need);
}

bool board_has_first_part(const Board *board)
{
    return board->phase == BOARD_COMPLETE ||
           (board->phase == BOARD_CHECKING && board->claims_read == board->count &&
            !board->is_queue_stale && board->queue.first_count == 0);
}

int board_count_unchecked(const Board *board, const BoardFolder *folder)
{
    int count = 0;
    for (int i = folder->first; i < folder->end && board_folder_is_spent(folder); i++)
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
    proofs_free(&board->proofs);
    free(board->is_table_current);
    for (int i = 0; i < board->count; i++)
        free(board->entries[i].name);
    for (int i = 0; i < board->folder_count; i++)
        free(board->folders[i].name);
    free(board->entries);
    free(board->folders);
    free(board->costs);
    free(board->ranking);
    free(board->queue.entries);
    *board = (Board){0};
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

bool entry_file_load(const EntryFile *file, Recording *recording, Error *error)
{
    Buffer bytes = {0};
    if (!hall_read(file->path.text, file->uid, ENTRY_SIZE_LIMIT, &bytes, error) ||
        !recording_parse(recording, bytes, error))
        return false;
    recording->is_from_another = true;
    TEXT_SET(recording->header.name, "%s", file->author.text);
    if (recording->ticks <= ENTRY_TICK_LIMIT)
        return true;
    recording_free(recording);
    return fail(error, "That entry has been changed since it was checked.");
}
