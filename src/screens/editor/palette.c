#include "palette.h"

#include <arcade/memory.h>
#include <arcade/text.h>
#include <stdlib.h>
#include <string.h>

enum { BRUSH_WIDTH_LIMIT = 41, KEYED_POTS = 10 };

#define MORE " tab >"

static int rank_of(Legend legend, int entry)
{
    if (entry == legend_ground(legend))
        return 0;
    if (entry == 0)
        return 1;
    return legend.entries[entry].is_needed ? 2 : legend.entries[entry].tile == TILE_OPEN ? 3 : 4;
}

/* In a legend that has no walls, the ground is only for rubbing out. */
Palette palette_new(Legend legend)
{
    const Palette palette = {legend, allocate(legend.count, sizeof(Pot)),
                             legend_ground(legend) == 0 && legend.count > 1 ? 1 : 0};
    for (int rank = 0, count = 0; count < legend.count; rank++)
        for (int entry = 0; entry < legend.count; entry++)
            if (rank_of(legend, entry) == rank)
                palette.pots[count++].entry = &legend.entries[entry];
    return palette;
}

void palette_free(Palette *palette)
{
    free(palette->pots);
}

/* A cell is twice as tall as it is wide, so a round brush has half as many rows as columns. */
static Point brush_of(const Pot *pot)
{
    const Point usual = pot->entry->brush;
    const int width = int_max(1, usual.x + 2 * pot->growth);
    if (usual.x == 0)
        return usual;
    return (Point){width, width == 1 ? 1 : int_max(1, usual.y + pot->growth)};
}

Paint palette_paint(const Palette *palette)
{
    const Pot *pot = &palette->pots[palette->chosen];
    return (Paint){palette->legend, pot->entry->glyphs[pot->variant], brush_of(pot)};
}

void palette_choose(Palette *palette, int pot, const Sheet *sheet)
{
    palette->chosen = int_wrap(pot, palette->legend.count);
    const LegendEntry *entry = palette_entry(palette);
    const size_t cells = (size_t)sheet->width * (size_t)sheet->height;
    if (!entry->has_variants || entry->brush.x > 0)
        return;
    int variant = 0;
    while (entry->glyphs[variant + 1] && memchr(sheet->cells, entry->glyphs[variant], cells))
        variant++;
    palette->pots[palette->chosen].variant = variant;
}

void palette_choose_glyph(Palette *palette, char glyph)
{
    const int entry = glyph ? legend_find(palette->legend, glyph) : 0;
    for (int i = 0; i < palette->legend.count && entry >= 0; i++) {
        Pot *pot = &palette->pots[i];
        if (pot->entry != &palette->legend.entries[entry])
            continue;
        palette->chosen = i;
        if (pot->entry->has_variants && strchr(pot->entry->glyphs, glyph))
            pot->variant = (int)(strchr(pot->entry->glyphs, glyph) - pot->entry->glyphs);
    }
}

bool palette_grow(Palette *palette, int step)
{
    Pot *pot = &palette->pots[palette->chosen];
    const Pot grown = {pot->entry, pot->variant, pot->growth + step};
    if (brush_of(&grown).x == brush_of(pot).x || brush_of(&grown).x > BRUSH_WIDTH_LIMIT)
        return false;
    *pot = grown;
    return true;
}

bool palette_turn(Palette *palette)
{
    Pot *pot = &palette->pots[palette->chosen];
    if (pot->entry->has_variants)
        pot->variant = (pot->variant + 1) % (int)strlen(pot->entry->glyphs);
    return pot->entry->has_variants;
}

static bool has_entry(const Palette *palette, const Sheet *sheet, const LegendEntry *entry)
{
    for (int i = 0; i < sheet->width * sheet->height; i++)
        if (sheet->cells[i] &&
            legend_find(palette->legend, sheet->cells[i]) == entry - palette->legend.entries)
            return true;
    return false;
}

void palette_name_missing(const Palette *palette, const Sheet *sheet, Error *error)
{
    for (int i = int_min(palette->legend.count, KEYED_POTS) - 1; i >= 0 && sheet->height > 0; i--) {
        const LegendEntry *entry = palette->pots[i].entry;
        if (entry->is_needed && !has_entry(palette, sheet, entry))
            error_set(error, (Place){0, 0},
                      "it has no %s yet: press %d, and then space where that goes", entry->meaning,
                      (i + 1) % KEYED_POTS);
    }
}

Cell palette_look(Legend legend, char glyph)
{
    const int entry = glyph ? legend_find(legend, glyph) : 0;
    const Style look = entry < 0 ? (Style){WHITE, RED} : legend.entries[entry].look;
    const bool is_blank = !glyph || (entry == legend_ground(legend) && entry > 0);
    return (Cell){.glyph = is_blank ? ' ' : (unsigned char)glyph,
                  .ink = (uint8_t)(look.ink == CLEAR ? SILVER : look.ink),
                  .paper = (uint8_t)(look.paper == CLEAR ? BLACK : look.paper)};
}

/* Its name, and which of its glyphs is meant if they differ. */
static Phrase label_of(const Pot *pot)
{
    Phrase label;
    TEXT_SET(label.text, "%s", pot->entry->meaning);
    if (pot->entry->has_variants)
        TEXT_APPEND(label.text, " %c", pot->entry->glyphs[pot->variant]);
    return label;
}

/* With its key, and a gap or a bracket at each side. */
static int width_of(const Palette *palette, int pot)
{
    return 4 + text_width(label_of(&palette->pots[pot]).text);
}

static int width_from(const Palette *palette, int first, int end)
{
    int width = 0;
    for (int pot = first; pot < end; pot++)
        width += width_of(palette, pot);
    return width;
}

/* The pots that a row shows, as its x and w. */
static Rect find_shown(const Palette *palette, int width)
{
    const int count = palette->legend.count;
    const int room = width_from(palette, 0, count) <= width ? width : width - text_width(MORE);
    Rect shown = {0};
    while (shown.x < palette->chosen && width_from(palette, shown.x, palette->chosen + 1) > room)
        shown.x++;
    while (shown.x + shown.w < count && width_from(palette, shown.x, shown.x + shown.w + 1) <= room)
        shown.w++;
    return shown;
}

void palette_draw(const Palette *palette, Canvas *canvas, Rect row)
{
    const Rect shown = find_shown(palette, row.w);
    Point at = {row.x, row.y};
    canvas_fill(canvas, row, ' ', (Style){SILVER, COAL});
    for (int i = shown.x; i < shown.x + shown.w; i++) {
        const bool is_chosen = i == palette->chosen;
        canvas_put(canvas, (Point){at.x + 1, at.y}, i < KEYED_POTS ? "1234567890"[i] : (char)' ',
                   ink(YELLOW));
        canvas_format(canvas, (Point){at.x + 2, at.y},
                      is_chosen ? (Style){BLACK, WHITE} : ink(WHITE), is_chosen ? "[%s]" : " %s",
                      label_of(&palette->pots[i]).text);
        at.x += width_of(palette, i);
    }
    if (shown.w < palette->legend.count)
        canvas_text(canvas, (Point){row.x + row.w - text_width(MORE), row.y}, ink(YELLOW), MORE);
}

int palette_find(const Palette *palette, int width, int column)
{
    const Rect shown = find_shown(palette, width);
    for (int pot = shown.x; pot < shown.x + shown.w; pot++)
        if (column < width_from(palette, shown.x, pot + 1))
            return pot;
    return shown.w < palette->legend.count ? (shown.x + shown.w) % palette->legend.count : -1;
}
