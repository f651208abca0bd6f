/* From a level's drawings to a fleet, a ship and shields. */
#include "invaders.h"

#include <ctype.h>
#include <string.h>

/* The kind of alien that a letter stands for, or -1. */
static int kind_of(char letter)
{
    const char *found = letter ? strchr(ALIEN_LETTERS, toupper((unsigned char)letter)) : NULL;
    return found ? (int)(found - ALIEN_LETTERS) : -1;
}

static bool check_size(const Drawing *drawing, const char *what, Point limit, Error *error)
{
    for (int y = 0; y < drawing->height; y++)
        if (y == limit.y || drawing->rows[y].length > limit.x)
            return fail_at(error, drawing_place(drawing, (Point){y == limit.y ? 0 : limit.x, y}),
                           "%s may be at most %d wide and %d tall", what, limit.x, limit.y);
    return true;
}

static bool holds_any(const Drawing *drawing, const char *glyphs)
{
    for (int y = 0; y < drawing->height; y++)
        if (strpbrk(drawing->rows[y].text, glyphs))
            return true;
    return false;
}

bool check_level(const Level *level, Error *error)
{
    const Point corner = {0, 0};
    Drawing map = level->document.drawings[SECTION_MAP];
    const Drawing *shields = &level->document.drawings[SECTION_SHIELDS];
    const Drawing *ship = &level->document.drawings[SECTION_SHIP];
    if (!drawing_check(&map, "SCOADscoad. ",
                       "S squid, C crab, O octopus, A armoured, D diver and . for a gap", error) ||
        !check_size(shields, "the shields", (Point){FIELD_WIDTH, SHIELD_HEIGHT}, error) ||
        !check_size(ship, "the ship", (Point){SHIP_WIDTH_LIMIT, SHIP_HEIGHT_LIMIT}, error))
        return false;
    if (ship->height > 0 && !holds_any(ship, "@"))
        return fail_at(error, ship->place, "the ship cannot be destroyed; give it a core of @");
    if (ship->height == 0 && map.height == 0)
        return fail_at(
            error, drawing_place(&map, corner),
            "there is nothing to shoot; draw a fleet under [map] or a ship under [ship]");

    const int rows = int_min(FLEET_ROWS, (LOWEST_START_ROW - ship->height) / ALIEN_HEIGHT);
    for (Drawing formation; drawing_next_part(&map, &formation);) {
        if (!check_size(&formation, "a formation here", (Point){FLEET_COLUMNS, rows}, error))
            return false;
        if (!holds_any(&formation, "SCOADscoad"))
            return fail_at(error, drawing_place(&formation, corner),
                           "this formation has no alien; draw one with S, C, O, A or D");
    }
    return true;
}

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
    return int_min(first + lower, LOWEST_START_ROW + 1 - formation->height * ALIEN_HEIGHT);
}

static void form_fleet(Invaders *game)
{
    const Drawing formation =
        formation_for(&game->level->document.drawings[SECTION_MAP], game->wave);
    const int top = start_row(game, &formation);
    const int left = (FIELD_WIDTH - formation.width * COLUMN_PITCH) / 2 + 1;
    Fleet *fleet = &game->fleet;
    *fleet = (Fleet){.direction = 1, .dive_wait = SECONDS(game->keys[KEY_DIVE_EVERY])};
    fleet->has_dropped = top > 1;
    for (int row = formation.height - 1; row >= 0; row--)
        for (int column = 0; column < formation.width; column++) {
            const int kind = kind_of(drawing_at(&formation, (Point){column, row}));
            const Point at = {left + column * COLUMN_PITCH, top + row * ALIEN_HEIGHT};
            if (kind >= 0)
                fleet->aliens[fleet->count++] = (Alien){.kind = (SpriteName)kind,
                                                        .alive = true,
                                                        .column = column,
                                                        .row = row,
                                                        .home = at,
                                                        .at = at};
        }
    fleet->alive = fleet->count;
}

void ship_free(Ship *ship)
{
    mask_free(ship->hull);
    mask_free(ship->core);
    mask_free(ship->guns);
    *ship = (Ship){0};
}

static void launch_ship(Invaders *game)
{
    const Drawing *art = &game->level->document.drawings[SECTION_SHIP];
    ship_free(&game->ship);
    if (art->height > 0)
        game->ship = (Ship){
            .hull = mask_from_art(art, NULL),
            .core = mask_from_art(art, "@"),
            .guns = mask_from_art(art, "V"),
            .at = {(FIELD_WIDTH - art->width) / 2, 1},
            .direction = -1,
            .hits_left = game->keys[KEY_CORE_HITS],
        };
}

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
    if (drawn->height > 0) {
        build_shield(game, drawn, 0);
        return;
    }
    const int span = FIELD_WIDTH - 6;
    for (int i = 0; i < count; i++)
        build_shield(game, standard, 3 + span * (2 * i + 1) / (2 * count) - standard->width / 2);
}

void mend_shields(Invaders *game)
{
    if (!game->shields)
        build_shields(game);
    mask_draw(game->shields, game->whole_shields, (Point){0, 0});
}

void begin_wave(Invaders *game)
{
    game->wave++;
    form_fleet(game);
    launch_ship(game);
    mend_shields(game);
    game->saucer = (Saucer){.wait = SAUCER_WAIT_TICKS};

    /* The cabinet's tables fix the order of the bombs; the seed chooses where in them to begin. */
    for (int kind = 0; kind < BOMB_KINDS; kind++)
        game->bomb_turns[kind] = random_below(&game->random, 240);
}
