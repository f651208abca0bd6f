/* The picture of Blobs. */
#include "blobs.h"

#include <arcade/disc.h>
#include <arcade/minimap.h>

#define WARNING_DISTANCE FIXED(30) /* beyond the edge of the screen */

enum { BOARD_PLACES = 4 };

/* What a blob is to the one who looks. */
typedef enum Standing { STANDING_SELF, STANDING_PREY, STANDING_EQUAL, STANDING_THREAT } Standing;

static const struct {
    DiscLook look;
    const char *eyes;
} standings[] = {
    [STANDING_SELF] = {{SKY, NAVY, '#', ':', 0}, "oo"},
    [STANDING_PREY] = {{YELLOW, OLIVE, 'o', '.', 0}, ".."},
    [STANDING_EQUAL] = {{SILVER, SLATE, '=', '-', 0}, "--"},
    [STANDING_THREAT] = {{VIOLET, PLUM, 'W', 'M', 0}, "><"},
};

static const char *const names[1 + RIVAL_LIMIT] = {"You",   "Gulp", "Ooze", "Dollop", "Mote",
                                                   "Splat", "Drip", "Goo",  "Nib"};

static Standing standing_of(const Blobs *game, const View *view, int seat)
{
    const Blob *self = &game->blobs[view->seat];
    if (seat == view->seat)
        return STANDING_SELF;
    if (can_swallow(&game->blobs[seat], self))
        return STANDING_THREAT;
    return can_swallow(self, &game->blobs[seat]) ? STANDING_PREY : STANDING_EQUAL;
}

/* The dots show that the world is moving when it scrolls. */
static void draw_ground(const Blobs *game, const View *view, Canvas *canvas)
{
    const World *world = &game->world;
    const Rect seen = canvas->visible;
    const bool open = game->seats > 0 && has_target_mass(game, &game->blobs[view->seat]);
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            const Point cell = {x, y};
            if (has_goal(game, GOAL_EXIT) && mask_get(world->exits, x, y))
                canvas_put(canvas, cell, open ? 'E' : 'e',
                           open ? (Style){BLACK, YELLOW} : (Style){BROWN, COAL});
            else if (world->fertile && mask_get(world->fertile, x, y))
                canvas_put(canvas, cell, (x + 3 * y) % 7 == 0 && !view->lean ? ',' : ' ',
                           (Style){FOREST, COAL});
            else if (x % 8 == 4 && y % 4 == 2 && !view->lean)
                canvas_put(canvas, cell, '.', ink(SLATE));
        }
}

static void draw_walls(const Blobs *game, Canvas *canvas)
{
    const Tiles *tiles = &game->world.tiles;
    const Rect seen = canvas->visible;
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            if (!mask_get(tiles->walls, x, y))
                continue;
            const bool hedge = mask_get(tiles->breakable, x, y);
            canvas_put(canvas, (Point){x, y}, hedge ? '%' : '#',
                       hedge ? (Style){LEAF, FOREST} : (Style){GREY, SLATE});
        }
}

static void draw_seated(const Blobs *game, const View *view, int seat, Canvas *canvas)
{
    const Blob *blob = &game->blobs[seat];
    const Standing standing = standing_of(game, view, seat);
    DiscLook look = standings[standing].look;
    if (blob->safe_ticks / 10 % 2 == 1)
        look.ink = WHITE;
    disc_draw(canvas, view, blob->circle, look);

    /* The eyes look where it is going. */
    const Vec gaze = vec_scale(game->seat_states[seat].facing, blob->circle.radius / 3);
    const Point eyes = cell_of(vec_add(blob->circle.at, (Vec){gaze.x - FIXED_ONE / 2, gaze.y}));
    const Style others = view->lean ? ink(look.ink) : (Style){WHITE, look.shade};
    if (!view->collisions)
        canvas_text(canvas, eyes, standing == STANDING_SELF ? (Style){BLACK, WHITE} : others,
                    standings[standing].eyes);
}

static void draw_blobs(const Blobs *game, const View *view, Canvas *canvas)
{
    static const DiscLook hues[HUE_COUNT] = {[HUE_BLUE] = {SKY, NAVY, '#', ':', 0},
                                             [HUE_RED] = {RED, MAROON, 'X', 'X', 'x'},
                                             [HUE_GREEN] = {GREEN, FOREST, 'o', 'o', 0}};
    for (int i = game->seats; i < game->count; i++)
        disc_draw(canvas, view, game->blobs[i].circle, hues[game->blobs[i].hue]);

    /* The heaviest first, so that whoever is being swallowed can be seen. */
    for (int rank = 1; rank <= game->seats; rank++)
        for (int seat = 0; seat < game->seats; seat++)
            if (game->blobs[seat].mass > 0 && rank_of(game, seat) == rank)
                draw_seated(game, view, seat, canvas);
}

static void mark_edge(Canvas *canvas, Point cell, const char *text, Style style)
{
    const Rect seen = canvas->visible;
    const Point at = {int_clamp(cell.x, seen.x, seen.x + seen.w - text_width(text)),
                      int_clamp(cell.y, seen.y + 1, seen.y + seen.h - 1)};
    if (!rect_contains(seen, cell))
        canvas_text(canvas, at, style, text);
}

static void draw_bearings(const Blobs *game, const View *view, Canvas *canvas)
{
    const Rect near =
        rect_grow(canvas->visible, cell_of((Vec){WARNING_DISTANCE, WARNING_DISTANCE}));
    Minimap minimap =
        minimap_draw(canvas, game->world.tiles.walls, cell_of(game->blobs[view->seat].circle.at));
    if (has_goal(game, GOAL_EXIT))
        minimap_mark(&minimap, game->world.exit, 'E', ink(YELLOW));
    if (has_goal(game, GOAL_EXIT) && has_target_mass(game, &game->blobs[view->seat]))
        mark_edge(canvas, game->world.exit, "EXIT", (Style){BLACK, YELLOW});
    for (int seat = game->seats - 1; seat >= 0; seat--) {
        const Point cell = cell_of(game->blobs[seat].circle.at);
        const Standing standing = standing_of(game, view, seat);
        if (game->blobs[seat].mass == 0)
            continue;
        minimap_mark(&minimap, cell, "@o=M"[standing], ink(standings[standing].look.ink));
        if (standing == STANDING_THREAT && rect_contains(near, cell))
            mark_edge(canvas, cell, "!!", (Style){WHITE, VIOLET});
    }
}

/* Along the top row, where it hides the least. The viewer is always on it. */
static void draw_leader_board(const Blobs *game, const View *view, Canvas *canvas)
{
    const int last = int_max(BOARD_PLACES, rank_of(game, view->seat));
    Point at = {canvas->visible.x + 2, canvas->visible.y};
    for (int rank = 1; rank <= game->seats && game->seats > 1; rank++)
        for (int seat = 0; seat < game->seats; seat++)
            if (rank_of(game, seat) == rank && game->blobs[seat].mass > 0 &&
                (rank < BOARD_PLACES || rank == last))
                at = canvas_format(
                    canvas, at, (Style){standings[standing_of(game, view, seat)].look.ink, BLACK},
                    " %d %-6s%3d ", rank, names[seat], game->blobs[seat].mass / MASS(1));
}

void blobs_draw(const void *state, const View *view, Canvas *canvas)
{
    const Blobs *game = state;
    if (!view->collisions)
        draw_ground(game, view, canvas);
    effects_draw_ground(&game->effects, view, canvas);
    draw_blobs(game, view, canvas);
    draw_walls(game, canvas);
    effects_draw_air(&game->effects, view, canvas);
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
