/* The heads-up display of a race: the minimap, the starting lights and notices. */
#include "picture.h"

#include <arcade/disc.h>
#include <arcade/minimap.h>
#include <stdlib.h>

enum { LAP_NOTICE_TICKS = SECONDS(2), GO_TICKS = 40, STUCK_NOTICE_TICKS = 90 };

static void draw_minimap(const Racer *game, const View *view, Canvas *canvas)
{
    const Point own = cell_of(game->cars[view->seat].at);
    const Point world = {game->track.terrain.width, game->track.terrain.height};
    const Vec ahead = vec_add(game->cars[view->seat].at,
                              vec_times(vec_from_angle(game->cars[view->seat].heading), 10));
    Minimap minimap = minimap_open(canvas, view, world, view_on_hud(view, cell_of(ahead)));
    minimap_path(&minimap, view, game->course, game->course_points, GREY);
    minimap_mark(&minimap, rect_middle(game->track.finish_bounds), 'F', ink(WHITE));
    for (int i = 0; i < game->car_count; i++)
        if (is_on_road(game, &game->cars[i]))
            minimap_mark(&minimap, cell_of(game->cars[i].at),
                         i < game->player_count ? game->roster->seats[i].mark : 'o',
                         ink(car_colour(game, i)));
    minimap_mark(&minimap, own, game->player_count > 1 ? game->roster->seats[view->seat].mark : '@',
                 (Style){BLACK, car_colour(game, view->seat)});
}

static int count_lit_lamps(const Racer *game)
{
    return 1 + (game->ticks + game->countdown_ticks) * 3 / game->countdown_ticks;
}

static void draw_round_lights(const Racer *game, const View *view, Point middle, Canvas *canvas)
{
    const View unscaled = {.blocks = view->blocks};
    const Rect box = {middle.x - 18, middle.y - 3, 37, 7};
    canvas_fill(canvas, box, ' ', (Style){WHITE, BLACK});
    canvas_frame(canvas, box, ink(WHITE));
    for (int i = 0; i < 3; i++) {
        const Circle lamp = {cell_centre((Point){middle.x + 11 * (i - 1), middle.y}), FIXED(9) / 2};
        const SolidLook lit = {{WHITE, RED}, RED, {(char)('3' - i)}};
        const SolidLook look =
            i < count_lit_lamps(game) ? lit : (SolidLook){{GREY, SLATE}, SLATE, " "};
        disc_draw_solid(canvas, &unscaled, lamp, look, DISC_EDGE);
        disc_draw_solid(canvas, &unscaled, lamp, look, DISC_FACE);
    }
}

static void draw_lights(const Racer *game, Point middle, Canvas *canvas)
{
    static const char *const lamps[] = {"(3)", "(2)", "(1)"};
    const int lit = count_lit_lamps(game);
    const Rect box = {middle.x - 9, middle.y - 1, 19, 3};
    canvas_fill(canvas, box, ' ', (Style){WHITE, BLACK});
    canvas_frame(canvas, box, ink(WHITE));
    for (int i = 0; i < 3; i++) {

        canvas_text(canvas, (Point){box.x + 3 + 5 * i, middle.y},
                    i < lit ? (Style){WHITE, RED} : ink(GREY), i < lit ? lamps[i] : "( )");
    }
}

static void point_out_car(const Racer *game, const View *view, Canvas *canvas)
{
    Point cell = view_on_hud(view, cell_of(game->cars[view->seat].at));
    const int rows = 1 + view_scale(view);
    cell.y += cell.y > rows ? -rows : rows;
    canvas_centred(canvas, cell, (Style){car_colour(game, view->seat), BLACK}, "YOU");
}

/* The upper of the two cars has its name above it, and the lower below. */
static void name_both_cars(const Racer *game, const View *view, Canvas *canvas)
{
    const int upper = game->cars[1].at.y < game->cars[0].at.y ? 1 : 0;
    for (int seat = 0; seat < 2; seat++) {
        Point cell = view_on_hud(view, cell_of(game->cars[seat].at));
        cell.y += (seat == upper ? -1 : 1) * view_scale(view);
        seat_draw_name(canvas, cell, &game->roster->seats[seat]);
    }
}

static Phrase phrase_signed_time(int hundredths)
{
    Phrase phrase;
    TEXT_SET(phrase.text, "%c%d.%02d", hundredths < 0 ? '-' : '+', abs(hundredths) / 100,
             abs(hundredths) % 100);
    return phrase;
}

static Phrase lap_notice(const Racer *game, const Car *car, const Ghost *ghost)
{
    Phrase notice;
    TEXT_SET(notice.text, " lap %s ", phrase_time(hundredths_of(car->last_lap)).text);
    if (ghost->has_gap)
        TEXT_APPEND(notice.text, " %s ", phrase_signed_time(ghost->gap).text);
    if (car->finished_at > 0 && game->car_count == 1)
        TEXT_APPEND(notice.text, " FINISH ");
    else if (car->finished_at > 0)
        TEXT_APPEND(notice.text, " FINISH: %s ", phrase_ordinal(car->place).text);
    else if (car->laps_done == game->laps - 1 && !game->endless)
        TEXT_APPEND(notice.text, " LAST LAP ");
    return notice;
}

