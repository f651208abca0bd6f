/* The heads-up display of Blobs: the leader board, the minimap and the warnings at the edge. */
#include "standing.h"

#include <arcade/minimap.h>

#define WARNING_DISTANCE FIXED(30) /* beyond the edge of the screen */

enum { BOARD_PLACES = 4 };

static const char *const names[1 + RIVAL_LIMIT] = {"You",   "Gulp", "Ooze", "Dollop", "Mote",
                                                   "Splat", "Drip", "Goo",  "Nib"};

static void mark_edge(Canvas *canvas, const View *view, Point in_world, const char *text,
                      Style style)
{
    const Point cell = view_on_hud(view, in_world);
    const Rect seen = canvas->visible;
    const Point at = {int_clamp(cell.x, seen.x, seen.x + seen.w - text_width(text)),
                      int_clamp(cell.y, seen.y + 1, seen.y + seen.h - 1)};
    if (!rect_contains(seen, cell))
        canvas_text(canvas, at, style, text);
}

static void draw_bearings(const Blobs *game, const View *view, Canvas *canvas)
{
    const Rect near = rect_grow(view->sight, cell_of((Vec){WARNING_DISTANCE, WARNING_DISTANCE}));
    Minimap minimap = minimap_draw(canvas, game->world.map.tiles.walls,
                                   view_on_hud(view, cell_of(game->blobs[view->seat].circle.at)));
    if (has_goal(game, GOAL_EXIT))
        minimap_mark(&minimap, game->world.exit, 'E', ink(YELLOW));
    if (has_goal(game, GOAL_EXIT) && has_target_mass(game, &game->blobs[view->seat]))
        mark_edge(canvas, view, game->world.exit, "EXIT", (Style){BLACK, YELLOW});
    for (int seat = game->seats - 1; seat >= 0; seat--) {
        const Point cell = cell_of(game->blobs[seat].circle.at);
        const Standing standing = standing_of(game, view, seat);
        if (game->blobs[seat].mass == 0)
            continue;
        minimap_mark(&minimap, cell, "@o=M"[standing], ink(standings[standing].look.ink));
        if (standing == STANDING_THREAT && rect_contains(near, cell))
            mark_edge(canvas, view, cell, "!!", (Style){WHITE, VIOLET});
    }
}

/* Along the top row, where it hides the least. The viewer is always on it. */
static void draw_leader_board(const Blobs *game, const View *view, Canvas *canvas)
{
    const int last = int_max(BOARD_PLACES, ranking_place(game, view->seat));
    Point at = {canvas->visible.x + 2, canvas->visible.y};
    for (int rank = 1; rank <= game->seats && game->seats > 1; rank++)
        for (int seat = 0; seat < game->seats; seat++)
            if (ranking_place(game, seat) == rank && game->blobs[seat].mass > 0 &&
                (rank < BOARD_PLACES || rank == last))
                at = canvas_format(
                    canvas, at, (Style){standings[standing_of(game, view, seat)].look.ink, BLACK},
                    " %d %-6s%3d ", rank, names[seat], game->blobs[seat].mass / MASS(1));
}

void blobs_draw_hud(const void *state, const View *view, Canvas *canvas)
{
    const Blobs *game = state;
    if (game->toy)
        return;
    draw_leader_board(game, view, canvas);
    draw_bearings(game, view, canvas);
    if (game->blobs[view->seat].mass == 0 && game->lives > 0) {
        char text[32];
        TEXT_SET(text, "  %d %s LEFT  ", game->lives, game->lives == 1 ? "LIFE" : "LIVES");
        canvas_centred(canvas, rect_middle(canvas->visible), (Style){WHITE, RED}, text);
    }
}
