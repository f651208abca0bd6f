/* What moves in Invaders, as it is drawn. The rules move it by whole cells; in a large picture it
 * goes through the cells in between. */
#include "picture.h"

#include <arcade/shape.h>
#include <stdlib.h>

enum { WRECK_TICKS_PER_FRAME = 12 };

static Point shift_of_diver(const Alien *alien, const View *view)
{
    const Fixed across =
        FIXED_RATIO(alien->dive_ticks % DIVE_TICKS_PER_COLUMN, DIVE_TICKS_PER_COLUMN);
    const Fixed down = FIXED_RATIO(alien->dive_ticks % DIVE_TICKS_PER_ROW, DIVE_TICKS_PER_ROW);
    return (Point){alien->dive_direction * view_glide(view, across), view_glide(view, down)};
}

/* An alien is drawn short of its last step at first, and makes up the rest while the others take
 * theirs. That sends each alien more often, so it is left out on a tight link, and while a
 * mothership takes most of the bytes. */
static Point shift_of_marcher(const Invaders *game, int index, int steps_since, const View *view)
{
    const Fleet *fleet = &game->fleet;
    if (view->lean || game->ship.hits_left > 0)
        return (Point){0, 0};
    const Fixed waited = FIXED_RATIO(steps_since * TICKS_PER_SECOND + fleet->credit,
                                     fleet->alive * TICKS_PER_SECOND);
    const int short_by = view_glide(view, FIXED_ONE - waited);
    if (!fleet->dropping)
        return (Point){-fleet->direction * short_by, 0};
    if (index >= fleet->next) /* it has yet to turn and drop */
        return (Point){fleet->direction * short_by, 0};
    return (Point){-fleet->direction * short_by, -int_max(0, short_by)};
}

static void draw_alien(const Invaders *game, const Alien *alien, Point shift, const View *view,
                       Canvas *canvas)
{
    /* Where colour means nothing, rows of one kind alternate between two shades, to part them. */
    static const Colour second_shade[] = {[SQUID] = VIOLET, [CRAB] = SKY,   [OCTOPUS] = ORANGE,
                                          [ARMOURED] = ICE, [DIVER] = LEAF, [CRACKED] = SAND};
    const Sprite *sprite = sprite_of(game, alien->kind);
    Style style = sprite->style;
    if (is_classic(game) && alien->diving)
        style.ink = RED;
    else if (is_classic(game) && alien->row % 2 == 0 && alien->row > 0)
        style.ink = second_shade[alien->kind];
    sprite_draw_shifted(canvas, view, sprite, alien->frame, alien->at, shift, style);
}

static void draw_fleet(const Invaders *game, const View *view, Canvas *canvas)
{
    const Fleet *fleet = &game->fleet;
    int later_steps = 0; /* of this pass; negative for an alien that has yet to take its own */
    for (int i = 0; i < fleet->next; i++)
        if (fleet->aliens[i].alive)
            later_steps++;
    for (int i = 0; i < fleet->count; i++) {
        const Alien *alien = &fleet->aliens[i];
        if (!is_on_field(alien))
            continue;
        const int steps_since = int_wrap(--later_steps, fleet->alive);
        Point shift = {0, 0};
        if (!game->is_bonus_stage)
            shift = alien->diving ? shift_of_diver(alien, view)
                                  : shift_of_marcher(game, i, steps_since, view);
        draw_alien(game, alien, shift, view, canvas);
    }
}

/* So that no star shows between an alien's limbs. */
static void hide_stars_behind_fleet(const Invaders *game, const View *view, Canvas *canvas)
{
    for (const Alien *alien = game->fleet.aliens; alien < game->fleet.aliens + game->fleet.count;
         alien++) {
        const Point size = alien_size(game, alien);
        const Rect cells = {alien->at.x - 1, alien->at.y, size.x + 2, size.y};
        const Rect area = rect_intersect(view_area(view, cells), canvas->visible);
        for (int y = area.y; y < area.y + area.h && alien->alive; y++)
            for (int x = area.x; x < area.x + area.w; x++) {
                Cell *cell = canvas_cell(canvas, (Point){x, y});
                if (cell->ink != cell->paper && (cell->glyph == '.' || cell->glyph == '\''))
                    cell->glyph = ' ';
            }
    }
}

