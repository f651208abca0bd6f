#include "pane.h"

enum { TICKS_PER_SHAKE = 4 };

static int shake_columns(const Status *status, const View *view)
{
    if (status->shake_ticks == 0 || view->calm || view->lean)
        return 0;
    return status->shake_ticks / TICKS_PER_SHAKE % 2 == 0 ? 1 : -1;
}

/* The collision view is drawn at scale 1 and each cell repeated, as that is what collides. */
static void draw_collisions(const Run *run, const View *view, Canvas *picture)
{
    View plain = *view;
    plain.scale = 1;
    plain.blocks = false;
    const Rect seen = view_seen(view, picture);
    Canvas cells = {0};
    canvas_reset(&cells, seen.w, seen.h);
    Canvas world = canvas_window(&cells, cells.visible, (Point){seen.x, seen.y});
    run->game->draw(run->state, &plain, &world);
    const Rect all = picture->visible;
    for (int y = all.y; y < all.y + all.h; y++)
        for (int x = all.x; x < all.x + all.w; x++)
            *canvas_cell(picture, (Point){x, y}) =
                *canvas_cell(&world, (Point){x / view->scale, y / view->scale});
    canvas_free(&cells);
}

static void draw_world(Pane *pane, const Run *run, const NameTags *tags, const View *view,
                       Canvas *picture, Canvas *hud)
{
    if (picture->visible.w == 0 || picture->visible.h == 0)
        return;
    if (run->art.draw_backdrop && !view->collisions)
        backdrop_draw(&pane->backdrop, run, view, picture);
    if (run->art.draw_underlay && !pane->has_no_hud)
        run->art.draw_underlay(run->state, view, hud);
    if (tags)
        name_tags_draw(tags, run, view, picture);
    if (view->collisions)
        draw_collisions(run, view, picture);
    else
        run->game->draw(run->state, view, picture);
}

Scroll pane_draw(Pane *pane, const Run *run, const NameTags *tags, View view, Canvas *canvas,
                 Rect area)
{
    const Status *status = &run->statuses[view.seat];
    const int scale = view.scale;
    const Rect world = view_area(&view, (Rect){0, 0, status->world.x, status->world.y});
    const Point focus = view_cell(&view, status_focus(status));
    const Point corner_before = pane->corner;
    const bool goes_on = pane->scale == scale;
    pane->camera.placed = pane->camera.placed && goes_on;
    camera_follow(&pane->camera, (Point){world.w, world.h}, (Point){area.w, area.h}, focus,
                  view.lean);
    const Point corner = point_add(pane->camera.corner, (Point){shake_columns(status, &view), 0});
    pane->corner = corner;
    pane->scale = scale;
    pane->area = (Rect){canvas->origin.x + area.x, canvas->origin.y + area.y, area.w, area.h};
    view.inset = (Point){int_wrap(corner.x, scale), int_wrap(corner.y, scale)};
    view.sight = (Rect){(corner.x - view.inset.x) / scale, (corner.y - view.inset.y) / scale,
                        area.w / scale, area.h / scale};

    Canvas picture = canvas_window(canvas, area, corner);
    canvas_frame(&picture, rect_grow(world, (Point){1, 1}), ink(SLATE));
    picture.visible = rect_intersect(picture.visible, world);
    view.has_names = tags != NULL;
    Canvas hud = canvas_window(canvas, area, (Point){0, 0});
    draw_world(pane, run, tags, &view, &picture, &hud);
    if (run->art.draw_hud && !pane->has_no_hud)
        run->art.draw_hud(run->state, &view, &hud);
    return (Scroll){pane->area, goes_on ? point_subtract(corner_before, corner) : (Point){0, 0}};
}

Point pane_place_of(const Pane *pane, Vec at)
{
    const Point cell = view_cell(&(View){.scale = pane->scale}, at);
    return point_add(point_subtract(cell, pane->corner), (Point){pane->area.x, pane->area.y});
}

void pane_free(Pane *pane)
{
    backdrop_free(&pane->backdrop);
    *pane = (Pane){0};
}
