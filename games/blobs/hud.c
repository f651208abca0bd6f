/* The heads-up display of Blobs: the minimap, the names and the warnings at the edge. */
#include "picture.h"
#include "standing.h"

#include <arcade/minimap.h>

#define WARNING_DISTANCE FIXED(30) /* beyond the edge of the screen */

/* Shows at the edge of the screen which way something lies. */
static void mark_edge(Canvas *canvas, Point cell, const char *text, Style style)
{
    const Rect seen = canvas->visible;
    if (!rect_contains(seen, cell))
        canvas_text(canvas,
                    (Point){int_clamp(cell.x, seen.x, seen.x + seen.w - text_width(text)),
                            int_clamp(cell.y, seen.y, seen.y + seen.h - 1)},
                    style, text);
}

static void draw_warnings(const Blobs *game, const View *view, Canvas *canvas)
{
    const Rect near = rect_grow(view->sight, cell_of((Vec){WARNING_DISTANCE, WARNING_DISTANCE}));
    if (has_goal(game, GOAL_EXIT) && has_target_mass(game, view->seat))
        mark_edge(canvas, view_on_hud(view, game->world.exit), "EXIT", (Style){BLACK, YELLOW});
    for (const Blob *blob = game->blobs; blob < game->blobs + game->seats; blob++)
        if (blob->mass > 0 && standing_of(game, view, blob) == STANDING_THREAT &&
            rect_contains(near, cell_of(blob->circle.at)))
            mark_edge(canvas, view_on_hud(view, cell_of(blob->circle.at)), "!!",
                      (Style){WHITE, VIOLET});
}

static void mark_fertile_ground(const World *world, Minimap *minimap)
{
    for (Point cell = {0, 0}; world->fertile && cell.y < world->map.size.y; cell.y += 3)
        for (cell.x = 0; cell.x < world->map.size.x; cell.x += 6)
            if (mask_get(world->fertile, cell.x, cell.y))
                minimap_mark(minimap, cell, '.', ink(GREEN));
}

static void draw_minimap(const Blobs *game, const View *view, Canvas *canvas)
{
    const Circle own = game->blobs[view->seat].circle;
    Minimap minimap =
        minimap_open(canvas, view, game->world.map.size,
                     view_on_hud(view, cell_of(vec_add(own.at, (Vec){own.radius, -own.radius}))));
    minimap_walls(&minimap, view, game->world.map.tiles.walls, GREY);
    mark_fertile_ground(&game->world, &minimap);
    if (has_goal(game, GOAL_EXIT))
        minimap_mark(&minimap, game->world.exit, 'E', (Style){BLACK, YELLOW});
    for (int seat = game->seats - 1; seat >= 0; seat--) {
        const Blob *blob = &game->blobs[seat];
        const bool has_mark = game->player_count > 1 && seat < game->player_count;
        if (blob->mass > 0)
            minimap_mark(&minimap, cell_of(blob->circle.at),
                         has_mark ? game->roster->seats[seat].mark
                                  : standings[standing_of(game, view, blob)].minimap_glyph,
                         ink(blob_look(game, view, blob).ink));
    }
}

/* Two players at one picture are each told on a row of their own. */
static void draw_death(const Blobs *game, const View *view, int seat, Canvas *canvas)
{
    const int lives = game->players[seat].lives;
    Point middle = rect_middle(canvas->visible);
    const int harmed_by = game->harmed_by[seat];
    char notice[2 * SEAT_NAME_SIZE + 40] = "";
    if (view->sharers) {
        middle.y = canvas->visible.y + 1 + seat;
        TEXT_SET(notice, "  %s:", ranking_name(game, seat));
    }
    if (harmed_by == HARMED_BY_RED)
        TEXT_APPEND(notice, "  Lost to red.");
    else
        TEXT_APPEND(notice, "  Eaten by %s.", ranking_name(game, harmed_by));
    if (!has_life_limit(game))
        TEXT_APPEND(notice, "  BACK IN A MOMENT  ");
    else if (lives > 0)
        TEXT_APPEND(notice, "  %d %s LEFT  ", lives, lives == 1 ? "LIFE" : "LIVES");
    else if (game->player_count > 1)
        TEXT_APPEND(notice, "  OUT  ");
    else
        TEXT_APPEND(notice, "  ");
    canvas_centred(canvas, middle, (Style){WHITE, RED}, notice);
}

/* A player's name is shown over its blob for the first moments of each life. */
static void draw_name(const Blobs *game, const View *view, int seat, Canvas *canvas)
{
    const Point above = cell_of(circle_above(game->blobs[seat].circle));
    seat_draw_name(canvas, view_on_hud(view, above), &game->roster->seats[seat]);
}

void blobs_draw_underlay(const void *state, const View *view, Canvas *canvas)
{
    const Blobs *game = state;
    if (game->toy)
        return;
    draw_minimap(game, view, canvas);
    for (int seat = 0; seat < game->player_count && game->player_count > 1; seat++)
        if (game->blobs[seat].mass > 0 && game->blobs[seat].safe_ticks > 0 && !view->has_names)
            draw_name(game, view, seat, canvas);
}

void blobs_draw_hud(const void *state, const View *view, Canvas *canvas)
{
    const Blobs *game = state;
    if (game->toy)
        return;
    draw_warnings(game, view, canvas);
    for (int seat = 0; seat < game->player_count; seat++)
        if (game->blobs[seat].mass == 0 && view_is_for(view, seat) && !game->is_over)
            draw_death(game, view, seat, canvas);
}
