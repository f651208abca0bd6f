/* The world of a game of shots, as it is drawn. */
#include "shots.h"
#include "space.h"

#include <stdlib.h>

enum { STICK_LENGTH = 13 };

SolidLook shot_ball_look(const Shots *game, const RollBall *ball)
{
    if (is_black(ball))
        return (SolidLook){{WHITE, STEEL}, GREY, "#8#"};
    if (!is_duel(game) || !is_target(ball->kind))
        return ball_look(ball->kind, ball->number);
    return ball_group(ball) == GROUP_REDS ? ball_look_in(RED, "R") : ball_look_in(GREEN, "=G=");
}

/* `glyphs` are for a place in the upper half of its cell and in the lower, which halves the steps
 * of a line. */
static void draw_dot(const Shots *game, Canvas *canvas, Vec at, const char *glyphs, Colour colour)
{
    canvas_put(canvas, cell_of(table_fold(&game->table, at)), glyphs[fixed_floor(at.y) & 1],
               ink(colour));
}

static void draw_trail(const Shots *game, Canvas *canvas, const Trail *trail, const char *glyphs,
                       Colour colour)
{
    for (int i = 0; i < trail->count; i++)
        draw_dot(game, canvas, trail->dots[i], glyphs, colour);
}

/* The hole that a ball would drop into. */
static void mark_hole(Canvas *canvas, const Trail *trail, const char *word, Colour colour)
{
    if (!trail->drops)
        return;
    table_draw_hole(canvas, trail->hole, colour);
    canvas_centred(canvas, cell_of(trail->hole), ink(colour), word);
}

/* Where the cue ball will be at contact. */
static void draw_outline(Canvas *canvas, Point middle, Colour colour)
{
    canvas_text(canvas, (Point){middle.x - 1, middle.y - 1}, ink(colour), "...");
    canvas_text(canvas, (Point){middle.x - 2, middle.y}, ink(colour), ":   :");
    canvas_text(canvas, (Point){middle.x - 1, middle.y + 1}, ink(colour), "'''");
}

/* A line that ends before the ball does ends in a question mark. */
static void draw_ball_trail(const Shots *game, Canvas *canvas, const Trail *trail)
{
    if (trail->count == 0 && !trail->drops)
        return;
    const int body = roll_find(&game->roll, trail->piece);
    const Colour colour = shot_ball_look(game, &game->roll.balls[body]).edge;
    const bool is_wanted = ball_set_has(game->wanted, body);
    draw_trail(game, canvas, trail, "*+", colour);
    if (trail->is_cut && trail->count > 0)
        draw_dot(game, canvas, trail->dots[trail->count - 1], "??", colour);
    mark_hole(canvas, trail, is_wanted ? "POT" : "NO!", is_wanted ? GREEN : RED);
}

static void draw_guide(const Shots *game, Canvas *canvas)
{
    Guide guide;
    shots_trace_guide(game, &guide);
    draw_trail(game, canvas, &guide.approach, "'.", WHITE);
    draw_trail(game, canvas, &guide.rebound, "'.", GREY);
    if (guide.struck != NO_BALL)
        draw_outline(canvas, cell_of(guide.contact), WHITE);
    draw_ball_trail(game, canvas, &guide.carom);
    draw_ball_trail(game, canvas, &guide.departure);
    mark_hole(canvas, &guide.approach, "CUE", RED);
    mark_hole(canvas, &guide.rebound, "CUE", RED);
}

/* A steep line has a glyph in each row, and any other in each column. */
static bool is_steep(Vec direction)
{
    return 3 * abs(direction.y) > 4 * abs(direction.x);
}

static char stick_glyph(Vec direction, Vec at)
{
    if (!is_steep(direction))
        return "\"-_"[int_wrap(at.y, FIXED(2)) * 3 / FIXED(2)];
    if (abs(direction.y) > 4 * abs(direction.x))
        return '|';
    return (direction.x > 0) == (direction.y > 0) ? '\\' : '/';
}

/* It is drawn further back for more power, and in company it has the shooter's colour. */
static void draw_stick(const Shots *game, Canvas *canvas)
{
    const Vec direction = game->stops.items[game->aim.stop].direction;
    const Vec cue = game->roll.bodies[roll_find(&game->roll, CUE_BALL)].circle.at;
    const Colour colour = is_puzzle(game) ? SAND : shooter_identity(game, game->shooter)->colour;
    const Fixed gap = FIXED(3) + FIXED(game->aim.power) / 2;
    const Fixed step = is_steep(direction) ? fixed_divide(FIXED(2), abs(direction.y))
                                           : fixed_divide(FIXED_ONE, abs(direction.x));
    for (Fixed back = gap; back < gap + FIXED(STICK_LENGTH); back += step) {
        const Vec at = vec_subtract(cue, vec_scale(direction, back));
        canvas_put(canvas, cell_of(at), stick_glyph(direction, at), ink(colour));
    }
}

static void draw_bodies(const Shots *game, const View *view, Canvas *canvas, DiscPart part)
{
    const Roll *roll = &game->roll;
    for (int i = 0; i < roll->count; i++)
        if (roll->balls[i].kind != KIND_BUMPER)
            table_draw_ball(&game->table, canvas, view, roll->bodies[i].circle,
                            shot_ball_look(game, &roll->balls[i]), part);
    if (game->phase != PHASE_HAND)
        return;
    const Circle circle = {cell_centre(game->hand), SHOT_BALL_RADIUS};
    const bool fits = space_is_free(roll, circle.at);
    disc_draw_solid(canvas, view, circle,
                    fits ? ball_look_in(WHITE, "<@>") : ball_look_in(RED, "X@X"), part);
}

void shots_draw(const void *state, const View *view, Canvas *canvas)
{
    const Shots *game = state;
    const Table *table = &game->table;
    table_draw_floor(table, view, canvas);
    table_draw_fixtures(table, &game->roll.tiles, view, canvas);
    for (int i = 0; i < table->piece_count && table->pieces[i].kind == KIND_BUMPER; i++)
        table_draw_bumper(canvas, view, table->pieces[i].circle.at,
                          game->ticks < game->flashes_until[i]);
    if (game->phase == PHASE_AIM) {
        draw_stick(game, canvas);
        draw_guide(game, canvas);
    }
    draw_bodies(game, view, canvas, DISC_EDGE);
    draw_bodies(game, view, canvas, DISC_FACE);
    effects_draw_air(&game->effects, view, canvas);
}
