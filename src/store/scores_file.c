#include "scores_file.h"

#include <arcade/names.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SCORES_LABEL "arcade-scores "

enum { SCORES_VERSION = 2, SCORES_SIZE_LIMIT = 32 << 20, PIECE_SIZE = 1 << 16 };

/* The fields of a line, in order. */
enum {
    FIELD_GAME,
    FIELD_LEVEL,
    FIELD_FINGERPRINT,
    FIELD_DIFFICULTY,
    FIELD_POINTS,
    FIELD_TIME,
    FIELD_OUTCOME,
    FIELD_MEDAL,
    FIELD_DATE,
    FIELD_NAME,
    FIELD_RUN,
    FIELD_RULES, /* a line of version 1 has its full stop here */
    FIELD_END,
    FIELD_COUNT
};

/* Where the version stands in the head of the file, after any byte-order mark; or NULL. */
static const char *find_version(const char *head)
{
    const char *label = strstr(head, SCORES_LABEL);
    return label && label - head < 16 ? label + strlen(SCORES_LABEL) : NULL;
}

static bool check_version(const char *head, Error *error)
{
    const char *digits = find_version(head);
    const long version = digits ? strtol(digits, NULL, 10) : 0;
    return version <= SCORES_VERSION ||
           fail(error, "from a newer arcade (format %ld); left as it is", version);
}

typedef struct Field {
    char *text;
    size_t length;
} Field;

static bool read_count(Field field, int *count)
{
    int64_t number = 0;
    for (size_t i = 0; i < field.length; i++) {
        if (field.text[i] < '0' || field.text[i] > '9' || number > INT32_MAX)
            return false;
        number = 10 * number + field.text[i] - '0';
    }
    *count = (int)number;
    return number <= INT32_MAX;
}

/* Cuts to size and cleans, in that order, as the cut may split a character. */
static void copy_field(char *text, size_t size, Field field, bool is_ascii)
{
    const size_t length = field.length < size ? field.length : size - 1;
    memcpy(text, field.text, length);
    text[length] = '\0';
    if (!is_ascii)
        text_clean(text);
}

/* Returns the number of fields, or 0 if one is empty or there are too many. One pass over the line
 * also finds whether it is all printable ASCII, and so needs no cleaning. */
static int split_fields(char *line, Field *fields, bool *is_ascii)
{
    *is_ascii = true;
    for (int i = 0; i < FIELD_COUNT; i++) {
        char *end = line;
        for (;; end++) {
            while (*end >= ' ' && *end <= '~')
                end++;
            if (*end == '\t' || *end == '\0')
                break;
            *is_ascii = false;
        }
        fields[i] = (Field){line, (size_t)(end - line)};
        if (end == line || *end == '\0')
            return end == line ? 0 : i + 1;
        *end = '\0';
        line = end + 1;
    }
    return 0;
}

/* The last field is a full stop, so that a line cut short is never taken for a whole one. */
static bool read_score(char *line, Score *score)
{
    Field fields[FIELD_COUNT];
    bool is_ascii = false;
    const int count = split_fields(line, fields, &is_ascii);
    if (count <= FIELD_RULES || strcmp(fields[count - 1].text, ".") != 0)
        return false;
    score->key.rules_version = 1;
    if (count > FIELD_END && !read_count(fields[FIELD_RULES], &score->key.rules_version))
        return false;
    char *end = NULL;
    const int difficulty = names_find(difficulty_names, fields[FIELD_DIFFICULTY].text);
    const int outcome = names_find(outcome_names, fields[FIELD_OUTCOME].text);
    const int medal = names_find(medal_names, fields[FIELD_MEDAL].text);
    score->key.fingerprint = (uint32_t)strtoul(fields[FIELD_FINGERPRINT].text, &end, 16);
    score->key.difficulty = (Difficulty)difficulty;
    score->outcome = (Outcome)outcome;
    score->medal = (Medal)medal;
    copy_field(score->key.game, sizeof score->key.game, fields[FIELD_GAME], is_ascii);
    copy_field(score->key.level, sizeof score->key.level, fields[FIELD_LEVEL], is_ascii);
    copy_field(score->date, sizeof score->date, fields[FIELD_DATE], is_ascii);
    copy_field(score->name, sizeof score->name, fields[FIELD_NAME], is_ascii);
    copy_field(score->run, sizeof score->run, fields[FIELD_RUN], is_ascii);
    return *end == '\0' && difficulty >= 0 && outcome >= 0 && medal >= 0 &&
           !strchr(score->run, '/') && read_count(fields[FIELD_POINTS], &score->points) &&
           read_count(fields[FIELD_TIME], &score->time);
}

