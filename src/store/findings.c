#include "findings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define FINDINGS_FILE "findings.txt"
#define FINDINGS_NAME "arcade-findings "
#define FINDINGS_LABEL FINDINGS_NAME "1 "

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

void findings_add(Findings *findings, const Finding *finding)
{
    findings->items =
        reserve(findings->items, &findings->capacity, findings->count + 1, sizeof *finding);
    findings->items[findings->count++] = *finding;
}

static int append_key(Findings *findings, const TableKey *key)
{
    findings->keys =
        reserve(findings->keys, &findings->key_capacity, findings->key_count + 1, sizeof *key);
    findings->keys[findings->key_count] = *key;
    return findings->key_count++;
}

int findings_find_table(const Findings *findings, const TableKey *key)
{
    for (int i = 0; i < findings->key_count; i++)
        if (findings->keys[i].fingerprint == key->fingerprint &&
            table_keys_compare(&findings->keys[i], key) == 0)
            return i;
    return -1;
}

int findings_add_table(Findings *findings, const TableKey *key)
{
    const int index = findings_find_table(findings, key);
    return index >= 0 ? index : append_key(findings, key);
}

/* Returns the text that follows the numbers. */
static char *read_numbers(char *text, uint64_t *numbers, int count)
{
    for (int i = 0; i < count; i++)
        numbers[i] = strtoull(text, &text, 10);
    return text + strspn(text, " ");
}

static void read_key(Findings *findings, char *text)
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
    append_key(findings, &key);
}

static void read_finding(Findings *findings, char *text)
{
    uint64_t numbers[E_NUMBER_COUNT];
    const char *guest = read_numbers(text, numbers, E_NUMBER_COUNT);
    if (numbers[E_VERDICT] > VERDICT_OTHER_RULES ||
        (numbers[E_VERDICT] != VERDICT_REFUSED &&
         numbers[E_TABLE] >= (uint64_t)findings->key_count) ||
        numbers[E_OUTCOME] > OUTCOME_LOST || numbers[E_MEDAL] > MEDAL_GOLD ||
        (guest[0] && !guest_name_is_valid(guest)))
        return;
    Finding finding = {
        .inode = numbers[E_INODE],
        .changed_at = (int64_t)(numbers[E_CHANGED_AT] & INT64_MAX),
        .verdict = (Verdict)numbers[E_VERDICT],
        .table = (int)(numbers[E_TABLE] & INT32_MAX),
        .result = {.score = (int)(numbers[E_SCORE] & INT32_MAX),
                   .time = (int)(numbers[E_TIME] & INT32_MAX),
                   .outcome = (Outcome)numbers[E_OUTCOME],
                   .medal = (Medal)numbers[E_MEDAL]},
    };
    memcpy(finding.guest, guest, strlen(guest) + 1);
    findings_add(findings, &finding);
}

static int compare_findings(const void *a, const void *b)
{
    const Finding *one = a;
    const Finding *other = b;
    if (one->inode != other->inode)
        return one->inode < other->inode ? -1 : 1;
    return int_sign(one->changed_at - other->changed_at);
}

void findings_parse(Findings *findings, char *text, size_t size, uint64_t rules)
{
    LineReader reader = lines_begin(text, size);
    Line line;
    if (!lines_next(&reader, &line))
        return;
    if (strncmp(line.text, FINDINGS_LABEL, strlen(FINDINGS_LABEL)) != 0) {
        findings->is_of_newer_format =
            strncmp(line.text, FINDINGS_NAME, strlen(FINDINGS_NAME)) == 0;
        return;
    }
    findings->is_stale = strtoull(line.text + strlen(FINDINGS_LABEL), NULL, 16) != rules;
    while (lines_next(&reader, &line))
        if (line.text[0] == 'T')
            read_key(findings, line.text + 1);
        else if (line.text[0] == 'E')
            read_finding(findings, line.text + 1);
    if (findings->count > 0)
        qsort(findings->items, (size_t)findings->count, sizeof(Finding), compare_findings);
}

void findings_load(Findings *findings, uint64_t rules)
{
    Path path;
    Buffer text = {0};
    Error ignored;
    if (path_in(&path, HOME_CACHE, &ignored, FINDINGS_FILE) &&
        file_read(path.text, FILE_SIZE_LIMIT, &text, &ignored))
        findings_parse(findings, (char *)text.bytes, (size_t)text.size, rules);
    buffer_free(&text);
}

/* A failure is not reported, as it costs only the time to check the entries again. */
void findings_save(const Findings *findings, uint64_t rules)
{
    Path path;
    Buffer text = {0};
    Error ignored;
    buffer_format(&text, FINDINGS_LABEL "%016" PRIx64 "\n", rules);

    /* For each key, its place among those written so far, from 1; 0 until it is written. */
    int *numbers = allocate(findings->key_count, sizeof *numbers);
    int written = 0;
    for (int i = 0; i < findings->count; i++) {
        const Finding *each = &findings->items[i];
        if (each->verdict != VERDICT_REFUSED && numbers[each->table] == 0) {
            const TableKey *key = &findings->keys[each->table];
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
    if (path_in(&path, HOME_CACHE, &ignored, FINDINGS_FILE))
        file_replace(path.text, &text, FLUSH_LATER, &ignored);
    buffer_free(&text);
}

void findings_free(Findings *findings)
{
    free(findings->keys);
    free(findings->items);
    *findings = (Findings){0};
}

const Finding *findings_find(const Findings *findings, uint64_t inode, int64_t changed_at)
{
    const Finding wanted = {.inode = inode, .changed_at = changed_at};
    return findings->count > 0 ? bsearch(&wanted, findings->items, (size_t)findings->count,
                                         sizeof wanted, compare_findings)
                               : NULL;
}
