/* The heads-up display of Blobs: the leader board, the minimap and the warnings at the edge. */
#include "picture.h"
#include "standing.h"

#include <arcade/minimap.h>

#define WARNING_DISTANCE FIXED(30) /* beyond the edge of the screen */

enum { BOARD_PLACES = 4 };

/* Shows at the edge of the screen which way something lies, beside the minimap if that is there. */
static void mark_edge(Canvas *canvas, Point cell, Rect map, const char *text, Style style)
{
    const Rect seen = canvas->visible;
    const int width = text_width(text);
    Point at = {int_clamp(cell.x, seen.x, seen.x + seen.w - width),
                int_clamp(cell.y, seen.y + 1, seen.y + seen.h - 1)};
    if (rect_contains(seen, cell))
        return;
    if (rect_contains(map, (Point){at.x + width - 1, at.y})) {
        if (cell.x < seen.x + seen.w)
            at.x = map.x - width;
        else
            at.y = map.y > seen.y ? map.y - 1 : map.y + map.h;
    }
    canvas_text(canvas, at, style, text);
}

/* The minimap makes way for the viewer's blob, or else for a rival that could swallow it. */
static Point find_what_to_keep_clear(const Blobs *game, const View *view)
{
    const Circle circle = game->blobs[view->seat].circle;
    const Point own = cell_of(vec_add(circle.at, (Vec){circle.radius, -circle.radius}));
    const Point middle = rect_middle(view->sight);
    if (own.x >= middle.x + view->sight.w / 8)
        return own;
    for (int seat = 0; seat < game->seats; seat++) {
        const Point cell = cell_of(game->blobs[seat].circle.at);
        if (game->blobs[seat].mass > 0 && rect_contains(view->sight, cell) && cell.x > middle.x &&
            cell.y < middle.y && standing_of(game, view, &game->blobs[seat]) == STANDING_THREAT)
            return cell;
    }
    return own;
}

static void mark_fertile_ground(const World *world, Minimap *minimap)
{
    for (Point cell = {0, 0}; world->fertile && cell.y < world->map.size.y; cell.y += 3)
        for (cell.x = 0; cell.x < world->map.size.x; cell.x += 6)
            if (mask_get(world->fertile, cell.x, cell.y))
                minimap_mark(minimap, cell, '.', ink(GREEN));
}

/* Returns what the minimap covers. */
static Rect draw_minimap_and_warnings(const Blobs *game, const View *view, Canvas *canvas)
{
    const Rect near = rect_grow(view->sight, cell_of((Vec){WARNING_DISTANCE, WARNING_DISTANCE}));
    Minimap minimap = minimap_open(canvas, view, game->world.map.size,
                                   view_on_hud(view, find_what_to_keep_clear(game, view)));
    const Rect map = minimap_area(&minimap, canvas);
    minimap_walls(&minimap, view, game->world.map.tiles.walls, GREY);
    mark_fertile_ground(&game->world, &minimap);
    if (has_goal(game, GOAL_EXIT))
        minimap_mark(&minimap, game->world.exit, 'E', (Style){BLACK, YELLOW});
    if (has_goal(game, GOAL_EXIT) && has_target_mass(game, view->seat))
        mark_edge(canvas, view_on_hud(view, game->world.exit), map, "EXIT", (Style){BLACK, YELLOW});
    for (int seat = game->seats - 1; seat >= 0; seat--) {
        const Point cell = cell_of(game->blobs[seat].circle.at);
        const Standing standing = standing_of(game, view, &game->blobs[seat]);
        if (game->blobs[seat].mass == 0)
            continue;
        const bool has_mark = game->player_count > 1 && seat < game->player_count;
        minimap_mark(&minimap, cell,
                     has_mark ? game->roster->seats[seat].mark : standings[standing].minimap_glyph,
                     ink(look_of(game, view, &game->blobs[seat]).ink));
        if (standing == STANDING_THREAT && rect_contains(near, cell))
            mark_edge(canvas, view_on_hud(view, cell), map, "!!", (Style){WHITE, VIOLET});
    }
    return map;
}

