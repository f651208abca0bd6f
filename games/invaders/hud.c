/* The heads-up display of Invaders. */
#include "picture.h"

enum { NAME_TICKS = SECONDS(3) };

/* The multiplier and the hits toward the next, and a bar for each beam with the charge toward one
 * more. */
static Point draw_streak(const Player *player, Style style, Point at, Canvas *canvas)
{
    const int multiplier = multiplier_of(player);
    const int hits =
        multiplier == MULTIPLIER_LIMIT ? HITS_PER_MULTIPLE : player->streak % HITS_PER_MULTIPLE;
    at = canvas_format(canvas, at, multiplier > 1 ? (Style){BLACK, style.ink} : style,
                       " x%d%.*s%.*s ", multiplier, hits, "****", HITS_PER_MULTIPLE - hits, "....");
    at = canvas_text(canvas, at, (Style){CYAN, BLACK}, " beam ");
    for (int beam = 0; beam < BEAM_LIMIT; beam++) {
        const int quarters =
            int_clamp((player->charge - beam * BEAM_CHARGE) * 4 / BEAM_CHARGE, 0, 4);
        canvas_put(canvas, at, "_.:iH"[quarters],
                   quarters == 4 ? (Style){BLACK, CYAN} : (Style){SILVER, BLACK});
        at.x++;
    }
    return canvas_text(canvas, at, style, " ");
}

/* Each seat has a share of the ground to write on. A viewer's own has the streak and the powers,
 * and any other has the score, which the status row does not show. */
static void draw_seat_notes(const Invaders *game, int seat, const View *view, Canvas *canvas)
{
    static const char *const labels[] = {[POWER_RAPID] = "rapid", [POWER_PIERCE] = "pierce"};
    const Player *player = &game->players[seat];
    const SeatIdentity *identity = &game->roster->seats[seat];
    const Style style = {identity->colour, BLACK};
    Point at = view_on_hud(view, (Point){1 + FIELD_WIDTH * seat / game->player_count, GROUND_ROW});
    if (game->player_count > 1 && game->ticks < NAME_TICKS) {
        if (!view->has_names || seat != view->seat)
            seat_draw_name(canvas, view_on_hud(view, (Point){cannon_column(player), GROUND_ROW}),
                           identity);
    } else if (!view_is_for(view, seat)) {
        canvas_format(canvas, at, style, " %c %s %05d ", identity->mark, identity->name,
                      player->score);
    } else if (player->lives == 0 && cannon_any_in_action(game)) {
        canvas_format(canvas, at, style, " %c is out for this wave ", identity->mark);
    } else {
        if (!is_classic(game))
            at = draw_streak(player, style, at, canvas);
        for (int i = 0; i < LENGTH(labels); i++)
            if (player->cannon.power_ticks[i] > 0)
                at = canvas_format(canvas, at, style, " %s %d ", labels[i],
                                   player->cannon.power_ticks[i] / TICKS_PER_SECOND + 1);
    }
}

/* Marks the viewer's cannon in a room, where each player has a picture of their own. */
static void point_out_cannon(const Invaders *game, const View *view, Canvas *canvas)
{
    const Player *player = &game->players[view->seat];
    if (view->has_names && game->player_count > 1 && player->lives > 0)
        canvas_centred(canvas, view_on_hud(view, (Point){cannon_column(player), GROUND_ROW}),
                       seat_style(&game->roster->seats[view->seat]),
                       game->ticks < NAME_TICKS ? " YOU " : "^");
}

static void draw_loss(const Player *player, Point middle, Canvas *canvas)
{
    Phrase notice = {"  CANNON LOST  "};
    if (player->lives > 0)
        TEXT_APPEND(notice.text, "%d left  ", player->lives);
    canvas_centred(canvas, middle, (Style){WHITE, RED}, notice.text);
}

void invaders_draw_hud(const void *state, const View *view, Canvas *canvas)
{
    const Invaders *game = state;
    const Ship *ship = &game->ship;
    const Point top = view_on_hud(view, (Point){FIELD_WIDTH / 2, SAUCER_ROW});
    const Point middle = view_on_hud(view, (Point){FIELD_WIDTH / 2, 12});
    if (ship->hull && ship->hits_left > 0)
        canvas_format(canvas, (Point){top.x - 9, top.y}, ink(RED), "core %s",
                      phrase_gauge(ship->hits_left, game->keys[KEY_CORE_HITS], 12).text);
    if (ship->warning_ticks > 0)
        canvas_text(canvas, (Point){top.x + 12, top.y}, (Style){WHITE, RED}, " RAY! STAND CLEAR ");
    for (int seat = 0; seat < game->player_count; seat++)
        draw_seat_notes(game, seat, view, canvas);
    point_out_cannon(game, view, canvas);
    if (game->player_count == 1 && game->players[0].cannon.wrecked_ticks > 0)
        draw_loss(&game->players[0], (Point){middle.x, middle.y + 2 * view_scale(view)}, canvas);
    if (game->interlude_ticks > 0) {
        char text[64];
        TEXT_SET(text, "  WAVE %d CLEARED  ", game->wave);
        if (game->wave_bonus > 0)
            TEXT_APPEND(text, "+%d for speed  ", game->wave_bonus);
        canvas_centred(canvas, middle, (Style){BLACK, YELLOW}, text);
    }
}
