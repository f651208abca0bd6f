/* The gifts that fall for a cannon to catch. */
#include "changes.h"

enum { GIFT_TICKS = 2 * WEAPON_TICKS, GIFT_ROWS_PER_SECOND = 7 };

/* Every so many hits, what was hit lets a gift fall. */
void gift_offer(Invaders *game, Point at)
{
    const int every = game->keys[KEY_DROP_EVERY];
    if (every == 0 || game->is_bonus_stage || ++game->gift_credit < every || game->gift.flying)
        return;
    game->gift_credit = 0;
    game->gift = (Missile){.flying = true, .at = {int_clamp(at.x, 0, FIELD_WIDTH - 3), at.y}};
    game->gift_kind = (GiftKind)random_below(&game->random, GIFT_KINDS);
    if (game->gift_kind == GIFT_MEND &&
        mask_count(game->shields) == mask_count(game->whole_shields))
        game->gift_kind = GIFT_RAPID;
}

void gift_move(Invaders *game)
{
    static const char *const names[GIFT_KINDS] = {
        [GIFT_RAPID] = "RAPID", [GIFT_PIERCE] = "PIERCE", [GIFT_MEND] = "SHIELDS MENDED"};
    Missile *gift = &game->gift;
    if (!gift->flying)
        return;
    gift->at.y += steps_due(&gift->credit, GIFT_ROWS_PER_SECOND);
    gift->flying = gift->at.y < GROUND_ROW;
    Player *catcher = cannon_touched(game, sprite_mask(sprite_of(game, GIFT), 0), gift->at, false);
    if (!catcher)
        return;

    gift->flying = false;
    if (game->gift_kind != GIFT_MEND)
        cannon_arm(&catcher->cannon, game->gift_kind == GIFT_RAPID ? WEAPON_RAPID : WEAPON_PIERCE,
                   GIFT_TICKS);
    else if (!game->is_bonus_stage)
        shields_mend(game);
    effects_label(&game->effects, (Point){gift->at.x, SHIELD_ROW - 1}, YELLOW, "%s",
                  names[game->gift_kind]);
}