/* The lights and warnings go in the middle of the field, but clear of the viewer's car. */
static Point place_for_signal(const Racer *game, const View *view, const Canvas *canvas)
{
    const Point own = view_on_hud(view, cell_of(game->cars[view->seat].at));
    Point middle = rect_middle(canvas->visible);
    middle.y -= (abs(middle.y - own.y) < 5 * view_scale(view) ? 6 : 1) * view_scale(view);
    middle.y = int_max(middle.y, 1);
    return middle;
}

static bool is_stuck_on_wall(const Racer *game, const Car *car)
{
    return car->idle_ticks > STUCK_NOTICE_TICKS &&
           game->ticks - car->last_wall_hit < STUCK_NOTICE_TICKS && car->wall_hits > 0 &&
           car->finished_at == 0;
}

static bool has_yet_to_move(const Racer *game, const Car *car)
{
    return game->ticks > GO_TICKS && !game->is_over && car->idle_ticks >= game->ticks - 1 &&
           car->wall_hits == 0 && vec_length(car->velocity) == 0;
}

static void draw_warning(const Racer *game, const Car *car, Point at, Canvas *canvas)
{
    if (car->wrong_way && car->stalled_ticks == 0 && is_on_road(game, car)) {
        Phrase warning = {"  WRONG WAY  "};
        if (game->track.legs[car->leg].checkpoint)
            TEXT_APPEND(warning.text, "%d is next  ", car->leg + 1);
        canvas_centred(canvas, at, (Style){WHITE, RED}, warning.text);
    } else if (has_yet_to_move(game, car)) {
        canvas_centred(canvas, at, (Style){BLACK, ORANGE}, " the race is on: steer to drive off ");
    } else if (is_stuck_on_wall(game, car)) {
        canvas_centred(canvas, at, (Style){BLACK, ORANGE}, " steer away from the wall ");
    }
}

/* Notices go on the top row, which is rarely road. Of two players at one picture, each has a half
 * of it, and of the next row for warnings. */
static void draw_notice(const Racer *game, int seat, const View *view, Canvas *canvas)
{
    const Car *car = &game->cars[seat];
    const Rect seen = canvas->visible;
    const Point top = {seen.x + seen.w * (view->sharers ? 1 + 2 * seat : 2) / 4, seen.y};
    const bool has_just_lapped =
        car->laps_done > 0 && game->ticks - car->lap_began < LAP_NOTICE_TICKS;
    const Colour paper = game->player_count > 1 ? car_colour(game, seat) : WHITE;
    draw_warning(game, car,
                 view->sharers ? (Point){top.x, top.y + 1} : place_for_signal(game, view, canvas),
                 canvas);
    if (has_just_lapped || car->finished_at > 0) {
        canvas_centred(canvas, top,
                       (Style){BLACK, view->ghost.has_gap && view->ghost.gap < 0 ? GREEN : paper},
                       lap_notice(game, car, &view->ghost).text);
    } else if (game->ends_at > 0 && !game->is_over) {
        canvas_format(canvas, (Point){top.x - 12, top.y}, (Style){BLACK, paper},
                      " the course closes in %2d ",
                      (game->ends_at - game->ticks) / TICKS_PER_SECOND + 1);
    } else if (view->ghost.has_split && game->ticks - car->split_at < LAP_NOTICE_TICKS) {
        canvas_format(canvas, (Point){top.x - 7, top.y},
                      (Style){BLACK, view->ghost.split < 0 ? GREEN : ORANGE}, " split %s ",
                      phrase_signed_time(view->ghost.split).text);
    }
}

void racer_draw_hud(const void *state, const View *view, Canvas *canvas)
{
    const Racer *game = state;
    if (game->ticks < 0 && view->scale > 1)
        draw_round_lights(game, view, place_for_signal(game, view, canvas), canvas);
    else if (game->ticks < 0)
        draw_lights(game, place_for_signal(game, view, canvas), canvas);
    else if (game->ticks < GO_TICKS)
        canvas_centred(canvas, place_for_signal(game, view, canvas), (Style){BLACK, GREEN},
                       "    GO!    ");
    for (int seat = 0; seat < game->player_count; seat++)
        if (view_is_for(view, seat))
            draw_notice(game, seat, view, canvas);
}

void racer_draw_underlay(const void *state, const View *view, Canvas *canvas)
{
    const Racer *game = state;
    draw_minimap(game, view, canvas);
    if (view->ghost.shown && view->ghost.name)
        canvas_centred(canvas,
                       view_on_hud(view, point_add(cell_of(view->ghost.pose.at), (Point){0, -2})),
                       (Style){GREY, BLACK}, view->ghost.name);
    if (game->ticks < GO_TICKS && !view->has_names) {
        if (view->sharers)
            name_both_cars(game, view, canvas);
        else
            point_out_car(game, view, canvas);
    }
}
