#include "entry_checks.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define CHECKS_FILE "findings.txt"
#define CHECKS_NAME "arcade-findings "
#define CHECKS_LABEL CHECKS_NAME "1 "

enum { FILE_SIZE_LIMIT = 64 << 20 };

/* The numbers of a T line and of an E line, in order. */
enum { T_FINGERPRINT, T_DIFFICULTY, T_RULES, T_NUMBER_COUNT };
enum {
    E_INODE,
    E_CHANGED_AT,
    E_VERDICT,
    E_TABLE,
    E_SCORE,
    E_TIME,
    E_OUTCOME,
    E_MEDAL,
    E_NUMBER_COUNT
};

void entry_checks_add(EntryChecks *checks, const EntryCheck *check)
{
    checks->items = reserve(checks->items, &checks->capacity, checks->count + 1, sizeof *check);
    checks->items[checks->count++] = *check;
}

static int append_key(EntryChecks *checks, const TableKey *key)
{
    checks->keys = reserve(checks->keys, &checks->key_capacity, checks->key_count + 1, sizeof *key);
    checks->keys[checks->key_count] = *key;
    return checks->key_count++;
}

int entry_checks_find_table(const EntryChecks *checks, const TableKey *key)
{
    for (int i = 0; i < checks->key_count; i++)
        if (checks->keys[i].fingerprint == key->fingerprint &&
            table_keys_compare(&checks->keys[i], key) == 0)
            return i;
    return -1;
}

int entry_checks_add_table(EntryChecks *checks, const TableKey *key)
{
    const int index = entry_checks_find_table(checks, key);
    return index >= 0 ? index : append_key(checks, key);
}

/* Returns the text that follows the numbers. */
static char *read_numbers(char *text, uint64_t *numbers, int count)
{
    for (int i = 0; i < count; i++)
        numbers[i] = strtoull(text, &text, 10);
    return text + strspn(text, " ");
}

static void read_key(EntryChecks *checks, char *text)
{
    uint64_t numbers[T_NUMBER_COUNT];
    const char *names = read_numbers(text, numbers, T_NUMBER_COUNT);
    const int length = (int)strcspn(names, " ");
    TableKey key = {.fingerprint = (uint32_t)numbers[T_FINGERPRINT],
                    .difficulty = (Difficulty)(numbers[T_DIFFICULTY] % (DIFFICULTY_HARD + 1)),
                    .rules_version = (int)(numbers[T_RULES] & INT32_MAX)};
    TEXT_SET(key.game, "%.*s", length, names);
    if (names[length] == ' ')
        TEXT_SET(key.level, "%s", names + length + 1);
    text_clean(key.game);
    text_clean(key.level);
    append_key(checks, &key);
}

static void read_check(EntryChecks *checks, char *text)
{
    uint64_t numbers[E_NUMBER_COUNT];
    const char *guest = read_numbers(text, numbers, E_NUMBER_COUNT);
    if (numbers[E_VERDICT] > VERDICT_OTHER_RULES ||
        (numbers[E_VERDICT] != VERDICT_REFUSED &&
         numbers[E_TABLE] >= (uint64_t)checks->key_count) ||
        numbers[E_OUTCOME] > OUTCOME_LOST || numbers[E_MEDAL] > MEDAL_GOLD ||
        (guest[0] && !guest_name_is_valid(guest)))
        return;
    EntryCheck check = {
        .inode = numbers[E_INODE],
        .changed_at = (int64_t)(numbers[E_CHANGED_AT] & INT64_MAX),
        .verdict = (Verdict)numbers[E_VERDICT],
        .table = (int)(numbers[E_TABLE] & INT32_MAX),
        .result = {.score = (int)(numbers[E_SCORE] & INT32_MAX),
                   .time = (int)(numbers[E_TIME] & INT32_MAX),
                   .outcome = (Outcome)numbers[E_OUTCOME],
                   .medal = (Medal)numbers[E_MEDAL]},
    };
    memcpy(check.guest, guest, strlen(guest) + 1);
    entry_checks_add(checks, &check);
}

