#include "maze_grid.h"

#include <arcade/memory.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define TABLE_SEPARATORS " \t,;[]{}\"'"

enum { LEAST_TABLE_COLUMNS = 3, TABLE_NUMBER_LENGTH = 3, WIDEST_TABLE_COLUMN = 5, NOT_TEXT = -1 };

/* Some consecutive lines, or every second one in a file that is double-spaced. */
typedef struct Rows {
    const Line *first;
    int count, step;
} Rows;

static const Line *row_of(Rows rows, int index)
{
    return &rows.first[index * rows.step];
}

/* The bytes of the character at the front of a text, or NOT_TEXT. */
static int character_size(const char *text)
{
    const unsigned char first = (unsigned char)text[0];
    if (first < 0x80)
        return first >= ' ' && first <= '~' ? 1 : NOT_TEXT;
    int size = 1;
    while (size < MAZE_MARK_SIZE - 1 && (first & 0x80 >> size) && (text[size] & 0xc0) == 0x80)
        size++;
    return size > 1 && !(first & 0x80 >> size) ? size : NOT_TEXT;
}

/* Takes one cell off the front of a row, and returns its bytes: 0 at the row's end, or NOT_TEXT. A
 * cell of a table is one character, or a small number. */
static int take_cell(const char **row, bool is_table, char mark[MAZE_MARK_SIZE])
{
    *row += is_table ? strspn(*row, TABLE_SEPARATORS) : 0;
    int size = **row ? character_size(*row) : 0;
    const int number = (**row == '-') + (int)strspn(*row + (**row == '-'), "0123456789");
    if (is_table && number > 1 && number <= TABLE_NUMBER_LENGTH)
        size = number;
    if (size <= 0)
        return size;
    memset(mark, 0, MAZE_MARK_SIZE);
    memcpy(mark, *row, (size_t)size);
    *row += size;
    if (strncmp(*row, "\ufe0f", 3) == 0) /* the selector that may follow an emoji */
        *row += 3;
    if (strcmp(mark, "\u00a0") == 0)
        memcpy(mark, " ", sizeof " ");
    return is_table && **row && !strchr(TABLE_SEPARATORS, **row) ? NOT_TEXT : size;
}

static int count_cells(const Line *line, bool is_table)
{
    char mark[MAZE_MARK_SIZE];
    const char *row = line->text;
    for (int count = 0;; count++) {
        const int size = take_cell(&row, is_table, mark);
        if (size <= 0)
            return size == 0 ? count : NOT_TEXT;
    }
}

static Rows without_blank_ends(Rows rows)
{
    while (rows.count > 0 && rows.first->length == 0) {
        rows.first += rows.step;
        rows.count--;
    }
    while (rows.count > 0 && row_of(rows, rows.count - 1)->length == 0)
        rows.count--;
    return rows;
}

static Rows without_double_spacing(Rows rows)
{
    for (int i = 1; i < rows.count; i += 2)
        if (rows.first[i].length > 0)
            return rows;
    return (Rows){rows.first, (rows.count + 1) / 2, 2};
}

/* The longest run of rows with as many cells each, if it is most of the text; otherwise no rows. */
static Rows find_table(Rows all)
{
    Rows best = {0};
    int best_size = 0;
    int total = 0;
    for (int first = 0, end = 0; first < all.count; first = end) {
        const int columns = count_cells(row_of(all, first), true);
        int size = 0;
        for (; end < all.count && count_cells(row_of(all, end), true) == columns; end++)
            size += row_of(all, end)->length;
        total += size;
        const bool is_dense = size <= (end - first) * (columns + 1) * WIDEST_TABLE_COLUMN;
        if (columns >= LEAST_TABLE_COLUMNS && end - first > 1 && is_dense && size > best_size) {
            best = (Rows){row_of(all, first), end - first, all.step};
            best_size = size;
        }
    }
    return 3 * best_size > 2 * total ? best : (Rows){0};
}

/* What the rows of a drawing have in common. */
typedef struct RowHabits {
    int rows_with[128]; /* each ASCII character */
    int count;
    int length; /* of the middle row */
    int rows_of_length;
} RowHabits;

static RowHabits find_habits(Rows rows)
{
    RowHabits habits = {.count = rows.count, .length = row_of(rows, rows.count / 2)->length};
    for (int i = 0; i < rows.count; i++) {
        const Line *row = row_of(rows, i);
        for (int character = ' '; character <= '~'; character++)
            habits.rows_with[character] += strchr(row->text, character) != NULL;
        habits.rows_of_length += row->length == habits.length;
    }
    return habits;
}

/* A note, such as a title or a size, has letters or digits and is unlike the rows: it is mostly of
 * characters that they lack, or it does not fit among them. One letter by itself names a gap. */
