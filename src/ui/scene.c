#include "scene.h"

#include "status_row.h"
#include "tour_board.h"
#include "tour_ending.h"

/* The bytes a second that a cell of a scrolling world costs, with decoration and without. */
enum { FULL_CELL_COST = 8, LEAN_CELL_COST = 3 };

static bool is_for_two(const Scene *scene)
{
    return run_seats(scene->run) == 2;
}

static Point world_size(const Scene *scene)
{
    return scene->run->statuses[0].world;
}

static bool holds_world(const Scene *scene, Point field)
{
    return field.x >= world_size(scene).x && field.y >= world_size(scene).y;
}

/* As much of the room as can be filled with the world: once, or for a split field twice. */
static Point choose_field(const Scene *scene, Point room)
{
    const Point world = world_size(scene);
    const int width = is_for_two(scene) && !holds_world(scene, room) ? 2 * world.x + 1 : world.x;
    return (Point){int_min(width, room.x), int_min(world.y, room.y)};
}

static Point room_for_field(const Scene *scene, Point window)
{
    const Point room = {window.x, window.y - 2};
    const Point limit = scene->sight_limit.x > 0 ? scene->sight_limit : room;
    return (Point){int_min(room.x, limit.x), int_min(room.y, limit.y)};
}

static int cells_in_field(const Scene *scene, Point window)
{
    const Point field = choose_field(scene, room_for_field(scene, window));
    return field.x * field.y;
}

void scene_fit_link(Scene *scene, Link link, Point window)
{
    static const Point steps[] = {{320, 84}, {240, 62}, {200, 48},
                                  {160, 38}, {120, 28}, {FIELD_WIDTH, FIELD_HEIGHT}};
    scene->view.lean = link.tight;
    scene->sight_limit = (Point){0, 0};
    if (link.room == 0 || holds_world(scene, (Point){FIELD_WIDTH, FIELD_HEIGHT}))
        return;
    if (cells_in_field(scene, window) * FULL_CELL_COST > link.room)
        scene->view.lean = true;
    for (int i = 0; i < LENGTH(steps) && cells_in_field(scene, window) * LEAN_CELL_COST > link.room;
         i++)
        scene->sight_limit = steps[i];
}

static void draw_pane(Scene *scene, int pane, View view, Canvas *canvas, Rect area)
{
    const Run *run = scene->run;
    const Game *game = run->plan.game;
    const Point size = world_size(scene);
    Camera *camera = &scene->cameras[pane];
    const Point corner_before = camera->corner;
    camera_follow(camera, size, (Point){area.w, area.h}, run->statuses[view.seat].focus, view.lean);
    scene->scrolls[pane] =
        (Scroll){{canvas->origin.x + area.x, canvas->origin.y + area.y, area.w, area.h},
                 point_subtract(corner_before, camera->corner)};
    view.sight = (Rect){camera->corner.x, camera->corner.y, area.w, area.h};

    Canvas field = canvas_window(canvas, area, camera->corner);
    const Rect world = {0, 0, size.x, size.y};
    canvas_frame(&field, rect_grow(world, (Point){1, 1}), ink(SLATE));
    field.visible = rect_intersect(field.visible, world);
    game->draw(run->state, &view, &field);
    Canvas hud = canvas_window(canvas, area, (Point){0, 0});
    if (game->draw_hud)
        game->draw_hud(run->state, &view, &hud);
}

void scene_draw_field(Scene *scene, Canvas *canvas, Rect area)
{
    View view = scene->view;
    if (is_for_two(scene))
        view.sharers = 1U << 1;
    draw_pane(scene, 0, view, canvas, area);
    scene->scrolls[1] = (Scroll){0};
}

/* Side by side, as the halves of 80x22 are then nearly square in the world's units. */
static void draw_split_field(Scene *scene, Canvas *canvas, Rect area)
{
    const int half = (area.w - 1) / 2;
    for (int seat = 0; seat < 2; seat++) {
        View view = scene->view;
        view.seat = seat;
        draw_pane(scene, seat, view, canvas,
                  (Rect){area.x + seat * (area.w - half), area.y, half, area.h});
    }
    canvas_fill(canvas, (Rect){area.x + half, area.y, area.w - 2 * half, area.h}, '|',
                (Style){SILVER, BLACK});
}

/* A tour that is lost ends on the field where it was lost. */
static bool shows_tour(const Scene *scene)
{
    return run_is_between_levels(scene->run) && scene->run->tour->turn != TOUR_IS_LOST;
}

static void draw_tour(Scene *scene, Canvas *canvas)
{
    const Run *run = scene->run;
    Canvas stage = layout_centre_framed(canvas, (Point){SCREEN_WIDTH, SCREEN_HEIGHT});
    Canvas field = canvas_window(&stage, (Rect){0, 1, FIELD_WIDTH, FIELD_HEIGHT}, (Point){0, 0});
    status_row_draw_for_tour(run, &stage);
    if (run->tour->phase < TOUR_ENDING)
        tour_board_draw(run, &field);
    else
        tour_ending_draw(run->tour, scene->view.lean, &field);
    layout_draw_hint_bar(&stage, &scene->hints);
    for (int pane = 0; pane < SCROLL_LIMIT; pane++) {
        scene->cameras[pane] = (Camera){0};
        scene->scrolls[pane] = (Scroll){0};
    }
}

void scene_draw(Scene *scene, Canvas *canvas)
{
    if (shows_tour(scene)) {
        draw_tour(scene, canvas);
        return;
    }
    const Point field =
        choose_field(scene, room_for_field(scene, (Point){canvas->width, canvas->height}));
    const Point size = {int_max(SCREEN_WIDTH, field.x), int_max(SCREEN_HEIGHT, field.y + 2)};

    /* The sides of a frame would be drawn again on every row that scrolls in. */
    Canvas stage =
        scene->sight_limit.x > 0 ? layout_centre(canvas, size) : layout_centre_framed(canvas, size);
    const Rect area = {0, 1, stage.visible.w, stage.visible.h - 2};
    if (is_for_two(scene))
        status_row_draw_for_two(scene->run, &stage);
    else
        status_row_draw(scene->run, scene->view.seat, scene->best, &stage);
    if (is_for_two(scene) && !holds_world(scene, (Point){area.w, area.h}))
        draw_split_field(scene, &stage, area);
    else
        scene_draw_field(scene, &stage, area);
    layout_draw_hint_bar(&stage, &scene->hints);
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
    terminal_note_scrolls(terminal, scene->scrolls);
}
