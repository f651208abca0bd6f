/* The world of Blobs, as it is drawn. */
#include "standing.h"

/* The dots show that the world is moving when it scrolls. */
static void draw_ground(const Blobs *game, const View *view, Canvas *canvas)
{
    const World *world = &game->world;
    const Rect seen = canvas->visible;
    bool open = false;
    for (int seat = 0; seat < game->player_count && !game->toy; seat++)
        open = open || (view_is_for(view, seat) && has_target_mass(game, &game->blobs[seat]));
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
    const Tiles *tiles = &game->world.map.tiles;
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
    DiscLook look = look_of_seat(game, view, seat);
    if (blob->safe_ticks / 10 % 2 == 1)
        look.ink = WHITE;
    disc_draw(canvas, view, blob->circle, look);

    /* The eyes look where it is going. */
    const Vec gaze = vec_scale(game->seat_states[seat].facing, blob->circle.radius / 3);
    const Point eyes = cell_of(vec_add(blob->circle.at, (Vec){gaze.x - FIXED_ONE / 2, gaze.y}));
    const Style others = view->lean ? ink(look.ink) : (Style){WHITE, look.shade};
    const SeatIdentity *identity = &game->roster->seats[seat];
    if (view->collisions)
        return;
    if (game->player_count > 1 && seat < game->player_count)
        canvas_format(canvas, eyes, seat_style(identity), "%c%c", identity->mark, identity->mark);
    else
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
            if (game->blobs[seat].mass > 0 && ranking_place(game, seat) == rank)
                draw_seated(game, view, seat, canvas);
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
}
