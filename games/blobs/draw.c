/* The world of Blobs, as it is drawn. */
#include "standing.h"

#define DASH_TELL_LENGTH FIXED(7)

/* The dots show that the world is moving when it scrolls. */
static void draw_ground(const Blobs *game, const View *view, Canvas *canvas)
{
    const World *world = &game->world;
    const Rect seen = canvas->visible;
    bool open = false;
    for (int seat = 0; seat < game->player_count && !game->toy; seat++)
        open = open || (view_is_for(view, seat) && has_target_mass(game, seat));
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

/* Where a rival is about to go: a line for a dash, and a longer one for a split. */
static void draw_tell(const Blobs *game, int seat, Canvas *canvas)
{
    const SeatState *seat_state = &game->seat_states[seat];
    const Circle circle = game->blobs[seat].circle;
    const Vec way = input_direction(seat_state->lunge);
    const Fixed reach =
        circle.radius + (seat_state->lunge.second ? split_reach(game, seat) : DASH_TELL_LENGTH);
    const char glyph = ">\\v/<\\^/"[angle_compass(vec_angle(way))];
    for (Fixed along = circle.radius + FIXED(1); along <= reach; along += FIXED(2))
        canvas_put(canvas, cell_of(vec_add(circle.at, vec_scale(way, along))), glyph,
                   seat_state->lunge.second ? (Style){YELLOW, RED} : ink(ORANGE));
}

/* A thorn is a shelter to a viewer who is small, and a danger to one who is not. It is an open
 * ring, so that whoever is inside can be seen. */
static void draw_thorns(const Blobs *game, const View *view, Canvas *canvas)
{
    static const char *const shelter[] = {" \\ | / ", "--   --", " / | \\ "};
    static const char *const danger[] = {" \\*|*/ ", "*-###-*", " /*|*\\ "};
    bool is_danger = false;
    for (int seat = 0; seat < game->player_count && !game->toy; seat++)
        is_danger =
            is_danger || (view_is_for(view, seat) && thorns_would_burst(game, &game->blobs[seat]));
    for (int i = 0; i < game->world.thorn_count; i++) {
        const Point middle = cell_of(game->world.thorns[i]);
        for (int y = 0; y < LENGTH(shelter); y++)
            for (int x = 0; shelter[y][x]; x++) {
                const char glyph = (is_danger ? danger : shelter)[y][x];
                if (glyph != ' ')
                    canvas_put(canvas, point_add(middle, (Point){x - 3, y - 1}), glyph,
                               is_danger ? (Style){ORANGE, BROWN} : (Style){CYAN, TEAL});
            }
    }
}

static void draw_seated(const Blobs *game, const View *view, const Blob *blob, Canvas *canvas)
{
    const int seat = seat_of(game, blob);
    const Standing standing = standing_of(game, view, blob);
    DiscLook look = look_of(game, view, blob);
    if (blob->safe_ticks / 10 % 2 == 1 || game->seat_states[seat].tell_ticks / 6 % 2 == 1)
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
    for (int i = first_loose(game); i < game->count; i++)
        disc_draw(canvas, view, game->blobs[i].circle, hues[game->blobs[i].hue]);

    /* The heaviest first, so that whoever is being swallowed can be seen. */
    for (int rank = 1; rank <= game->seats; rank++)
        for (int seat = 0; seat < game->seats; seat++)
            if (game->blobs[seat].mass > 0 && ranking_place(game, seat) == rank) {
                if (half_of(game, seat)->mass > 0)
                    draw_seated(game, view, half_of(game, seat), canvas);
                draw_seated(game, view, &game->blobs[seat], canvas);
            }
}

void blobs_draw(const void *state, const View *view, Canvas *canvas)
{
    const Blobs *game = state;
    if (!view->collisions)
        draw_ground(game, view, canvas);
    effects_draw_ground(&game->effects, view, canvas);
    for (int seat = game->player_count; seat < game->seats; seat++)
        if (game->seat_states[seat].tell_ticks > 0 && game->blobs[seat].mass > 0)
            draw_tell(game, seat, canvas);
    draw_blobs(game, view, canvas);
    draw_thorns(game, view, canvas);
    draw_walls(game, canvas);
    effects_draw_air(&game->effects, view, canvas);
}