void scores_parse(Scores *scores, char *text, size_t size)
{
    Score score = {0};
    LineReader reader = lines_begin(text, size);
    for (Line line; lines_next(&reader, &line);)
        if (read_score(line.text, &score))
            scores_insert(scores, &score);
}

/* Reads the file a piece at a time, each up to its last whole line. A last line without an ending
 * is read, and read again next time, since another arcade may be in the middle of writing it. */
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

/* For when the player has edited the file, moved it away or put another in its place. */
static void forget_file(Scores *scores)
{
    Scores fresh = {.unsaved = scores->unsaved,
                    .unsaved_count = scores->unsaved_count,
                    .unsaved_capacity = scores->unsaved_capacity};
    scores->unsaved = NULL;
    scores_free(scores);
    *scores = fresh;
    for (int i = 0; i < scores->unsaved_count; i++)
        scores_insert(scores, &scores->unsaved[i]);
}

static bool read_open_file(Scores *scores, int descriptor, Error *error)
{
    int size = 0;
    if (!file_measure(descriptor, SCORES_SIZE_LIMIT, &size, error))
        return false;
    struct stat status = {0};
    fstat(descriptor, &status);
    if (size < scores->size_read || status.st_ino != scores->inode)
        forget_file(scores);
    scores->inode = status.st_ino;
    char *piece = allocate(PIECE_SIZE + 1, 1);
    const bool read = read_pieces(scores, descriptor, piece, error);
    free(piece);
    return read;
}

bool scores_read_at(Scores *scores, const char *path, Error *error)
{
    if (!file_exists(path)) {
        forget_file(scores);
        return true;
    }
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY);
    if (descriptor < 0)
        return file_fail(path, error);
    const bool read = read_open_file(scores, descriptor, error);
    close(descriptor);
    if (!read)
        error_name_file(error, path);
    return read;
}

bool scores_read(Scores *scores, Error *error)
{
    Path path;
    return !path_in(&path, HOME_STATE, &(Error){0}, SCORES_FILE) ||
           scores_read_at(scores, path.text, error);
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
        buffer_format(&line, SCORES_LABEL "%d\n", SCORES_VERSION);
    buffer_format(&line, "%s%s\t%s\t%08" PRIx32 "\t%s\t%d\t%d\t%s\t%s\t%s\t%s\t%s\t%d\t.\n",
                  last == '\n' ? "" : "\n", score->key.game, score->key.level,
                  score->key.fingerprint, difficulty_names[score->key.difficulty], score->points,
                  score->time, outcome_names[score->outcome], medal_names[score->medal],
                  score->date, score->name, score->run, score->key.rules_version);
    const bool added = file_append(descriptor, path, &line, error);
    buffer_free(&line);

    /* The lines of version 1 are good in version 2, so only the label has to change. */
    const char *version = find_version(head);
    if (added && version && *version == '1' && pwrite(descriptor, "2", 1, version - head) != 1)
        return file_fail(path, error);
    return added;
}

static bool append(const Score *score, Error *error)
{
    Path path;
    const int descriptor =
        path_in(&path, HOME_STATE, error, SCORES_FILE) ? file_create(path.text, 0, error) : -1;
    if (descriptor < 0)
        return false;
    while (fcntl(descriptor, F_SETLKW, &(struct flock){.l_type = F_WRLCK}) != 0 && errno == EINTR)
        continue;
    const bool added = append_locked(descriptor, path.text, score, error);
    close(descriptor);
    return added;
}

bool scores_save_unsaved(Scores *scores, Error *error)
{
    while (scores->unsaved_count > 0 && append(scores->unsaved, error))
        memmove(scores->unsaved, scores->unsaved + 1,
                (size_t)--scores->unsaved_count * sizeof(Score));
    return scores->unsaved_count == 0;
}

bool scores_enter(Scores *scores, const Score *score, Error *error)
{
    scores->unsaved = reserve(scores->unsaved, &scores->unsaved_capacity, scores->unsaved_count + 1,
                              sizeof *score);
    scores->unsaved[scores->unsaved_count++] = *score;
    scores_insert(scores, score);
    return scores_save_unsaved(scores, error) && scores_read(scores, error);
}
