/* How the table and the things on it are drawn. Only a ball is filled with a bright colour, which
 * is reverse video where there is none, and only a ball has round brackets for its sides. */
#include "table.h"

#include <ctype.h>
#include <stdlib.h>

enum { SIGHT_SPACING = 10 };

/* In the order of FELTS. */
static const struct {
    Colour felt, slope, arrow, rail, sight;
} cloths[] = {{FOREST, TEAL, LEAF, BROWN, SAND},
              {NAVY, TEAL, SKY, BROWN, SAND},
              {ASPHALT, COAL, GREY, MAROON, SAND},
              {MAROON, PLUM, PINK, BROWN, SAND},
              {PLUM, NAVY, VIOLET, SLATE, ICE}};

static Rect seen_part(const Table *table, const Canvas *canvas)
{
    return rect_intersect(canvas->visible, (Rect){0, 0, table->map.size.x, table->map.size.y});
}

void table_draw_floor(const Table *table, const View *view, Canvas *canvas)
{
    if (view->collisions)
        return;
    const int felt = table->keys[KEY_FELT];
    const Rect seen = seen_part(table, canvas);
    canvas_fill(canvas, seen, ' ', (Style){SILVER, cloths[felt].felt});
    for (int y = seen.y; y < seen.y + seen.h && table->has_slopes; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            const Point cell = {x, y};
            const char arrow = (char)tolower(drawing_at(&table->level->document.drawings[0], cell));
            if (!point_equal(table_slope_at(table, cell), (Point){0, 0}))
                canvas_put(canvas, cell, y % 2 == 0 && (x + y) % 4 == 0 ? arrow : ' ',
                           (Style){cloths[felt].arrow, cloths[felt].slope});
        }
}

/* A rail's ink is its paper, so that it is plain wood in 256 colours and still shows in fewer. */
static void draw_wall(const Table *table, Canvas *canvas, Point cell)
{
    const int felt = table->keys[KEY_FELT];
    const Colour rail = cloths[felt].rail;
    const char glyph = drawing_at(&table->level->document.drawings[0], cell);
    const bool is_long_rail = cell.y == 0 || cell.y == table->map.size.y - 1;
    if (glyph == '/' || glyph == '\\')
        canvas_put(canvas, cell, glyph, (Style){cloths[felt].sight, rail});
    else if (is_long_rail && cell.x % SIGHT_SPACING == 0 && cell.x > 0)
        canvas_put(canvas, cell, '+', (Style){cloths[felt].sight, rail});
    else
        canvas_put(canvas, cell, '#', (Style){rail, rail});
}

/* The corners keep the paper that is there, which rounds the shape off. */
static void draw_art(Canvas *canvas, Vec centre, const char *const art[3], Style style)
{
    const Point middle = cell_of(centre);
    for (int y = -1; y <= 1; y++)
        for (int x = -3; x <= 3; x++)
            canvas_put(canvas, point_add(middle, (Point){x, y}), art[y + 1][x + 3],
                       abs(x * y) == 3 ? ink(style.ink) : style);
}

void table_draw_hole(Canvas *canvas, Vec centre, Colour rim)
{
    static const char *const art[] = {"/\"\"\"\"\"\\", "|     |", "\\_____/"};
    draw_art(canvas, centre, art, (Style){rim, BLACK});
}

void table_draw_fixtures(const Table *table, const Tiles *tiles, const View *view, Canvas *canvas)
{
    if (view->collisions) {
        draw_wall_mask(canvas, table->holes, BLUE);
        if (table->style == STYLE_CHASE)
            draw_wall_mask(canvas, table->pits, RED);
        draw_wall_mask(canvas, tiles->walls, GREY);
        return;
    }
    const Rect seen = seen_part(table, canvas);
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++)
            if (mask_get(tiles->breakable, x, y))
                canvas_put(canvas, (Point){x, y}, (x + 2 * y) % 4 == 0 ? '|' : '=',
                           (Style){ORANGE, MAROON});
            else if (mask_get(tiles->walls, x, y))
                draw_wall(table, canvas, (Point){x, y});
    for (int i = 0; i < table->hole_count; i++)
        table_draw_hole(canvas, table->hole_centres[i], GREY);
}

void table_draw_bumper(Canvas *canvas, const View *view, Vec centre, bool is_lit)
{
    static const char *const art[] = {" /^^^\\ ", "<-=*=->", " \\vvv/ "};
    if (view->collisions)
        disc_draw(canvas, view, (Circle){centre, BUMPER_RADIUS}, (DiscLook){.ink = PINK});
    else
        draw_art(canvas, centre, art, is_lit ? (Style){WHITE, VIOLET} : (Style){PINK, BLACK});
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
    Minimap minimap = minimap_draw(canvas, tiles->walls, view_on_hud(view, focus));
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
