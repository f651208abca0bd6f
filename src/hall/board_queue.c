#include "board_queue.h"

#include "session/games.h"
#include "standings.h"

#include <stdlib.h>
#include <string.h>

typedef enum Urgency {
    URGENT_TABLE,
    URGENT_KIND,
    URGENT_AUTHOR,
    USUAL,
    STANDINGS,
    LEADERS,
    NOT_NEEDED
} Urgency;

/* Entries under other rules share a table, whatever their fingerprints. */
static uint64_t hash_table(const TableKey *key)
{
    const Game *game = game_named(key->game);
    Hash hash = {game && game->rules_version == key->rules_version ? key->fingerprint : 0};
    hash_text(&hash, key->game);
    hash_text(&hash, key->level);
    HASH_INTS(&hash, (int)key->difficulty, key->rules_version);
    return hash.value;
}

static Claim make_claim(const TableKey *key, SeatResult result)
{
    return (Claim){CLAIM_READ,      play_kind_of(key),
                   key->difficulty, result.medal != MEDAL_NONE && standings_count_table(key),
                   hash_table(key), result};
}

/* A guest who is renamed has their files renamed, so the file's name counts before the header's. */
static void name_guest(BoardEntry *entry)
{
    Phrase guest;
    TEXT_SET(guest.text, "%.*s", (int)strcspn(entry->name, "."), entry->name);
    if (strchr(entry->name, '.') && guest_name_is_valid(guest.text))
        TEXT_SET(entry->check.guest, "%s", guest.text);
}

void board_note_check(const Board *board, BoardEntry *entry)
{
    const bool is_listed =
        entry->check.verdict == VERDICT_PROVEN || entry->check.verdict == VERDICT_OTHER_RULES;
    entry->claim = is_listed ? make_claim(board_key(board, entry), entry->check.result)
                             : (Claim){.state = CLAIM_UNREADABLE};
    name_guest(entry);
}

void board_read_claim(Board *board, BoardEntry *entry)
{
    FileEnds ends;
    RunHeader header;
    SeatResult result;
    if (entry->claim.state != CLAIM_UNREAD)
        return;
    entry->claim.state = CLAIM_UNREADABLE;
    if (!hall_read_ends(board_file(board, entry).path.text, &ends) ||
        !recording_parse_ends((Cursor){ends.front, ends.front_size, false},
                              (Cursor){ends.tail, ends.tail_size, false}, &header, &result))
        return;
    entry->claim = make_claim(&header.key, result);
    if (guest_name_is_valid(header.name))
        TEXT_SET(entry->check.guest, "%s", header.name);
    name_guest(entry);
}

/* An entry that has a place in its table, or would have if its claim were true. */
typedef struct Candidate {
    BoardEntry *entry;
    AuthorId author;
    int row;
    Urgency urgency;
} Candidate;

static int compare_words(uint64_t one, uint64_t other)
{
    return (one > other) - (one < other);
}

/* Of an author's equal claims, one that has been checked comes first. */
static int compare_by_table(const void *a, const void *b)
{
    const BoardEntry *one = ((const Candidate *)a)->entry;
    const BoardEntry *other = ((const Candidate *)b)->entry;
    int order = compare_words(one->claim.table, other->claim.table);
    if (order == 0)
        order = results_compare(one->claim.result, other->claim.result);
    if (order == 0)
        order = int_sign(one->posted_at - other->posted_at);
    if (order == 0)
        order = (int)other->check.verdict - (int)one->check.verdict;
    return order != 0 ? order : strcmp(board_author(one).text, board_author(other).text);
}

static int compare_by_author(const void *a, const void *b)
{
    const int order = compare_words(((const Candidate *)a)->author, ((const Candidate *)b)->author);
    return order != 0 ? order : compare_by_table(a, b);
}

static int compare_by_urgency(const void *a, const void *b)
{
    const Candidate *one = a;
    const Candidate *other = b;
    int order = (int)one->urgency - (int)other->urgency;
    if (order == 0)
        order = one->row - other->row;
    return order != 0 ? order : int_sign(one->entry - other->entry);
}

static bool can_be_checked(const BoardEntry *entry)
{
    return entry->check.verdict == VERDICT_UNKNOWN && !board_folder_is_spent(entry->folder);
}

/* Each author's best claim in each table, by author. A contest keeps them all, as a better one may
 * have been posted too late. Returns how many there are. */
static int list_candidates(Board *board, Candidate *candidates)
{
    const bool has_all_claims = board->claims_read == board->count;
    const uint64_t needed = hash_table(&board->need.table);
    int count = 0;
    for (BoardEntry *entry = board->entries; entry && entry < board->entries + board->count;
         entry++)
        if (entry->claim.state == CLAIM_READ && (has_all_claims || entry->claim.table == needed) &&
            (entry->check.verdict != VERDICT_UNKNOWN || can_be_checked(entry)))
            candidates[count++] = (Candidate){entry, board_author_id(entry), .urgency = NOT_NEEDED};
    qsort(candidates, (size_t)count, sizeof *candidates, compare_by_author);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (kept == 0 || candidates[i].author != candidates[kept - 1].author ||
            candidates[i].entry->claim.kind == PLAY_CONTEST ||
            candidates[i].entry->claim.table != candidates[kept - 1].entry->claim.table)
            candidates[kept++] = candidates[i];
    return kept;
}