static bool is_note(const Line *line, const RowHabits *habits)
{
    int alphanumerics = 0;
    int unusual = 0;
    int drawn = 0;
    for (const char *next = line->text; *next; next++) {
        const unsigned char byte = (unsigned char)*next;
        const bool is_alphanumeric = byte < 0x80 && isalnum(byte);
        alphanumerics += is_alphanumeric;
        unusual += is_alphanumeric && 2 * habits->rows_with[byte] <= habits->count;
        drawn += byte > ' ';
    }
    const bool is_solid_block =
        2 * habits->rows_of_length > habits->count && 2 * habits->rows_with[' '] <= habits->count;
    const bool fits = line->length == habits->length && !strchr(line->text, ' ');
    const bool is_one_letter = drawn == 1 && isalpha((unsigned char)line->text[line->length - 1]);
    if (alphanumerics == 0 || is_one_letter || (is_solid_block && fits))
        return false;
    const bool has_only_numbers = line->text[strspn(line->text, "0123456789 \t,;:x()")] == '\0' &&
                                  strpbrk(line->text, "0123456789");
    return 2 * unusual > drawn ||
           (has_only_numbers && (is_solid_block || 2 * line->length < habits->length));
}

static Rows without_notes(Rows rows)
{
    const RowHabits habits = find_habits(rows);
    while (rows.count > 0 && is_note(rows.first, &habits))
        rows = without_blank_ends((Rows){rows.first + rows.step, rows.count - 1, rows.step});
    while (rows.count > 0 && is_note(row_of(rows, rows.count - 1), &habits))
        rows = without_blank_ends((Rows){rows.first, rows.count - 1, rows.step});
    return rows;
}

static void read_notes(MazeGrid *grid, const Line *lines, int count)
{
    for (const Line *line = lines; line < lines + count; line++) {
        if (line->length == 0 ||
            (line->number >= grid->first_line && line->number <= grid->last_line))
            continue;
        grid->note_count++;
        for (char *next = line->text;
             (next = strpbrk(next, "0123456789")) && grid->number_count < NOTE_NUMBER_LIMIT;)
            grid->numbers[grid->number_count++] = (int)(strtoul(next, &next, 10) & INT16_MAX);
    }
}

/* The index of a mark, which is added if it is new; -1 if there is no room. */
static int index_mark(MazeGrid *grid, const char text[MAZE_MARK_SIZE])
{
    for (int i = 0; i < grid->mark_count; i++)
        if (memcmp(grid->marks[i].text, text, MAZE_MARK_SIZE) == 0)
            return i;
    if (grid->mark_count == MAZE_MARK_LIMIT)
        return -1;
    memcpy(grid->marks[grid->mark_count].text, text, MAZE_MARK_SIZE);
    return grid->mark_count++;
}

static bool fill_row(MazeGrid *grid, int y, const char *row, bool is_table)
{
    for (const char *separator = TABLE_SEPARATORS; *separator && is_table; separator++)
        if (strchr(row, *separator) && !strchr(grid->separators, *separator))
            grid->separators[strlen(grid->separators)] = *separator;
    char text[MAZE_MARK_SIZE];
    for (int x = 0; take_cell(&row, is_table, text) > 0; x++) {
        const bool is_box_line = strcmp(text, "\u2500") >= 0 && strcmp(text, "\u257f") <= 0;
        const int mark = is_box_line ? MAZE_LINES : index_mark(grid, text);
        if (mark < 0)
            return false;
        grid->cells[y * grid->width + x] = (uint8_t)mark;
    }
    return true;
}

bool maze_grid_cut(MazeGrid *grid, const Line *lines, int count)
{
    *grid = (MazeGrid){.marks = {[MAZE_BLANK] = {.text = " "}}, .mark_count = MAZE_LINES + 1};
    const Rows all = without_double_spacing(without_blank_ends((Rows){lines, count, 1}));
    const Rows table = find_table(all);
    const bool is_table = table.count > 0;
    const Rows rows = is_table || all.count == 0 ? table : without_notes(all);
    if (rows.count == 0 || rows.count > DRAWING_HEIGHT_LIMIT)
        return false;
    for (int y = 0; y < rows.count; y++) {
        const int width = count_cells(row_of(rows, y), is_table);
        if (width == NOT_TEXT || width > DRAWING_WIDTH_LIMIT)
            return false;
        grid->width = int_max(grid->width, width);
    }
    grid->height = rows.count;
    grid->first_line = rows.first->number;
    grid->last_line = row_of(rows, rows.count - 1)->number;
    read_notes(grid, lines, count);
    grid->cells = allocate(grid->width * grid->height, 1);
    for (int y = 0; y < rows.count; y++)
        if (!fill_row(grid, y, row_of(rows, y)->text, is_table)) {
            free(grid->cells);
            return false;
        }
    return true;
}
