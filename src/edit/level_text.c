#include "level_text.h"

#include "base/marks.h"

#include <stdlib.h>
#include <string.h>

/* A copy of the bytes, cut into lines. */
typedef struct Scan {
    char *copy;
    Line *lines;
} Scan;

static Scan scan_lines(LevelText *text)
{
    Scan scan = {.copy = duplicate(text->bytes.bytes, (size_t)text->bytes.size)};
    const char *bytes = (const char *)text->bytes.bytes;
    LineReader reader = lines_begin(scan.copy, (size_t)text->bytes.size);
    int capacity = 0;
    scan.lines = reserve(NULL, &capacity, 1, sizeof(Line));
    text->line_count = 0;
    for (Line line; lines_next(&reader, &line); text->line_count++) {
        const int start = (int)(line.text - scan.copy);
        const int end = start + line.length + (int)strspn(bytes + start + line.length, " \t");
        text->lines = reserve(text->lines, &text->line_capacity, line.number, sizeof(TextLine));
        text->lines[text->line_count] = (TextLine){
            start, end, int_min((int)(reader.next - scan.copy), text->bytes.size), line.length};
        scan.lines = reserve(scan.lines, &capacity, line.number, sizeof line);
        scan.lines[text->line_count] = line;
    }
    return scan;
}

/* Finds the header and the map as the level's parser does. Returns the line after the map. */
static int find_parts(LevelText *text, const Line *lines)
{
    const char **sections = names_split(text->game->format.sections);
    const char **keys = level_list_keys(&text->game->format);
    int end = text->line_count;
    text->has_sections = text->has_map_section = false;
    text->header_end = text->first_row = end;
    for (int i = 0; i < text->line_count; i++) {
        const int section = document_section_of(&lines[i], sections);
        if (section >= 0 && !text->has_sections)
            text->header_end = i;
        if (section > 0 && text->has_map_section)
            end = int_min(end, i);
        if (section == 0 && !text->has_map_section)
            text->first_row = i + 1;
        text->has_sections = text->has_sections || section >= 0;
        text->has_map_section = text->has_map_section || section == 0;
    }
    for (int i = text->line_count - 1; i >= 0 && !text->has_sections; i--) {
        Entry entry;
        const bool is_known = entry_parse(&lines[i], &entry) && names_find(keys, entry.key) >= 0;
        if (!is_known && !strchr(";", lines[i].text[strspn(lines[i].text, " \t")]))
            text->header_end = text->first_row = i;
    }
    free(sections);
    free(keys);
    return end;
}

static void read_marks(LevelText *text, const Line *lines)
{
    free(text->marks);
    text->marks = allocate(1, sizeof(Marks));
    Entry entry;
    for (int i = 0; i < text->header_end; i++)
        if (entry_parse(&lines[i], &entry) && strcmp(entry.key, MARKS_KEY) == 0)
            marks_read(text->marks, &entry, &(Error){0});
}

/* Takes a character off the front of a row. Its glyph is MARK_DROPPED if it fills no cell. */
static char take_glyph(Marks *marks, const char **row, int times_counted)
{
    Mark *mark = marks_take(marks, row);
    if (mark)
        mark->count += times_counted;
    return mark && mark->glyph != MARK_UNKNOWN ? mark->glyph : (char)'?';
}

static void read_sheet(LevelText *text, const Line *rows, int height)
{
    int width = 0;
    for (int y = 0; y < height; y++)
        width = int_max(width, int_min(rows[y].length, DRAWING_WIDTH_LIMIT));
    Sheet wide = sheet_new(width, height);
    width = 0;
    for (int y = 0; y < height; y++) {
        char *cells = wide.cells + (size_t)y * (size_t)wide.width;
        int length = 0;
        for (const char *next = rows[y].text; *next && length < wide.width;) {
            const char glyph = take_glyph(text->marks, &next, 1);
            if (glyph != MARK_DROPPED)
                cells[length++] = glyph;
        }
        while (length > 0 && cells[length - 1] == ' ')
            cells[--length] = '\0';
        width = int_max(width, length);
    }
    sheet_free(&text->sheet);
    text->sheet = sheet_new(width, height);
    for (int y = 0; y < height; y++)
        memcpy(text->sheet.cells + (size_t)y * (size_t)width,
               wide.cells + (size_t)y * (size_t)wide.width, (size_t)width);
    sheet_free(&wide);
}

