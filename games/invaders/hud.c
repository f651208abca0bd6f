/* The heads-up display of Invaders. */
#include "picture.h"

#include <string.h>

enum { NAME_TICKS = SECONDS(3) };

/* The set in hand: how many kills of its colour, and the weapon that it will give. */
static Point draw_set(const Invaders *game, const Player *player, bool is_brief, Point at,
                      Canvas *canvas)
{
    const Colour colour = weapon_ink(game, player->set_colour);
    if (player->set_count == 0)
        return canvas_format(canvas, at, (Style){GREY, BLACK}, "%*s", is_brief ? 5 : 27, "");
    if (is_brief)
        return canvas_format(canvas, at, (Style){colour, BLACK}, " %d/%d ", player->set_count,
                             SET_SIZE);
    at = canvas_text(canvas, at, (Style){colour, BLACK}, " ");
    at = canvas_format(canvas, at, (Style){BLACK, colour}, " %d more %s ",
                       SET_SIZE - player->set_count, colour_names[colour]);
    return canvas_format(canvas, at, (Style){colour, BLACK}, " for %-*s",
                         12 - (int)strlen(colour_names[colour]), weapon_names[player->set_colour]);
}

/* The multiplier, which blinks before it falls, the set, the beams that are ready and the weapon.
 */
static void draw_armoury(const Invaders *game, const Player *player, const View *view, Style style,
                         Point at, Canvas *canvas)
{
    const bool is_brief = game->player_count > 1;
    const Weapon weapon = weapon_of(&player->cannon);
    const bool is_falling =
        player->cooling_ticks > COOLING_TICKS / 2 && view_blink(view, game->ticks);
    if (!is_classic(game)) {
        at = canvas_format(
            canvas, at, player->multiplier > 1 && !is_falling ? (Style){BLACK, style.ink} : style,
            is_brief ? " x%d " : " points x%d ", player->multiplier);
        at = draw_set(game, player, is_brief, at, canvas);
        at = canvas_format(canvas, at, (Style){CYAN, BLACK}, is_brief ? "beams %d" : " beams %d ",
                           player->charge / BEAM_CHARGE);
    }
    if (weapon != WEAPON_NONE)
        canvas_format(canvas, at, (Style){BLACK, weapon_ink(game, weapon)},
                      is_brief ? " %s %d " : " %s for %d s ", weapon_names[weapon],
                      player->cannon.weapon_ticks / TICKS_PER_SECOND + 1);
}

/* Each seat has a share of the ground to write on. A viewer's own has the armoury,
 * and any other has the score, which the status row does not show. */
static void draw_seat_notes(const Invaders *game, int seat, const View *view, Canvas *canvas)
{

    const Player *player = &game->players[seat];
    const SeatIdentity *identity = &game->roster->seats[seat];
    const Style style = {identity->colour, BLACK};
    const Point at =
        view_on_hud(view, (Point){1 + FIELD_WIDTH * seat / game->player_count, GROUND_ROW});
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
        draw_armoury(game, player, view, style, at, canvas);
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

static void draw_wave_result(const Invaders *game, Point middle, Canvas *canvas)
{
    Phrase text;
    if (game->is_bonus_stage)
        TEXT_SET(text.text, "  %d OF %d HIT  ", game->bonus_kills, FLIGHTS * SET_SIZE);
    else
        TEXT_SET(text.text, "  WAVE %d CLEARED  ", game->wave);
    if (game->wave_bonus > 0)
        TEXT_APPEND(text.text, game->is_bonus_stage ? "PERFECT +%d  " : "+%d for speed  ",
                    game->wave_bonus);
    canvas_centred(canvas, middle, (Style){BLACK, YELLOW}, text.text);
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
    if (game->is_bonus_stage && game->bonus_kills == 0 && game->interlude_ticks == 0)
        canvas_centred(canvas, (Point){middle.x, middle.y + 3 * view_scale(view)},
                       (Style){BLACK, YELLOW}, "  BONUS STAGE: get under the arrows  ");
    if (ship->warning_ticks > 0)
        canvas_text(canvas, (Point){top.x + 12, top.y}, (Style){WHITE, RED}, " RAY! STAND CLEAR ");
    for (int seat = 0; seat < game->player_count; seat++)
        draw_seat_notes(game, seat, view, canvas);
    point_out_cannon(game, view, canvas);
    if (game->player_count == 1 && game->players[0].cannon.wrecked_ticks > 0)
        draw_loss(&game->players[0], middle, canvas);
    if (game->interlude_ticks > 0)
        draw_wave_result(game, middle, canvas);
    else if (game->is_bonus_stage)
        canvas_format(canvas,
                      (Point){top.x + (game->player_count > 1 ? 32 : 24),
                              view_on_hud(view, (Point){0, GROUND_ROW}).y},
                      (Style){BLACK, YELLOW}, game->player_count > 1 ? " %d/%d " : " hit %d of %d ",
                      game->bonus_kills, FLIGHTS * SET_SIZE);
}
