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

LegendWords legend_words(Legend legend)
{
    LegendWords words = {""};
    for (int i = 0; i < legend.count; i++) {
        if (i > 0)
            TEXT_APPEND(words.text, "%s", i == legend.count - 1 ? " and " : ", ");
        TEXT_APPEND(words.text, "%c %s", legend.entries[i].glyphs[0], legend.entries[i].meaning);
    }
    return words;
}
