/* Splits a text into its header's entries and its sections' drawings. */
#include <arcade/document.h>

#include "marks.h"

#include <arcade/memory.h>
#include <arcade/text.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool split_lines(Document *document, size_t size, Error *error)
{
    LineReader reader = lines_begin(document->text, size);
    int capacity = 0;
    for (Line line; lines_next(&reader, &line);) {
        if (line.number > DOCUMENT_LINE_LIMIT)
            return fail_at(error, ((Place){line.number, 1}), "more than the limit of %d lines",
                           DOCUMENT_LINE_LIMIT);
        document->lines = reserve(document->lines, &capacity, line.number, sizeof line);
        document->lines[document->line_count++] = line;
    }
    return true;
}

static bool is_blank_or_comment(const Line *line)
{
    const char first = line->text[strspn(line->text, " \t")];
    return first == '\0' || first == ';';
}

int document_section_of(const Line *line, NameList sections)
{
    char name[32];
    int end = 0;
    if (sscanf(line->text, " [ %31[^] ] ]%n", name, &end) != 1 || end != line->length)
        return -1;
    return names_find(sections, name);
}

static bool has_key(const Line *line, NameList keys)
{
    Entry entry;
    return entry_parse(line, &entry) && names_find(keys, entry.key) >= 0;
}

static bool has_any_key(const Document *document, NameList keys)
{
    for (int i = 0; i < document->line_count; i++)
        if (has_key(&document->lines[i], keys))
            return true;
    return false;
}

static bool has_any_section(const Document *document, NameList sections)
{
    for (int i = 0; i < document->line_count; i++)
        if (document_section_of(&document->lines[i], sections) >= 0)
            return true;
    return false;
}

static bool check_row(const Line *row, Error *error)
{
    for (int x = 0; x < row->length; x++) {
        const Place place = {row->number, x + 1};
        const unsigned char byte = (unsigned char)row->text[x];
        if (byte == '\t')
            return fail_at(error, place, "a tab has no fixed width; draw with spaces");
        if (byte < ' ' || byte > '~')
            return fail_at(error, place, "stray byte 0x%02x; this drawing must be plain ASCII",
                           byte);
        if (x == DRAWING_WIDTH_LIMIT)
            return fail_at(error, place, "wider than the limit of %d columns", x);
    }
    return true;
}

/* A size line is left as it is, whatever its digits stand for in the map. */
static bool translate_map(Marks *marks, Line *first, const Line *end, Error *error)
{
    const Drawing map = {.rows = first, .height = (int)(end - first)};
    const int skipped = drawing_size_lines(&map, &(Point){0, 0});
    const Drawing cells = {.rows = first + skipped, .height = map.height - skipped};
    marks->separator = drawing_separator(&cells);
    return marks_translate(marks, first + skipped, cells.height, error) &&
           marks_check(marks, (Legend){NULL, 0}, &map, error);
}

static void trim_blank_rows(Line **first, const Line **end)
{
    while (*first < *end && (*first)->length == 0)
        (*first)++;
    while (*end > *first && (*end)[-1].length == 0)
        (*end)--;
}

/* Makes a section's drawing of the lines from `first` up to `end`. */
static bool take_drawing(Document *document, int section, Line *first, const Line *end,
                         Error *error)
{
    Drawing *drawing = &document->drawings[section];
    trim_blank_rows(&first, &end);
    if (section == 0 && document->marks) {
        drawing->marks = document->marks;
        if (!translate_map(document->marks, first, end, error))
            return false;
        trim_blank_rows(&first, &end); /* all the marks of a row may stand for nothing */
    }
    drawing->rows = first;
    for (const Line *row = first; row < end; row++) {
        if (!check_row(row, error))
            return false;
        if (++drawing->height > DRAWING_HEIGHT_LIMIT)
            return fail_at(error, ((Place){row->number, 1}), "taller than the limit of %d rows",
                           DRAWING_HEIGHT_LIMIT);
        drawing->width = int_max(drawing->width, row->length);
    }
    return true;
}

static bool take_entry(Document *document, const Line *line, NameList sections, Error *error)
{
    Entry *entry = &document->entries[document->entry_count];
    const Place start = {line->number, 1};
    if (line->text[0] == '[')
        return fail_at(error, start, "unknown section %.32s; choose %s", line->text,
                       names_sentence(sections).text);
    if (!entry_parse(line, entry))
        return fail_at(error, start, "expected 'key: value'; a drawing goes under a line [%s]",
                       sections[0]);
    for (const Entry *earlier = document->entries; earlier < entry; earlier++)
        if (strcmp(earlier->key, entry->key) == 0)
            return fail_at(error, entry->key_place,
                           "'%s' is given twice, also on line %d; keep one", entry->key,
                           earlier->key_place.line);
    document->entry_count++;
    if (document->marks && strcmp(entry->key, MARKS_KEY) == 0)
        return marks_read(document->marks, entry, error);
    return true;
}

