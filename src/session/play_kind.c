#include "play_kind.h"

#include <string.h>

static const char *const prefixes[] = {
    [PLAY_LEVEL] = "",       [PLAY_TIME_TRIAL] = "time-trial/", [PLAY_TOUR] = "tour/",
    [PLAY_DAILY] = "daily/", [PLAY_CONTEST] = "contest/",       [PLAY_IN_TOUR] = "in-tour/"};

/* Difficulty changes only the rivals of a race, so a time trial has one table. */
TableKey table_key_for(PlayKind kind, const Game *game, const char *name, uint32_t fingerprint,
                       Difficulty difficulty)
{
    TableKey key = {.fingerprint = fingerprint,
                    .difficulty = kind == PLAY_TIME_TRIAL ? DIFFICULTY_NORMAL : difficulty,
                    .rules_version = game->rules_version};
    TEXT_SET(key.game, "%s", game->name);
    TEXT_SET(key.level, "%s%s", prefixes[kind], name);
    text_clean(key.level); /* cutting to size may have split a character */
    return key;
}

PlayKind play_kind_of(const TableKey *key)
{
    for (PlayKind kind = PLAY_TIME_TRIAL; kind <= PLAY_IN_TOUR; kind++)
        if (strncmp(key->level, prefixes[kind], strlen(prefixes[kind])) == 0)
            return kind;
    return PLAY_LEVEL;
}

const char *table_name(const TableKey *key)
{
    return key->level + strlen(prefixes[play_kind_of(key)]);
}
