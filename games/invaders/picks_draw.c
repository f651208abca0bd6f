/* What picks add to the picture of Invaders, besides shots. */
#include "picture.h"

static void write_at(const View *view, Point cell, Colour colour, const char *text, Canvas *canvas)
{
    canvas_centred(canvas, view_cell(view, cell_centre(cell)), ink(colour), text);
}

/* A mark on each side of the cannon, so many columns from its muzzle. */
static void flank(const View *view, Point muzzle, int columns, Colour colour, const char *marks,
                  Canvas *canvas)
{
    for (int side = 0; side < 2; side++) {
        const Point cell = {muzzle.x + (side ? columns : -columns), muzzle.y};
        canvas_fill(canvas, view_area(view, (Rect){cell.x, cell.y, 1, 1}), marks[side],
                    ink(colour));
    }
}

static void draw_fittings(const Player *player, const View *view, Canvas *canvas)
{
    const Point muzzle = {cannon_column(player), CANNON_ROW};
    const Point base = {muzzle.x, CANNON_ROW + 1};
    if (has_pick(player->picks, PICK_TWIN_GUNS))
        flank(view, muzzle, 1, CYAN, "||", canvas);
    if (has_pick(player->picks, PICK_WINGMAN))
        write_at(view, wingman_cell(player), SKY, view->scale > 1 ? "<=/\\=>" : "<^>", canvas);
    if (is_dug_in(player))
        flank(view, base, 3, SAND, "/\\", canvas);
    if (has_bubble(player)) {
        flank(view, muzzle, 3, MINT, "/\\", canvas);
        flank(view, base, 4, MINT, "()", canvas);
    }
}

static void draw_frost(const Invaders *game, const View *view, Canvas *canvas)
{
    for (const Alien *alien = game->fleet.aliens; alien < game->fleet.aliens + game->fleet.count;
         alien++)
        if (is_on_field(alien))
            write_at(view, (Point){alien->at.x - 1, alien->at.y}, ICE, "*", canvas);
}

/* The top cell of each column of shield is silvered. */
static void draw_mirrors(const Invaders *game, const View *view, Canvas *canvas)
{
    for (int x = 0; x < FIELD_WIDTH; x++) {
        int y = 0;
        while (y < SHIELD_HEIGHT && !mask_get(game->shields, x, y))
            y++;
        const Rect area = view_area(view, (Rect){x, SHIELD_ROW + y, 1, 1});
        if (y < SHIELD_HEIGHT)
            canvas_fill(canvas, (Rect){area.x, area.y, area.w, 1}, '=', (Style){WHITE, TEAL});
    }
}

static void draw_loopholes(const Invaders *game, const View *view, Canvas *canvas)
{
    for (int x = 0; x < FIELD_WIDTH; x += 3)
        if (mask_get(game->shields, x, 1))
            canvas_fill(canvas, view_area(view, (Rect){x, SHIELD_ROW + 1, 1, 1}), ':',
                        (Style){WHITE, BLACK});
}

void picks_draw(const Invaders *game, const View *view, Canvas *canvas)
{
    if (holder_of(game, PICK_MIRRORS) >= 0)
        draw_mirrors(game, view, canvas);
    if (holder_of(game, PICK_LOOPHOLES) >= 0)
        draw_loopholes(game, view, canvas);
    if (game->frost_ticks > 0)
        draw_frost(game, view, canvas);
    for (const Player *player = game->players; player < game->players + game->player_count;
         player++)
        if (is_in_action(player))
            draw_fittings(player, view, canvas);
}
