#include "preview.h"

#include <string.h>

/* A reduced picture is renewed ten times a second, and less often the larger its world is. */
enum { LEAST_TICKS_BETWEEN = 6, CELLS_PER_TICK = 1000 };

/* Scenery is dim and whatever matters is bright, so the brightest cell stands for its neighbours.
 * Of a thing's cells its ends come first, so that it keeps its outline. */
static int prominence(Cell cell)
{
    const bool has_ink = cell.glyph != ' ' || cell.coverage != 0;
    const bool is_end = cell.glyph < 128 && cell.glyph != 0 && strchr("()[]{}<>", (int)cell.glyph);
    return 2 * (2 * colour_brightness(cell.paper) + (has_ink ? colour_brightness(cell.ink) : 0)) +
           (is_end ? 1 : 0);
}

/* Filled things that are one row tall would run together, so they are shown as ink. */
static Cell unfill_if_thin(const Canvas *world, Point at)
{
    Cell cell = *canvas_cell(world, at);
    const Colour above = canvas_cell(world, (Point){at.x, int_max(0, at.y - 1)})->paper;
    const Colour below =
        canvas_cell(world, (Point){at.x, int_min(world->height - 1, at.y + 1)})->paper;
    const bool is_thin = above != cell.paper || at.y == 0;
    if (is_thin && below != cell.paper && cell.glyph != ' ' &&
        colour_brightness(cell.paper) > colour_brightness(cell.ink)) {
        cell.ink = cell.paper;
        cell.paper = (uint8_t)below;
    }
    return cell;
}

/* The place of the cell that stands for one of `parts` equal parts of the world. */
static Point pick_place(const Canvas *world, Point part, Point parts)
{
    const Point first = {part.x * world->width / parts.x, part.y * world->height / parts.y};
    const Point end = {(part.x + 1) * world->width / parts.x,
                       (part.y + 1) * world->height / parts.y};
    Point best = first;
    for (int y = first.y; y < end.y; y++)
        for (int x = first.x; x < end.x; x++)
            if (prominence(*canvas_cell(world, (Point){x, y})) >
                prominence(*canvas_cell(world, best)))
                best = (Point){x, y};
    return best;
}

static Colour pick_colour(const Canvas *world, Point part, Point parts)
{
    const Cell cell = *canvas_cell(world, pick_place(world, part, parts));
    const bool shows_ink =
        cell.coverage != 0 ||
        (cell.glyph != ' ' && colour_brightness(cell.ink) >= colour_brightness(cell.paper) + 100);
    return shows_ink ? cell.ink : cell.paper;
}

static void draw_reduced(const Preview *preview, Canvas *canvas)
{
    const Point size = {canvas->visible.w, canvas->visible.h};
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            Colour colours[QUARTERS];
            for (int i = 0; i < QUARTERS && preview->blocks; i++)
                colours[i] = pick_colour(&preview->world, (Point){2 * x + i % 2, 2 * y + i / 2},
                                         (Point){2 * size.x, 2 * size.y});
            if (preview->blocks)
                canvas_put_quarters(canvas, (Point){x, y}, colours);
            else
                *canvas_cell(canvas, (Point){x, y}) = unfill_if_thin(
                    &preview->world, pick_place(&preview->world, (Point){x, y}, size));
        }
    }
}

static void renew(Preview *preview, const Scene *scene)
{
    const Run *run = scene->run;
    const Point world = run->statuses[0].world;
    const int period = int_max(LEAST_TICKS_BETWEEN, world.x * world.y / CELLS_PER_TICK);
    if (preview->world.cells && preview->blocks == scene->view.blocks &&
        run->ticks / period == preview->ticks / period)
        return;
    preview->ticks = run->ticks;
    preview->blocks = scene->view.blocks;
    preview->pane.has_no_hud = true;
    canvas_reset(&preview->world, world.x, world.y);
    const View view = {
        .scale = 1, .blocks = preview->blocks, .calm = true, .mono = scene->view.mono};
    pane_draw(&preview->pane, run, NULL, view, &preview->world, preview->world.visible);
}

void preview_draw(Preview *preview, Scene *scene, Canvas *canvas, Rect area)
{
    const Point world = scene->run->statuses[0].world;
    if (world.x <= area.w && world.y <= area.h) {
        scene_draw_whole_world(scene, canvas, area);
        return;
    }
    renew(preview, scene);
    const Point room = {area.w - 2, area.h - 2};
    const Point size = {int_clamp(world.x * room.y / world.y, 1, room.x),
                        int_clamp((world.y * room.x + world.x - 1) / world.x, 1, room.y)};
    const Rect picture = {area.x + (area.w - size.x) / 2, area.y + (area.h - size.y) / 2, size.x,
                          size.y};
    canvas_frame(canvas, rect_grow(picture, (Point){1, 1}), ink(SLATE));
    Canvas inside = canvas_window(canvas, picture, (Point){0, 0});
    draw_reduced(preview, &inside);
}

void preview_free(Preview *preview)
{
    pane_free(&preview->pane);
    canvas_free(&preview->world);
    *preview = (Preview){0};
}
