#include "contest.h"

#include <string.h>

static const char *const prefixes[] = {[CONTEST_LEVEL] = "",
                                       [CONTEST_TIME_TRIAL] = "time-trial/",
                                       [CONTEST_TOUR] = "tour/",
                                       [CONTEST_DAILY] = "daily/",
                                       [CONTEST_IN_TOUR] = "in-tour/"};

/* Difficulty changes only the rivals of a race, so a time trial has one table. */
TableKey contest_table_key(Contest contest, const Game *game, const char *name,
                           uint32_t fingerprint, Difficulty difficulty)
{
    TableKey key = {.fingerprint = fingerprint,
                    .difficulty = contest == CONTEST_TIME_TRIAL ? DIFFICULTY_NORMAL : difficulty,
                    .rules_version = game->rules_version};
    TEXT_SET(key.game, "%s", game->name);
    TEXT_SET(key.level, "%s%s", prefixes[contest], name);
    text_clean(key.level); /* cutting to size may have split a character */
    return key;
}

Contest contest_of(const TableKey *key)
{
    for (Contest contest = CONTEST_TIME_TRIAL; contest <= CONTEST_IN_TOUR; contest++)
        if (strncmp(key->level, prefixes[contest], strlen(prefixes[contest])) == 0)
            return contest;
    return CONTEST_LEVEL;
}

const char *contest_name(const TableKey *key)
{
    return key->level + strlen(prefixes[contest_of(key)]);
}
