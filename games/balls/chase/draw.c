/* The world of the chase and the toys, as it is drawn. */
#include "../table/picture.h"
#include "state.h"

#include <arcade/shape.h>
#include <stdlib.h>

#define AIM_REACH FIXED(40)
#define AIM_SPACING FIXED(4)

enum { AIM_MARKS = 5, FADING_TICKS = SECONDS(1), SPECK_TICKS = SECONDS(2) };

/* A lit ball counts down its seconds. In company it has its owner's mark on a dark face, unlike
 * a cue ball, and its flanks fade. */
static SolidLook lit_look(const Chase *game, const Ball *ball)
{
    const int seconds = (ball->lit_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    const SeatIdentity *owner = &game->roster->seats[ball->owner];
    const char flank = " .+*"[int_min(seconds, 3)];
    if (game->player_count > 1)
        return (SolidLook){{owner->colour, SLATE}, owner->colour, {flank, owner->mark, flank}};
    return ball_look_in(ball->lit_ticks > FADING_TICKS ? YELLOW : ORANGE,
                        (char[]){'*', (char)('0' + int_min(seconds, 9)), '*', '\0'});
}

/* In company the bright colours are left to the cue balls, and to the balls that they light. */
SolidLook chase_ball_look(const Chase *game, int index)
{
    const Ball *ball = &game->balls[index];
    const bool is_company = game->player_count > 1 && !game->toy;
    if (ball->lit_ticks > 0)
        return lit_look(game, ball);
    if (game->toy)
        return ball_look(ball->kind, ball->number);
    SolidLook look = ball_look(ball->kind, is_company ? 0 : ball->number);
    if (ball->kind == KIND_PLAIN || (ball->kind == KIND_LIGHT && is_company))
        look = ball_look_in(is_company ? SILVER : SKY, look.label);
    if (ball->kind == KIND_CUE && is_company) {
        const SeatIdentity *identity = &game->roster->seats[index];
        look = ball_look_in(identity->colour, (char[]){'@', identity->mark, '@', '\0'});
    }

    return look;
}

/* The edge of each hole's pull, where no other hole's pull covers it. */
static void draw_pull(const Chase *game, const View *view, Canvas *canvas)
{
    const Table *table = &game->table;
    const Fixed reach = pull_reach(game);
    const int dots = fixed_floor(reach) * (view->scale > 1 ? 7 : 5) / 2;
    if (reach <= HOLE_RADIUS)
        return;
    for (int hole = 0; hole < table->hole_count; hole++)
        for (int i = 0; i < dots; i++) {
            const Vec out = vec_scale(vec_from_angle(DEGREES(360) * i / dots), reach);
            const Vec at = table_fold(table, vec_add(table->hole_centres[hole], out));
            if (canvas_cell(canvas, view_cell(view, at)) &&
                !mask_get(table->map.tiles.walls, cell_of(at).x, cell_of(at).y) &&
                !vec_within(table_toward_hole(table, at), reach - FIXED_ONE))
                table_draw_dot(table, view, canvas, at, "'.", view->blocks ? TAN : SAND);
        }
}

/* A speck spirals from the ring down into each hole in turn, to show what the ring means. */
static void draw_speck(const Chase *game, const View *view, Canvas *canvas)
{
    const Table *table = &game->table;
    const int age = game->ticks % SPECK_TICKS;
    const Fixed outside = FIXED(table->keys[KEY_PULL]) - HOLE_RADIUS;
    const Fixed distance = HOLE_RADIUS + outside / SPECK_TICKS * (SPECK_TICKS - age);
    const Vec hole = table->hole_centres[game->ticks / SPECK_TICKS % table->hole_count];
    const Vec at =
        table_fold(table, vec_add(hole, vec_scale(vec_from_angle(age * DEGREES(5)), distance)));
    if (outside > 0 && !mask_get(table->map.tiles.walls, cell_of(at).x, cell_of(at).y))
        table_draw_dot(table, view, canvas, at, "'.", WHITE);
}

/* The jet, opposite the thrust: the answer to a key, before the ball has moved. */
static void draw_thrust(const Chase *game, int seat, const View *view, Canvas *canvas)
{
    const Input input = game->players[seat].last_input;
    const Vec way = input_direction(input);
    const Vec at = game->bodies[seat].circle.at;
    const Vec tip =
        view_enlarge(view, vec_subtract(at, vec_scale(way, CHASE_CUE_RADIUS + FIXED(2))));
    if (input.x == 0 && input.y == 0)
        return;
    if (view_is_plain(view))
        canvas_put(canvas, cell_of(tip), "=\\\"/=\\\"/"[angle_compass(vec_angle(way))], ink(WHITE));
    else
        shape_line(canvas, view,
                   view_enlarge(view, vec_subtract(at, vec_scale(way, CHASE_CUE_RADIUS))), tip,
                   WHITE);
}

/* Arrows beyond the pack show the way that it would go if the cue ball drove straight at it. */
static void draw_aim(const Chase *game, int seat, const View *view, Canvas *canvas)
{
    const Vec way = wrapped_offset(game->bodies[seat].circle.at, game->pack.circle.at,
                                   table_wrap(&game->table));
    if (!view_is_for(view, seat) || game->table.drawn_balls > 0 || game->left == 0 ||
        !vec_within(way, AIM_REACH) || vec_within(way, game->pack.circle.radius))
        return;
    const char glyph = ">\\v/<\\^/"[angle_compass(vec_angle(way))];
    for (int i = 1; i <= AIM_MARKS; i++) {
        const Vec at = table_fold(
            &game->table, vec_add(game->pack.circle.at,
                                  vec_resize(way, game->pack.circle.radius + i * AIM_SPACING)));
        if (mask_get(game->table.rails, cell_of(at).x, cell_of(at).y) ||
            !rect_contains(mask_extent(game->table.rails), cell_of(at)))
            return;
        canvas_put(canvas, view_cell(view, at), glyph, ink(game->roster->seats[seat].colour));
    }
}

/* A cue ball blinks while it is safe. */
static SolidLook look_in_view(const Chase *game, int index, const View *view)
{
    const SolidLook look = chase_ball_look(game, index);
    const bool is_safe =
        game->balls[index].kind == KIND_CUE && !game->toy && game->players[index].safe_ticks > 0;
    return is_safe && view_blink(view, game->ticks) ? ball_look_in(GREY, look.label) : look;
}

static void draw_chase_balls(const Chase *game, const View *view, Canvas *canvas)
{
    BallPicture *balls = allocate(game->count + 1, sizeof *balls);
    int count = 0;
    for (int i = 0; i < game->count; i++) {
        const Circle circle = game->bodies[i].circle;
        if (game->balls[i].kind == KIND_BUMPER)
            table_draw_bumper(canvas, view, circle.at, game->ticks < game->balls[i].flashes_until);
        else
            balls[count++] =
                (BallPicture){circle, look_in_view(game, i, view), game->balls[i].kind == KIND_CUE};
    }
    balls_draw(balls, count, game->arena.wraps ? table_wrap(&game->table) : (Vec){0, 0}, view,
               canvas);
    free(balls);
}

void chase_draw(const void *state, const View *view, Canvas *canvas)
{
    const Chase *game = state;

    if (!game->toy)
        draw_pull(game, view, canvas);
    if (!game->toy && !view->lean)
        draw_speck(game, view, canvas);
    table_draw_fixtures(&game->table, &game->table.map.tiles, view, canvas);
    if (!game->toy)
        for (int seat = 0; seat < game->player_count; seat++) {
            draw_aim(game, seat, view, canvas);
            draw_thrust(game, seat, view, canvas);
        }
    const bool has_effects_on_top =
        game->toy || view->collisions; /* elsewhere sparks must not hide a ball */
    if (!has_effects_on_top)
        effects_draw_air(&game->effects, view, canvas);
    draw_chase_balls(game, view, canvas);
    if (has_effects_on_top)
        effects_draw_air(&game->effects, view, canvas);
}
