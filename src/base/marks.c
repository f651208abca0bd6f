#include "marks.h"

#include <arcade/text.h>
#include <ctype.h>
#include <string.h>
#include <strings.h>

#define LIGHT_SHADE "\xe2\x96\x91"
#define NO_BREAK_SPACE "\xc2\xa0"
#define EMOJI_SELECTOR "\xef\xb8\x8f" /* U+FE0F, which is invisible */

static const struct {
    const char *name;
    char own[MARK_SIZE];
} named_marks[] = {{"space", " "}, {"tab", "\t"}};

const char *mark_name(const Mark *mark)
{
    for (int i = 0; i < LENGTH(named_marks); i++)
        if (strcmp(named_marks[i].own, mark->own) == 0)
            return named_marks[i].name;
    return mark->own;
}

/* Takes a first byte, and those that continue it, off the front of a text. Many keyboards put a
 * selector after an emoji, and that is passed over, as it fills no cell. */
static void take_character(const char **text, char own[MARK_SIZE])
{
    memset(own, 0, MARK_SIZE);
    own[0] = *(*text)++;
    for (int i = 1; i < MARK_SIZE - 1 && (own[0] & 0x80) && (**text & 0xc0) == 0x80; i++)
        own[i] = *(*text)++;
    if (strncmp(*text, EMOJI_SELECTOR, strlen(EMOJI_SELECTOR)) == 0)
        *text += strlen(EMOJI_SELECTOR);
}

static bool take_word(const char **text, const char *word)
{
    const bool is_there = strncasecmp(*text, word, strlen(word)) == 0;
    if (is_there)
        *text += strlen(word);
    return is_there;
}

/* Box drawing and block elements, U+2500 to U+259F, and the black square after them. */
static bool is_box_or_block(const char *own)
{
    return strlen(own) == 3 && strcmp(own, "\xe2\x94\x80") >= 0 && strcmp(own, "\xe2\x96\xa0") <= 0;
}

static char usual_glyph(const char *own)
{
    if (own[0] >= ' ' && own[0] <= '~')
        return own[0];
    if (strcmp(own, NO_BREAK_SPACE) == 0)
        return ' ';
    return is_box_or_block(own) ? '#' : MARK_UNKNOWN;
}

/* NULL if the mark is new and there is no room for it. */
static Mark *find_or_add_mark(Marks *marks, const char own[MARK_SIZE])
{
    for (int i = 0; i < marks->count; i++)
        if (memcmp(marks->items[i].own, own, MARK_SIZE - 1) == 0)
            return &marks->items[i];
    if (marks->count == MARK_LIMIT)
        return NULL;
    Mark *mark = &marks->items[marks->count++];
    memcpy(mark->own, own, MARK_SIZE);
    mark->glyph = usual_glyph(own);
    return mark;
}

static bool fail_on_count(Place place, Error *error)
{
    return fail_at(error, place, "more than the limit of %d different marks", MARK_LIMIT);
}

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

static bool ends_word(char next)
{
    return next == '\0' || next == ' ' || next == '\t';
}

/* Takes one of the file's own marks, spelt as itself or by its name, off the front of a text. */
static void take_own(const char **text, char own[MARK_SIZE])
{
    for (int i = 0; i < LENGTH(named_marks); i++)
        if (take_word(text, named_marks[i].name)) {
            memcpy(own, named_marks[i].own, MARK_SIZE);
            return;
        }
    take_character(text, own);
}

/* Takes what follows the `=` of a pair: one glyph, "none" or "space", and any comma that parts it
 * from the next pair. Returns MARK_UNKNOWN for anything else. */
static char take_glyph(const char **text)
{
    char glyph = MARK_UNKNOWN;
    if (take_word(text, "none"))
        glyph = MARK_DROPPED;
    else if (take_word(text, "space"))
        glyph = ' ';
    else if (**text > ' ' && **text <= '~')
        glyph = *(*text)++;
    const bool has_comma = **text == ',' && (*text)[1] != '=';
    if (has_comma)
        (*text)++;
    return has_comma || ends_word(**text) ? glyph : (char)MARK_UNKNOWN;
}