static void raise_urgency(Candidate *candidate, Urgency urgency)
{
    if (urgency < candidate->urgency)
        candidate->urgency = urgency;
}

/* A claim can only overstate an author's medals. So once the authors who claim the most have been
 * checked, and still do, nobody else can be ahead of them. */
static void need_leaders(Candidate *by_author, int count, Difficulty difficulty)
{
    Standing leaders[STANDING_LIMIT];
    int leader_count = 0;
    for (int first = 0, end = 0; first < count; first = end) {
        Standing standing = {.id = by_author[first].author};
        for (; end < count && by_author[end].author == standing.id; end++) {
            const BoardEntry *entry = by_author[end].entry;
            if (entry->claim.gives_medal && entry->claim.difficulty == difficulty &&
                (entry->check.verdict != VERDICT_OTHER_RULES || entry->has_checked_medal))
                standing.medals[entry->claim.result.medal]++;
        }
        leader_count = standings_insert(leaders, leader_count, &standing);
    }
    for (Candidate *each = by_author; each < by_author + count; each++)
        for (int i = 0; i < leader_count; i++)
            if (each->author == leaders[i].id && each->entry->claim.gives_medal)
                raise_urgency(each, LEADERS);
}

static Urgency urgency_of_row(const BoardNeed *need, const Candidate *candidate)
{
    const PlayKind kind = candidate->entry->claim.kind;
    const bool counts_in_standings =
        kind == PLAY_CONTEST || (kind == PLAY_DAILY && candidate->row < TABLE_SIZE);
    if (counts_in_standings && kind == need->kind)
        return URGENT_KIND;
    if (need->scope == SCOPE_NO_MORE)
        return NOT_NEEDED;
    if (candidate->author == need->own ||
        candidate->row < (need->scope == SCOPE_TOP_TENS ? TABLE_SIZE : 1))
        return USUAL;
    return counts_in_standings ? STANDINGS : NOT_NEEDED;
}

/* `need` is a copy, to which the authors of the last rows that are needed are added. */
static void need_rows_and_authors(Candidate *by_table, int count, BoardNeed need)
{
    const uint64_t needed = hash_table(&need.table);
    for (Candidate *each = by_table; each < by_table + count; each++) {
        each->row = each > by_table && each[-1].entry->claim.table == each->entry->claim.table
                        ? each[-1].row + 1
                        : 0;
        raise_urgency(each, urgency_of_row(&need, each));
        if (each->entry->claim.table != needed || each->row >= need.rows)
            continue;
        raise_urgency(each, URGENT_TABLE);
        if (each->row >= need.rows - 2 * TABLE_SIZE && need.author_count < NEEDED_AUTHOR_LIMIT)
            need.authors[need.author_count++] = each->author;
    }
    for (Candidate *each = by_table; each < by_table + count; each++)
        for (int i = 0; i < need.author_count && each->entry->claim.gives_medal; i++)
            if (each->author == need.authors[i])
                raise_urgency(each, URGENT_AUTHOR);
}

void board_make_queue(Board *board)
{
    const BoardNeed *need = &board->need;
    const bool has_all_claims = board->claims_read == board->count;
    Candidate *candidates = allocate(board->count + 1, sizeof *candidates);
    int count = list_candidates(board, candidates);
    for (Difficulty each = 0; each <= DIFFICULTY_HARD && need->scope != SCOPE_NO_MORE; each++)
        if (has_all_claims && (each == DIFFICULTY_NORMAL || need->medal_difficulties >> each & 1))
            need_leaders(candidates, count, each);
    qsort(candidates, (size_t)count, sizeof *candidates, compare_by_table);
    need_rows_and_authors(candidates, count, *need);

    /* Only checking can tell what these are. */
    for (BoardEntry *entry = board->entries; entry && entry < board->entries + board->count;
         entry++)
        if (has_all_claims && entry->claim.state == CLAIM_UNREADABLE)
            candidates[count++] = (Candidate){entry, .urgency = USUAL};

    int needed = 0;
    for (int i = 0; i < count; i++)
        if (candidates[i].urgency != NOT_NEEDED && can_be_checked(candidates[i].entry))
            candidates[needed++] = candidates[i];
    qsort(candidates, (size_t)needed, sizeof *candidates, compare_by_urgency);
    free(board->queue.entries);
    board->queue = (BoardQueue){allocate(needed + 1, sizeof(BoardEntry *)), .count = needed};
    for (int i = 0; i < needed; i++) {
        board->queue.entries[i] = candidates[i].entry;
        if (candidates[i].urgency <= URGENT_KIND)
            board->queue.first_count++;
    }
    free(candidates);
}
