/* Putting balls on the table, and taking them off. */
#include "changes.h"

#include <arcade/memory.h>

#define CUE_CLEARANCE FIXED(7)
#define CUE_SPACING FIXED(8) /* from the middle of one cue ball to the edge of the next */

enum { CUE_SEARCH_COLUMNS = 40, FIRST_SAFE_TICKS = SECONDS(3) };

void rack_add_body(Chase *game, Body body, BallKind kind)
{
    game->bodies = reserve(game->bodies, &game->body_capacity, game->count + 1, sizeof(Body));
    game->balls = reserve(game->balls, &game->ball_capacity, game->count + 1, sizeof(Ball));
    game->bodies[game->count] = body;
    game->balls[game->count] =
        (Ball){.kind = kind, .number = game->toy && is_target(kind) ? game->count % 99 + 1 : 0};
    if (is_target(game->balls[game->count].kind))
        game->left++;
    game->count++;
}

void rack_remove_body(Chase *game, int index)
{
    if (is_target(game->balls[index].kind))
        game->left--;
    game->count--;
    game->bodies[index] = game->bodies[game->count];
    game->balls[index] = game->balls[game->count];
}

static Mask *taken_cells(const Chase *game)
{
    Mask *taken = mask_copy(game->table.barred);
    mask_draw(taken, game->table.map.tiles.walls, (Point){0, 0});
    for (int i = 0; i < game->count; i++) {
        const Circle circle = game->bodies[i].circle;
        mask_cover_circle(
            taken, game->balls[i].kind == KIND_CUE ? (Circle){circle.at, CUE_CLEARANCE} : circle);
    }
    return taken;
}

/* The cue ball weighs 8, so it drives a plain ball before it and bounces off a heavy one. */
static int mass_of(BallKind kind)
{
    static const int masses[] = {
        [KIND_HOT] = 4, [KIND_PLAIN] = 4, [KIND_HEAVY] = 14, [KIND_LIGHT] = 1};
    return masses[kind];
}

static Body new_body(Chase *game, BallKind kind)
{
    static const BallKind mixture[] = {KIND_PLAIN, KIND_LIGHT, KIND_HEAVY, KIND_PLAIN};
    const int *keys = game->table.keys;
    if (keys[KEY_MIXED])
        kind = mixture[random_below(&game->random, LENGTH(mixture))];
    return (Body){
        .circle.radius = kind_radius(kind, FIXED_RATIO(keys[KEY_RADIUS], 100)),
        .velocity = random_direction(&game->random, PER_SECOND(keys[KEY_SPEED])),
        .mass = mass_of(kind),
    };
}

void rack_add_drawn(Chase *game)
{
    const Table *table = &game->table;
    for (int i = table->piece_count - table->drawn_balls; i < table->piece_count; i++) {
        const Piece *piece = &table->pieces[i];
        rack_add_body(game, (Body){piece->circle, .mass = mass_of(piece->kind)}, piece->kind);
        game->balls[game->count - 1].number = piece->number;
        game->balls[game->count - 1].is_still = true;
    }
}

/* Moves a circle to the nearest cell where it is clear of what is taken. */
static bool find_room_near(const Mask *taken, Circle *circle)
{
    const Point wanted = cell_of(circle->at);
    const Rect reach =
        rect_grow((Rect){wanted.x, wanted.y, 1, 1},
                  (Point){CUE_SEARCH_COLUMNS, CUE_SEARCH_COLUMNS / CELL_HEIGHT_UNITS});
    const Rect area = rect_intersect(reach, rect_grow(mask_extent(taken), (Point){-3, -2}));
    int64_t least = INT64_MAX;
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) {
            const Circle tried = {cell_centre((Point){x, y}), circle->radius};
            const Vec apart = vec_subtract(tried.at, cell_centre(wanted));
            if (vec_dot(apart, apart) < least && !circle_touches_mask(tried, taken, NULL)) {
                least = vec_dot(apart, apart);
                *circle = tried;
            }
        }
    return least != INT64_MAX;
}

bool rack_add_balls(Chase *game, BallKind kind, int count)
{
    if (count == 0)
        return true;
    const bool is_packed =
        !game->toy && kind != KIND_HOT && game->table.keys[KEY_BALLS] <= DRAWN_BALL_LIMIT;
    Mask *taken = taken_cells(game);
    for (; count > 0 && game->left < BALL_LIMIT; count--) {
        Body body = new_body(game, kind);
        body.circle.at = game->pack.circle.at;
        if (is_packed && find_room_near(taken, &body.circle))
            mask_cover_circle(taken, body.circle);
        else if (!place_circle(taken, &game->random, &body.circle))
            break;
        rack_add_body(game, body, kind);
    }
    mask_free(taken);
    return count == 0;
}

bool rack_up(Chase *game)
{
    const int *keys = game->table.keys;
    const int heavy = int_min(keys[KEY_HEAVY], keys[KEY_BALLS]);
    const int light = int_min(keys[KEY_LIGHT], keys[KEY_BALLS] - heavy);
    if (!game->toy)
        pack_place(game);
    if (game->table.drawn_balls > 0) {
        if (game->left == 0)
            rack_add_drawn(game);
        return true;
    }
    return rack_add_balls(game, KIND_HEAVY, heavy) &&
           rack_add_balls(game, KIND_PLAIN, keys[KEY_BALLS] - heavy - light) &&
           rack_add_balls(game, KIND_LIGHT, light);
}

/* The seed chooses who is on the start itself. */
bool rack_place_cues(Chase *game)
{
    const int count = game->player_count;
    const int first = count > 1 ? random_below(&game->random, count) : 0;
    Mask *taken = taken_cells(game);
    bool has_room = true;
    for (int i = 0; i < count && has_room; i++) {
        const int seat = (first + i) % count;
        Circle circle = {game->table.start.at, CHASE_CUE_RADIUS};
        has_room = i == 0 || find_room_near(taken, &circle);
        game->players[seat].start = circle.at;
        game->players[seat].safe_ticks = game->table.keys[KEY_HOT] > 0 ? FIRST_SAFE_TICKS : 0;
        game->bodies[seat].circle = circle;
        mask_cover_circle(taken, (Circle){circle.at, CUE_SPACING});
    }
    mask_free(taken);
    return has_room;
}