void level_text_set(LevelText *text, Buffer bytes)
{
    buffer_free(&text->bytes);
    text->bytes = bytes;
    buffer_add_text(&text->bytes, "");
    const Scan scan = scan_lines(text);
    int end = find_parts(text, scan.lines);
    while (text->first_row < end && scan.lines[text->first_row].length == 0)
        text->first_row++;
    while (end > text->first_row && scan.lines[end - 1].length == 0)
        end--;
    const Drawing map = {.rows = scan.lines + text->first_row, .height = end - text->first_row};
    const int size_lines = drawing_size_lines(&map, &(Point){0, 0});
    text->has_size_line = size_lines > 0;
    text->first_row += size_lines;
    read_marks(text, scan.lines);
    read_sheet(text, scan.lines + text->first_row,
               int_clamp(end - text->first_row, 0, DRAWING_HEIGHT_LIMIT));
    free(scan.lines);
    free(scan.copy);
}

void level_text_free(LevelText *text)
{
    buffer_free(&text->bytes);
    free(text->lines);
    free(text->marks);
    sheet_free(&text->sheet);
    *text = (LevelText){.game = text->game};
}

static int offset_of_line(const LevelText *text, int line)
{
    return line < text->line_count ? text->lines[line].start : text->bytes.size;
}

static void copy_bytes(Buffer *output, const LevelText *text, int start, int end)
{
    buffer_add(output, text->bytes.bytes + start, (size_t)(end - start));
}

/* That of the first line. */
static void add_ending(Buffer *output, const LevelText *text)
{
    if (text->line_count > 0 && text->lines[0].next > text->lines[0].end)
        copy_bytes(output, text, text->lines[0].end, text->lines[0].next);
    else
        buffer_add_byte(output, '\n');
}

/* Makes sure that what is added next begins a line. */
static void begin_line(Buffer *output, const LevelText *text)
{
    if (output->size > offset_of_line(text, 0) && !strchr("\r\n", output->bytes[output->size - 1]))
        add_ending(output, text);
}

static void add_map_name(Buffer *output, const LevelText *text)
{
    const char *sections = text->game->format.sections;
    buffer_format(output, "[%.*s]", (int)strcspn(sections, "|"), sections);
    add_ending(output, text);
}

static bool mean_the_same(Legend legend, char one, char other)
{
    const int entry = legend_find(legend, one);
    return one == other || (entry >= 0 && entry == legend_find(legend, other) &&
                            !legend.entries[entry].has_variants);
}

/* The map's commonest mark for a glyph, or else one that the header gives it, or else the glyph. A
 * blank at the end of a row would not count. */
static void add_mark(Buffer *output, const LevelText *text, char glyph, bool ends_row)
{
    const Legend legend = text->game->editing->legend;
    const Mark *best = NULL;
    for (const Mark *mark = text->marks->items; mark < text->marks->items + text->marks->count;
         mark++)
        if (mean_the_same(legend, glyph, mark->glyph) &&
            !(ends_row && (mark->glyph == ' ' || strchr(" \t", mark->own[0]))) &&
            (!best || mark->count > best->count))
            best = mark;
    if (best)
        buffer_add_text(output, best->own);
    else if (glyph == ' ' && ends_row)
        buffer_add_byte(output, (unsigned char)legend.entries[legend_ground(legend)].glyphs[0]);
    else
        buffer_add_byte(output, (unsigned char)(glyph == '.' && !ends_row &&
                                                        mean_the_same(legend, '.', ' ') &&
                                                        !text->game->editing->part_name
                                                    ? ' '
                                                    : glyph));
}

/* `old` is the row of the text that it takes the place of, or -1. */
static void add_row(Buffer *output, const LevelText *text, const Sheet *sheet, int y, int old)
{
    const TextLine line = old >= 0 ? text->lines[text->first_row + old] : (TextLine){0};
    const char *next = (const char *)text->bytes.bytes + line.start;
    const char *end = next + line.length;
    const int length = sheet_row_length(sheet, y);
    const Mark *separator = NULL;
    for (int i = 0; i < text->marks->count; i++)
        if (text->marks->items[i].glyph == MARK_DROPPED &&
            text->marks->items[i].count >= text->sheet.height)
            separator = &text->marks->items[i];
    begin_line(output, text);
    for (int x = 0; x < length;) {
        const char glyph = sheet_at(sheet, (Point){x, y});
        const char *start = next;
        const char had = next < end ? take_glyph(text->marks, &next, 0) : '\0';
        if (had == '\0' && separator && x > 0)
            buffer_add_text(output, separator->own);
        if (had == MARK_DROPPED || (had == glyph && (glyph != ' ' || x + 1 < length)))
            buffer_add(output, start, (size_t)(next - start));
        else
            add_mark(output, text, glyph, x + 1 == length);
        x += had == MARK_DROPPED ? 0 : 1;
    }
    if (old >= 0)
        copy_bytes(output, text,
                   length == sheet_row_length(&text->sheet, old)
                       ? (int)(next - (const char *)text->bytes.bytes)
                       : line.end,
                   line.next);
    else
        add_ending(output, text);
}

