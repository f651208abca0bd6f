/* The world of a game of shots, as it is drawn. */
#include "../table/picture.h"
#include "space.h"
#include "state.h"

#include <arcade/shape.h>

enum { STICK_LENGTH = 9, OUTLINE_DOTS = 16 };

/* The cue ball's own line after contact. */
static const struct {
    const char *dots;
    Colour colour;
} spin_looks[SPIN_COUNT] = {{"'.", SILVER}, {"ff", CYAN}, {"dd", CYAN}};

SolidLook shot_ball_look(const Shots *game, const RollBall *ball)
{
    if (ball->piece == ECHO_BALL)
        return ball_look_in(LILAC, "&");
    if (ball->kind == KIND_CUE && has_pick(game->roll.picks, PICK_LIFEBELT))
        return (SolidLook){{BLACK, WHITE}, ORANGE, "=@="};
    if (is_black(ball))
        return (SolidLook){{WHITE, STEEL}, GREY, "#8#"};
    if (!is_duel(game) || !is_target(ball->kind))
        return ball_look(ball->kind, ball->number);
    return ball_group(ball) == GROUP_REDS ? ball_look_in(RED, "R") : ball_look_in(GREEN, "=G=");
}

/* What the guide is drawn with. */
typedef struct GuidePicture {
    const Shots *game;
    const View *view;
    Canvas *canvas;
} GuidePicture;

static void draw_trail(GuidePicture picture, const Trail *trail, const char *glyphs, Colour colour)
{
    for (int i = 0; i < trail->count; i++)
        table_draw_dot(&picture.game->table, picture.view, picture.canvas, trail->dots[i], glyphs,
                       colour);
}

/* Marks the hole that a ball would drop into. */
static void mark_hole(GuidePicture picture, const Trail *trail, const char *word, Colour colour)
{
    if (!trail->drops && !trail->jumps)
        return;
    table_draw_hole(&picture.game->table, picture.view, picture.canvas, trail->hole, colour);
    canvas_centred(picture.canvas, view_cell(picture.view, trail->hole), ink(colour), word);
}

/* Outlines where the cue ball will be at contact. */
static void draw_outline(GuidePicture picture, Vec at)
{
    const Point middle = view_cell(picture.view, at);
    const int scale = view_scale(picture.view);
    if (view_is_plain(picture.view)) {
        canvas_centred(picture.canvas, (Point){middle.x, middle.y - 1}, ink(WHITE), "...");
        canvas_centred(picture.canvas, middle, ink(WHITE), ":   :");
        canvas_centred(picture.canvas, (Point){middle.x, middle.y + 1}, ink(WHITE), "'''");
        return;
    }
    for (int i = 0; i < OUTLINE_DOTS * scale; i++) {
        const Vec way = vec_from_angle(DEGREES(360) * i / (OUTLINE_DOTS * scale));
        const Vec dot =
            vec_add(cell_centre(middle), vec_scale(way, SHOT_BALL_RADIUS * scale - FIXED_ONE / 4));
        shape_dot(picture.canvas, picture.view, dot, "'."[fixed_floor(dot.y) & 1], SILVER);
    }
}

static void mark_end(GuidePicture picture, const Trail *trail, char glyph, Colour colour)
{
    if (trail->count > 0)
        canvas_put(picture.canvas,
                   view_cell(picture.view,
                             table_fold(&picture.game->table, trail->dots[trail->count - 1])),
                   glyph, ink(colour));
}

/* A line that ends before the ball does ends in a question mark. */
static void draw_ball_trail(GuidePicture picture, const Trail *trail)
{
    const Shots *game = picture.game;
    if (trail->count == 0 && !trail->drops)
        return;
    const int body = roll_find(&game->roll, trail->piece);
    const Colour colour = shot_ball_look(game, &game->roll.balls[body]).edge;
    const bool is_wanted = ball_set_has(game->wanted, body);
    draw_trail(picture, trail, "*+", colour);
    if (trail->is_cut)
        mark_end(picture, trail, '?', colour);
    if (trail->jumps)
        mark_hole(picture, trail, "FAST", ORANGE);
    else
        mark_hole(picture, trail, is_wanted ? "POT" : "NO!", is_wanted ? GREEN : RED);
}

