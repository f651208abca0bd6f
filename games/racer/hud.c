/* The heads-up display of a race: the minimap, the starting lights and notices. */
#include "racer.h"

#include <arcade/minimap.h>
#include <stdlib.h>

enum { LAP_NOTICE_TICKS = SECONDS(2), GO_TICKS = 40 };

static void draw_minimap(const Racer *game, const View *view, Canvas *canvas)
{
    const Point own = cell_of(game->cars[view->seat].at);
    Minimap minimap = minimap_draw(canvas, game->track.road, view_on_hud(view, own));
    minimap_mark(&minimap, rect_middle(game->track.finish_bounds), 'F', ink(WHITE));
    for (int seat = 0; seat < game->car_count; seat++)
        if (is_on_road(game, &game->cars[seat]))
            minimap_mark(&minimap, cell_of(game->cars[seat].at), 'o', ink(drivers[seat].colour));
    minimap_mark(&minimap, own, '@', (Style){BLACK, YELLOW});
}

static void draw_lights(const Racer *game, Point cell, Point middle, Canvas *canvas)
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
        TEXT_APPEND(notice.text, " FINISH: %s ", phrase_ordinal(race_place(game, car)).text);
    else if (car->laps_done == game->laps - 1 && !game->endless)
        TEXT_APPEND(notice.text, " LAST LAP ");
    return notice;
}

/* Notices go on the top row, which is rarely road. */
static void draw_signals(const Racer *game, const View *view, Canvas *canvas)
{
    const Car *car = &game->cars[view->seat];
    const Point own = view_on_hud(view, cell_of(car->at));
    const Point top = {rect_middle(canvas->visible).x, canvas->visible.y};
    Point middle = rect_middle(canvas->visible);
    middle.y -= abs(middle.y - own.y) < 5 ? 6 : 1;
    middle.y = int_max(middle.y, 1);

    if (game->ticks < 0)
        draw_lights(game, own, middle, canvas);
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

void racer_draw_hud(const void *state, const View *view, Canvas *canvas)
{
    draw_minimap(state, view, canvas);
    draw_signals(state, view, canvas);
}
