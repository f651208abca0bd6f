#include "scene.h"

#include "sidebar.h"
#include "status_row.h"
#include "tour_board.h"
#include "tour_ending.h"

enum { BAR_ROWS = 2 }; /* the status row and the hints */

static bool is_for_two(const Scene *scene)
{
    return arrangement_is_for_two(scene->run, scene->limits);
}

/* A tour that is lost ends on the field where it was lost. */
static bool shows_tour(const Scene *scene)
{
    return run_is_between_levels(scene->run) && scene->run->tour->turn != TOUR_IS_LOST;
}

static void clear_panes(Scene *scene)
{
    for (int i = 0; i < SCROLL_LIMIT; i++) {
        pane_free(&scene->panes[i]);
        scene->scrolls[i] = (Scroll){0};
    }
}

void scene_show(Scene *scene, const Run *run)
{
    clear_panes(scene);
    *scene = (Scene){.run = run, .view = scene->view};
    scene->view.seat = 0;
}

void scene_show_to_seat(Scene *scene, int seat)
{
    if (seat != scene->view.seat)
        clear_panes(scene);
    scene->view.seat = seat;
    scene->limits.is_for_one_seat = true;
}

void scene_fit_link(Scene *scene, Link link, Point window)
{
    scene->view.lean = arrangement_fit_link(scene->run, &scene->limits, link, scene->view.blocks,
                                            (Point){window.x, window.y - BAR_ROWS});
}

static Arrangement arrange(const Scene *scene, Point window)
{
    return arrangement_choose(scene->run, scene->limits, (Point){window.x, window.y - BAR_ROWS});
}

int scene_hint_columns(const Scene *scene, Point window)
{
    const Arrangement arrangement = arrange(scene, window);
    return arrangement.sidebar_width > 0 ? window.x : int_max(SCREEN_WIDTH, arrangement.field.x);
}

Canvas scene_beside_sidebar(const Scene *scene, const Canvas *canvas)
{
    const int left = shows_tour(scene)
                         ? 0
                         : arrange(scene, (Point){canvas->width, canvas->height}).sidebar_width;
    return canvas_window(canvas, (Rect){left, 0, canvas->width - left, canvas->height},
                         (Point){0, 0});
}

static bool is_split(const Scene *scene)
{
    return scene->scrolls[1].area.w > 0;
}

int scene_find_pieces(const Scene *scene, Rect pieces[LOCAL_PLAYER_LIMIT])
{
    if (!scene->run || scene->panes[0].scale == 0)
        return 0;
    const int count = is_for_two(scene) ? 2 : 1;
    for (int i = 0; i < count; i++) {
        const Pane *pane = &scene->panes[is_split(scene) ? i : 0];
        const Point at =
            pane_place_of(pane, status_focus(&scene->run->statuses[scene->view.seat + i]));
        pieces[i] = rect_grow((Rect){at.x, at.y, 1, 1}, (Point){4 * pane->scale, 2 * pane->scale});
    }
    return count;
}

bool scene_is_shrunk(const Scene *scene, Point window)
{
    PictureLimits free_of_link = scene->limits;
    free_of_link.most_scale = 0;
    free_of_link.sight = (Point){0, 0};
    const Point full =
        arrangement_choose(scene->run, free_of_link, (Point){window.x, window.y - BAR_ROWS}).field;
    const Point field = arrange(scene, window).field;
    return field.x < full.x || field.y < full.y;
}

static void draw_whole_field(Scene *scene, View view, Canvas *canvas, Rect area)
{
    if (is_for_two(scene))
        view.sharers = 1U << 1;
    scene->scrolls[0] = pane_draw(&scene->panes[0], scene->run, scene->tags, view, canvas, area);
    scene->scrolls[1] = (Scroll){0};
}

/* Side by side, as the halves of 80x22 are then nearly square in the world's units. */
static void draw_split_field(Scene *scene, View view, Canvas *canvas, Rect area)
{
    const int half = (area.w - 1) / 2;
    for (view.seat = 0; view.seat < 2; view.seat++)
        scene->scrolls[view.seat] =
            pane_draw(&scene->panes[view.seat], scene->run, NULL, view, canvas,
                      (Rect){area.x + view.seat * (area.w - half), area.y, half, area.h});
    canvas_fill(canvas, (Rect){area.x + half, area.y, area.w - 2 * half, area.h}, '|',
                (Style){SILVER, BLACK});
}

