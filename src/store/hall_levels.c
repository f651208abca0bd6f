#include "hall_levels.h"

#include <arcade/geometry.h>
#include <arcade/text.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { NAME_LENGTH_LIMIT = 40 };

static int compare_by_owner(const void *a, const void *b)
{
    const HallFile *one = &((const HallLevel *)a)->file;
    const HallFile *other = &((const HallLevel *)b)->file;
    int order = int_sign((int64_t)one->uid - other->uid);
    if (order == 0)
        order = strcmp(((const HallLevel *)a)->guest, ((const HallLevel *)b)->guest);
    return order != 0 ? order : strcmp(one->name, other->name);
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

static bool have_same_author(const HallLevel *one, const HallLevel *other)
{
    return one->file.uid == other->file.uid && strcmp(one->guest, other->guest) == 0;
}

static void apply_limits(HallLevels *levels)
{
    int listed = 0;
    int of_guests = 0;
    for (int first = 0, end = 0; first < levels->count; first = end) {
        const bool is_guest = levels->items[first].guest[0];
        while (end < levels->count && have_same_author(&levels->items[end], &levels->items[first]))
            end++;
        for (HallLevel *level = levels->items + first; level < levels->items + end; level++)
            if (end - first > (is_guest ? HALL_LEVELS_PER_GUEST : HALL_LEVELS_PER_USER))
                level->obstacle = is_guest ? "a guest may have 5 levels of a game there"
                                           : "its owner has more than 20 such files there";
            else if (!level->obstacle && is_guest && ++of_guests > HALL_LEVELS_OF_GUESTS)
                level->obstacle = "the guests have 100 levels of this game there already";
            else if (!level->obstacle && ++listed > HALL_LEVEL_LIMIT)
                level->obstacle = "there are 200 such files there already";
    }
}

/* Only a kiosk's account can speak for a guest. */
static HallLevel describe(const char *hall, HallFile file, size_t prefix_length)
{
    HallLevel level = {file, .name = file.name + prefix_length};
    Phrase guest;
    const size_t length = strcspn(level.name, ".");
    TEXT_SET(guest.text, "%.*s", (int)length, level.name);
    if (level.name[length] && guest_name_is_valid(guest.text) &&
        hall_is_kiosk(hall, file.uid, account_name(file.uid).text)) {
        TEXT_SET(level.guest, "%s", guest.text);
        level.name += length + 1;
    }
    level.obstacle = find_obstacle(&file, level.name);
    return level;
}

Phrase hall_level_name(const HallLevel *level)
{
    Phrase name;
    TEXT_SET(name.text, "%.*s@%s%s%s", (int)strcspn(level->name, "."), level->name, level->guest,
             level->guest[0] ? "@" : "", account_name(level->file.uid).text);
    return name;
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
            levels.items[levels.count++] = describe(levels.hall.text, file, strlen(prefix.text));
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
    return file_exists(path) &&
           strcmp(path_in_full(path).text, path_within(folder, path_name(path)).text) == 0;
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

static const HallLevel *find_file(const HallLevels *levels, const char *file)
{
    for (int i = 0; i < levels->count; i++)
        if (strcmp(levels->items[i].file.name, file) == 0)
            return &levels->items[i];
    return NULL;
}

/* The name gets a number if another user's file has it. */
static bool find_place(const HallLevels *levels, Publication *level, Path *path, Error *error)
{

    int count = 0;
    for (int i = 0; i < levels->count; i++)
        count += levels->items[i].file.uid == geteuid() &&
                         strcmp(levels->items[i].guest, level->guest) == 0
                     ? 1
                     : 0;
    for (int number = 1; number <= HALL_LEVEL_LIMIT; number++) {
        *path = path_within(levels->hall.text, level->game);
        TEXT_APPEND(path->text, "-%s%s%s", level->guest, level->guest[0] ? "." : "", level->name);
        TEXT_APPEND(path->text, number == 1 ? ".txt" : "-%d.txt", number);
        const HallLevel *earlier = find_file(levels, path_name(path->text));
        level->is_there = earlier && earlier->file.uid == geteuid();
        if (level->is_there)
            return level->replaces || fail(error, "you have a level of that name there");
        if (!file_exists(path->text))
            return count < (level->guest[0] ? HALL_LEVELS_PER_GUEST : HALL_LEVELS_PER_USER) ||
                   fail(error, "you have as many levels of this game there as one may, which is %d",
                        count);
    }
    return fail(error, "that name is taken there; give the level another title");
}

/* Whether it would be listed shows only once it is there, so one that is not is taken out again. */
bool hall_levels_publish(Publication *level, Error *error)
{
    HallLevels levels = hall_levels_list(level->game);
    Path path;
    const bool is_written = (levels.hall.text[0] || fail(error, "this host has no hall")) &&
                            find_place(&levels, level, &path, error) &&
                            hall_write(path.text, level->text, error);
    hall_levels_free(&levels);
    if (!is_written)
        return false;
    levels = hall_levels_list(level->game);
    const HallLevel *written = find_file(&levels, path_name(path.text));
    const bool is_listed = (written && !written->obstacle) ||
                           fail(error, "%s", written ? written->obstacle : "it is gone again");
    if (is_listed)
        level->listed_as = hall_level_name(written);
    else if (!level->is_there)
        file_remove(path.text);
    hall_levels_free(&levels);
    return is_listed;
}