/* On a tight link the masses are left out, as they change in most frames. */
static Phrase board_entry(const Blobs *game, const View *view, int seat)
{
    Phrase entry;
    TEXT_SET(entry.text, " %s %s ", phrase_ordinal(ranking_place(game, seat)).text,
             ranking_name(game, seat));
    if (!view->lean)
        TEXT_APPEND(entry.text, "%d ", seat_mass(game, seat) / MASS(1));
    return entry;
}

/* The leader board runs along the top row, where it hides the least, as far as the minimap. Room is
 * kept on it for the viewer. */
static void draw_leader_board(const Blobs *game, const View *view, Rect map, Canvas *canvas)
{
    const int last = int_max(BOARD_PLACES, ranking_place(game, view->seat));
    const Rect seen = canvas->visible;
    int room = (map.w > 0 && map.y == seen.y ? map.x - seen.x : seen.w) -
               text_width(board_entry(game, view, view->seat).text);
    Point at = {seen.x, seen.y};
    for (int rank = 1; rank <= game->seats; rank++)
        for (int seat = 0; seat < game->seats; seat++) {
            const Blob *blob = &game->blobs[seat];
            if (ranking_place(game, seat) != rank || blob->mass == 0 ||
                (rank >= BOARD_PLACES && rank != last))
                continue;
            const Phrase entry = board_entry(game, view, seat);
            if (seat != view->seat)
                room -= text_width(entry.text);
            if (seat == view->seat || room >= 0)
                at = canvas_text(canvas, at, (Style){look_of(game, view, blob).ink, BLACK},
                                 entry.text);
        }
}

/* Two players at one picture are each told on a row of their own. */
static void draw_death(const Blobs *game, const View *view, int seat, Canvas *canvas)
{
    const int lives = game->players[seat].lives;
    Point middle = rect_middle(canvas->visible);
    const int harmed_by = game->harmed_by[seat];
    char notice[2 * SEAT_NAME_SIZE + 40] = "";
    if (view->sharers) {
        middle.y = canvas->visible.y + 1 + seat;
        TEXT_SET(notice, "  %s:", ranking_name(game, seat));
    }
    if (harmed_by == HARMED_BY_RED)
        TEXT_APPEND(notice, "  Lost to red.");
    else
        TEXT_APPEND(notice, "  Eaten by %s.", ranking_name(game, harmed_by));
    if (!has_life_limit(game))
        TEXT_APPEND(notice, "  BACK IN A MOMENT  ");
    else if (lives > 0)
        TEXT_APPEND(notice, "  %d %s LEFT  ", lives, lives == 1 ? "LIFE" : "LIVES");
    else if (game->player_count > 1)
        TEXT_APPEND(notice, "  OUT  ");
    else
        TEXT_APPEND(notice, "  ");
    canvas_centred(canvas, middle, (Style){WHITE, RED}, notice);
}

/* A player's name is shown over its blob for the first moments of each life. */
static void draw_name(const Blobs *game, const View *view, int seat, Canvas *canvas)
{
    const Point above = cell_of(circle_above(game->blobs[seat].circle));
    seat_draw_name(canvas, view_on_hud(view, above), &game->roster->seats[seat]);
}

void blobs_draw_hud(const void *state, const View *view, Canvas *canvas)
{
    const Blobs *game = state;
    if (game->toy)
        return;

    const Rect map = draw_minimap_and_warnings(game, view, canvas);

    /* Half of a split field has no room for the leader board, and a sidebar shows it already. */
    if (game->seats > 1 && view->sight.w >= FIELD_WIDTH && !view->has_sidebar)
        draw_leader_board(game, view, map, canvas);
    for (int seat = 0; seat < game->player_count; seat++) {
        const Blob *blob = &game->blobs[seat];
        if (blob->mass == 0 && view_is_for(view, seat) && !game->is_over)
            draw_death(game, view, seat, canvas);
        else if (blob->mass > 0 && blob->safe_ticks > 0 && game->player_count > 1 &&
                 !view->has_names)
            draw_name(game, view, seat, canvas);
    }
}
