/* What moves in Blobs, as it is drawn. */
#include "picture.h"

#include <arcade/disc.h>

#define DASH_WARNING_LENGTH FIXED(7)

/* Where a rival is about to go: a line for a dash, and a longer one for a split. */
static void draw_lunge_warning(const Blobs *game, int seat, const View *view, Canvas *canvas)
{
    const SeatState *seat_state = &game->seat_states[seat];
    const Circle circle = game->blobs[seat].circle;
    const Vec way = input_direction(seat_state->lunge);
    const Fixed reach =
        circle.radius + (seat_state->lunge.second ? split_reach(game, seat) : DASH_WARNING_LENGTH);
    const char glyph = ">\\v/<\\^/"[angle_compass(vec_angle(way))];
    for (Fixed along = circle.radius + FIXED(1); along <= reach;
         along += FIXED(2) / view_scale(view))
        canvas_put(canvas, view_cell(view, vec_add(circle.at, vec_scale(way, along))), glyph,
                   seat_state->lunge.second ? (Style){YELLOW, RED} : ink(ORANGE));
}

static void draw_both_halves(const Blobs *game, int seat, const View *view, Canvas *canvas)
{
    if (half_of(game, seat)->mass > 0)
        blob_draw(game, view, half_of(game, seat), canvas);
    blob_draw(game, view, &game->blobs[seat], canvas);
}

/* From the bottom up. Only its prey covers the viewer's blob. */
typedef enum Layer { LAYER_OTHERS, LAYER_VIEWER, LAYER_PREY, LAYER_COUNT } Layer;

static Layer layer_of(const Blobs *game, const View *view, int seat)
{
    if (seat == view->seat)
        return LAYER_VIEWER;
    return can_swallow(&game->blobs[view->seat], &game->blobs[seat]) ? LAYER_PREY : LAYER_OTHERS;
}

static void draw_blobs(const Blobs *game, const View *view, Canvas *canvas)
{
    const Colour floor = scenery_floor_colour(game);
    const DiscLook hues[HUE_COUNT] = {
        [HUE_BLUE] = {SKY, floor, '#', ':', 0},
        [HUE_RED] = {seat_has(game, view->seat, PICK_FIRE_EATER) ? GREEN : RED, floor, 'X', 'X',
                     'x'},
        [HUE_GREEN] = {GREEN, floor, 'o', 'o', 0}};
    for (const Blob *blob = game->blobs + first_loose(game); blob < game->blobs + game->count;
         blob++)
        if (blob->safe_ticks > SHED_MASS_SAFE_TICKS)
            canvas_put(canvas, view_cell(view, blob->circle.at), ',', ink(SAND));
        else
            disc_draw_jelly(canvas, view, blob->circle, hues[blob->hue], 0);

    /* Within a layer the heaviest is drawn first, so that whoever is being swallowed can be seen.
     */
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        for (int rank = 1; rank <= game->seats; rank++)
            for (int seat = 0; seat < game->seats; seat++)
                if (layer_of(game, view, seat) == layer && game->blobs[seat].mass > 0 &&
                    ranking_place(game, seat) == rank)
                    draw_both_halves(game, seat, view, canvas);
}

/* The leader, whom the reds hunt and the rivals bite. */
static void draw_crown(const Blobs *game, const View *view, Canvas *canvas)
{
    const int leader = game->toy || view->collisions ? -1 : ranking_leader(game);
    if (leader < 0)
        return;
    const Circle circle = game->blobs[leader].circle;
    const Vec top = {circle.at.x, circle.at.y - circle.radius + FIXED_ONE / 2};
    canvas_centred(canvas, view_cell(view, top), (Style){BLACK, GOLD},
                   view->scale > 1 ? "\\^^^^^/" : "\\^/");
}

void blobs_draw(const void *state, const View *view, Canvas *canvas)
{
    const Blobs *game = state;
    if (!view->collisions)
        scenery_draw_exits(game, view, canvas);
    effects_draw_ground(&game->effects, view, canvas);
    for (int seat = game->player_count; seat < game->seats; seat++)
        if (game->seat_states[seat].warning_ticks > 0 && game->blobs[seat].mass > 0)
            draw_lunge_warning(game, seat, view, canvas);
    draw_blobs(game, view, canvas);
    scenery_draw_obstacles(game, view, canvas);
    if (!view->collisions)
        powers_draw(game, view, canvas);
    draw_crown(game, view, canvas);
    effects_draw_air(&game->effects, view, canvas);
}
