#include "headlines.h"

#include "board_ranking.h"
#include "session/games.h"
#include "store/beaten.h"
#include "store/hall_levels.h"
#include "tally.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { NEW_LEVEL_SECONDS = 14 * SECONDS_PER_DAY };

/* Each fact that could be news has a number. Those that hold now are stored as the ones told. */
typedef struct Gathering {
    const Board *board;
    const char *own_name;
    int64_t *told, *holding;
    int told_count, holding_count, holding_capacity;
    bool has_news;
    Headline *headlines;
    int count;
} Gathering;

/* A level's name is its title in lower case, with dashes for spaces. */
Phrase headlines_table_title(const TableKey *key)
{
    const PlayKind kind = play_kind_of(key);
    Phrase title;
    TEXT_SET(title.text, kind == PLAY_DAILY ? "the challenge of %.40s" : "%.40s",
             path_name(key->level));
    if (kind == PLAY_DAILY)
        return title;
    text_clean(title.text);
    for (char *letter = title.text; *letter && *letter != '@'; letter++)
        if (*letter == '-')
            *letter = ' ';
        else if (letter == title.text || letter[-1] == ' ')
            *letter = phrase_capitals(letter).text[0];
    if (kind == PLAY_TIME_TRIAL)
        TEXT_APPEND(title.text, ", time trial");
    else if (kind == PLAY_CONTEST)
        TEXT_APPEND(title.text, ", in a contest");
    else if (key->difficulty != DIFFICULTY_NORMAL)
        TEXT_APPEND(title.text, " on %s", difficulty_names[key->difficulty]);
    return title;
}

static bool was_told(const Gathering *news, int64_t number)
{
    for (int i = 0; i < news->told_count; i++)
        if (news->told[i] == number)
            return true;
    return false;
}

/* Notes that a fact holds, and returns whether it is new to the player. */
static bool note_fact(Gathering *news, const char *name)
{
    Hash hash = {0};
    hash_text(&hash, name);
    const int64_t number = (int64_t)(hash.value >> 1);
    const bool is_new = !was_told(news, number);
    if (is_new && news->count == HEADLINE_LIMIT)
        return false; /* it waits for the next visit */
    news->holding =
        reserve(news->holding, &news->holding_capacity, news->holding_count + 1, sizeof number);
    news->holding[news->holding_count++] = number;
    news->has_news = news->has_news || is_new;
    return is_new;
}

static Headline *add_run(Gathering *news, HeadlineKind kind, const BoardEntry *entry)
{
    Headline *headline = &news->headlines[news->count++];
    *headline =
        (Headline){kind, .key = *board_key(news->board, entry), board_file(news->board, entry)};
    return headline;
}

/* The player held the record if all that is above their entry was posted after it. */
static bool was_record(BoardTable table, int place)
{
    for (int i = 0; i < place; i++)
        if (table.entries[i]->posted_at < table.entries[place]->posted_at)
            return false;
    return true;
}

static void add_loss(Gathering *news, const BoardEntry *own, const BoardEntry *record)
{
    Headline *headline = add_run(news, HEADLINE_LOST_RECORD, record);
    const int gap = own->check.result.time - record->check.result.time;
    TEXT_SET(headline->text, "%s took %s (%s) from you", board_short_author(record),
             headlines_table_title(&headline->key).text, headline->key.game);
    if (gap > 0)
        TEXT_APPEND(headline->text, " by %d.%02d s", gap / 100, gap % 100);
    else if (gap == 0)
        TEXT_APPEND(headline->text, " by %d points",
                    record->check.result.score - own->check.result.score);
}

static bool is_past_daily(const TableKey *key)
{
    return play_kind_of(key) == PLAY_DAILY && daily_day_of(table_name(key)) != daily_today();
}

/* Version 1 of the file knew an entry by its ctime. */
static void add_losses(Gathering *news)
{
    const Board *board = news->board;
    for (int first = 0; first < board->ranked_count; first += board_table_at(board, first).count) {
        const BoardTable table = board_table_at(board, first);
        int place = 1;
        while (place < table.count && !board_is_own(table.entries[place], news->own_name))
            place++;
        if (place == table.count || table.entries[0]->check.verdict != VERDICT_PROVEN ||
            is_past_daily(board_key(board, table.entries[0])))
            continue;
        const BoardEntry *own = table.entries[place];
        if (note_fact(news, own->name) && !was_told(news, own->check.changed_at) &&
            was_record(table, place))
            add_loss(news, own, table.entries[0]);
    }
}

static void add_winner(Gathering *news)
{
    const TableKey key = tally_key_of_day(daily_today() - 1);
    const BoardEntry *best = tally_find_best(news->board, &key);
    if (!best || !note_fact(news, key.level))
        return;
    const Score score = board_score(news->board, best);
    TEXT_SET(add_run(news, HEADLINE_WINNER, best)->text, "%s won yesterday's challenge, with %s",
             board_is_own(best, news->own_name) ? "You" : board_short_author(best),
             score_result(&score).text);
}

static void add_level(Gathering *news, const Game *game, const char *file)
{
    Catalogue catalogue = catalogue_load(game);
    for (const LevelListing *each = catalogue.listings; each < catalogue.listings + catalogue.count;
         each++) {
        if (!each->source.is_in_hall || each->broken ||
            strcmp(path_name(each->source.path.text), file) != 0)
            continue;
        Headline *headline = &news->headlines[news->count++];
        *headline =
            (Headline){HEADLINE_LEVEL, .key = table_key_for(PLAY_LEVEL, game, each->source.name,
                                                            each->fingerprint, DIFFICULTY_NORMAL)};
        TEXT_SET(headline->text, "%s has a new level of %s: %s", strchr(each->source.name, '@') + 1,
                 game->title, each->title);
        break;
    }
    catalogue_free(&catalogue);
}

static void add_levels(Gathering *news, const Game *game)
{
    HallLevels levels = hall_levels_list(game->name);
    for (int i = 0; i < levels.count; i++) {
        const HallFile *file = &levels.items[i].file;
        const bool is_own =
            author_id(file->uid, levels.items[i].guest) == author_id(geteuid(), news->own_name);
        if (!levels.items[i].obstacle && !is_own &&
            file->written_at / NANOSECONDS_PER_SECOND > time(NULL) - NEW_LEVEL_SECONDS &&
            note_fact(news, file->name))
            add_level(news, game, file->name);
    }
    hall_levels_free(&levels);
}

int headlines_add(const Board *board, const char *own_name, Headline headlines[HEADLINE_LIMIT],
                  int count)
{
    Gathering news = {board, own_name, .headlines = headlines, count};
    news.told = beaten_load(&news.told_count);
    add_losses(&news);
    add_winner(&news);
    for (int i = 0; i < game_count; i++)
        add_levels(&news, game_at(i));
    if (news.has_news)
        beaten_save(news.holding, news.holding_count);
    free(news.told);
    free(news.holding);
    return news.count;
}