static int compare_checks(const void *a, const void *b)
{
    const EntryCheck *one = a;
    const EntryCheck *other = b;
    if (one->inode != other->inode)
        return one->inode < other->inode ? -1 : 1;
    return int_sign(one->changed_at - other->changed_at);
}

void entry_checks_parse(EntryChecks *checks, char *text, size_t size, uint64_t rules)
{
    LineReader reader = lines_begin(text, size);
    Line line;
    if (!lines_next(&reader, &line))
        return;
    if (strncmp(line.text, CHECKS_LABEL, strlen(CHECKS_LABEL)) != 0) {
        checks->is_of_newer_format = strncmp(line.text, CHECKS_NAME, strlen(CHECKS_NAME)) == 0;
        return;
    }
    checks->is_stale = strtoull(line.text + strlen(CHECKS_LABEL), NULL, 16) != rules;
    while (lines_next(&reader, &line))
        if (line.text[0] == 'T')
            read_key(checks, line.text + 1);
        else if (line.text[0] == 'E')
            read_check(checks, line.text + 1);
    if (checks->count > 0)
        qsort(checks->items, (size_t)checks->count, sizeof(EntryCheck), compare_checks);
}

void entry_checks_load(EntryChecks *checks, uint64_t rules)
{
    Path path;
    Buffer text = {0};
    Error ignored;
    if (path_in(&path, HOME_CACHE, &ignored, CHECKS_FILE) &&
        file_read(path.text, FILE_SIZE_LIMIT, &text, &ignored))
        entry_checks_parse(checks, (char *)text.bytes, (size_t)text.size, rules);
    buffer_free(&text);
}

/* A failure is not reported, as it costs only the time to check the entries again. */
void entry_checks_save(const EntryChecks *checks, uint64_t rules)
{
    Path path;
    Buffer text = {0};
    Error ignored;
    buffer_format(&text, CHECKS_LABEL "%016" PRIx64 "\n", rules);

    /* For each key, its place among those written so far, from 1; 0 until it is written. */
    int *numbers = allocate(checks->key_count, sizeof *numbers);
    int written = 0;
    for (int i = 0; i < checks->count; i++) {
        const EntryCheck *each = &checks->items[i];
        if (each->verdict != VERDICT_REFUSED && numbers[each->table] == 0) {
            const TableKey *key = &checks->keys[each->table];
            buffer_format(&text, "T %" PRIu32 " %d %d %s %s\n", key->fingerprint,
                          (int)key->difficulty, key->rules_version, key->game, key->level);
            numbers[each->table] = ++written;
        }
        buffer_format(&text, "E %" PRIu64 " %" PRId64 " %d %d %d %d %d %d %s\n", each->inode,
                      each->changed_at, (int)each->verdict,
                      each->verdict == VERDICT_REFUSED ? 0 : numbers[each->table] - 1,
                      each->result.score, each->result.time, (int)each->result.outcome,
                      (int)each->result.medal, each->guest);
    }
    free(numbers);
    if (path_in(&path, HOME_CACHE, &ignored, CHECKS_FILE))
        file_replace(path.text, &text, FLUSH_LATER, &ignored);
    buffer_free(&text);
}

void entry_checks_free(EntryChecks *checks)
{
    free(checks->keys);
    free(checks->items);
    *checks = (EntryChecks){0};
}

const EntryCheck *entry_checks_find(const EntryChecks *checks, uint64_t inode, int64_t changed_at)
{
    const EntryCheck wanted = {.inode = inode, .changed_at = changed_at};
    return checks->count > 0 ? bsearch(&wanted, checks->items, (size_t)checks->count, sizeof wanted,
                                       compare_checks)
                             : NULL;
}
