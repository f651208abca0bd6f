/* What picks add to the picture of Blobs. */
#include "picture.h"

#include <arcade/shape.h>

/* Glyphs round a blob's edge, from the east clockwise. A space is left out. */
static void draw_ring(Circle circle, const char *glyphs, Colour colour, const View *view,
                      Canvas *canvas)
{
    for (int i = 0; i < COMPASS_POINTS; i++) {
        const Vec out = vec_scale(vec_from_angle(DEGREES(45) * i), circle.radius + FIXED_ONE);
        if (glyphs[i] != ' ')
            canvas_put(canvas, view_cell(view, vec_add(circle.at, out)), glyphs[i], ink(colour));
    }
}

static void draw_leech(Circle self, Circle host, const View *view, Canvas *canvas)
{
    const Vec way = vec_subtract(host.at, self.at);
    for (Fixed along = self.radius; along < vec_length(way) - host.radius; along += FIXED(2))
        shape_dot(canvas, view, view_enlarge(view, vec_add(self.at, vec_resize(way, along))), '~',
                  PINK);
}

static void draw_player_powers(const Blobs *game, int seat, const View *view, Canvas *canvas)
{
    const Circle self = game->blobs[seat].circle;
    const Point chin = view_cell(view, (Vec){self.at.x, self.at.y + self.radius - FIXED_ONE / 2});
    for (int other = 0; other < game->seats; other++)
        if (leech_reaches(game, seat, other))
            draw_leech(self, game->blobs[other].circle, view, canvas);
    if (seat_has(game, seat, PICK_MAGNET) && !view->lean)
        draw_ring((Circle){self.at, self.radius + FIXED(4)}, "<   >   ", GREEN, view, canvas);
    if (seat_has(game, seat, PICK_QUILLS))
        draw_ring(self, " \\ / \\ /", ORANGE, view, canvas);
    if (has_shell(game, seat))
        draw_ring(self, "]   [ = ", SAND, view, canvas);
    if (seat_has(game, seat, PICK_FANGS))
        canvas_centred(canvas, chin, ink(WHITE), "VV");
}

void powers_draw(const Blobs *game, const View *view, Canvas *canvas)
{
    for (int seat = 0; seat < game->seats; seat++) {
        if (game->blobs[seat].mass > 0 && game->seat_states[seat].dazed_ticks > 0)
            canvas_centred(canvas, view_cell(view, circle_above(game->blobs[seat].circle)),
                           ink(LILAC), "z Z z");
        if (game->blobs[seat].mass > 0 && seat < game->player_count)
            draw_player_powers(game, seat, view, canvas);
    }
}
