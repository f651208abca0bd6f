/* Putting balls on the table, and taking them off. */
#include "balls.h"

#include <arcade/memory.h>

#define CUE_ELBOW_ROOM FIXED(7)
#define CUE_SPACING FIXED(8) /* from the middle of one cue ball to the edge of the next */

enum { CUE_SEARCH_COLUMNS = 40 };

void rack_add_body(Balls *game, Body body, BallKind kind)
{
    game->bodies = reserve(game->bodies, &game->body_capacity, game->count + 1, sizeof(Body));
    game->balls = reserve(game->balls, &game->ball_capacity, game->count + 1, sizeof(Ball));
    game->bodies[game->count] = body;
    game->balls[game->count] = (Ball){.kind = kind, .hue = game->count};
    if (is_target(&game->balls[game->count]))
        game->left++;
    game->count++;
}

void rack_remove_body(Balls *game, int index)
{
    if (is_target(&game->balls[index]))
        game->left--;
    game->count--;
    game->bodies[index] = game->bodies[game->count];
    game->balls[index] = game->balls[game->count];
}

static Mask *taken_cells(const Balls *game)
{
    Mask *taken = mask_copy(game->table.barred);
    mask_draw(taken, game->table.map.tiles.walls, (Point){0, 0});
    for (int i = 0; i < game->count; i++) {
        const Circle circle = game->bodies[i].circle;
        mask_cover_circle(
            taken, game->balls[i].kind == KIND_CUE ? (Circle){circle.at, CUE_ELBOW_ROOM} : circle);
    }
    return taken;
}

/* The cue ball weighs 8, so it drives a plain ball before it and bounces off a heavy one. */
static Body new_body(Balls *game, BallKind kind)
{
    static const struct {
        int percent, mass;
    } builds[] = {[KIND_HOT] = {100, 4},
                  [KIND_PLAIN] = {100, 4},
                  [KIND_HEAVY] = {140, 14},
                  [KIND_LIGHT] = {70, 1}};
    if (game->keys[KEY_MIXED])
        kind = (BallKind[]){KIND_PLAIN, KIND_LIGHT, KIND_HEAVY,
                            KIND_PLAIN}[random_below(&game->random, 4)];
    return (Body){
        .circle.radius = FIXED_RATIO(game->keys[KEY_RADIUS] * builds[kind].percent, 10000),
        .velocity = random_direction(&game->random, PER_SECOND(game->keys[KEY_SPEED])),
        .mass = builds[kind].mass,
    };
}

bool rack_add_balls(Balls *game, BallKind kind, int count)
{
    if (count == 0)
        return true;
    Mask *taken = taken_cells(game);
    for (; count > 0 && game->left < BALL_LIMIT; count--) {
        Body body = new_body(game, kind);
        if (!place_circle(taken, &game->random, &body.circle))
            break;
        rack_add_body(game, body, kind);
    }
    mask_free(taken);
    return count == 0;
}

bool rack_up(Balls *game)
{
    const int *keys = game->keys;
    const int heavy = int_min(keys[KEY_HEAVY], keys[KEY_BALLS]);
    const int light = int_min(keys[KEY_LIGHT], keys[KEY_BALLS] - heavy);
    game->rack++;
    return rack_add_balls(game, KIND_HEAVY, heavy) &&
           rack_add_balls(game, KIND_PLAIN, keys[KEY_BALLS] - heavy - light) &&
           rack_add_balls(game, KIND_LIGHT, light);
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

/* The seed chooses who is on the start itself. */
bool rack_place_cues(Balls *game)
{
    const int count = game->player_count;
    const int first = count > 1 ? random_below(&game->random, count) : 0;
    Mask *taken = taken_cells(game);
    bool has_room = true;
    for (int i = 0; i < count && has_room; i++) {
        const int seat = (first + i) % count;
        Circle circle = {game->table.start, CUE_RADIUS};
        has_room = i == 0 || find_room_near(taken, &circle);
        game->players[seat].start = circle.at;
        game->bodies[seat].circle = circle;
        mask_cover_circle(taken, (Circle){circle.at, CUE_SPACING});
    }
    mask_free(taken);
    return has_room;
}
