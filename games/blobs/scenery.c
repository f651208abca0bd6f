/* What does not move in Blobs, as it is drawn: the floor, the walls, the exits and the thorns. */
#include "picture.h"
#include "theme.h"

#include <arcade/outline.h>
#include <arcade/shape.h>
#include <string.h>

#define EDGE_WIDTH FIXED_RATIO(6, 10)

/* The floor is divided into plots of this many cells, each with one motif. */
enum { PLOT_WIDTH = 20, PLOT_HEIGHT = 5 };

enum { THORN_SPIKES = 10 };

typedef struct Scenery {
    const Blobs *game;
    const View *view;
    const Theme *theme;
} Scenery;

static Scenery scenery_of(const Blobs *game, const View *view)
{
    return (Scenery){game, view, &themes[game->keys[KEY_THEME]]};
}

Colour scenery_floor_colour(const Blobs *game)
{
    return themes[game->keys[KEY_THEME]].floor;
}

static void draw_motif(const Scenery *scenery, Point plot, Canvas *canvas)
{
    const int variant = random_for_cell(plot, 8 * MOTIFS);
    const Point cell = {plot.x * PLOT_WIDTH + 1 + variant / MOTIFS, plot.y * PLOT_HEIGHT + 2};
    const Point at = view_cell(scenery->view, cell_centre(cell));
    const Theme *theme = scenery->theme;
    if (!scenery->view->blocks) {
        canvas_text(canvas, at, ink(theme->faint), theme->motifs[variant % MOTIFS]);
        return;
    }
    const char *digits = theme->block_motifs[variant % MOTIFS];
    for (int x = 0; digits[x]; x++)
        canvas_put_coverage(canvas, (Point){at.x + x, at.y},
                            (int)strtol((char[]){digits[x], '\0'}, NULL, 16), theme->faint);
}

static bool has_second_colour(Pattern pattern, Vec at)
{
    if (pattern == PATTERN_SLABS)
        return (fixed_floor(at.x) / 12 + fixed_floor(at.y) / 8) % 2 == 0;
    return random_smooth((Vec){at.x / 16, at.y / 12}) > FIXED_RATIO(55, 100);
}

/* Without colour, whatever grows on a shore would look like more of the wall. */
static Paint paint_floor(const void *context, Vec at)
{
    const Scenery *scenery = context;
    const Theme *theme = scenery->theme;
    const Mask *walls = scenery->game->world.solid;
    if (!outline_is_near(walls, at, FIXED(2)))
        return paint_flat(has_second_colour(theme->pattern, at) ? theme->second : theme->floor,
                          ' ');
    const int count = (int)strlen(theme->reeds);
    const int luck =
        random_for_cell(view_grain(scenery->view, at), count * 4 * view_scale(scenery->view));
    if (luck >= count || scenery->view->mono)
        return paint_flat(theme->shore, ' ');
    return (Paint){theme->reed, theme->reeds[luck], {theme->reed, theme->shore}, 0};
}

static Paint paint_fertile(const void *context, Vec at)
{
    const Scenery *scenery = context;
    const bool has_blade =
        random_for_cell(view_grain(scenery->view, at), 7 * view_scale(scenery->view)) == 0;
    if (!outline_covers(scenery->game->world.fertile, at))
        return (Paint){0};
    const Colour soil = scenery->theme->floor == FOREST ? OLIVE : FOREST;
    return (Paint){has_blade ? MOSS : soil, has_blade ? '"' : ' ', {MOSS, soil}, 0};
}

/* On a tight link a wall is plain, as its texture would have to be sent
 * whenever it scrolls in. */
static Paint paint_wall(const void *context, Vec at)
{
    const Scenery *scenery = context;
    const Theme *theme = scenery->theme;
    const View *view = scenery->view;
    const Mask *walls = scenery->game->world.solid;
    if (!outline_covers(walls, at))
        return (Paint){0};
    const Point grain = view_grain(view, at);
    if (view->blocks && outline_is_near(walls, at, EDGE_WIDTH))
        return paint_flat(theme->edge, ' ');
    if (view->blocks)
        return paint_flat(!view->lean && random_for_cell((Point){grain.x / 2, grain.y}, 7) == 0
                              ? theme->grain
                              : theme->wall,
                          ' ');
    if (view->lean)
        return (Paint){theme->wall, '#', {theme->edge, theme->wall}, 0};
    const char outline =
        outline_glyph(walls, at, view_scale(view), (OutlineGlyphs){'"', '_', 0, 0});
    if (outline)
        return (Paint){theme->wall, outline, {theme->edge, theme->wall}, 0};
    const char glyph = theme->texture[(size_t)(grain.x + 2 * grain.y) % strlen(theme->texture)];
    return (Paint){theme->wall, glyph, {theme->grain, theme->wall}, 0};
}

