/* Checking a drawing against a legend. It is apart from legend.c, which the marks themselves use.
 */
#include <arcade/legend.h>

#include "marks.h"

#include <arcade/text.h>

bool legend_check(Legend legend, const Drawing *drawing, Error *error)
{
    char glyphs['~' + 1] = "";
    for (int glyph = ' '; glyph <= '~'; glyph++)
        if (legend_find(legend, (char)glyph) >= 0)
            TEXT_APPEND(glyphs, "%c", glyph);
    if (drawing_check(drawing, glyphs, legend_words(legend).text, error))
        return true;
    if (drawing->marks)
        marks_check(drawing->marks, legend, drawing, error); /* for its fuller message */
    return false;
}