static Paint paint_beam(const void *context, Vec at)
{
    const Fixed aside = abs(at.x - *(const Fixed *)context);
    if (aside < FIXED(3) / 2)
        return (Paint){CYAN, aside < FIXED_ONE / 2 ? 'H' : ' ', {BLACK, CYAN}, 0};
    return (Paint){aside > FIXED(2) ? CYAN : BLACK, '|', {CYAN, BLACK}, 0};
}

static void draw_beam(const Player *player, const View *view, Canvas *canvas)
{
    const int column = cannon_column(player);
    const Fixed middle = cell_centre((Point){column, 0}).x;
    if (player->cannon.beam_ticks > 0)
        shape_fill(canvas, view, (Shape){paint_beam, &middle},
                   (Rect){column - BEAM_HALF_WIDTH, 0, 2 * BEAM_HALF_WIDTH + 1, CANNON_ROW});
}

static Point shift_of_falling(const Missile *missile, const View *view)
{
    return (Point){0, view_glide(view, FIXED_RATIO(missile->credit, TICKS_PER_SECOND))};
}

/* Every bomb is red, and has a tail of flame. */
static void draw_bomb(const Invaders *game, int kind, const View *view, Canvas *canvas)
{
    const Missile *bomb = &game->bombs[kind];
    const Sprite *sprite = bomb_sprite(game, kind);
    const Point shift = shift_of_falling(bomb, view);
    const Rect area = view_area(view, (Rect){bomb->at.x, bomb->at.y, 1, 1});
    const bool has_tail =
        !view->lean && !view->collisions && bomb->age * bomb_speed(game) >= TICKS_PER_SECOND;
    for (int x = 0; x < area.w && has_tail; x++) {
        const Point above = {area.x + x, area.y + shift.y - 1};
        shape_dot(canvas, view, cell_centre(above), area.w == 1 ? ':' : "(:)"[x * 2 / (area.w - 1)],
                  ORANGE);
    }

    /* Without colour a bomb in blocks would look like a shot, so it keeps its glyphs. */
    View bomb_view = *view;
    bomb_view.blocks = view->blocks && !view->mono;
    sprite_draw_shifted(canvas, &bomb_view, sprite, bomb->at.y, bomb->at, shift, sprite->style);
}

/* A shot that moves a row in every tick has a tail, or it would be seen only in every other row. */
static void draw_shots(const Invaders *game, int seat, const View *view, Canvas *canvas)
{
    const Player *player = &game->players[seat];
    const Sprite *sprite = sprite_of(game, SHOT);
    const int ticks = shot_ticks_per_row(game);
    for (const Missile *shot = player->shots; shot < player->shots + SHOT_LIMIT; shot++) {
        const int frame = shot->pierces > 0 || has_pick(player->picks, PICK_DRILL) ? 1 : 0;
        Style style =
            shot->weapon == WEAPON_NONE ? sprite->style : ink(weapon_ink(game, shot->weapon));
        if (game->player_count > 1)
            style = ink(game->roster->seats[seat].colour);
        if (!shot->flying)
            continue;
        if (shot->way.y >= 0 || shot->way.x != 0) {
            shape_dot(canvas, view, view_enlarge(view, cell_centre(shot->at)),
                      "\\|/*-*/o\\"[3 * (shot->way.y + 1) + shot->way.x + 1], style.ink);
            continue;
        }
        sprite_draw_shifted(canvas, view, sprite, frame, shot->at,
                            (Point){0, -view_glide(view, FIXED_RATIO(shot->age % ticks, ticks))},
                            style);
        for (int side = -1; side <= 1 && has_pick(player->picks, PICK_FLAK); side += 2)
            shape_dot(canvas, view,
                      view_enlarge(view, cell_centre((Point){shot->at.x + side, shot->at.y})), '-',
                      style.ink);
        if (ticks == 1 && shot->age > 0 && !view->collisions && !view->lean)
            shape_dot(canvas, view,
                      vec_add(view_enlarge(view, cell_centre(shot->at)),
                              (Vec){0, FIXED(view_scale(view) + 1)}),
                      ':', style.ink);
    }
}

/* Where the next flight of the bonus stage will come down. */
static void draw_flight_mark(const Invaders *game, const View *view, Canvas *canvas)
{
    const Alien *next = bonus_next_flight(game);
    for (int y = 0; y < SHIELD_ROW + SHIELD_HEIGHT && next; y += 2)
        canvas_put(canvas, view_cell(view, cell_centre((Point){next->column, y})), 'v',
                   ink(weapon_ink(game, colour_of(next))));
}

