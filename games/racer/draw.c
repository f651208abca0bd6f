/* The picture of a race: cars, the ghost, the minimap and the signals. */
#include "racer.h"

#include <arcade/minimap.h>
#include <arcade/text.h>
#include <stdlib.h>

enum { LAP_NOTICE_TICKS = SECONDS(2), GO_TICKS = 40 };

/* The heading is finer than the eight sprites; this shows it. */
static void draw_marker(const Car *car, Canvas *canvas)
{
    const Vec ahead = vec_add(car->at, vec_times(vec_from_angle(car->heading), 6));
    const bool high = ahead.y < cell_centre(cell_of(ahead)).y;
    canvas_put(canvas, cell_of(ahead), high ? '\'' : '.', ink(YELLOW));
}

static void draw_cars(const Racer *game, const View *view, Canvas *canvas)
{
    if (view->ghost.shown && !view->collisions) {
        const int facing = angle_compass(view->ghost.pose.heading);
        sprite_draw_styled(canvas, view, &game->sheet.sprites[facing], FRAME_RIVAL,
                           car_corner(game, view->ghost.pose.at, facing), ink(GREY));
    }
    draw_marker(&game->cars[view->seat], canvas);
    for (int seat = 0; seat < game->car_count; seat++) {
        const Car *car = &game->cars[seat];
        if (is_on_road(game, car))
            sprite_draw_styled(canvas, view, &game->sheet.sprites[car->facing],
                               seat == view->seat ? FRAME_PLAYER : FRAME_RIVAL,
                               car_corner(game, car->at, car->facing),
                               (Style){BLACK, drivers[seat].colour});
    }
}

static void draw_minimap(const Racer *game, const View *view, Canvas *canvas)
{
    const Point own = cell_of(game->cars[view->seat].at);
    Minimap minimap = minimap_draw(canvas, game->track.road, own);
    minimap_mark(&minimap, rect_middle(game->track.finish_bounds), 'F', ink(WHITE));
    for (int seat = 0; seat < game->car_count; seat++)
        if (is_on_road(game, &game->cars[seat]))
            minimap_mark(&minimap, cell_of(game->cars[seat].at), 'o', ink(drivers[seat].colour));
    minimap_mark(&minimap, own, '@', (Style){BLACK, YELLOW});
}

static void draw_lights(const Racer *game, const Car *car, Point middle, Canvas *canvas)
{
    const int lit = 1 + (game->ticks + COUNTDOWN_TICKS) * 3 / COUNTDOWN_TICKS;
    const Rect box = {middle.x - 9, middle.y - 1, 19, 3};
    canvas_fill(canvas, box, ' ', (Style){WHITE, BLACK});
    canvas_frame(canvas, box, ink(WHITE));
    for (int i = 0; i < 3; i++) {
        const char *lamps[] = {"(3)", "(2)", "(1)"};
        canvas_text(canvas, (Point){box.x + 3 + 5 * i, middle.y},
                    i < lit ? (Style){WHITE, RED} : ink(GREY), i < lit ? lamps[i] : "( )");
    }
    const Point cell = cell_of(car->at);
    canvas_centred(canvas, (Point){cell.x, cell.y + (cell.y > 2 ? -2 : 2)}, (Style){YELLOW, BLACK},
                   "YOU");
}

static Phrase lap_notice(const Racer *game, const Car *car, const Ghost *ghost)
{
    Phrase notice;
    TEXT_SET(notice.text, " lap %s ", phrase_time(hundredths_of(car->last_lap)).text);
    if (ghost->has_gap)
        TEXT_APPEND(notice.text, " %c%d.%02d ", ghost->gap < 0 ? '-' : '+', abs(ghost->gap) / 100,
                    abs(ghost->gap) % 100);
    if (car->finished_at > 0)
        TEXT_APPEND(notice.text, " FINISH: %s ", phrase_ordinal(place_in_race(game, car)).text);
    else if (car->laps_done == game->laps - 1 && !game->endless)
        TEXT_APPEND(notice.text, " LAST LAP ");
    return notice;
}

/* Notices go on the top row, which is rarely road. */
static void draw_signals(const Racer *game, const View *view, Canvas *canvas)
{
    const Car *car = &game->cars[view->seat];
    const Point top = {rect_middle(canvas->visible).x, canvas->visible.y};
    Point middle = rect_middle(canvas->visible);
    middle.y -= abs(middle.y - cell_of(car->at).y) < 5 ? 6 : 1;
    middle.y = int_max(middle.y,
                       top.y + (canvas->visible.h > 8)); /* a track may be only a few rows tall */

    if (game->ticks < 0)
        draw_lights(game, car, middle, canvas);
    else if (game->ticks < GO_TICKS)
        canvas_centred(canvas, middle, (Style){BLACK, GREEN}, "    GO!    ");
    else if (car->wrong_way)
        canvas_centred(canvas, middle, (Style){WHITE, RED}, "  WRONG WAY  ");
    else if (car->laps_done > 0 && game->ticks - car->lap_began < LAP_NOTICE_TICKS)
        canvas_centred(canvas, top,
                       (Style){BLACK, view->ghost.has_gap && view->ghost.gap < 0 ? GREEN : WHITE},
                       lap_notice(game, car, &view->ghost).text);
    else if (game->ends_at > 0)
        canvas_format(canvas, (Point){top.x - 12, top.y}, (Style){BLACK, WHITE},
                      " the course closes in %2d ",
                      (game->ends_at - game->ticks) / TICKS_PER_SECOND + 1);
}

void racer_draw(const void *state, const View *view, Canvas *canvas)
{
    const Racer *game = state;
    draw_track(game, view, canvas);
    effects_draw_ground(&game->effects, view, canvas);
    if (!view->collisions)
        effects_draw_air(&game->effects, view, canvas); /* sparks must not hide a car */
    draw_cars(game, view, canvas);
    if (view->collisions)
        effects_draw_air(&game->effects, view, canvas);
    draw_minimap(game, view, canvas);
    draw_signals(game, view, canvas);
}
