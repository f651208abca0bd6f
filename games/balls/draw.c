/* The world of Balls, as it is drawn. */
#include "balls.h"

enum { FADING_TICKS = 45, BLINK_TICKS = 8 };

/* In the order of FELTS. */
static const struct {
    Colour felt;
    Style wall;
} tables[] = {{FOREST, {ORANGE, BROWN}},
              {NAVY, {ICE, STEEL}},
              {BLACK, {GREY, SLATE}},
              {MAROON, {SAND, BROWN}},
              {PLUM, {ICE, STEEL}}};

/* In company the bright colours are left to the cue balls, and to the balls that they light. */
DiscLook ball_look(const Balls *game, int index)
{
    static const DiscLook kinds[] = {
        [KIND_CUE] = {WHITE, SLATE, '@', '@', 0},   [KIND_BUMPER] = {PINK, PLUM, '+', '+', 0},
        [KIND_HOT] = {RED, MAROON, 'X', 'X', 0},    [KIND_PLAIN] = {CYAN, NAVY, ':', ':', 0},
        [KIND_HEAVY] = {VIOLET, PLUM, '=', '=', 0}, [KIND_LIGHT] = {ICE, TEAL, ':', ':', 0},
    };
    static const DiscLook hues[] = {{RED, MAROON, '#', ':', 0},   {YELLOW, OLIVE, '#', '%', 0},
                                    {GREEN, FOREST, '#', '+', 0}, {SKY, NAVY, '#', '=', 0},
                                    {PINK, PLUM, '#', '*', 0},    {ORANGE, BROWN, '#', '8', 0}};
    const Ball *ball = &game->balls[index];
    const bool blink = game->ticks / BLINK_TICKS % 2;
    const bool is_company = game->player_count > 1;
    if (game->toy && ball->kind != KIND_BUMPER)
        return hues[ball->hue % LENGTH(hues)];
    DiscLook look = kinds[ball->kind];
    if (ball->kind == KIND_CUE && game->players[index].safe_ticks > 0 && blink) {
        look.ink = GREY;
    } else if (ball->kind == KIND_CUE && is_company) {
        look.ink = game->roster->seats[index].colour;
    } else if (ball->lit_ticks > 0) {
        const bool is_dim = ball->lit_ticks < FADING_TICKS && blink;
        look = (DiscLook){YELLOW, is_dim ? BROWN : ORANGE, '#', '#', 0};
        if (is_company)
            look = (DiscLook){game->roster->seats[ball->owner].colour, is_dim ? COAL : BROWN, '#',
                              '#', 0};
    } else if (is_company && (ball->kind == KIND_PLAIN || ball->kind == KIND_LIGHT)) {
        look.ink = SILVER;
    }
    return look;
}

static void draw_hole(Canvas *canvas, Vec centre)
{
    static const char *const art[] = {" .---. ", "(     )", " '---' "};
    const Point middle = cell_of(centre);
    for (int y = 0; y < LENGTH(art); y++)
        for (int x = y == 1 ? 0 : 1; x < (y == 1 ? 7 : 6); x++)
            canvas_put(canvas, (Point){middle.x - 3 + x, middle.y - 1 + y}, art[y][x],
                       (Style){SILVER, BLACK});
}

static void draw_walls(const Balls *game, Canvas *canvas)
{
    const Drawing *map = &game->level->document.drawings[0];
    const Rect seen = canvas->visible;
    for (int y = seen.y; y < seen.y + seen.h && game->arena.walls; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            const Point cell = {x, y};
            const char glyph = drawing_at(map, cell);
            if (mask_get(game->table.map.tiles.breakable, x, y))
                canvas_put(canvas, cell, (x + 2 * y) % 4 == 0 ? '|' : '=', (Style){ORANGE, MAROON});
            else if (mask_get(game->table.map.tiles.walls, x, y))
                canvas_put(canvas, cell, glyph ? glyph : '#', tables[game->keys[KEY_FELT]].wall);
        }
}

/* Where the edges wrap, a ball on one shows on the other too. */
static void draw_body(const Balls *game, int index, const View *view, Canvas *canvas)
{
    const Vec wrap = arena_wrap(&game->arena);
    const Circle circle = game->bodies[index].circle;
    const int images = game->arena.wraps ? 1 : 0;
    for (int y = -images; y <= images; y++)
        for (int x = -images; x <= images; x++)
            disc_draw(canvas, view,
                      (Circle){vec_add(circle.at, (Vec){x * wrap.x, y * wrap.y}), circle.radius},
                      ball_look(game, index));

    const Ball *ball = &game->balls[index];
    if (game->player_count == 1 || view->collisions)
        return;
    if (ball->kind == KIND_CUE)
        canvas_format(canvas, point_subtract(cell_of(circle.at), (Point){1, 0}),
                      seat_style(&game->roster->seats[index]), " %c ",
                      game->roster->seats[index].mark);
    else if (ball->lit_ticks > 0)
        canvas_put(canvas, cell_of(circle.at), game->roster->seats[ball->owner].mark,
                   (Style){WHITE, BLACK});
}

/* The jet, opposite the thrust: the answer to a key, before the ball has moved. */
static void draw_thrust(const Balls *game, int seat, Canvas *canvas)
{
    const Input input = game->players[seat].last_input;
    const Vec behind = vec_subtract(game->bodies[seat].circle.at,
                                    vec_scale(input_direction(input), CUE_RADIUS + FIXED(2)));
    if (input.x != 0 || input.y != 0)
        canvas_put(canvas, cell_of(behind),
                   "=\\\"/=\\\"/"[angle_compass(vec_angle(input_direction(input)))], ink(WHITE));
}

void balls_draw(const void *state, const View *view, Canvas *canvas)
{
    const Balls *game = state;
    if (view->collisions) {
        draw_wall_mask(canvas, game->table.holes, BLUE);
        draw_wall_mask(canvas, game->table.pits, RED);
        draw_wall_mask(canvas, game->table.map.tiles.walls, GREY);
    } else {
        canvas_fill(canvas, canvas->visible, ' ',
                    (Style){SILVER, tables[game->keys[KEY_FELT]].felt});
        for (int i = 0; i < game->table.hole_count; i++)
            draw_hole(canvas, game->table.hole_centres[i]);
    }
    for (int seat = 0; seat < game->player_count && !game->toy; seat++)
        draw_thrust(game, seat, canvas);
    for (int i = game->count - 1; i >= 0; i--)
        draw_body(game, i, view, canvas);
    if (!view->collisions)
        draw_walls(game, canvas);
    effects_draw_air(&game->effects, view, canvas);
}
