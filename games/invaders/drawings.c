/* Reading a level's drawings: checking them, and taking the aliens that the level draws itself. */
#include "changes.h"
#include "legend.h"

#include <string.h>

enum { FLEET_WIDTH_LIMIT = 72 };
static const Legend fleet_legend = {fleet_entries, LENGTH(fleet_entries)};

int formation_kind_at(const Drawing *formation, Point cell)
{
    return int_max(0, legend_find(fleet_legend, drawing_at(formation, cell))) - FIRST_ALIEN_ENTRY;
}

static bool has_alien(const Drawing *formation)
{
    for (int y = 0; y < formation->height; y++)
        for (int x = 0; x < formation->width; x++)
            if (formation_kind_at(formation, (Point){x, y}) >= 0)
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
        const int colour = game->level->values[KEY_SQUID + (kind == CRACKED ? ARMOURED : kind)];
        if (colour > 0)
            sprite->style.ink = (Colour)names_find(colour_names, ALIEN_COLOURS[colour]);
        if (colour > 0 && kind == CRACKED)
            sprite->style.ink = colour_dim(sprite->style.ink);
        game->pitch.x = int_max(game->pitch.x, sprite->size.x + COLUMN_GAP);
        game->pitch.y = int_max(game->pitch.y, sprite->size.y);
    }
    return true;
}

bool drawings_read(Invaders *game, Error *error)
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
