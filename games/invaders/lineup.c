/* Which formation a wave has, and where its aliens stand. */
#include "changes.h"

/* Formations take turns, wave by wave. */
static Drawing formation_for(const Drawing *map, int wave)
{
    Drawing rest = *map;
    Drawing formation = {0};
    int count = 0;
    while (drawing_next_part(&rest, &formation))
        count++;
    rest = *map;
    for (int i = 0; count > 0 && i <= (wave - 1) % count; i++)
        drawing_next_part(&rest, &formation);
    return formation;
}

/* Each wave starts lower, as in the cabinet, whose tenth wave is like its second. */
static int start_row(const Invaders *game, const Drawing *formation)
{
    static const int lower_by[] = {1, 2, 2, 2, 2, 3, 3, 3};
    const int below_ship = 1 + game->level->document.drawings[SECTION_SHIP].height;
    const int first = int_max(game->keys[KEY_START_ROW], below_ship);
    const int lower = game->wave == 1 ? 0 : lower_by[(game->wave - 2) % LENGTH(lower_by)];
    return int_min(first + lower, LOWEST_START_ROW + 1 - formation->height * game->pitch.y);
}

void lineup_form_fleet(Invaders *game)
{
    const Drawing formation =
        formation_for(&game->level->document.drawings[SECTION_MAP], game->wave);
    const int top = start_row(game, &formation);
    const int left = (FIELD_WIDTH - formation.width * game->pitch.x) / 2 + 1;
    Fleet *fleet = &game->fleet;
    *fleet = (Fleet){.direction = 1, .dive_wait = SECONDS(game->keys[KEY_DIVE_EVERY])};
    fleet->has_dropped = top > 1;
    for (int row = formation.height - 1; row >= 0; row--)
        for (int column = 0; column < formation.width; column++) {
            const int kind = formation_kind_at(&formation, (Point){column, row});
            if (kind < 0)
                continue;

            /* A small alien stands in the middle of the bottom of its place. */
            const Point spare =
                point_subtract(game->pitch, sprite_of(game, (SpriteName)kind)->size);
            const Point at = {left + column * game->pitch.x + (spare.x - COLUMN_GAP) / 2,
                              top + row * game->pitch.y + spare.y};
            fleet->aliens[fleet->count++] = (Alien){.kind = (SpriteName)kind,
                                                    .alive = true,
                                                    .column = column,
                                                    .row = row,
                                                    .home = at,
                                                    .at = at};
        }
    fleet->alive = fleet->count;
}
