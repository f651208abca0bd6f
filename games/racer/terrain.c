#include "terrain.h"

#include <arcade/memory.h>

Terrain terrain_new(int width, int height)
{
    return (Terrain){width, height, allocate(width * height, 1)};
}

Mask *terrain_mask(const Terrain *terrain, Ground first, Ground last)
{
    Mask *mask = mask_new(terrain->width, terrain->height);
    for (int y = 0; y < terrain->height; y++)
        for (int x = 0; x < terrain->width; x++) {
            const Ground ground = ground_at(terrain, (Point){x, y});
            if (ground >= first && ground <= last)
                mask_set(mask, x, y, true);
        }
    return mask;
}

static bool is_wall(const Terrain *terrain, int x, int y)
{
    return ground_at(terrain, (Point){x, y}) < GROUND_ROAD;
}

static bool is_plain_road(const Terrain *terrain, int x, int y)
{
    const Ground ground = ground_at(terrain, (Point){x, y});
    return ground >= GROUND_ROAD && ground < GROUND_FINISH;
}

/* Whether a part of an enlarged wall cell lies on a corner that sticks out into the road. Cutting
 * those off turns a flight of large steps back into a slope. */
static bool is_on_corner(const Terrain *terrain, Point cell, Point part, Point scale)
{
    const int side = is_wall(terrain, cell.x - 1, cell.y) ? 1 : -1;
    const int end = is_wall(terrain, cell.x, cell.y - 1) ? 1 : -1;
    if (!is_plain_road(terrain, cell.x + side, cell.y) ||
        !is_plain_road(terrain, cell.x, cell.y + end) || !is_wall(terrain, cell.x - side, cell.y) ||
        !is_wall(terrain, cell.x, cell.y - end))
        return false;
    const int across = side < 0 ? part.x : scale.x - 1 - part.x;
    const int down = end < 0 ? part.y : scale.y - 1 - part.y;
    return (2 * across + 1) * scale.y + (2 * down + 1) * scale.x < 2 * scale.x * scale.y;
}

Terrain terrain_enlarge(const Terrain *terrain, Point scale)
{
    Terrain large = terrain_new(terrain->width * scale.x, terrain->height * scale.y);
    for (int y = 0; y < large.height; y++)
        for (int x = 0; x < large.width; x++) {
            const Point cell = {x / scale.x, y / scale.y};
            const Point part = {x % scale.x, y % scale.y};
            Ground ground = ground_at(terrain, cell);
            if (ground > GROUND_WATER && ground < GROUND_ROAD && (part.x > 0 || part.y > 0))
                ground = GROUND_WALL; /* one tree stays one tree */
            if (ground == GROUND_NITRO && (part.x > 0 || part.y > 0))
                ground = GROUND_ROAD;
            if (ground == GROUND_WALL && scale.y > 1 && is_on_corner(terrain, cell, part, scale))
                ground = GROUND_ROAD;
            large.cells[y * large.width + x] = (uint8_t)ground;
        }
    return large;
}
