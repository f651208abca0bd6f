#include "standings.h"

#include <stdlib.h>
#include <string.h>

typedef struct MedalWon {
    AuthorId author;
    const BoardEntry *entry;
    const TableKey *key;
} MedalWon;

static int compare_ids(AuthorId one, AuthorId other)
{
    return (one > other) - (one < other);
}

static int compare_levels(const MedalWon *one, const MedalWon *other)
{
    const int order = strcmp(one->key->game, other->key->game);
    return order != 0 ? order : strcmp(one->key->level, other->key->level);
}

/* By author and level, with the best medal first. */
static int compare_medals(const void *a, const void *b)
{
    const MedalWon *one = a;
    const MedalWon *other = b;
    int order = compare_ids(one->author, other->author);
    if (order == 0)
        order = compare_levels(one, other);
    return order != 0 ? order
                      : (int)other->entry->check.result.medal - (int)one->entry->check.result.medal;
}

bool standings_count_table(const TableKey *key)
{
    const PlayKind kind = play_kind_of(key);
    return !strchr(key->level, '@') && (kind == PLAY_LEVEL || kind == PLAY_TOUR);
}

static bool is_ahead(const Standing *a, const Standing *b)
{
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
        if (a->medals[medal] != b->medals[medal])
            return a->medals[medal] > b->medals[medal];
    return false;
}

int standings_insert(Standing leaders[STANDING_LIMIT], int count, const Standing *standing)
{
    int place = count;
    for (; place > 0 && is_ahead(standing, &leaders[place - 1]); place--)
        if (place < STANDING_LIMIT)
            leaders[place] = leaders[place - 1];
    if (place < STANDING_LIMIT)
        leaders[place] = *standing;
    return int_min(count + 1, STANDING_LIMIT);
}

/* Every author who has a medal at a difficulty in the range. */
static Ranks count_medals(const Board *board, Difficulty easiest, Difficulty hardest)
{
    MedalWon *won = allocate(board->ranked_count + 1, sizeof *won);
    int won_count = 0;
    for (int i = 0; i < board->ranked_count; i++) {
        const BoardEntry *entry = board->ranking[i];
        const TableKey *key = board_key(board, entry);
        if (entry->has_checked_medal && standings_count_table(key) && key->difficulty >= easiest &&
            key->difficulty <= hardest)
            won[won_count++] = (MedalWon){board_author_id(entry), entry, key};
    }
    qsort(won, (size_t)won_count, sizeof *won, compare_medals);

    Ranks ranks = {0};
    int capacity = 0;
    for (int first = 0, end = 0; first < won_count; first = end) {
        Standing standing = {won[first].author, .name = board_author(won[first].entry)};
        for (; end < won_count && won[end].author == standing.id; end++)
            if (end == first || compare_levels(&won[end - 1], &won[end]) != 0)
                standing.medals[won[end].entry->check.result.medal]++;
        ranks.authors = reserve(ranks.authors, &capacity, ranks.count + 1, sizeof standing);
        ranks.authors[ranks.count++] = standing;
    }
    free(won);
    return ranks;
}

int standings_by_medals(const Board *board, Difficulty difficulty, Standing leaders[STANDING_LIMIT])
{
    Ranks all = count_medals(board, difficulty, difficulty);
    int count = 0;
    for (int i = 0; i < all.count; i++)
        count = standings_insert(leaders, count, &all.authors[i]);
    ranks_free(&all);
    return count;
}

void ranks_update(Ranks *ranks, const Board *board)
{
    ranks_free(ranks);
    *ranks = count_medals(board, DIFFICULTY_NORMAL, DIFFICULTY_HARD);
}

void ranks_free(Ranks *ranks)
{
    free(ranks->authors);
    *ranks = (Ranks){0};
}

static int compare_standings(const void *a, const void *b)
{
    return compare_ids(((const Standing *)a)->id, ((const Standing *)b)->id);
}

Rank ranks_find(const Ranks *ranks, AuthorId author)
{
    static const Rank ladder[] = {{"", SILVER, 0, 1},         {"rookie", ICE, 1, 12},
                                  {"regular", GREEN, 12, 30}, {"skilled", SKY, 30, 60},
                                  {"expert", LILAC, 60, 100}, {"master", ORANGE, 100, 140},
                                  {"legend", PINK, 140, 0}};
    const Standing *found =
        ranks->count == 0 ? NULL
                          : bsearch(&(Standing){.id = author}, ranks->authors, (size_t)ranks->count,
                                    sizeof(Standing), compare_standings);
    int points = 0;
    for (Medal medal = MEDAL_BRONZE; found && medal <= MEDAL_GOLD; medal++)
        points += (int)medal * found->medals[medal];
    int step = LENGTH(ladder) - 1;
    while (ladder[step].points > points)
        step--;
    Rank rank = ladder[step];
    rank.points = points;
    return rank;
}