void blobs_draw_backdrop(const void *state, const View *view, Canvas *canvas)
{
    const Blobs *game = state;
    const Scenery scenery = scenery_of(game, view);
    const Rect seen = view_seen(view, canvas);
    if (view->lean) {
        canvas_fill(canvas, canvas->visible, ' ', (Style){SILVER, scenery.theme->floor});
    } else {
        shape_fill(canvas, view, (Shape){paint_floor, &scenery}, seen);
        for (int y = seen.y / PLOT_HEIGHT; y * PLOT_HEIGHT < seen.y + seen.h; y++)
            for (int x = seen.x / PLOT_WIDTH; x * PLOT_WIDTH < seen.x + seen.w; x++)
                draw_motif(&scenery, (Point){x, y}, canvas);
    }
    if (game->world.fertile && !view->lean)
        shape_fill(canvas, view, (Shape){paint_fertile, &scenery}, seen);
    shape_fill(canvas, view, (Shape){paint_wall, &scenery}, seen);
}

static Paint paint_exit(const void *context, Vec at)
{
    const bool is_open = *(const bool *)context;
    const bool is_stripe = int_wrap(at.x + at.y, FIXED(2)) < FIXED_ONE;
    if (is_open)
        return (Paint){is_stripe ? YELLOW : WHITE, 'E', {BLACK, YELLOW}, 0};
    return (Paint){is_stripe ? GOLD : COAL, 'e', {GOLD, COAL}, 0};
}

void scenery_draw_exits(const Blobs *game, const View *view, Canvas *canvas)
{
    if (!has_goal(game, GOAL_EXIT))
        return;
    bool is_open = false;
    for (int seat = 0; seat < game->player_count; seat++)
        if (view_is_for(view, seat) && has_target_mass(game, seat))
            is_open = true;
    shape_fill_mask(canvas, view, (Shape){paint_exit, &is_open}, game->world.exits);
}

/* On a tight link it has the colour of the food, which saves changes of colour. */
static Paint paint_hedge(const void *context, Vec at)
{
    const View *view = context;
    if (view->lean)
        return (Paint){LEAF, '%', ink(GREEN), 0};
    return (Paint){
        random_for_cell(view_grain(view, at), 4) == 0 ? MOSS : LEAF, '%', {FOREST, LEAF}, 0};
}

static void draw_plain_thorn(Point middle, bool is_danger, Canvas *canvas)
{
    static const char *const shelter[] = {" \\ | / ", "--   --", " / | \\ "};
    static const char *const danger[] = {" \\*|*/ ", "*-###-*", " /*|*\\ "};
    for (int y = 0; y < LENGTH(shelter); y++)
        for (int x = 0; shelter[y][x]; x++) {
            const char glyph = (is_danger ? danger : shelter)[y][x];
            if (glyph != ' ')
                canvas_put(canvas, point_add(middle, (Point){x - 3, y - 1}), glyph,
                           is_danger ? (Style){WHITE, CRIMSON} : (Style){CYAN, TEAL});
        }
}

typedef struct Thorn {
    bool is_danger, is_filled;
} Thorn;

/* Spikes on a ring, which is filled if it is a danger. */
static Paint paint_thorn(const void *context, Vec at)
{
    const Thorn *thorn = context;
    const bool is_danger = thorn->is_danger;
    const Colour colour = is_danger ? WHITE : CYAN;
    if (!vec_within(at, THORN_RADIUS))
        return (Paint){0};
    if (vec_within(at, THORN_RADIUS / 2))
        return is_danger ? (Paint){CRIMSON, '#', {YELLOW, CRIMSON}, 0} : (Paint){0};
    const Angle pitch = DEGREES(360) / THORN_SPIKES;
    const Angle angle = vec_angle(at);
    const Angle off_spike = abs(int_wrap(angle + pitch / 2, pitch) - pitch / 2);
    if (!vec_within(at, THORN_RADIUS - THORN_RADIUS * 7 / 10 / pitch * off_spike))
        return (Paint){0};
    const char glyph = "-\\|/"[angle_compass(angle) % 4];
    return (Paint){colour, is_danger ? '*' : glyph,
                   thorn->is_filled ? (Style){colour_dark(colour), colour} : ink(colour), glyph};
}

static bool would_burst_a_viewer(const Blobs *game, const View *view)
{
    if (game->toy)
        return false;
    for (int seat = 0; seat < game->player_count; seat++)
        if (view_is_for(view, seat) && thorns_would_burst(game, &game->blobs[seat]))
            return true;
    return false;
}

/* A thorn is a shelter to a viewer who is small, and a danger to one who is not. A shelter is an
 * open ring, so that whoever is inside can be seen. */
static void draw_thorns(const Blobs *game, const View *view, Canvas *canvas)
{
    const bool is_danger = would_burst_a_viewer(game, view);
    for (int i = 0; i < game->world.thorn_count; i++)
        if (view_is_plain(view))
            draw_plain_thorn(cell_of(game->world.thorns[i]), is_danger, canvas);
        else
            shape_draw_whole_cells(canvas, view,
                                   (Shape){paint_thorn, &(Thorn){is_danger, !view->mono}},
                                   view_enlarge(view, game->world.thorns[i]), THORN_RADIUS);
}

void scenery_draw_obstacles(const Blobs *game, const View *view, Canvas *canvas)
{
    draw_thorns(game, view, canvas);
    if (view->collisions)
        draw_wall_mask(canvas, game->world.solid, GREY);
    shape_fill_mask(canvas, view, (Shape){paint_hedge, view}, game->world.map.tiles.breakable);
}
