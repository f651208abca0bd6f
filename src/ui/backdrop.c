#include "backdrop.h"

#include <string.h>

static void copy_area(const Canvas *to, const Canvas *from, Rect area)
{
    for (int y = area.y; y < area.y + area.h && area.w > 0; y++)
        memcpy(canvas_cell(to, (Point){area.x, y}), canvas_cell(from, (Point){area.x, y}),
               (size_t)area.w * sizeof(Cell));
}

static Canvas kept_picture(const Backdrop *backdrop)
{
    return canvas_window(&backdrop->kept, backdrop->kept.visible,
                         (Point){backdrop->area.x, backdrop->area.y});
}

/* What is above, below, left and right of `known`. */
static void draw_around(const Run *run, const View *view, const Canvas *picture, Rect known)
{
    const Rect all = picture->visible;
    const int below = known.y + known.h;
    const int right = known.x + known.w;
    const Rect parts[] = {{all.x, all.y, all.w, known.y - all.y},
                          {all.x, below, all.w, all.y + all.h - below},
                          {all.x, known.y, known.x - all.x, known.h},
                          {right, known.y, all.x + all.w - right, known.h}};
    for (int i = 0; i < LENGTH(parts); i++) {
        Canvas part = *picture;
        part.visible = parts[i];
        if (parts[i].w > 0 && parts[i].h > 0)
            run->art.draw_backdrop(run->state, view, &part);
    }
}

static bool was_drawn_for(const Backdrop *backdrop, const View *view, int levels_played)
{
    return backdrop->scale == view_scale(view) && backdrop->levels_played == levels_played &&
           backdrop->blocks == view->blocks && backdrop->lean == view->lean &&
           backdrop->mono == view->mono && backdrop->calm == view->calm;
}

void backdrop_draw(Backdrop *backdrop, const Run *run, const View *view, Canvas *picture)
{
    const Rect all = picture->visible;
    const int levels_played = run->tour ? run->tour->levels_played : 0;
    Rect known = rect_intersect(all, backdrop->area);
    if (!was_drawn_for(backdrop, view, levels_played) || known.w == 0 || known.h == 0)
        known = (Rect){all.x, all.y, 0, 0};
    Canvas kept = kept_picture(backdrop);
    copy_area(picture, &kept, known);
    if (known.w == all.w && known.h == all.h)
        return;

    draw_around(run, view, picture, known);
    *backdrop = (Backdrop){.kept = backdrop->kept,
                           .area = all,
                           .scale = view_scale(view),
                           .levels_played = levels_played,
                           .blocks = view->blocks,
                           .lean = view->lean,
                           .mono = view->mono,
                           .calm = view->calm};
    canvas_reset(&backdrop->kept, all.w, all.h);
    kept = kept_picture(backdrop);
    copy_area(&kept, picture, all);
}

void backdrop_free(Backdrop *backdrop)
{
    canvas_free(&backdrop->kept);
    *backdrop = (Backdrop){0};
}
