/* The world of Invaders, as it is drawn. */
#include "invaders.h"

enum { STAR_RARITY = 47, TWINKLE_TICKS = 40, BLAST_TICKS_PER_FRAME = 6, BLINK_TICKS = 8 };

static void draw_sky(const Invaders *game, const View *view, Canvas *canvas)
{
    const int moment = view->lean ? 0 : game->ticks;
    for (int y = 0; y < SHIELD_ROW; y++)
        for (int x = 0; x < FIELD_WIDTH; x++) {
            const int luck = random_for_cell((Point){x, y}, STAR_RARITY * 400);
            if (luck >= 400)
                continue;
            const bool bright = (moment + luck * 7) / TWINKLE_TICKS % 16 == 0;
            canvas_put(canvas, (Point){x, y}, bright || luck % 5 == 0 ? '\'' : '.',
                       ink(bright ? GREY : SLATE));
        }
    canvas_fill(canvas, (Rect){0, GROUND_ROW, FIELD_WIDTH, 1}, '"', (Style){LEAF, COAL});
}

static bool is_beside_damage(const Invaders *game, Point cell)
{
    for (int i = 0; i < COMPASS_POINTS; i += 2) {
        const Point next = point_add(cell, compass[i]);
        if (mask_get(game->whole_shields, next.x, next.y) &&
            !mask_get(game->shields, next.x, next.y))
            return true;
    }
    return false;
}

static void draw_shields(const Invaders *game, const View *view, Canvas *canvas)
{
    if (view->collisions) {
        draw_mask(canvas, game->shields, (Point){0, SHIELD_ROW}, GREEN);
        return;
    }
    for (int y = 0; y < SHIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++) {
            if (!mask_get(game->shields, x, y))
                continue;
            char glyph = game->shield_glyphs[y][x];
            if (is_beside_damage(game, (Point){x, y}))
                glyph = '%';
            canvas_put(canvas, (Point){x, SHIELD_ROW + y}, glyph, (Style){GREEN, FOREST});
        }
}

static void draw_fleet(const Invaders *game, const View *view, Canvas *canvas)
{
    /* Rows of one kind alternate between two shades, or they would run together. */
    static const Colour second_shade[] = {[SQUID] = VIOLET, [CRAB] = SKY,   [OCTOPUS] = ORANGE,
                                          [ARMOURED] = ICE, [DIVER] = LEAF, [CRACKED] = SAND};
    for (int i = 0; i < game->fleet.count; i++) {
        const Alien *alien = &game->fleet.aliens[i];
        const Sprite *sprite = sprite_of(game, alien->kind);
        Style style = sprite->style;
        if (alien->diving)
            style.ink = RED;
        else if (alien->row % 2 == 0 && alien->row > 0)
            style.ink = second_shade[alien->kind];
        if (alien->alive)
            sprite_draw_styled(canvas, view, sprite, alien->frame, alien->at, style);
    }
}

/* Each change of colour is sent again whenever the ship moves, so a lean hull has only one. */
static Style hull_style(const Ship *ship, char glyph, bool is_lean)
{
    static const Style cores[SHIP_PHASES] = {{YELLOW, RED}, {RED, ORANGE}, {RED, YELLOW}};
    if (glyph == '@')
        return ship->flash_ticks > 0 ? (Style){BLACK, WHITE} : cores[ship->phase];
    if (glyph == 'V')
        return (Style){RED, BLACK};
    if (is_lean)
        return (Style){VIOLET, BLACK};
    return (Style){glyph == 'o' ? CYAN : VIOLET, PLUM};
}

static void draw_ship(const Invaders *game, const View *view, Canvas *canvas)
{
    const Ship *ship = &game->ship;
    const Drawing *art = &game->level->document.drawings[SECTION_SHIP];
    if (!ship->hull || ship->hits_left == 0)
        return;
    if (view->collisions) {
        draw_mask(canvas, ship->hull, ship->at, VIOLET);
        return;
    }
    for (int y = 0; y < art->height; y++)
        for (int x = 0; x < art->rows[y].length; x++)
            if (mask_get(ship->hull, x, y))
                canvas_put(canvas, point_add(ship->at, (Point){x, y}), art->rows[y].text[x],
                           hull_style(ship, art->rows[y].text[x], view->lean));
}

/* A band runs down each ray. The warning also blinks, and faster as it runs out. */
static void draw_rays(const Invaders *game, const View *view, Canvas *canvas)
{
    const Ship *ship = &game->ship;
    if (ship->warning_ticks == 0 && ship->ray_ticks == 0)
        return;
    const int top = ship->at.y + mask_extent(ship->hull).h;
    const bool is_bright =
        !view->lean && ship->warning_ticks / (ship->warning_ticks > 40 ? 12 : 5) % 2 == 0;
    int columns[RAY_LIMIT];
    const int count = ship_find_rays(ship, columns);
    for (int i = 0; i < count; i++) {
        const Rect ray = {columns[i] - RAY_HALF_WIDTH, top, 2 * RAY_HALF_WIDTH + 1,
                          GROUND_ROW - top};
        if (ship->ray_ticks > 0)
            canvas_fill(canvas, ray, 'W', (Style){YELLOW, RED});
        else
            canvas_fill(canvas, ray, ':', (Style){is_bright ? YELLOW : RED, MAROON});
        canvas_fill(canvas, (Rect){ray.x, top + game->ticks / 2 % ray.h, ray.w, 1}, 'v',
                    (Style){YELLOW, ship->ray_ticks > 0 ? RED : MAROON});
    }
}

