/* Reading the drawn sections of a document. */
#include <arcade/document.h>

#include "marks.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    SIZE_DIGIT_LIMIT = 6,
    SIDE_DIGITS = 4, /* enough for the longest side that a drawing may have */
    LEAST_TABLE_LENGTH = 5,
};

char drawing_at(const Drawing *drawing, Point cell)
{
    if (cell.y < 0 || cell.y >= drawing->height || cell.x < 0 ||
        cell.x >= drawing->rows[cell.y].length)
        return 0;
    return drawing->rows[cell.y].text[cell.x];
}

Place drawing_place(const Drawing *drawing, Point cell)
{
    if (drawing->height == 0)
        return (Place){int_max(1, drawing->place.line), 1};
    const int columns_per_cell = drawing->marks && drawing->marks->is_separator_dropped ? 2 : 1;
    return (Place){drawing->rows[0].number + cell.y, cell.x * columns_per_cell + 1};
}

bool drawing_next_part(Drawing *rest, Drawing *part)
{
    while (rest->height > 0 && rest->rows[0].length == 0) {
        rest->rows++;
        rest->height--;
    }
    *part = (Drawing){.rows = rest->rows, .place = rest->place, .marks = rest->marks};
    for (; rest->height > 0 && rest->rows[0].length > 0; rest->rows++, rest->height--) {
        part->width = int_max(part->width, rest->rows[0].length);
        part->height++;
    }
    return part->height > 0;
}

/* Reads a line that holds only one or two numbers, after an optional "dim:". Returns how many. */
static int read_numbers(const Line *line, int numbers[2])
{
    const char *text = line->text + strspn(line->text, " ");
    if (strncasecmp(text, "dim", 3) == 0)
        text += 3;
    for (int count = 0;; count++) {
        text += strspn(text, " ,:=");
        const size_t digits = strspn(text, "0123456789");
        if (count == 2 || digits == 0 || digits > SIZE_DIGIT_LIMIT)
            return *text == '\0' ? count : 0;
        numbers[count] = (int)strtol(text, NULL, 10);
        text += digits;
    }
}

int drawing_size_lines(const Drawing *drawing, Point *size)
{
    const Line *rows = drawing->rows;
    int first[2];
    int second[2];
    const int count = drawing->height > 1 ? read_numbers(&rows[0], first) : 0;
    if (count == 2) {
        *size = (Point){first[1], first[0]};
        return 1;
    }
    if (count == 1 && first[0] == drawing->height - 1 && first[0] > rows[0].length) {
        *size = (Point){first[0], first[0]};
        return 1;
    }

    /* A map may itself be drawn in digits, and then has rows of one length. */
    const bool is_map = drawing->height > 2 && rows[0].length == rows[1].length &&
                        rows[1].length == rows[2].length &&
                        (isdigit((unsigned char)*rows[2].text) || rows[0].length > SIDE_DIGITS);
    if (count != 1 || is_map || read_numbers(&rows[1], second) != 1)
        return 0;
    *size = (Point){first[0], second[0]};
    return 2;
}

char drawing_separator(const Drawing *drawing)
{
    if (drawing->height < 2 || drawing->rows[0].length < LEAST_TABLE_LENGTH ||
        !strchr(" ,;\t", drawing->rows[0].text[1]))
        return 0;
    const char separator = drawing->rows[0].text[1];
    for (const Line *row = drawing->rows; row < drawing->rows + drawing->height; row++)
        for (int x = 0; x < row->length; x++)
            if ((row->text[x] == separator) != (x % 2 == 1))
                return 0;
    return separator;
}

bool drawing_check(const Drawing *drawing, const char *glyphs, const char *legend, Error *error)
{
    for (int y = 0; y < drawing->height; y++) {
        const Line *row = &drawing->rows[y];
        const int x = (int)strspn(row->text, glyphs);
        if (x < row->length)
            return fail_at(error, drawing_place(drawing, (Point){x, y}), "stray '%c'; draw with %s",
                           row->text[x], legend);
    }
    return true;
}