/* Takes OWN=GLYPH off the front of a text. OWN may be several marks. */
static bool read_pair(Marks *marks, const char **text, Place place, Error *error)
{
    const int first = marks->count;
    do {
        char own[MARK_SIZE];
        take_own(text, own);
        Mark *mark = find_or_add_mark(marks, own);
        if (!mark)
            return fail_on_count(place, error);
        if (mark->is_given)
            return fail_at(error, place, "the mark '%s' is given twice; keep one", mark_name(mark));
        mark->is_given = true;
    } while (!ends_word(**text) && **text != '=');

    *text = skip_blanks(*text);
    char glyph = MARK_UNKNOWN;
    if (**text == '=') {
        *text = skip_blanks(*text + 1);
        glyph = take_glyph(text);
    }
    for (int i = first; i < marks->count; i++)
        marks->items[i].glyph = glyph;
    return glyph != MARK_UNKNOWN ||
           fail_at(error, place, "expected YOURS=OURS, as in '" MARKS_KEY ": 1=# 0=. P=S'");
}

/* A letter stands for both of its cases, unless the other is given too. */
static void add_other_cases(Marks *marks)
{
    const int given_count = marks->count;
    for (int i = 0; i < given_count; i++) {
        const int letter = (unsigned char)marks->items[i].own[0];
        if (letter > '~' || !isalpha(letter))
            continue;
        const char own[MARK_SIZE] = {(char)(islower(letter) ? toupper(letter) : tolower(letter))};
        Mark *other = find_or_add_mark(marks, own);
        if (other && !other->is_given)
            other->glyph = marks->items[i].glyph;
    }
}

bool marks_read(Marks *marks, const Entry *entry, Error *error)
{
    marks->has_entry = true;
    for (const char *text = entry->value; *text; text = skip_blanks(text)) {
        const Place place = {entry->value_place.line,
                             entry->value_place.column + (int)(text - entry->value)};
        const bool is_comment = text[0] == ';' && *skip_blanks(text + 1) != '=';
        if (is_comment)
            break;
        if (!read_pair(marks, &text, place, error))
            return false;
    }
    add_other_cases(marks);
    return true;
}

Mark *marks_take(Marks *marks, const char **text)
{
    char own[MARK_SIZE];
    take_character(text, own);
    return find_or_add_mark(marks, own);
}

/* Nearly all marks are ASCII, and remembering those saves a search for each cell of a map. */
typedef struct MarkCache {
    Mark *of_ascii[128];
} MarkCache;

static Mark *find_cached_mark(Marks *marks, MarkCache *cache, const char own[MARK_SIZE])
{
    const unsigned char byte = (unsigned char)own[0];
    if (byte >= LENGTH(cache->of_ascii))
        return find_or_add_mark(marks, own);
    if (!cache->of_ascii[byte])
        cache->of_ascii[byte] = find_or_add_mark(marks, own);
    return cache->of_ascii[byte];
}

static bool translate_row(Marks *marks, MarkCache *cache, Line *row, bool is_edge, Error *error)
{
    int length = 0;
    const char *next = row->text;
    for (Place place = {row->number, 1}; *next; place.column++) {
        char own[MARK_SIZE];
        take_character(&next, own);
        Mark *mark = find_cached_mark(marks, cache, own);
        if (!mark)
            return fail_on_count(place, error);
        if (mark->count++ == 0)
            mark->place = place;
        if (is_edge || place.column == 1)
            mark->edge_count++;
        if (mark->glyph != MARK_DROPPED)
            row->text[length++] = mark->glyph == MARK_UNKNOWN ? (char)'?' : mark->glyph;
    }
    while (length > 0 && row->text[length - 1] == ' ')
        length--;
    row->text[length] = '\0';
    row->length = length;
    return true;
}

/* Beside other blocks, the light shade is as often a floor as a wall, so the header must say. */
static void forget_ambiguous_shade(Marks *marks)
{
    Mark *shade = NULL;
    bool has_others = false;
    for (Mark *mark = marks->items; mark < marks->items + marks->count; mark++)
        if (mark->count > 0 && strcmp(mark->own, LIGHT_SHADE) == 0)
            shade = mark;
        else if (mark->count > 0 && (mark->glyph == '#' || is_box_or_block(mark->own)))
            has_others = true;
    if (shade && !shade->is_given && has_others)
        shade->glyph = MARK_UNKNOWN;
}

bool marks_translate(Marks *marks, Line *rows, int row_count, Error *error)
{
    MarkCache cache = {0};
    for (int y = 0; y < row_count; y++)
        if (!translate_row(marks, &cache, &rows[y], y == 0 || y == row_count - 1, error))
            return false;
    forget_ambiguous_shade(marks);
    const Mark *separator = cache.of_ascii[(unsigned char)marks->separator];
    marks->is_separator_dropped = separator && separator->glyph == MARK_DROPPED;
    return true;
}
