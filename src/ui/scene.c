#include "scene.h"

#include <ctype.h>

/* The bytes a second that a cell of a scrolling world costs, with decoration and without. */
enum { FULL_CELL_COST = 8, LEAN_CELL_COST = 3 };

static Rect centred(const Canvas *canvas, Point size)
{
    const int width = int_min(size.x, canvas->width);
    const int height = int_min(size.y, canvas->height);
    return (Rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
}

Canvas centre_stage(Canvas *canvas, Point size)
{
    const Rect area = centred(canvas, size);
    if (area.x > 0 && area.y > 0)
        canvas_frame(canvas, rect_grow(area, (Point){1, 1}), ink(SLATE));
    return canvas_window(canvas, area, (Point){0, 0});
}

void draw_bar(Canvas *canvas, int row)
{
    canvas_fill(canvas, (Rect){0, row, canvas->visible.w, 1}, ' ', (Style){SILVER, ASPHALT});
}

void draw_hint_bar(Canvas *canvas, const Hints *hints)
{
    const int row = canvas->visible.h - 1;
    draw_bar(canvas, row);
    hints_draw(hints, canvas, (Point){1, row});
}

/* When the row is short of room, the best score goes first and then the level's title. */
static void draw_status(const Scene *scene, Canvas *canvas)
{
    const Report report = run_report(scene->run);
    const int gauge_x = canvas->visible.w - 1 - text_width(report.gauge);
    Phrase name;
    TEXT_SET(name.text, "%s", scene->run->plan.game->title);
    for (char *letter = name.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);

    draw_bar(canvas, 0);
    Point at = canvas_format(canvas, (Point){1, 0}, ink(YELLOW), "%s ", name.text);
    const int room = gauge_x - at.x - text_width(report.status) - 4;
    Canvas title = canvas_window(canvas, (Rect){at.x, 0, int_max(0, room), 1}, at);
    at.x = int_min(canvas_text(&title, at, ink(SILVER), run_title(scene->run)).x, at.x + room);
    at = canvas_format(canvas, at, ink(WHITE), "   %s", report.status);
    if (at.x + 3 + text_width(scene->best) < gauge_x)
        canvas_format(canvas, at, ink(SILVER), "   %s", scene->best);
    canvas_text(canvas, (Point){gauge_x, 0}, ink(WHITE), report.gauge);
}

void scene_fit_link(Scene *scene, Link link, Point window)
{
    static const Point steps[] = {{320, 84}, {240, 62}, {200, 48},
                                  {160, 38}, {120, 28}, {FIELD_WIDTH, FIELD_HEIGHT}};
    const Point world = scene->run->status.world;
    Point sight = {int_min(world.x, window.x), int_min(world.y, window.y - 2)};
    scene->view.lean = link.tight;
    scene->sight_limit = (Point){0, 0};
    if (link.room == 0 || (world.x <= FIELD_WIDTH && world.y <= FIELD_HEIGHT))
        return;
    if (sight.x * sight.y * FULL_CELL_COST > link.room)
        scene->view.lean = true;
    for (int i = 0; i < LENGTH(steps) && sight.x * sight.y * LEAN_CELL_COST > link.room; i++) {
        sight = (Point){int_min(sight.x, steps[i].x), int_min(sight.y, steps[i].y)};
        scene->sight_limit = steps[i];
    }
}

void scene_draw_field(Scene *scene, Canvas *canvas, Rect area)
{
    const Run *run = scene->run;
    const Point size = run->status.world;
    const Point corner_before = scene->camera.corner;
    camera_follow(&scene->camera, size, (Point){area.w, area.h}, run->status.focus,
                  scene->view.lean);
    scene->scroll = (Scroll){{canvas->origin.x + area.x, canvas->origin.y + area.y, area.w, area.h},
                             point_subtract(corner_before, scene->camera.corner)};
    Canvas field = canvas_window(canvas, area, scene->camera.corner);
    const Rect world = {0, 0, size.x, size.y};
    canvas_frame(&field, rect_grow(world, (Point){1, 1}), ink(SLATE));
    field.visible = rect_intersect(field.visible, world);
    scene->view.sight = (Rect){scene->camera.corner.x, scene->camera.corner.y, area.w, area.h};
    run->plan.game->draw(run->state, &scene->view, &field);
    Canvas hud = canvas_window(canvas, area, (Point){0, 0});
    if (run->plan.game->draw_hud)
        run->plan.game->draw_hud(run->state, &scene->view, &hud);
}

void scene_draw(Scene *scene, Canvas *canvas)
{
    const Point limit = scene->sight_limit;
    Point sight = scene->run->status.world;
    if (limit.x > 0)
        sight = (Point){int_min(sight.x, limit.x), int_min(sight.y, limit.y)};
    const Point size = {int_max(SCREEN_WIDTH, sight.x), int_max(SCREEN_HEIGHT, sight.y + 2)};

    /* The sides of a frame would be drawn again on every row that scrolls in. */
    Canvas stage = limit.x > 0 ? canvas_window(canvas, centred(canvas, size), (Point){0, 0})
                               : centre_stage(canvas, size);
    draw_status(scene, &stage);
    scene_draw_field(scene, &stage, (Rect){0, 1, stage.visible.w, stage.visible.h - 2});
    draw_hint_bar(&stage, &scene->hints);
}

void scene_draw_plain(Scene *scene, Canvas *canvas)
{
    canvas_reset(canvas, SCREEN_WIDTH, SCREEN_HEIGHT);
    scene_draw(scene, canvas);
}

void scene_draw_for(Scene *scene, Terminal *terminal, Canvas *canvas)
{
    scene_fit_link(scene, terminal_link(terminal), (Point){canvas->width, canvas->height});
    scene_draw(scene, canvas);
    terminal_note_scroll(terminal, scene->scroll);
}
