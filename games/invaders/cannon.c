/* The cannon: how it moves, how it dies, and the gifts that it catches. */
#include "invaders.h"

enum { WRECK_TICKS = 80, DUST_TICKS = 15, POWER_TICKS = SECONDS(10), GIFT_ROWS_PER_SECOND = 7 };

/* The first tick of input moves one column at once, and further ticks gather speed. So the answer
 * is instant, and lone ticks of input are exact steps. */
void cannon_steer(Cannon *cannon, int direction)
{
    if (direction != cannon->direction) {
        cannon->direction = direction;
        cannon->moving_ticks = 0;
        cannon->x = cell_centre((Point){fixed_floor(cannon->x) + direction, 0}).x;
    } else {
        cannon->moving_ticks = int_min(cannon->moving_ticks + 1, FULL_SPEED_TICKS);
        cannon->x += direction * CANNON_SPEED * cannon->moving_ticks / FULL_SPEED_TICKS;
    }
    cannon->x = int_clamp(cannon->x, FIXED(2), FIXED(FIELD_WIDTH - 2) - 1);
}

/* Each column leaves dust behind it. That goes on stirring between the slow first steps of a hold,
 * and draws out into a trail as the cannon gathers speed. */
void cannon_drive(Invaders *game, int direction)
{
    const int column = fixed_floor(game->cannon.x);
    cannon_steer(&game->cannon, direction);
    if (fixed_floor(game->cannon.x) != column)
        effects_mark(&game->effects, cell_centre((Point){column - 2 * direction, CANNON_ROW + 1}),
                     "~-.", DUST_TICKS, GREY);
}

bool cannon_touches(const Invaders *game, const Mask *mask, Point at)
{
    return mask_overlap(sprite_mask(sprite_of(game, CANNON), 0), mask,
                        point_subtract(at, cannon_corner(&game->cannon)), NULL);
}

/* The air is cleared, so that the next cannon is not lost the moment that it appears. */
void cannon_wreck(Invaders *game, Point at)
{
    if (game->cannon.wrecked_ticks > 0)
        return;
    game->cannon = (Cannon){.x = game->cannon.x, .wrecked_ticks = WRECK_TICKS};
    game->lives--;
    game->deaths++;
    for (int i = 0; i < BOMB_KINDS; i++)
        game->bombs[i].flying = false;
    for (int i = 0; i < game->fleet.count; i++) {
        game->fleet.aliens[i].diving = false;
        game->fleet.aliens[i].at = game->fleet.aliens[i].home;
    }
    effects_contact(&game->effects, at);
    effects_burst(&game->effects, (Vec){game->cannon.x, cell_centre(at).y}, 16, ORANGE);
}

/* Every so many hits, what was hit lets a gift fall. */
void gift_offer(Invaders *game, Point at)
{
    const int every = game->keys[KEY_DROP_EVERY];
    if (every == 0 || ++game->gift_credit < every || game->gift.flying)
        return;
    game->gift_credit = 0;
    game->gift = (Missile){.flying = true, .at = {int_clamp(at.x, 0, FIELD_WIDTH - 3), at.y}};
    game->gift_power = (Power)random_below(&game->random, POWER_COUNT);
    if (game->gift_power == POWER_MEND &&
        mask_count(game->shields) == mask_count(game->whole_shields))
        game->gift_power = POWER_RAPID;
}

void gift_move(Invaders *game)
{
    static const char *const names[POWER_COUNT] = {"RAPID FIRE", "PIERCING", "SHIELDS MENDED"};
    Missile *gift = &game->gift;
    if (!gift->flying)
        return;
    gift->at.y += steps_due(&gift->credit, GIFT_ROWS_PER_SECOND);
    gift->flying = gift->at.y < GROUND_ROW;
    if (!cannon_touches(game, sprite_mask(sprite_of(game, GIFT), 0), gift->at))
        return;

    gift->flying = false;
    if (game->gift_power == POWER_MEND)
        shields_mend(game);
    else
        game->cannon.power_ticks[game->gift_power] = POWER_TICKS;
    effects_label(&game->effects, (Point){gift->at.x, SHIELD_ROW - 1}, YELLOW, "%s",
                  names[game->gift_power]);
}
