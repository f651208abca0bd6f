/* How the things on a table look. Without colour only a ball is in reverse video. */
#include "picture.h"

#include <arcade/shape.h>
#include <stdlib.h>

typedef struct Bumper {
    bool is_lit, is_filled;
} Bumper;

/* A ring with spokes, round a stud. */
static Paint paint_bumper(const void *context, Vec at)
{
    const Bumper *bumper = context;
    const Colour ring = bumper->is_lit ? WHITE : PINK;
    const Colour inside = bumper->is_lit ? PINK : PURPLE;
    const int way = angle_compass(vec_angle(at));
    const char spoke = "-\\|/"[way % 4];
    const char rim = ">vvv<^^^"[way];
    if (!vec_within(at, BUMPER_RADIUS))
        return (Paint){0};
    if (vec_within(at, BUMPER_RADIUS / 3))
        return (Paint){WHITE, '*', bumper->is_filled ? (Style){ROSE, WHITE} : ink(WHITE), 0};
    if (vec_within(at, BUMPER_RADIUS * 7 / 10))
        return (Paint){bumper->is_filled ? inside : PLUM, spoke,
                       bumper->is_filled ? (Style){ring, inside} : ink(ring), 0};
    return (Paint){ring, rim, bumper->is_filled ? (Style){ROSE, ring} : ink(ring), 0};
}

void table_draw_bumper(Canvas *canvas, const View *view, Vec centre, bool is_lit)
{
    static const char *const art[] = {"/^^^\\", "<-=*=->", "\\vvv/"};
    const Bumper bumper = {is_lit && !view->calm, !view->mono};
    const Style filled = {WHITE, bumper.is_lit ? PINK : PURPLE};
    if (view->collisions) {
        disc_draw(canvas, view, (Circle){centre, BUMPER_RADIUS}, (DiscLook){.ink = PINK});
    } else if (view_is_plain(view)) {
        for (int y = 0; y < LENGTH(art); y++)
            canvas_centred(canvas, point_add(cell_of(centre), (Point){0, y - 1}),
                           bumper.is_filled || bumper.is_lit ? filled : ink(PINK), art[y]);
    } else {
        shape_draw_whole_cells(canvas, view, (Shape){paint_bumper, &bumper},
                               view_enlarge(view, centre), BUMPER_RADIUS);
    }
}

void table_draw_dot(const Table *table, const View *view, Canvas *canvas, Vec at,
                    const char *glyphs, Colour colour)
{
    const Vec large = view_enlarge(view, table_fold(table, at));
    shape_dot(canvas, view, large, glyphs[fixed_floor(large.y) & 1], colour);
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
