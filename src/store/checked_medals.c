#include "checked_medals.h"

#include "labelled_file.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#define MEDALS_FILE "checked-medals.txt"
#define MEDALS_LABEL "arcade-checked-medals "

enum { MEDALS_VERSION = 1 };

static uint64_t hash_medal(const char *author, const TableKey *key, Medal medal)
{
    Hash hash = {0};
    hash_text(&hash, author);
    hash_text(&hash, key->game);
    hash_text(&hash, key->level);
    HASH_INTS(&hash, (int)key->difficulty, key->rules_version, (int)medal);
    return hash.value;
}

static int compare_hashes(const void *a, const void *b)
{
    const uint64_t one = *(const uint64_t *)a;
    const uint64_t other = *(const uint64_t *)b;
    return (one > other) - (one < other);
}

static void append(CheckedMedals *medals, uint64_t hash)
{
    medals->hashes = reserve(medals->hashes, &medals->capacity, medals->count + 1, sizeof hash);
    medals->hashes[medals->count++] = hash;
}

static void note_all_stored(CheckedMedals *medals)
{
    medals->stored_count = medals->count;
    if (medals->count > 0)
        qsort(medals->hashes, (size_t)medals->count, sizeof(uint64_t), compare_hashes);
}

static void load(CheckedMedals *medals)
{
    LabelledFile file;
    medals->is_loaded = true;
    medals->is_writable =
        labelled_file_read(&file, HOME_ACCOUNT, MEDALS_FILE, MEDALS_LABEL, MEDALS_VERSION);
    if (!medals->is_writable)
        return;
    for (Line line; lines_next(&file.lines, &line);)
        append(medals, strtoull(line.text, NULL, 16));
    labelled_file_free(&file);
    note_all_stored(medals);
}

bool checked_medals_have(CheckedMedals *medals, const char *author, const TableKey *key,
                         Medal medal)
{
    if (!medals->is_loaded)
        load(medals);
    const uint64_t hash = hash_medal(author, key, medal);
    return medals->stored_count > 0 && bsearch(&hash, medals->hashes, (size_t)medals->stored_count,
                                               sizeof hash, compare_hashes);
}

void checked_medals_add(CheckedMedals *medals, const char *author, const TableKey *key, Medal medal)
{
    if (!checked_medals_have(medals, author, key, medal))
        append(medals, hash_medal(author, key, medal));
}

/* The file only grows at its end, so readers that save at the same time lose nothing. */
static bool append_to_file(const CheckedMedals *medals)
{
    Path path;
    Error ignored;
    const int descriptor =
        medals->is_writable && path_in(&path, HOME_ACCOUNT, &ignored, MEDALS_FILE)
            ? file_create(path.text, O_APPEND, &ignored)
            : -1;
    if (descriptor < 0)
        return false;
    Buffer lines = {0};
    if (lseek(descriptor, 0, SEEK_END) == 0)
        buffer_format(&lines, MEDALS_LABEL "%d\n", MEDALS_VERSION);
    for (int i = medals->stored_count; i < medals->count; i++)
        buffer_format(&lines, "%016" PRIx64 "\n", medals->hashes[i]);
    const bool is_saved = file_append(descriptor, path.text, &lines, &ignored);
    buffer_free(&lines);
    close(descriptor);
    return is_saved;
}

bool checked_medals_save(CheckedMedals *medals)
{
    if (medals->count > medals->stored_count) {
        medals->is_writable = append_to_file(medals);
        note_all_stored(medals);
    }
    return medals->is_writable || !medals->is_loaded;
}

void checked_medals_free(CheckedMedals *medals)
{
    free(medals->hashes);
    *medals = (CheckedMedals){0};
}
