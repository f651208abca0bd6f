#include "proofs.h"

#include "labelled_file.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#define PROOFS_FILE "checked-medals.txt"
#define PROOFS_LABEL "arcade-checked-medals "

enum { PROOFS_VERSION = 1 };

uint64_t proof_of_medal(const char *author, const TableKey *key, Medal medal)
{
    Hash hash = {0};
    hash_text(&hash, author);
    hash_text(&hash, key->game);
    hash_text(&hash, key->level);
    HASH_INTS(&hash, (int)key->difficulty, key->rules_version, (int)medal);
    return hash.value;
}

uint64_t proof_of_result(const char *author, const TableKey *key, SeatResult result)
{
    Hash hash = {proof_of_medal(author, key, result.medal)};
    HASH_INTS(&hash, result.score, result.time);
    return hash.value;
}

static int compare_hashes(const void *a, const void *b)
{
    const uint64_t one = *(const uint64_t *)a;
    const uint64_t other = *(const uint64_t *)b;
    return (one > other) - (one < other);
}

static void append(Proofs *proofs, uint64_t hash)
{
    proofs->hashes = reserve(proofs->hashes, &proofs->capacity, proofs->count + 1, sizeof hash);
    proofs->hashes[proofs->count++] = hash;
}

static void note_all_stored(Proofs *proofs)
{
    proofs->stored_count = proofs->count;
    if (proofs->count > 0)
        qsort(proofs->hashes, (size_t)proofs->count, sizeof(uint64_t), compare_hashes);
}

static void load(Proofs *proofs)
{
    LabelledFile file;
    proofs->is_loaded = true;
    proofs->is_writable =
        labelled_file_read(&file, HOME_ACCOUNT, PROOFS_FILE, PROOFS_LABEL, PROOFS_VERSION);
    if (!proofs->is_writable)
        return;
    for (Line line; lines_next(&file.lines, &line);)
        append(proofs, strtoull(line.text, NULL, 16));
    labelled_file_free(&file);
    note_all_stored(proofs);
}

bool proofs_have(Proofs *proofs, uint64_t proof)
{
    if (!proofs->is_loaded)
        load(proofs);

    return proofs->stored_count > 0 && bsearch(&proof, proofs->hashes, (size_t)proofs->stored_count,
                                               sizeof proof, compare_hashes);
}

void proofs_add(Proofs *proofs, uint64_t proof)
{
    if (!proofs_have(proofs, proof))
        append(proofs, proof);
}

/* The file only grows at its end, so readers that save at the same time lose nothing. */
static bool append_to_file(const Proofs *proofs)
{
    Path path;
    Error ignored;
    const int descriptor =
        proofs->is_writable && path_in(&path, HOME_ACCOUNT, &ignored, PROOFS_FILE)
            ? file_create(path.text, O_APPEND, &ignored)
            : -1;
    if (descriptor < 0)
        return false;
    Buffer lines = {0};
    if (lseek(descriptor, 0, SEEK_END) == 0)
        buffer_format(&lines, PROOFS_LABEL "%d\n", PROOFS_VERSION);
    for (int i = proofs->stored_count; i < proofs->count; i++)
        buffer_format(&lines, "%016" PRIx64 "\n", proofs->hashes[i]);
    const bool is_saved = file_append(descriptor, path.text, &lines, &ignored);
    buffer_free(&lines);
    close(descriptor);
    return is_saved;
}

bool proofs_save(Proofs *proofs)
{
    if (proofs->count > proofs->stored_count) {
        proofs->is_writable = append_to_file(proofs);
        note_all_stored(proofs);
    }
    return proofs->is_writable || !proofs->is_loaded;
}

void proofs_free(Proofs *proofs)
{
    free(proofs->hashes);
    *proofs = (Proofs){0};
}
