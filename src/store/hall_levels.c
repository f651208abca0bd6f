#include "hall_levels.h"

#include <arcade/geometry.h>
#include <arcade/text.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NAME_LENGTH_LIMIT = 40 };

static int compare_by_owner(const void *a, const void *b)
{
    const HallFile *one = &((const HallLevel *)a)->file;
    const HallFile *other = &((const HallLevel *)b)->file;
    return one->uid != other->uid ? int_sign((int64_t)one->uid - other->uid)
                                  : strcmp(one->name, other->name);
}

/* `name` is what follows the game's name and the dash. */
static const char *find_obstacle(const HallFile *file, const char *name)
{
    const size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_ ");
    if (length == 0 || length > NAME_LENGTH_LIMIT || strcasecmp(name + length, ".txt") != 0)
        return "after the first dash, its name must be up to 40 letters, digits, dashes and "
               "underscores, and then .txt";
    return file->is_public ? NULL : "others cannot read it; give it mode 644";
}

static void apply_limits(HallLevels *levels)
{
    int listed = 0;
    for (int first = 0, end = 0; first < levels->count; first = end) {
        while (end < levels->count && levels->items[end].file.uid == levels->items[first].file.uid)
            end++;
        for (HallLevel *level = levels->items + first; level < levels->items + end; level++)
            if (end - first > HALL_LEVELS_PER_USER)
                level->obstacle = "its owner has more than 20 such files there";
            else if (!level->obstacle && ++listed > HALL_LEVEL_LIMIT)
                level->obstacle = "there are 200 such files there already";
    }
}

HallLevels hall_levels_list(const char *game)
{
    HallLevels levels = {0};
    Phrase prefix;
    HallFile file;
    if (!hall_find(&levels.hall, &(Error){0}) || !levels.hall.text[0])
        return (HallLevels){0};
    TEXT_SET(prefix.text, "%s-", game);
    for (HallScan scan = hall_scan_begin(levels.hall.text, prefix.text, false); scan.directory;)
        if (hall_scan_next(&scan, &file)) {
            file.name = duplicate(file.name, strlen(file.name));
            levels.items =
                reserve(levels.items, &levels.capacity, levels.count + 1, sizeof(HallLevel));
            levels.items[levels.count++] =
                (HallLevel){file, find_obstacle(&file, file.name + strlen(prefix.text))};
        }
    if (levels.count > 0)
        qsort(levels.items, (size_t)levels.count, sizeof(HallLevel), compare_by_owner);
    apply_limits(&levels);
    return levels;
}

void hall_levels_free(HallLevels *levels)
{
    for (int i = 0; i < levels->count; i++)
        free(levels->items[i].file.name);
    free(levels->items);
}

static bool lies_in(const char *folder, const char *path)
{
    Path above;
    Path resolved;
    TEXT_SET(above.text, "%.*s.", (int)(path_name(path) - path), path);
    return file_exists(path) && realpath(above.text, resolved.text) &&
           strcmp(resolved.text, folder) == 0;
}

bool hall_levels_check(const char *game, const char *path, bool *is_shared, unsigned *uid,
                       Error *error)
{
    HallLevels levels = hall_levels_list(game);
    const char *name = path_name(path);
    const char *obstacle = "it must be a plain file, and not a link";
    *is_shared = lies_in(levels.hall.text, path) && strncasecmp(name, game, strlen(game)) == 0;
    if (strncmp(name, game, strlen(game)) != 0 || name[strlen(game)] != '-')
        obstacle =
            "its name must begin with the game's or with 'contest', in lower case, and a dash";
    for (int i = 0; i < levels.count; i++)
        if (strcmp(levels.items[i].file.name, name) == 0) {
            obstacle = levels.items[i].obstacle;
            *uid = levels.items[i].file.uid;
        }
    hall_levels_free(&levels);
    return !*is_shared || !obstacle ||
           fail(error, "%s: not shared from the hall: %s", path, obstacle);
}