/* An entry below the top of a drawing would be read as a row of stray marks. If the drawing itself
 * begins like an entry, the fault is more likely a misspelt key there, which is reported later. */
static bool check_for_late_entry(const Line *first, const Line *end, NameList keys, Error *error)
{
    if (first == end || entry_parse(first, &(Entry){0}))
        return true;
    for (const Line *line = first; line < end; line++)
        if (has_key(line, keys))
            return fail_at(error, ((Place){line->number, 1}),
                           "this line belongs above the drawing, which begins on line %d",
                           first->number);
    return true;
}

/* Without section names, the drawing begins at the first line that is not a known entry. */
static bool take_unnamed_parts(Document *document, NameList sections, NameList keys, Error *error)
{
    Line *line = document->lines;
    const Line *end = line + document->line_count;
    for (; line < end && (is_blank_or_comment(line) || has_key(line, keys)); line++)
        if (!is_blank_or_comment(line) && !take_entry(document, line, sections, error))
            return false;
    return check_for_late_entry(line, end, keys, error) &&
           take_drawing(document, 0, line, end, error);
}

static bool take_parts(Document *document, NameList sections, Error *error)
{
    Line *line = document->lines;
    const Line *end = line + document->line_count;
    for (; line < end && document_section_of(line, sections) < 0; line++)
        if (!is_blank_or_comment(line) && !take_entry(document, line, sections, error))
            return false;

    while (line < end) {
        Line *const name = line++;
        const int section = document_section_of(name, sections);
        Drawing *drawing = &document->drawings[section];
        if (drawing->place.line > 0)
            return fail_at(error, ((Place){name->number, 1}),
                           "%s is given twice, also on line %d; keep one", name->text,
                           drawing->place.line);
        drawing->place = (Place){name->number, 1};
        while (line < end && document_section_of(line, sections) < 0)
            line++;
        if (!take_drawing(document, section, name + 1, line, error))
            return false;
    }
    return true;
}

/* On failure the document is partly made, and must still be freed. */
static bool parse(Document *document, const char *text, size_t size, NameList sections,
                  NameList keys, Error *error)
{
    const Place top = {1, 1};
    if (size > DOCUMENT_SIZE_LIMIT)
        return fail(error, "larger than the limit of %d MiB", DOCUMENT_SIZE_LIMIT >> 20);
    if (size > 0 && memchr(text, '\0', size))
        return fail_at(error, top, "this is UTF-16 or not text at all; save it as UTF-8");

    document->text = duplicate(text, size);
    if (!split_lines(document, size, error))
        return false;
    if (document->line_count == 0)
        return fail_at(error, top, "the file is empty; start from a copy made by 'arcade show'");
    document->entries = allocate(document->line_count, sizeof(Entry));
    document->drawing_count = names_count(sections);
    document->drawings = allocate(document->drawing_count, sizeof(Drawing));
    if (has_any_section(document, sections))
        return take_parts(document, sections, error);
    document->bare = !has_any_key(document, keys);
    if (document->bare || (document->marks && has_any_key(document, NAMES(MARKS_KEY))))
        return take_unnamed_parts(document, sections, keys, error);
    return take_parts(document, sections, error);
}

bool document_parse(Document *document, const char *text, size_t size, NameList sections,
                    NameList keys, Error *error)
{
    *document = (Document){0};
    if (parse(document, text, size, sections, keys, error))
        return true;
    document_free(document);
    return false;
}

bool document_parse_with_map(Document *document, const char *text, size_t size, NameList sections,
                             NameList keys, Error *error)
{
    *document = (Document){.marks = allocate(1, sizeof(Marks))};
    if (parse(document, text, size, sections, keys, error))
        return true;
    document_free(document);
    return false;
}

void document_free(Document *document)
{
    free(document->text);
    free(document->lines);
    free(document->entries);
    free(document->drawings);
    free(document->marks);
    *document = (Document){0};
}

bool document_is_only_map(const char *text, size_t size, NameList sections, NameList keys)
{
    if (size == 0 || size > DOCUMENT_SIZE_LIMIT || memchr(text, '\0', size))
        return false;
    Document document = {.text = duplicate(text, size)};
    bool is_only_map =
        split_lines(&document, size, &(Error){0}) && !has_any_section(&document, sections);
    for (int i = 0; i < document.line_count && is_only_map; i++)
        is_only_map =
            !has_key(&document.lines[i], keys) || has_key(&document.lines[i], NAMES(MARKS_KEY));
    document_free(&document);
    return is_only_map;
}

char document_given_glyph(const Document *document, const char *mark)
{
    for (int i = 0; i < document->marks->count; i++) {
        const Mark *each = &document->marks->items[i];
        if (each->is_given && each->glyph != MARK_DROPPED && strcmp(each->own, mark) == 0)
            return each->glyph;
    }
    return 0;
}
