#include "scores_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SCORES_VERSION = 1, SCORES_SIZE_LIMIT = 32 << 20, PIECE_SIZE = 1 << 16 };
enum {
    GAME,
    LEVEL,
    FINGERPRINT,
    DIFFICULTY,
    POINTS,
    TIME,
    OUTCOME,
    MEDAL,
    DATE,
    NAME,
    RUN,
    END,
    FIELD_COUNT
};

static bool check_version(const char *text, Error *error)
{
    const char *label = strstr(text, "arcade-scores ");
    const long version = label && label - text < 16 ? strtol(strchr(label, ' '), NULL, 10) : 0;
    return version <= SCORES_VERSION ||
           fail(error, "from a newer arcade (format %ld); left as it is", version);
}

static bool read_count(const char *text, int *count)
{
    int64_t number = 0;
    const bool read = text_to_number(text, &number) && number >= 0 && number <= INT32_MAX;
    *count = (int)number;
    return read;
}

/* Cuts to size and cleans, in that order, as the cut may split a character. */
#define COPY_FIELD(array, field) copy_field((array), sizeof(array), (field))

static void copy_field(char *text, size_t size, const char *field)
{
    const size_t length = strnlen(field, size - 1);
    memcpy(text, field, length);
    text[length] = '\0';
    text_clean(text);
}

static bool split_fields(char *line, char **fields)
{
    for (int i = 0; i < FIELD_COUNT; i++) {
        fields[i] = line;
        line = i < END ? strchr(line, '\t') : line;
        if (!line || (i < END && line == fields[i]))
            return false;
        if (i < END)
            *line++ = '\0';
    }
    return true;
}

/* The last field is a full stop, so that a line cut short is never taken for a whole one. */
static bool read_score(char *line, Score *score)
{
    char *fields[FIELD_COUNT];
    if (!split_fields(line, fields) || strcmp(fields[END], ".") != 0)
        return false;
    char *end = NULL;
    const int difficulty = choice_find(DIFFICULTIES, fields[DIFFICULTY]);
    const int outcome = choice_find(OUTCOMES, fields[OUTCOME]);
    const int medal = choice_find(MEDALS, fields[MEDAL]);
    score->key.fingerprint = (uint32_t)strtoul(fields[FINGERPRINT], &end, 16);
    score->key.difficulty = (Difficulty)difficulty;
    score->outcome = (Outcome)outcome;
    score->medal = (Medal)medal;
    COPY_FIELD(score->key.game, fields[GAME]);
    COPY_FIELD(score->key.level, fields[LEVEL]);
    COPY_FIELD(score->date, fields[DATE]);
    COPY_FIELD(score->name, fields[NAME]);
    COPY_FIELD(score->run, fields[RUN]);
    return *end == '\0' && difficulty >= 0 && outcome >= 0 && medal >= 0 &&
           !strchr(score->run, '/') && read_count(fields[POINTS], &score->points) &&
           read_count(fields[TIME], &score->time);
}

void scores_parse(Scores *scores, char *text, size_t size)
{
    Score score = {0};
    LineReader reader = lines_begin(text, size);
    for (Line line; lines_next(&reader, &line);)
        if (read_score(line.text, &score))
            scores_insert(scores, &score);
}

/* A piece at a time, each up to its last whole line. A last line without an ending is read, and
 * read again next time, since another arcade may be in the middle of writing it. */
static bool read_pieces(Scores *scores, int descriptor, char *piece, Error *error)
{
    for (ssize_t count = PIECE_SIZE; count == PIECE_SIZE;) {
        count = pread(descriptor, piece, PIECE_SIZE, scores->size_read);
        if (count < 0)
            return fail(error, "%s", strerror(errno));
        piece[count] = '\0';
        if (scores->size_read == 0 && !check_version(piece, error))
            return false;
        ssize_t whole = count;
        while (whole > 0 && piece[whole - 1] != '\n' && piece[whole - 1] != '\r')
            whole--;
        if (count == PIECE_SIZE && whole == 0)
            whole = count; /* no score is that long */
        scores_parse(scores, piece, (size_t)(count == PIECE_SIZE ? whole : count));
        scores->size_read += whole;
    }
    return true;
}

static bool read_open_file(Scores *scores, int descriptor, Error *error)
{
    int size = 0;
    if (!file_measure(descriptor, SCORES_SIZE_LIMIT, &size, error))
        return false;
    if (size < scores->size_read)
        scores_free(scores); /* the player has edited it, or begun a new one */
    char *piece = allocate(PIECE_SIZE + 1, 1);
    const bool read = read_pieces(scores, descriptor, piece, error);
    free(piece);
    return read;
}

bool scores_read(Scores *scores, Error *error)
{
    Path path;
    if (!path_in(&path, HOME_STATE, &(Error){0}, "scores.txt") || !file_exists(path.text))
        return true;
    const int descriptor = open(path.text, O_RDONLY | O_NONBLOCK | O_NOCTTY);
    if (descriptor < 0)
        return file_fail(path.text, error);
    const bool read = read_open_file(scores, descriptor, error);
    close(descriptor);
    if (!read)
        error_name_file(error, path.text);
    return read;
}

static bool append_locked(int descriptor, const char *path, const Score *score, Error *error)
{
    char head[64] = "";
    char last = '\n';
    const off_t size = lseek(descriptor, 0, SEEK_END);
    if (size > 0 && (pread(descriptor, head, sizeof head - 1, 0) < 0 ||
                     pread(descriptor, &last, 1, size - 1) < 0))
        return file_fail(path, error);
    const bool has_room = size < SCORES_SIZE_LIMIT - (off_t)sizeof *score;
    if (!has_room)
        error_set(error, (Place){0, 0}, "at its limit of %d MiB; move it away",
                  SCORES_SIZE_LIMIT >> 20);
    if (!has_room || !check_version(head, error)) {
        error_name_file(error, path);
        return false;
    }

    Buffer line = {0};
    if (size == 0)
        buffer_format(&line, "arcade-scores %d\n", SCORES_VERSION);
    buffer_format(
        &line, "%s%s\t%s\t%08" PRIx32 "\t%s\t%d\t%d\t%s\t%s\t%s\t%s\t%s\t.\n",
        last == '\n' ? "" : "\n", score->key.game, score->key.level, score->key.fingerprint,
        choice_name(DIFFICULTIES, (int)score->key.difficulty).text, score->points, score->time,
        choice_name(OUTCOMES, (int)score->outcome).text,
        choice_name(MEDALS, (int)score->medal).text, score->date, score->name, score->run);
    const bool added = file_append(descriptor, path, &line, error);
    buffer_free(&line);
    return added;
}

bool scores_append(const Score *score, Error *error)
{
    Path path;
    const int descriptor = path_in(&path, HOME_STATE, error, "scores.txt")
                               ? file_create(path.text, O_APPEND, error)
                               : -1;
    if (descriptor < 0)
        return false;
    while (fcntl(descriptor, F_SETLKW, &(struct flock){.l_type = F_WRLCK}) != 0 && errno == EINTR)
        continue;
    const bool added = append_locked(descriptor, path.text, score, error);
    close(descriptor);
    return added;
}
