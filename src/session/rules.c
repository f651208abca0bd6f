#include "rules.h"

#include "games.h"
#include "store/assets.h"

#include <arcade/sprite.h>
#include <string.h>

uint32_t rules_sprite_fingerprint(const Game *game, const char *sprites)
{
    Hash hash = {0};
    SpriteSheet sheet;
    if (game->sprites && sprites_load(&sheet, sprites, game->sprites->names, &(Error){0})) {
        for (int i = 0; i < game->sprites->solid_count; i++)
            for (int frame = 0; frame < sheet.sprites[i].frame_count; frame++)
                hash_mask(&hash, sprite_mask(&sheet.sprites[i], frame));
        sprites_free(&sheet);
    } else {
        hash_text(&hash, sprites);
    }
    return (uint32_t)hash.value | 1;
}

bool rules_check(const RunHeader *header, Error *error)
{
    const Game *game = game_named(header->key.game);
    if (!game)
        return fail(error,
                    "recorded in '%s', a game that this arcade lacks; it can still be watched",
                    header->key.game);
    if (header->key.rules_version != game->rules_version)
        return fail(
            error,
            "recorded under other rules (version %d, and these are %d); it can still be watched",
            header->key.rules_version, game->rules_version);
    if (header->sprites != 0 && header->sprites != rules_sprite_fingerprint(game, sprites_of(game)))
        return fail(
            error,
            "recorded under other rules (the sprites have other shapes); it can still be watched");
    return true;
}

uint64_t rules_hash_of_files(const Game *game)
{
    Hash hash = {0};
    for (const Asset *asset = assets; asset->name; asset++)
        if (strcmp(asset->folder, game->name) == 0)
            hash_text(&hash, asset->text);
    return hash.value;
}
