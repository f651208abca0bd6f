/* The shields: building them, mending them and wearing them away. */
#include "changes.h"

static void build_shield(Invaders *game, const Drawing *art, int left)
{
    const int top = SHIELD_HEIGHT - art->height;
    for (int y = 0; y < art->height; y++)
        for (int x = 0; x < art->rows[y].length; x++) {
            game->shield_glyphs[top + y][left + x] = art->rows[y].text[x];
            mask_set(game->whole_shields, left + x, top + y, art->rows[y].text[x] != ' ');
        }
}

static void build_shields(Invaders *game)
{
    const Drawing *drawn = &game->level->document.drawings[SECTION_SHIELDS];
    const Drawing *standard = &sprite_of(game, SHIELD)->frames[0].art;
    const int count = game->keys[KEY_SHIELDS];
    game->whole_shields = mask_new(FIELD_WIDTH, SHIELD_HEIGHT);
    game->shields = mask_new(FIELD_WIDTH, SHIELD_HEIGHT);
    if (holder_of(game, PICK_HOT_ROD) >= 0)
        return;
    if (drawn->height > 0) {
        build_shield(game, drawn, 0);
        return;
    }
    const int span = FIELD_WIDTH - 6;
    for (int i = 0; i < count; i++)
        build_shield(game, standard, 3 + span * (2 * i + 1) / (2 * count) - standard->width / 2);
}

void shields_mend(Invaders *game)
{
    if (!game->shields)
        build_shields(game);
    mask_draw(game->shields, game->whole_shields, (Point){0, 0});
}

/* A blast erases its own shape, which is one of the crater sprite's frames. */
void shields_erode(Invaders *game, Point at, int crater)
{
    mask_erase(game->shields, sprite_mask(sprite_of(game, CRATER), crater),
               (Point){at.x - 1, at.y - SHIELD_ROW});
    effects_contact(&game->effects, at);
    effects_burst(&game->effects, cell_centre(at), 2, LEAF);
}

bool shields_block(const Invaders *game, const Player *player, int column)
{
    return !has_pick(player->picks, PICK_LOOPHOLES) && shields_cover(game, column);
}

bool shields_cover(const Invaders *game, int column)
{
    for (int y = 0; y < SHIELD_HEIGHT; y++)
        if (mask_get(game->shields, column, y))
            return true;
    return false;
}