static void draw_beam(const Player *player, Canvas *canvas)
{
    const int column = cannon_column(player);
    if (player->cannon.beam_ticks == 0)
        return;
    canvas_fill(canvas, (Rect){column - BEAM_HALF_WIDTH, 0, 2 * BEAM_HALF_WIDTH + 1, CANNON_ROW},
                '|', (Style){CYAN, TEAL});
    canvas_fill(canvas, (Rect){column, 0, 1, CANNON_ROW}, 'H', (Style){CYAN, WHITE});
}

static void draw_missile(Canvas *canvas, const View *view, const Sprite *sprite, int frame,
                         const Missile *missile)
{
    if (missile->flying)
        sprite_draw(canvas, view, sprite, frame, missile->at);
}

static void draw_shots(const Invaders *game, int seat, const View *view, Canvas *canvas)
{
    const Player *player = &game->players[seat];
    const Sprite *sprite = sprite_of(game, SHOT);
    const int frame = player->cannon.power_ticks[POWER_PIERCE] > 0 ? 1 : 0;
    const Style style =
        game->player_count > 1 ? ink(game->roster->seats[seat].colour) : sprite->style;
    for (int i = 0; i < SHOT_LIMIT; i++)
        if (player->shots[i].flying)
            sprite_draw_styled(canvas, view, sprite, frame, player->shots[i].at, style);
}

static void draw_missiles(const Invaders *game, const View *view, Canvas *canvas)
{
    draw_missile(canvas, view, sprite_of(game, GIFT), (int)game->gift_power, &game->gift);
    for (int seat = 0; seat < game->player_count; seat++)
        draw_shots(game, seat, view, canvas);
    for (int i = 0; i < BOMB_KINDS; i++)
        draw_missile(canvas, view, bomb_sprite(game, i), game->bombs[i].at.y, &game->bombs[i]);
}

static void draw_blasts(const Invaders *game, const View *view, Canvas *canvas)
{
    for (int i = 0; i < BLAST_LIMIT && !view->collisions; i++) {
        const Blast *blast = &game->blasts[i];
        const int frame = 2 - blast->ticks / BLAST_TICKS_PER_FRAME;
        if (blast->ticks > 0)
            sprite_draw_styled(canvas, view, sprite_of(game, BLAST), frame, blast->at,
                               ink(frame == 0 ? WHITE : blast->colour));
    }
}

/* In company a cannon has its seat's colour and mark, and blinks while it is safe. */
static void draw_cannon(const Invaders *game, int seat, const View *view, Canvas *canvas)
{
    const Player *player = &game->players[seat];
    const Cannon *cannon = &player->cannon;
    const SeatIdentity *identity = &game->roster->seats[seat];
    const Point corner = cannon_corner(cannon);
    if (!is_in_action(player)) {
        if (cannon->wrecked_ticks > 0 || game->outcome == OUTCOME_LOST)
            sprite_draw(canvas, view, sprite_of(game, WRECK), cannon->wrecked_ticks / 8, corner);
    } else if (game->player_count == 1 || view->collisions) {
        sprite_draw(canvas, view, sprite_of(game, CANNON), 0, corner);
    } else {
        const bool is_dim = cannon->safe_ticks / BLINK_TICKS % 2 == 1;
        sprite_draw_styled(canvas, view, sprite_of(game, CANNON), 0, corner,
                           ink(is_dim ? GREY : identity->colour));
        canvas_put(canvas, (Point){cannon_column(player), CANNON_ROW + 1}, identity->mark,
                   is_dim ? ink(GREY) : seat_style(identity));
    }
}

void invaders_draw(const void *state, const View *view, Canvas *canvas)
{
    const Invaders *game = state;
    if (!view->collisions)
        draw_sky(game, view, canvas);
    effects_draw_ground(&game->effects, view, canvas);
    draw_rays(game, view, canvas);
    for (int seat = 0; seat < game->player_count; seat++)
        draw_beam(&game->players[seat], canvas);
    draw_shields(game, view, canvas);
    draw_ship(game, view, canvas);
    draw_blasts(game, view, canvas);
    draw_fleet(game, view, canvas);
    if (game->saucer.flying)
        sprite_draw(canvas, view, sprite_of(game, SAUCER), saucer_column(&game->saucer) / 2,
                    (Point){saucer_column(&game->saucer), SAUCER_ROW});
    for (int i = 1; i <= game->player_count; i++) /* the viewer's own is on top */
        draw_cannon(game, (view->seat + i) % game->player_count, view, canvas);
    effects_draw_air(&game->effects, view, canvas);
    draw_missiles(game, view, canvas); /* last: nothing may hide a bomb */
}