static bool are_rows_equal(const Sheet *one, int y, const Sheet *other, int other_y)
{
    const int length = sheet_row_length(one, y);
    return length == sheet_row_length(other, other_y) &&
           memcmp(one->cells + (size_t)y * (size_t)one->width,
                  other->cells + (size_t)other_y * (size_t)other->width, (size_t)length) == 0;
}

void level_text_set_sheet(LevelText *text, const Sheet *sheet)
{
    const Sheet *old = &text->sheet;
    const int common = int_min(old->height, sheet->height);
    int top = 0;
    int bottom = 0;
    while (top < common && are_rows_equal(old, top, sheet, top))
        top++;
    while (top + bottom < common &&
           are_rows_equal(old, old->height - 1 - bottom, sheet, sheet->height - 1 - bottom))
        bottom++;

    Buffer output = {0};
    copy_bytes(&output, text, 0, offset_of_line(text, text->first_row + top));
    if (old->height == 0 && sheet->height > 0 && !text->has_map_section) {
        begin_line(&output, text);
        add_map_name(&output, text);
    }
    for (int y = top; y < sheet->height - bottom; y++)
        add_row(&output, text, sheet, y, y < old->height - bottom ? y : -1);
    copy_bytes(&output, text, offset_of_line(text, text->first_row + old->height - bottom),
               text->bytes.size);
    level_text_set(text, output);
}

/* Where a key's value is in the bytes. The texts of a level take no comment. */
static int find_key(const LevelText *text, const char *key, int *start, int *end)
{
    for (int i = 0; i < text->header_end; i++) {
        const TextLine *place = &text->lines[i];
        const Line line = {duplicate(text->bytes.bytes + place->start, (size_t)place->length),
                           place->length, i + 1};
        Entry entry;
        const bool is_found = entry_parse(&line, &entry) && strcmp(entry.key, key) == 0;
        if (is_found) {
            size_t length = names_find(NAMES("title", "about", "author"), key) >= 0
                                ? strlen(entry.value)
                                : strcspn(entry.value, ";");
            while (length > 0 && strchr(" \t", entry.value[length - 1]))
                length--;
            *start = place->start + (int)(entry.value - line.text);
            *end = *start + (int)length;
        }
        free(line.text);
        if (is_found)
            return i;
    }
    return -1;
}

bool level_text_get_key(const LevelText *text, const char *key, char *value, size_t size)
{
    int start = 0;
    int end = 0;
    const bool is_given = find_key(text, key, &start, &end) >= 0;
    text_format(value, size, "%.*s", end - start, (const char *)text->bytes.bytes + start);
    text_clean(value);
    return is_given;
}

/* A new key goes after the header's last line. A map that had no header then needs its name. */
static void add_key(Buffer *output, const LevelText *text, const char *key, const char *value)
{
    int line = text->header_end;
    while (line > 0 && text->lines[line - 1].length == 0)
        line--;
    copy_bytes(output, text, 0, offset_of_line(text, line));
    begin_line(output, text);
    buffer_format(output, "%s: %s", key, value);
    add_ending(output, text);
    copy_bytes(output, text, offset_of_line(text, line), offset_of_line(text, text->header_end));
    if (!text->has_sections && text->sheet.height > 0)
        add_map_name(output, text);
    copy_bytes(output, text, offset_of_line(text, text->header_end), text->bytes.size);
}

void level_text_set_key(LevelText *text, const char *key, const char *value)
{
    int start = 0;
    int end = 0;
    const int line = find_key(text, key, &start, &end);
    Buffer output = {0};
    if (line < 0 && !value)
        return;
    if (line < 0) {
        add_key(&output, text, key, value);
    } else {
        copy_bytes(&output, text, 0, value ? start : text->lines[line].start);
        buffer_add_text(&output, value ? value : "");
        copy_bytes(&output, text, value ? end : text->lines[line].next, text->bytes.size);
    }
    level_text_set(text, output);
}

bool level_text_find_cell(const LevelText *text, Place place, Point *cell)
{
    *cell = (Point){0, place.line - 1 - text->first_row};
    if (place.line == 0 || !sheet_holds(&text->sheet, *cell))
        return false;
    const TextLine *line = &text->lines[place.line - 1];
    const char *next = (const char *)text->bytes.bytes + line->start;
    const char *end = next + line->length;
    for (int column = 1; column < place.column && cell->x + 1 < text->sheet.width; column++)
        cell->x += next < end && take_glyph(text->marks, &next, 0) == MARK_DROPPED ? 0 : 1;
    return true;
}

Buffer level_text_from_row(const LevelText *text, int row)
{
    Buffer output = {0};
    copy_bytes(&output, text, 0, offset_of_line(text, text->first_row));
    copy_bytes(&output, text, offset_of_line(text, text->first_row + row), text->bytes.size);
    return output;
}
