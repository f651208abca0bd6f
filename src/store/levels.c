#include "levels.h"

#include "assets.h"
#include "hall_levels.h"

#include <arcade/styles.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define SPRITES_FILE "sprites.txt"

const char *sprites_of(const Game *game)
{
    for (const Asset *asset = assets; asset->name; asset++)
        if (strcmp(asset->folder, game->name) == 0 && strcmp(asset->name, SPRITES_FILE) == 0)
            return asset->text;
    return "";
}

/* A name is one printable word, so that it can be typed, and stand in a line of fields. */
static void set_name(LevelSource *source, const char *name, size_t length)
{
    TEXT_SET(source->name, "%.*s", (int)length, name);
    text_clean(source->name);
    for (char *space; (space = strchr(source->name, ' '));)
        *space = '-';
}

LevelSource source_from_path(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    LevelSource source = {0};
    set_name(&source, name, dot && dot > name ? (size_t)(dot - name) : strlen(name));
    TEXT_SET(source.path.text, "%s", path);
    return source;
}

LevelSource source_from_word(LevelWord word)
{
    LevelSource source = {.word = word};
    TEXT_SET(source.name, "%s", level_word_name(&word).text);
    TEXT_SET(source.path.text, "%s", source.name);
    return source;
}

bool source_read(const LevelSource *source, Buffer *text, Error *error)
{
    if (source->is_in_hall && !source->text)
        return hall_read(source->path.text, source->uid, SHARED_LEVEL_SIZE_LIMIT, text, error);
    if (!source->text)
        return file_read(source->path.text, DOCUMENT_SIZE_LIMIT, text, error);
    buffer_add_text(text, source->text);
    return true;
}

static bool read_listing(LevelListing *listing, const Game *game, Error *error)
{
    Buffer text = {0};
    Level level;
    if (!source_read(&listing->source, &text, error))
        return false;
    const bool parsed = level_parse(&level, &game->format, game->redraw, (const char *)text.bytes,
                                    (size_t)text.size, error);
    buffer_free(&text);
    if (!parsed) {
        error_name_file(error, listing->source.path.text);
        return false;
    }
    if (level.title[0])
        TEXT_SET(listing->title, "%s", level.title);
    TEXT_SET(listing->about, "%s", level.about);
    listing->kind = level.kind;
    listing->tag = game_level_tag(game, &level);
    listing->fingerprint = level.fingerprint;
    level_free(&level);
    return true;
}

static void add_listing(Catalogue *catalogue, const Game *game, const LevelSource *source)
{
    catalogue->listings = reserve(catalogue->listings, &catalogue->capacity, catalogue->count + 1,
                                  sizeof(LevelListing));
    LevelListing *listing = &catalogue->listings[catalogue->count++];
    *listing = (LevelListing){.source = *source};
    TEXT_SET(listing->title, "%s", source->name);
    Error error;
    listing->broken = !read_listing(listing, game, &error);
    if (listing->broken)
        TEXT_SET(listing->about, "%s", error.text);
}

/* A built-in level's file is NUMBER-NAME.txt; the number only sets the order. */
static void add_built_in_levels(Catalogue *catalogue, const Game *game)
{
    for (const Asset *asset = assets; asset->name; asset++) {
        if (strcmp(asset->folder, game->name) != 0 || strcmp(asset->name, SPRITES_FILE) == 0)
            continue;
        LevelSource source = source_from_path(asset->name + strcspn(asset->name, "-") + 1);
        source.text = asset->text;
        TEXT_SET(source.path.text, "%s", source.name);
        add_listing(catalogue, game, &source);
    }
}

static void add_own_levels(Catalogue *catalogue, const Game *game)
{
    Path path;
    Error error;
    if (!path_in(&path, HOME_DATA, &error, "levels/%s", game->name))
        return;
    Folder folder = folder_list(path.text);
    for (int i = 0; i < folder.count; i++) {
        const char *name = folder.names[i];
        if (!path_in(&path, HOME_DATA, &error, "levels/%s/%s", game->name, name))
            continue;

        /* A copy of a built-in level must not be hidden by it. */
        LevelSource source = source_from_path(path.text);
        if (catalogue_find(catalogue, source.name) >= 0)
            set_name(&source, name, strlen(name));
        if (catalogue_find(catalogue, source.name) >= 0)
            TEXT_APPEND(source.name, ".own");
        add_listing(catalogue, game, &source);
    }
    folder_free(&folder);
}

/* A broken one is shown to its author alone. */
static void add_hall_level(Catalogue *catalogue, const Game *game, const char *hall,
                           const HallLevel *level)
{
    const HallFile *file = &level->file;
    const Phrase name = hall_level_name(level);
    LevelSource source = {.is_in_hall = true, .uid = file->uid};
    set_name(&source, name.text, strlen(name.text));
    TEXT_SET(source.path.text, "%s/%s", hall, file->name);
    add_listing(catalogue, game, &source);
    LevelListing *listing = &catalogue->listings[catalogue->count - 1];
    const LevelListing plain = *listing;
    if (!listing->broken)
        TEXT_SET(listing->about, "By %s. %s", strchr(name.text, '@') + 1, plain.about);
    else if (file->uid != geteuid())
        catalogue->count--;
}

static void add_hall_levels(Catalogue *catalogue, const Game *game)
{
    HallLevels levels = hall_levels_list(game->name);
    for (int i = 0; i < levels.count; i++)
        if (!levels.items[i].obstacle)
            add_hall_level(catalogue, game, levels.hall.text, &levels.items[i]);
    hall_levels_free(&levels);
}

Catalogue catalogue_of_built_in(const Game *game)
{
    Catalogue catalogue = {0};
    add_built_in_levels(&catalogue, game);
    return catalogue;
}

Catalogue catalogue_load(const Game *game)
{
    Catalogue catalogue = catalogue_of_built_in(game);
    add_own_levels(&catalogue, game);
    add_hall_levels(&catalogue, game);
    return catalogue;
}

void catalogue_free(Catalogue *catalogue)
{
    free(catalogue->listings);
    *catalogue = (Catalogue){0};
}

int catalogue_find(const Catalogue *catalogue, const char *name)
{
    for (int i = 0; i < catalogue->count; i++)
        if (strcasecmp(catalogue->listings[i].source.name, name) == 0)
            return i;
    for (int i = 0; i < catalogue->count; i++) {
        const LevelSource *source = &catalogue->listings[i].source;
        if (source->is_in_hall && strcspn(source->name, "@") == strlen(name) &&
            strncasecmp(source->name, name, strlen(name)) == 0)
            return i;
    }
    return -1;
}
