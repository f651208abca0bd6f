/* From a level's drawings to a fleet, a ship and shields. */
#include "invaders.h"

#include <arcade/legend.h>
#include <string.h>

enum { GAP = DIVER + 1, COLUMN_GAP = 2, FLEET_WIDTH_LIMIT = 72 };

static const LegendEntry fleet_entries[] = {
    [SQUID] = {.glyphs = "S", "squid"},     [CRAB] = {.glyphs = "C", "crab"},
    [OCTOPUS] = {.glyphs = "O", "octopus"}, [ARMOURED] = {.glyphs = "A", "armoured"},
    [DIVER] = {.glyphs = "D", "diver"},     [GAP] = {.glyphs = ". ", "for a gap"},
};
static const Legend fleet_legend = {fleet_entries, LENGTH(fleet_entries)};

/* The kind of alien in a cell of a formation, or -1. */
static int alien_kind_at(const Drawing *formation, Point cell)
{
    const int kind = legend_find(fleet_legend, drawing_at(formation, cell));
    return kind == GAP ? -1 : kind;
}

static bool has_alien(const Drawing *formation)
{
    for (int y = 0; y < formation->height; y++)
        for (int x = 0; x < formation->width; x++)
            if (alien_kind_at(formation, (Point){x, y}) >= 0)
                return true;
    return false;
}

static bool check_size(const Drawing *drawing, const char *what, Point limit, Error *error)
{
    for (int y = 0; y < drawing->height; y++)
        if (y == limit.y || drawing->rows[y].length > limit.x)
            return fail_at(error, drawing_place(drawing, (Point){y == limit.y ? 0 : limit.x, y}),
                           "%s may be at most %d wide and %d tall", what, limit.x, limit.y);
    return true;
}

static bool has_core(const Drawing *ship)
{
    for (int y = 0; y < ship->height; y++)
        if (strchr(ship->rows[y].text, '@'))
            return true;
    return false;
}

static bool check_alien(Drawing art, Error *error)
{
    int count = 0;
    for (Drawing frame; drawing_next_part(&art, &frame);) {
        if (++count > ALIEN_FRAME_LIMIT)
            return fail_at(error, drawing_place(&frame, (Point){0, 0}),
                           "an alien may have %d frames, with a blank row between them",
                           ALIEN_FRAME_LIMIT);
        if (!check_size(&frame, "an alien", (Point){ALIEN_WIDTH_LIMIT, ALIEN_HEIGHT_LIMIT}, error))
            return false;
    }
    return true;
}

/* An armoured alien of the level's own keeps its shape when it cracks, unless that is drawn too. */
static bool take_aliens(Invaders *game, Error *error)
{
    const Drawing *arts = &game->level->document.drawings[SECTION_ALIENS];
    for (SpriteName kind = SQUID; kind <= CRACKED; kind++) {
        const Drawing *art = &arts[kind == CRACKED && arts[kind].height == 0 ? ARMOURED : kind];
        Sprite *sprite = &game->sheet.sprites[kind];
        if (art->height > 0 && !(check_alien(*art, error) && sprite_redraw(sprite, art, error)))
            return false;
        game->pitch.x = int_max(game->pitch.x, sprite->size.x + COLUMN_GAP);
        game->pitch.y = int_max(game->pitch.y, sprite->size.y);
    }
    return true;
}

bool wave_read_level(Invaders *game, Error *error)
{
    const Level *level = game->level;
    const Point corner = {0, 0};
    Drawing map = level->document.drawings[SECTION_MAP];
    const Drawing *shields = &level->document.drawings[SECTION_SHIELDS];
    const Drawing *ship = &level->document.drawings[SECTION_SHIP];
    if (!legend_check(fleet_legend, &map, error) || !take_aliens(game, error) ||
        !check_size(shields, "the shields", (Point){FIELD_WIDTH, SHIELD_HEIGHT}, error) ||
        !check_size(ship, "the ship", (Point){SHIP_WIDTH_LIMIT, SHIP_HEIGHT_LIMIT}, error))
        return false;
    if (ship->height > 0 && !has_core(ship))
        return fail_at(error, ship->place, "the ship cannot be destroyed; give it a core of @");
    if (ship->height == 0 && map.height == 0)
        return fail_at(
            error, drawing_place(&map, corner),
            "there is nothing to shoot; draw a fleet under [map] or a ship under [ship]");

    const Point most = {int_min(FLEET_COLUMNS, FLEET_WIDTH_LIMIT / game->pitch.x),
                        int_min(FLEET_ROWS, (LOWEST_START_ROW - ship->height) / game->pitch.y)};
    for (Drawing formation; drawing_next_part(&map, &formation);) {
        if (!check_size(&formation, "a formation here", most, error))
            return false;
        if (!has_alien(&formation))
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
    return int_min(first + lower, LOWEST_START_ROW + 1 - formation->height * game->pitch.y);
}

static void form_fleet(Invaders *game)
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
            const int kind = alien_kind_at(&formation, (Point){column, row});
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

void wave_begin(Invaders *game)
{
    game->wave++;
    game->wave_began = game->ticks;
    form_fleet(game);
    launch_ship(game);
    shields_mend(game);
    game->saucer = (Saucer){.wait = SAUCER_WAIT_TICKS};

    /* The cabinet's tables fix the order of the bombs; the seed chooses where in them to begin. */
    for (int kind = 0; kind < BOMB_KINDS; kind++)
        game->bomb_turns[kind] = random_below(&game->random, 240);
}
