#include <arcade/legend.h>

#include <arcade/text.h>
#include <ctype.h>

int legend_find(Legend legend, char glyph)
{
    for (int i = 0; i < legend.count; i++)
        for (const char *known = legend.entries[i].glyphs; *known; known++)
            if (toupper((unsigned char)*known) == toupper((unsigned char)glyph))
                return i;
    return -1;
}

bool legend_check(Legend legend, const Drawing *drawing, Error *error)
{
    char glyphs['~' + 1] = "";
    for (int glyph = ' '; glyph <= '~'; glyph++)
        if (legend_find(legend, (char)glyph) >= 0)
            TEXT_APPEND(glyphs, "%c", glyph);

    char words[sizeof error->text / 2] = "";
    for (int i = 0; i < legend.count; i++) {
        if (i > 0)
            TEXT_APPEND(words, "%s", i == legend.count - 1 ? " and " : ", ");
        TEXT_APPEND(words, "%c %s", legend.entries[i].glyphs[0], legend.entries[i].meaning);
    }
    return drawing_check(drawing, glyphs, words, error);
}
