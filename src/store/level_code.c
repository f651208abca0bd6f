#include "level_code.h"

#include "bytes.h"
#include "own_levels.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define CODE_NAME "arcade"
#define SYMBOLS "0123456789abcdefghjkmnpqrstvwxyz"
#define DAMAGED "this code is damaged: some of it has been changed. Ask for it again"

enum { CODE_VERSION = 1, SYMBOL_BITS = 5, LINE_HEAD_WORD_LIMIT = 5 };

/* In bytes. The head is the size of what is packed, and two bytes of that size's checksum. */
enum {
    SIZE_SIZE = 3,
    HEAD_SIZE = 5,
    CHECKSUM_SIZE = 4,
    PLAIN_LIMIT = SHARED_LEVEL_SIZE_LIMIT + GAME_NAME_SIZE
};

static int symbols_for(int bytes)
{
    return (8 * bytes + SYMBOL_BITS - 1) / SYMBOL_BITS;
}

static void add_symbols(Buffer *code, const Buffer *bytes)
{
    for (int i = 0; i < symbols_for(bytes->size); i++) {
        const int byte = i * SYMBOL_BITS / 8;
        const unsigned pair = (unsigned)bytes->bytes[byte] << 8 |
                              (byte + 1 < bytes->size ? bytes->bytes[byte + 1] : 0U);
        buffer_add_byte(
            code, (unsigned char)SYMBOLS[pair >> (16 - SYMBOL_BITS - i * SYMBOL_BITS % 8) & 31]);
    }
}

bool level_code_write(const char *game, const Buffer *text, Buffer *code, Error *error)
{
    if (text->size > SHARED_LEVEL_SIZE_LIMIT)
        return fail(error, "a code holds a level of up to %d KiB; send this one as a file",
                    SHARED_LEVEL_SIZE_LIMIT >> 10);
    Buffer plain = {0};
    buffer_format(&plain, "%s\n", game);
    buffer_add(&plain, text->bytes, (size_t)text->size);
    uLongf size = compressBound((uLong)plain.size);
    unsigned char *packed = allocate((int)size, 1);
    compress2(packed, &size, plain.bytes, (uLong)plain.size, Z_BEST_COMPRESSION);

    Buffer bytes = {0};
    put_number(&bytes, size, SIZE_SIZE);
    put_number(&bytes, crc32(0, bytes.bytes, SIZE_SIZE) & 0xffff, HEAD_SIZE - SIZE_SIZE);
    buffer_add(&bytes, packed, size);
    put_number(&bytes, crc32(0, bytes.bytes, (uInt)bytes.size), CHECKSUM_SIZE);
    buffer_format(code, CODE_NAME "%d-", CODE_VERSION);
    add_symbols(code, &bytes);
    buffer_free(&bytes);
    buffer_free(&plain);
    free(packed);
    return true;
}

/* The letters, digits and dashes of a text, in lower case. */
static char *strip(const char *given)
{
    char *kept = duplicate(given, strnlen(given, LEVEL_CODE_SIZE_LIMIT));
    char *end = kept;
    for (const char *next = kept; *next; next++)
        if ((unsigned char)*next <= '~' && (isalnum((unsigned char)*next) || *next == '-'))
            *end++ = (char)tolower((unsigned char)*next);
    *end = '\0';
    return kept;
}

/* Where the code's symbols begin; NULL if there is no code. */
static const char *find_start(const char *stripped, long *version)
{
    for (const char *name = stripped; (name = strstr(name, CODE_NAME)); name++) {
        const char *digits = name + strlen(CODE_NAME);
        const size_t count = strspn(digits, "0123456789");
        if (count > 0 && count < 4 && digits[count] == '-') {
            *version = strtol(digits, NULL, 10);
            return digits + count + 1;
        }
    }
    return NULL;
}

bool level_code_is_meant(const char *given)
{
    char *stripped = strip(given);
    const bool is_meant = find_start(stripped, &(long){0}) != NULL;
    free(stripped);
    return is_meant;
}

/* Letters that look like digits are read as those. Any other stray one is left to the checksums. */
static Buffer read_symbols(const char *next, int *count)
{
    Buffer bytes = {0};
    unsigned held = 0;
    for (int bits = 0; *next; next++) {
        if (*next == '-')
            continue;
        const char *found = strchr(SYMBOLS, *next == 'i' || *next == 'l' ? '1' : *next);
        held = (held << SYMBOL_BITS | (found ? (unsigned)(found - SYMBOLS) : 0)) & 0xffff;
        (*count)++;
        bits += SYMBOL_BITS;
        if (bits >= 8) {
            bits -= 8;
            buffer_add_byte(&bytes, held >> bits & 0xff);
        }
    }
    return bytes;
}

