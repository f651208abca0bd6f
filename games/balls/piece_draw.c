/* How the things on a table are drawn. In ASCII only a ball is filled with a bright colour, which
 * is reverse video where there is none, and only a ball has round brackets for its sides. */
#include "table.h"

#include <arcade/shape.h>
#include <stdlib.h>

/* A ring with spokes, round a stud. */
static Paint paint_bumper(const void *context, Vec at)
{
    const bool is_lit = *(const bool *)context;
    const Style style = is_lit ? (Style){WHITE, VIOLET} : (Style){PINK, PLUM};
    if (!vec_within(at, BUMPER_RADIUS))
        return (Paint){0};
    if (vec_within(at, BUMPER_RADIUS / 3))
        return (Paint){WHITE, '*', style, 0};
    if (vec_within(at, BUMPER_RADIUS * 7 / 10))
        return (Paint){is_lit ? PINK : PLUM, "-\\|/"[angle_compass(vec_angle(at)) % 4], style, 0};
    return (Paint){style.ink, ">vvv<^^^"[angle_compass(vec_angle(at))], style, 0};
}

void table_draw_bumper(Canvas *canvas, const View *view, Vec centre, bool is_lit)
{
    static const char *const art[] = {"/^^^\\", "<-=*=->", "\\vvv/"};
    is_lit = is_lit && !view->calm;
    if (view->collisions) {
        disc_draw(canvas, view, (Circle){centre, BUMPER_RADIUS}, (DiscLook){.ink = PINK});
    } else if (view_is_plain(view)) {
        for (int y = 0; y < LENGTH(art); y++)
            canvas_centred(canvas, point_add(cell_of(centre), (Point){0, y - 1}),
                           is_lit ? (Style){WHITE, VIOLET} : (Style){PINK, BLACK}, art[y]);
    } else {
        shape_draw(canvas, view, (Shape){paint_bumper, &is_lit}, view_enlarge(view, centre),
                   BUMPER_RADIUS);
    }
}

void table_draw_dot(const Table *table, const View *view, Canvas *canvas, Vec at,
                    const char *glyphs, Colour colour)
{
    const Vec large = view_enlarge(view, table_fold(table, at));
    shape_dot(canvas, view, large, glyphs[fixed_floor(large.y) & 1], colour);
}

void table_draw_ball(const Table *table, Canvas *canvas, const View *view, Circle circle,
                     SolidLook look, DiscPart part)
{
    const Vec wrap = table_wrap(table);
    const int images = table->keys[KEY_WRAP] ? 1 : 0;
    for (int y = -images; y <= images; y++)
        for (int x = -images; x <= images; x++)
            disc_draw_solid(
                canvas, view,
                (Circle){vec_add(circle.at, (Vec){x * wrap.x, y * wrap.y}), circle.radius}, look,
                part);
}

Minimap table_draw_minimap(const Table *table, const Tiles *tiles, const View *view, Canvas *canvas,
                           Point focus)
{
    Minimap minimap = minimap_open(canvas, view, table->map.size, view_on_hud(view, focus));
    minimap_walls(&minimap, view, tiles->walls, GREY);
    for (int i = 0; i < table->hole_count; i++)
        minimap_mark(&minimap, cell_of(table->hole_centres[i]), 'O', ink(SILVER));
    return minimap;
}

char kind_glyph(BallKind kind)
{
    static const char glyphs[] = {[KIND_CUE] = '@',   [KIND_BUMPER] = '*', [KIND_HOT] = 'X',
                                  [KIND_PLAIN] = 'o', [KIND_HEAVY] = 'H',  [KIND_LIGHT] = 'L'};
    return glyphs[kind];
}

SolidLook ball_look_in(Colour colour, const char *label)
{
    SolidLook look = {{colour == RED ? WHITE : BLACK, colour}, colour, ""};
    TEXT_SET(look.label, "%s", label);
    return look;
}

SolidLook ball_look(BallKind kind, int number)
{
    static const Colour by_number[] = {SAND, YELLOW, SKY, RED, PINK, ORANGE, GREEN, CYAN};
    static const struct {
        Colour colour;
        const char *label;
    } by_kind[] = {
        [KIND_CUE] = {WHITE, "@"}, [KIND_BUMPER] = {PINK, "*"},  [KIND_HOT] = {RED, "XXX"},
        [KIND_PLAIN] = {SKY, "o"}, [KIND_HEAVY] = {SAND, "=H="}, [KIND_LIGHT] = {ICE, "L"}};
    if (number == 0)
        return ball_look_in(by_kind[kind].colour, by_kind[kind].label);
    Phrase label;
    TEXT_SET(label.text, "%2d ", number);
    return ball_look_in(by_number[number % LENGTH(by_number)], label.text);
}