/* The field in the middle of an area, in a frame as far as there is room for one. */
static Rect place_field(const Arrangement *arrangement, Canvas *canvas, Rect area)
{
    const Point size = {int_min(int_max(arrangement->field.x, FIELD_WIDTH), area.w),
                        int_min(int_max(arrangement->field.y, FIELD_HEIGHT), area.h)};
    const Rect field = {area.x + (area.w - size.x) / 2, area.y + (area.h - size.y) / 2, size.x,
                        size.y};
    Canvas around = canvas_window(canvas, area, (Point){area.x, area.y});
    if (arrangement->holds_world)
        canvas_frame(&around, rect_grow(field, (Point){1, 1}), ink(SLATE));
    return field;
}

void scene_draw_whole_world(Scene *scene, Canvas *canvas, Rect area)
{
    const Point world = scene->run->statuses[0].world;
    const PictureLimits limits = {
        .most_scale =
            int_min(int_min(area.w / world.x, area.h / world.y),
                    scene->limits.most_scale > 0 ? scene->limits.most_scale : SCALE_LIMIT),
        .has_no_sidebar = true};
    const Arrangement arrangement = arrangement_choose(scene->run, limits, (Point){area.w, area.h});
    View view = scene->view;
    view.scale = arrangement.scale;
    draw_whole_field(scene, view, canvas, place_field(&arrangement, canvas, area));
}

static void draw_tour(Scene *scene, Canvas *canvas)
{
    const Run *run = scene->run;
    Canvas field = canvas_window(canvas, (Rect){0, 1, canvas->width, canvas->height - BAR_ROWS},
                                 (Point){0, 0});
    status_row_draw_for_tour(run, scene->view.seat, canvas);
    if (run->tour->phase < TOUR_ENDING)
        tour_board_draw(run, &scene->view, is_for_two(scene), &field);
    else
        tour_ending_draw(run->tour, &scene->view, &field);
    layout_draw_hint_bar(canvas, &scene->hints);
    clear_panes(scene);
}

/* The area from the status row to the hints. With a sidebar it is the whole window, and otherwise
 * the bars keep close to the field. */
static Canvas find_content_area(const Scene *scene, const Arrangement *arrangement, Canvas *canvas)
{
    const Point size = {int_max(SCREEN_WIDTH, arrangement->field.x),
                        int_max(SCREEN_HEIGHT, arrangement->field.y + BAR_ROWS)};
    if (arrangement->sidebar_width > 0)
        return *canvas;

    /* The sides of a frame would be drawn again on every row that scrolls in. */
    return scene->limits.sight.x > 0 ? layout_centre(canvas, size)
                                     : layout_centre_framed(canvas, size);
}

Canvas scene_draw(Scene *scene, Canvas *canvas)
{
    const Run *run = scene->run;
    if (shows_tour(scene)) {
        draw_tour(scene, canvas);
        return *canvas;
    }
    const Arrangement arrangement = arrange(scene, (Point){canvas->width, canvas->height});
    Canvas content = find_content_area(scene, &arrangement, canvas);
    const Rect side = {0, 1, arrangement.sidebar_width, content.visible.h - BAR_ROWS};
    if (is_for_two(scene))
        status_row_draw_for_two(run, &content);
    else
        status_row_draw(run, scene->view.seat, scene->best, &content);

    View view = scene->view;
    Canvas map;
    view.scale = arrangement.scale;
    view.has_sidebar = side.w > 0;
    if (view.has_sidebar) {
        const bool has_map =
            !arrangement.holds_world && run->art.sidebar && run->level.kind != LEVEL_TOY;
        Canvas sidebar = canvas_window(&content, side, (Point){0, 0});
        map = sidebar_draw(run, view.seat, scene->scores, has_map, &sidebar);
        view.map = has_map ? &map : NULL;
    }
    const Rect field =
        place_field(&arrangement, &content, (Rect){side.w, 1, content.visible.w - side.w, side.h});
    if (is_for_two(scene) && !arrangement.holds_world)
        draw_split_field(scene, view, &content, field);
    else
        draw_whole_field(scene, view, &content, field);
    layout_draw_hint_bar(&content, &scene->hints);
    return content;
}

void scene_draw_plain(Scene *scene, Canvas *canvas)
{
    canvas_reset(canvas, SCREEN_WIDTH, SCREEN_HEIGHT);
    scene_draw(scene, canvas);
}