static bool unpack(Cursor packed, SharedLevel *level, Error *error)
{
    uLongf size = PLAIN_LIMIT;
    char *plain = allocate(PLAIN_LIMIT + 1, 1);
    const int result = uncompress((unsigned char *)plain, &size, packed.next, (uLong)packed.left);
    const size_t name_length = strcspn(plain, "\n");
    const bool is_level = result == Z_OK && name_length < sizeof level->game &&
                          plain[name_length] == '\n' && strlen(plain) == size;
    const bool fits =
        result != Z_BUF_ERROR && (!is_level || size - name_length - 1 <= SHARED_LEVEL_SIZE_LIMIT);
    if (is_level && fits) {
        TEXT_SET(level->game, "%.*s", (int)name_length, plain);
        text_clean(level->game);
        buffer_add_text(&level->text, plain + name_length + 1);
    }
    free(plain);
    if (!fits)
        return fail(error, "this code holds more than the limit of %d KiB",
                    SHARED_LEVEL_SIZE_LIMIT >> 10);
    return is_level || fail(error, "this code is whole, but holds no level");
}

static bool read_bytes(const Buffer *bytes, int symbols, SharedLevel *level, Error *error)
{
    Cursor rest = {bytes->bytes, bytes->size, false};
    const int size = (int)take_number(&rest, SIZE_SIZE);
    const uint64_t size_check = take_number(&rest, HEAD_SIZE - SIZE_SIZE);
    if (rest.overrun)
        return fail(error, "this code is cut short, just after its start");
    if (size_check != (crc32(0, bytes->bytes, SIZE_SIZE) & 0xffff))
        return fail(error, DAMAGED);
    const Cursor packed = take_bytes(&rest, (uint64_t)size);
    const uint64_t checksum = take_number(&rest, CHECKSUM_SIZE);
    if (rest.overrun)
        return fail(error, "this code is cut short: %d of its characters are missing",
                    symbols_for(HEAD_SIZE + size + CHECKSUM_SIZE) - symbols);
    return (checksum == crc32(0, bytes->bytes, (uInt)(HEAD_SIZE + size)) || fail(error, DAMAGED)) &&
           unpack(packed, level, error);
}

static bool read_code(const char *given, SharedLevel *level, Error *error)
{
    char *stripped = strip(given);
    long version = 0;
    int symbols = 0;
    const char *start = find_start(stripped, &version);
    Buffer bytes = read_symbols(start ? start : "", &symbols);
    const bool has_start = start != NULL;
    *level = (SharedLevel){0};
    const bool is_read =
        (has_start ||
         fail(error, "this is no code, or its start is cut off; one begins " CODE_NAME "%d-",
              CODE_VERSION)) &&
        (version == CODE_VERSION ||
         fail(error, "this code is of version %ld, from a newer arcade; upgrade to open it",
              version)) &&
        read_bytes(&bytes, symbols, level, error);
    buffer_free(&bytes);
    free(stripped);
    return is_read;
}

/* The length of a line's first so many words. */
static size_t measure_words(const char *line, int words)
{
    size_t length = 0;
    for (int i = 0; i < words; i++) {
        length += strspn(line + length, " \t");
        length += strcspn(line + length, " \t\r\n");
    }
    return length + strspn(line + length, " \t");
}

/* Blanks the first so many words of each line that follows the start of the code. A line of one
 * word is all code. `is_head` is set if the first of the others has one word more than that, and
 * they look like a name or a time. */
static char *drop_line_heads(const char *given, int words, bool *is_head)
{
    char *text = duplicate(given, strnlen(given, LEVEL_CODE_SIZE_LIMIT));
    bool has_begun = false;
    bool has_dropped = false;
    for (char *line = text; *line;) {
        const size_t length = strcspn(line, "\r\n");
        if (!has_begun) {
            char *copy = duplicate(line, length);
            has_begun = level_code_is_meant(copy);
            free(copy);
        } else if (measure_words(line, 1) < length) {
            const size_t head = measure_words(line, words);
            if (!has_dropped)
                *is_head = head < length && measure_words(line, words + 1) == length &&
                           strcspn(line, ":<[|\t") < head;
            has_dropped = true;
            memset(line, ' ', head);
        }
        line += length + strspn(line + length, "\r\n");
    }
    return text;
}

/* A chat may put a time and a name before each line. Only the right reading passes the checksum. If
 * none does, the error is that of the reading that left out what looks like such a head. */
bool level_code_read(const char *given, SharedLevel *level, Error *error)
{
    bool is_read = read_code(given, level, error);
    for (int words = 1; words <= LINE_HEAD_WORD_LIMIT && !is_read; words++) {
        bool is_head = false;
        char *text = drop_line_heads(given, words, &is_head);
        is_read = read_code(text, level, is_head ? error : &(Error){0});
        free(text);
    }
    return is_read;
}

LevelSource source_from_code(const SharedLevel *level)
{
    LevelSource source = {
        .text = (const char *)level->text.bytes, .path = {"code"}, .is_unvouched = true};
    const Phrase title = level_find_entry(source.text, (size_t)level->text.size, "title");
    TEXT_SET(source.name, "%s", level_name_from_title(title.text).text);
    return source;
}
