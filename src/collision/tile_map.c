#include <arcade/tile_map.h>

#include <arcade/route.h>
#include <assert.h>

static bool fail_on_count(const LegendEntry *entry, Place place, Error *error)
{
    if (entry->most == 1)
        return fail_at(error, place, "a second %s; keep one %c", entry->meaning, entry->glyphs[0]);
    return fail_at(error, place, "more than the limit of %d %ss", entry->most, entry->meaning);
}

static void draw_border(Mask *walls)
{
    const Rect all = mask_extent(walls);
    for (int x = 0; x < all.w; x++) {
        mask_set(walls, x, 0, true);
        mask_set(walls, x, all.h - 1, true);
    }
    for (int y = 0; y < all.h; y++) {
        mask_set(walls, 0, y, true);
        mask_set(walls, all.w - 1, y, true);
    }
}

static bool read_cells(TileMap *map, const TileMapFormat *format, const Drawing *drawing,
                       Error *error)
{
    const int margin = format->has_border ? 1 : 0;
    int counts[TILE_MAP_LAYER_LIMIT] = {0};
    int layer_of['~' + 1];
    for (int glyph = 0; glyph < LENGTH(layer_of); glyph++)
        layer_of[glyph] = legend_find(format->legend, (char)glyph);

    for (int y = margin; y < drawing->height - margin; y++)
        for (int x = margin; x < drawing->width - margin; x++) {
            const Point cell = {x, y};
            const int layer = layer_of[(unsigned char)drawing_at(drawing, cell)];
            if (layer < 0) {
                mask_set(map->tiles.walls, x, y, true);
                continue;
            }
            const LegendEntry *entry = &format->legend.entries[layer];
            if (entry->most > 0 && ++counts[layer] > entry->most)
                return fail_on_count(entry, drawing_place(drawing, cell), error);
            mask_set(map->layers[layer], x, y, true);
            mask_set(map->tiles.walls, x, y, entry->tile != TILE_OPEN);
            mask_set(map->tiles.breakable, x, y, entry->tile == TILE_BREAKABLE);
        }
    return true;
}

bool tile_map_read(TileMap *map, const TileMapFormat *format, const Drawing *drawing,
                   Point plain_size, Error *error)
{
    assert(format->legend.count <= TILE_MAP_LAYER_LIMIT);
    const Point size = drawing->height > 0 ? (Point){drawing->width, drawing->height} : plain_size;
    *map = (TileMap){.size = size};
    if (!legend_check(format->legend, drawing, error))
        return false;
    if (size.x < format->least_side || size.y * CELL_HEIGHT_UNITS < format->least_side)
        return fail_at(error, drawing_place(drawing, (Point){0, 0}),
                       "%s is at least %d columns by %d rows", format->called, format->least_side,
                       format->least_side / CELL_HEIGHT_UNITS);

    map->tiles = (Tiles){mask_new(size.x, size.y), mask_new(size.x, size.y)};
    for (int i = 0; i < format->legend.count; i++)
        map->layers[i] = mask_new(drawing->width, drawing->height);
    if (format->has_border)
        draw_border(map->tiles.walls);
    if (read_cells(map, format, drawing, error))
        return true;
    tile_map_free(map);
    return false;
}

void tile_map_free(TileMap *map)
{
    tiles_free(&map->tiles);
    for (int i = 0; i < TILE_MAP_LAYER_LIMIT; i++)
        mask_free(map->layers[i]);
    *map = (TileMap){0};
}

bool tile_map_next(const TileMap *map, int layer, Point *cell)
{
    const Rect all = mask_extent(map->layers[layer]);
    for (cell->x++; cell->y < all.h; *cell = (Point){0, cell->y + 1})
        for (; cell->x < all.w; cell->x++)
            if (mask_get(map->layers[layer], cell->x, cell->y))
                return true;
    return false;
}

Mask *tile_map_reach(const TileMap *map, const Mask *shape, Point from)
{
    Routes routes = routes_for_shape(&map->tiles, shape, from);
    Mask *reached = routes_cover(&routes, shape, rect_middle(mask_extent(shape)));
    routes_free(&routes);
    return reached;
}
