/* The backdrop of a race: the ground, and the trees, houses and rocks that stand on it. */
#include "landscape.h"
#include "picture.h"

enum { WILD_PITCH_X = 9, WILD_PITCH_Y = 4 };

static bool is_bare_verge(const Terrain *terrain, Rect cells)
{
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            if (ground_at(terrain, (Point){x, y}) != GROUND_WALL)
                return false;
    return cells.y >= 0 && cells.x >= 0 && cells.x + cells.w <= terrain->width &&
           cells.y + cells.h <= terrain->height;
}

/* Any picture but a plain one has something wild in each plot of verge that has room for it. */
static Ground find_scenery(const Racer *game, const View *view, Point cell)
{
    const Terrain *terrain = &game->track.terrain;
    const Ground ground = ground_at(terrain, cell);
    if (ground != GROUND_WALL || view_is_plain(view) || cell.x < 0 || cell.y < 0)
        return ground;
    const Point plot = {cell.x / WILD_PITCH_X, cell.y / WILD_PITCH_Y};
    const int luck = random_for_cell(plot, 16);
    const Point foot = {plot.x * WILD_PITCH_X + 3 + luck % 4,
                        plot.y * WILD_PITCH_Y + 2 + luck / 4 % 2};
    if (!point_equal(cell, foot) || !is_bare_verge(terrain, (Rect){cell.x - 5, cell.y - 3, 11, 6}))
        return ground;
    return landscapes[game->keys[KEY_LOOK]].is_wooded && luck % 5 != 0 ? GROUND_TREE : GROUND_ROCK;
}

/* A piece of scenery stands with the middle of its foot on its cell. It never covers the road. */
static void draw_scenery(const Racer *game, const View *view, Canvas *canvas)
{
    const int look = game->keys[KEY_LOOK];
    const Rect near = rect_grow(view_seen(view, canvas), (Point){4, 3});
    for (int y = near.y; y < near.y + near.h; y++)
        for (int x = near.x; x < near.x + near.w; x++) {
            const Ground ground = find_scenery(game, view, (Point){x, y});
            if (ground < GROUND_TREE || ground > GROUND_ROCK)
                continue;
            const Sprite *sprite = &game->sheet.sprites[SPRITE_TREE + ground - GROUND_TREE];
            const Style style =
                ground == GROUND_TREE ? ink(landscapes[look].plants) : sprite->style;
            sprite_draw_styled(canvas, view, sprite, landscapes[look].frames[ground - GROUND_TREE],
                               (Point){x - sprite->size.x / 2, y - sprite->size.y + 1}, style);
        }
}

void racer_draw_backdrop(const void *state, const View *view, Canvas *canvas)
{
    const Racer *game = state;
    const Terrain *terrain = &game->track.terrain;

    /* Scrolling moves every tuft, so on a tight link a track that scrolls goes without. */
    const bool is_bare =
        view->lean && (terrain->width > FIELD_WIDTH || terrain->height > FIELD_HEIGHT);
    ground_draw_verge(game, view, is_bare, canvas);
    if (!is_bare)
        draw_scenery(game, view, canvas);
    ground_draw_road(game, view, is_bare, canvas);
}