static void draw_guide(GuidePicture picture)
{
    Guide guide;
    shots_trace_guide(picture.game, &guide);
    draw_trail(picture, &guide.approach, picture.view->scale > 1 ? "oo" : "'.", WHITE);
    draw_trail(picture, &guide.rebound, spin_looks[picture.game->aim.spin].dots,
               spin_looks[picture.game->aim.spin].colour);
    mark_end(picture, &guide.rebound, guide.rebound.is_cut ? '?' : 'o',
             spin_looks[picture.game->aim.spin].colour);
    if (guide.struck != NO_BALL)
        draw_outline(picture, guide.contact);
    draw_ball_trail(picture, &guide.carom);
    draw_ball_trail(picture, &guide.departure);
    mark_hole(picture, &guide.approach, "CUE", RED);
    mark_hole(picture, &guide.rebound, "CUE", RED);
}

/* The stick is drawn further back for more power, and in company it has the shooter's colour. */
static void draw_stick(const Shots *game, const View *view, Canvas *canvas)
{
    const Vec direction = game->stops.items[game->aim.stop].direction;
    const Vec cue = roll_cue_position(&game->roll);
    const Colour colour = is_puzzle(game) ? SAND : shooter_identity(game, game->shooter)->colour;
    const Fixed gap = FIXED(3) + FIXED(game->aim.power) / 2;
    const Vec tip = view_enlarge(view, vec_subtract(cue, vec_scale(direction, gap)));
    const Vec half = view_enlarge(view, vec_scale(direction, FIXED(STICK_LENGTH) / 2));
    const Vec joint = vec_subtract(tip, half);
    shape_line(canvas, view, vec_subtract(joint, half), joint,
               view_is_plain(view) ? colour : colour_dim(colour));
    shape_line(canvas, view, joint, tip, colour);
}

static void draw_bodies(const Shots *game, const View *view, Canvas *canvas)
{
    const Roll *roll = &game->roll;
    BallPicture balls[LENGTH(roll->balls) + 1];
    int count = 0;
    if (game->phase == PHASE_HAND) {
        const Circle circle = {cell_centre(game->hand), SHOT_BALL_RADIUS};
        const bool fits = space_is_free(roll, circle.at);
        balls[count++] = (BallPicture){
            circle, fits ? ball_look_in(WHITE, "<@>") : ball_look_in(RED, "X@X"), true};
    }
    for (int i = 0; i < roll->count; i++)
        if (roll->balls[i].kind != KIND_BUMPER)
            balls[count++] =
                (BallPicture){roll->bodies[i].circle, shot_ball_look(game, &roll->balls[i]),
                              roll->balls[i].kind == KIND_CUE};
    balls_draw(balls, count, game->table.keys[KEY_WRAP] ? table_wrap(&game->table) : (Vec){0, 0},
               view, canvas);
}

void shots_draw(const void *state, const View *view, Canvas *canvas)
{
    const Shots *game = state;
    const Table *table = &game->table;

    picks_draw(game, view, canvas);
    table_draw_fixtures(table, &game->roll.tiles, view, canvas);
    for (int i = 0; i < table->piece_count && table->pieces[i].kind == KIND_BUMPER; i++)
        table_draw_bumper(canvas, view, table->pieces[i].circle.at,
                          game->ticks < game->flashes_until[i]);
    if (game->phase == PHASE_AIM) {
        draw_stick(game, view, canvas);
        draw_guide((GuidePicture){game, view, canvas});
    }
    draw_bodies(game, view, canvas);
    effects_draw_air(&game->effects, view, canvas);
}
