/* Reading the drawn sections of a document. */
#include <arcade/document.h>

#include <string.h>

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
    return (Place){drawing->rows[0].number + cell.y, cell.x + 1};
}

bool drawing_next_part(Drawing *rest, Drawing *part)
{
    while (rest->height > 0 && rest->rows[0].length == 0) {
        rest->rows++;
        rest->height--;
    }
    *part = (Drawing){.rows = rest->rows, .place = rest->place};
    for (; rest->height > 0 && rest->rows[0].length > 0; rest->rows++, rest->height--) {
        part->width = int_max(part->width, rest->rows[0].length);
        part->height++;
    }
    return part->height > 0;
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