static void draw_missiles(const Invaders *game, const View *view, Canvas *canvas)
{
    const Sprite *gift = sprite_of(game, GIFT);
    if (game->gift.flying)
        sprite_draw_shifted(canvas, view, gift, (int)game->gift_kind, game->gift.at,
                            shift_of_falling(&game->gift, view), gift->style);
    for (int seat = 0; seat < game->player_count; seat++)
        draw_shots(game, seat, view, canvas);
    for (int kind = 0; kind < BOMB_KINDS; kind++)
        if (game->bombs[kind].flying)
            draw_bomb(game, kind, view, canvas);
}

static void draw_saucer(const Invaders *game, const View *view, Canvas *canvas)
{
    const Sprite *sprite = sprite_of(game, SAUCER);
    const int column = saucer_column(&game->saucer);
    sprite_draw_shifted(canvas, view, sprite, column / 2, (Point){column, SAUCER_ROW},
                        (Point){view_glide(view, game->saucer.x - FIXED(column)), 0},
                        sprite->style);
}

/* A cannon that has stopped stands squarely under its shots. In company it has its seat's colour
 * and mark. It blinks while it is safe. */
static void draw_cannon(const Invaders *game, int seat, const View *view, Canvas *canvas)
{
    const Player *player = &game->players[seat];
    const Cannon *cannon = &player->cannon;
    const SeatIdentity *identity = &game->roster->seats[seat];
    const Point corner = cannon_corner(cannon);
    if (!is_in_action(player)) {
        if (cannon->wrecked_ticks > 0 || game->outcome == OUTCOME_LOST)
            sprite_draw(canvas, view, sprite_of(game, WRECK),
                        cannon->wrecked_ticks / WRECK_TICKS_PER_FRAME, corner);
        return;
    }
    const bool is_marked = game->player_count > 1 && !view->collisions;
    const bool is_dim = cannon->safe_ticks > 0 && view_blink(view, cannon->safe_ticks);
    const Point shift = {
        cannon->direction == 0 ? 0 : view_glide(view, int_wrap(cannon->x, FIXED_ONE)), 0};
    const Sprite *sprite = sprite_of(game, CANNON);
    const Weapon weapon = weapon_of(cannon);
    Style own = weapon == WEAPON_NONE ? sprite->style : ink(weapon_ink(game, weapon));
    if (is_dim)
        own = ink(GREY);
    sprite_draw_shifted(canvas, view, sprite, 0, corner, shift,
                        is_marked ? ink(is_dim ? GREY : identity->colour) : own);
    if (weapon == WEAPON_GUARD &&
        (cannon->weapon_ticks > SECONDS(1) || view_blink(view, game->ticks)))
        canvas_centred(canvas,
                       view_cell(view, cell_centre((Point){cannon_column(player), CANNON_ROW - 1})),
                       own, view->scale > 1 ? ".--==^==--." : ".-=^=-.");
    const Rect mark = view_area(view, (Rect){cannon_column(player), CANNON_ROW + 1, 1, 1});
    if (is_marked)
        canvas_fill(canvas, (Rect){mark.x + shift.x, mark.y, mark.w, 1}, identity->mark,
                    is_dim ? ink(GREY) : seat_style(identity));
}

void invaders_draw(const void *state, const View *view, Canvas *canvas)
{
    const Invaders *game = state;
    if (!view->collisions)
        hide_stars_behind_fleet(game, view, canvas);
    if (!view->collisions && !cannon_any_in_action(game))
        scenery_draw_ground(view, RED, canvas);
    else if (!view->collisions && game->frost_ticks > 0)
        scenery_draw_ground(view, ICE, canvas);
    effects_draw_ground(&game->effects, view, canvas);
    ship_draw_rays(game, view, canvas);
    draw_flight_mark(game, view, canvas);
    for (int seat = 0; seat < game->player_count; seat++)
        draw_beam(&game->players[seat], view, canvas);
    scenery_draw_shields(game, view, canvas);
    ship_draw(game, view, canvas);
    draw_fleet(game, view, canvas);
    if (game->saucer.flying)
        draw_saucer(game, view, canvas);
    for (int i = 1; i <= game->player_count; i++) /* the viewer's own is on top */
        draw_cannon(game, (view->seat + i) % game->player_count, view, canvas);
    if (!view->collisions)
        picks_draw(game, view, canvas);
    effects_draw_air(&game->effects, view, canvas);
    draw_missiles(game, view, canvas); /* last: nothing may hide a bomb */
}
