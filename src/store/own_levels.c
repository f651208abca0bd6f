#include "own_levels.h"

#include <ctype.h>
#include <string.h>

enum { NAME_LENGTH_LIMIT = 36 };

Phrase level_name_from_title(const char *title)
{
    Phrase name = {""};
    for (bool has_gap = false; *title && strlen(name.text) < NAME_LENGTH_LIMIT; title++) {
        const bool is_letter = (unsigned char)*title <= '~' && isalnum((unsigned char)*title);
        if (is_letter)
            TEXT_APPEND(name.text, "%s%c", has_gap && name.text[0] ? "-" : "",
                        tolower((unsigned char)*title));
        has_gap = !is_letter && (*title != '\'' || has_gap);
    }
    return name.text[0] ? name : (Phrase){"level"};
}

static bool find_place(const Game *game, const Catalogue *catalogue, const char *name, Path *path,
                       Error *error)
{
    for (int number = 1;; number++) {
        Phrase numbered;
        TEXT_SET(numbered.text, number == 1 ? "%s" : "%s-%d", name, number);
        if (!path_in(path, HOME_DATA, error, "levels/%s/%s.txt", game->name, numbered.text))
            return false;
        if (catalogue_find(catalogue, numbered.text) < 0 && !file_exists(path->text))
            return true;
    }
}

bool own_levels_find_place(const Game *game, const char *name, Path *path, Error *error)
{
    Catalogue catalogue = catalogue_load(game);
    const bool is_found = find_place(game, &catalogue, name, path, error);
    catalogue_free(&catalogue);
    return is_found;
}

/* One in the hall does not count, as its author may take it away. */
static bool has_text(const LevelSource *source, const Buffer *text)
{
    Buffer held = {0};
    const bool is_same = !source->is_in_hall && source_read(source, &held, &(Error){0}) &&
                         buffers_are_equal(&held, text);
    buffer_free(&held);
    return is_same;
}

bool own_levels_keep(const Game *game, const char *wanted, const Buffer *text, Phrase *name,
                     Error *error)
{
    Catalogue catalogue = catalogue_load(game);
    Path path;
    int index = 0;
    while (index < catalogue.count && !has_text(&catalogue.listings[index].source, text))
        index++;
    const bool is_listed = index < catalogue.count;
    const bool is_kept =
        is_listed ||
        (find_place(game, &catalogue, level_name_from_title(wanted).text, &path, error) &&
         file_replace(path.text, text, FLUSH_NOW, error));
    if (is_kept)
        TEXT_SET(name->text, "%s",
                 is_listed ? catalogue.listings[index].source.name
                           : source_from_path(path.text).name);
    catalogue_free(&catalogue);
    return is_kept;
}
