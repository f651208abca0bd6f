#include "contest.h"

#include "daily.h"
#include "store/accounts.h"
#include "store/hall_levels.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define FILE_PREFIX CONTEST_WORD "-"

static bool parse_and_free(Contest *contest, Buffer *text, Error *error)
{
    const bool is_read = contest_parse(contest, (char *)text->bytes, (size_t)text->size, error);
    buffer_free(text);
    return is_read;
}

static bool give_name(Contest *contest, const char *file, unsigned uid, Error *error)
{
    const char *name = file + strlen(FILE_PREFIX);
    const int length = (int)strcspn(name, ".");
    TEXT_SET(contest->name, "%.*s@%s/%s", length, name, account_name(uid).text,
             daily_date((int)(contest->start / SECONDS_PER_DAY)).text);
    for (char *space; (space = strchr(contest->name, ' '));)
        *space = '-';
    return length <= CONTEST_NAME_LIMIT ||
           fail(error, "between " FILE_PREFIX " and .txt, its name may have %d characters",
                CONTEST_NAME_LIMIT);
}

bool contest_is_meant(const char *path)
{
    Buffer text = {0};
    bool is_meant = strncasecmp(path_name(path), CONTEST_WORD, strlen(CONTEST_WORD)) == 0;
    if (is_meant || !file_read(path, CONTEST_SIZE_LIMIT, &text, &(Error){0}))
        return is_meant;
    Entry entry;
    LineReader reader = lines_begin((char *)text.bytes, (size_t)text.size);
    for (Line line; !is_meant && lines_next(&reader, &line);)
        is_meant = entry_parse(&line, &entry) &&
                   names_find(NAMES("start", "end", "level"), entry.key) >= 0;
    buffer_free(&text);
    return is_meant;
}

static bool check_round(const Contest *contest, int round, Error *error)
{
    Catalogue catalogue = catalogue_load(contest->rounds[round].game);
    RunPlan plan;
    Run *run =
        contest_plan(contest, round, &catalogue, &plan, error) ? run_start(&plan, error) : NULL;
    const bool starts = run != NULL;
    error->place = contest->rounds[round].place;
    run_free(run);
    catalogue_free(&catalogue);
    return starts;
}

bool contest_check_file(Contest *contest, const char *path, Error *error)
{
    Buffer text = {0};
    bool is_shared = false;
    unsigned uid = 0;
    if (!hall_levels_check(CONTEST_WORD, path, &is_shared, &uid, error) ||
        !file_read(path, CONTEST_SIZE_LIMIT, &text, error))
        return false;
    bool is_good = parse_and_free(contest, &text, error) &&
                   (!is_shared || give_name(contest, path_name(path), uid, error));
    for (int i = 0; is_good && i < contest->round_count; i++)
        is_good = check_round(contest, i, error);
    if (!is_good)
        error_name_file(error, path);
    return is_good;
}

static int64_t next_change(const Contest *contest)
{
    return contest_phase(contest) == CONTEST_TO_COME ? contest->start : contest->end;
}

static int compare_contests(const void *a, const void *b)
{
    const Contest *one = a;
    const Contest *other = b;
    const int order = (int)contest_phase(one) - (int)contest_phase(other);
    const int later = int_sign(next_change(one) - next_change(other));
    if (order != 0 || later == 0)
        return order != 0 ? order : strcmp(one->name, other->name);
    return contest_phase(one) == CONTEST_OVER ? -later : later;
}

Contests contests_load(void)
{
    Contests contests = {0};
    HallLevels files = hall_levels_list(CONTEST_WORD);
    for (int i = 0; i < files.count; i++) {
        const HallFile *file = &files.items[i].file;
        Path path;
        Buffer text = {0};
        Contest contest;
        Error ignored;
        TEXT_SET(path.text, "%s/%s", files.hall.text, file->name);
        if (files.items[i].obstacle || files.items[i].guest[0] ||
            !hall_read(path.text, file->uid, CONTEST_SIZE_LIMIT, &text, &ignored) ||
            !parse_and_free(&contest, &text, &ignored) ||
            !give_name(&contest, file->name, file->uid, &ignored))
            continue;
        contest.changed_at = file->changed_at / NANOSECONDS_PER_SECOND;
        contests.items =
            reserve(contests.items, &contests.capacity, contests.count + 1, sizeof contest);
        contests.items[contests.count++] = contest;
    }
    hall_levels_free(&files);
    if (contests.count > 0)
        qsort(contests.items, (size_t)contests.count, sizeof(Contest), compare_contests);
    return contests;
}

void contests_free(Contests *contests)
{
    free(contests->items);
    *contests = (Contests){0};
}

TableKey contest_round_key(const Contest *contest, int round)
{
    char name[LEVEL_NAME_SIZE];
    TEXT_SET(name, "%s/%s", contest->name, contest->rounds[round].level);
    return table_key_for(PLAY_CONTEST, contest->rounds[round].game, name, 0, contest->difficulty);
}

const Contest *contests_find(const Contests *contests, const TableKey *key, int *round)
{
    const char *name = table_name(key);
    for (int i = 0; i < contests->count && play_kind_of(key) == PLAY_CONTEST; i++) {
        const Contest *contest = &contests->items[i];
        const size_t length = strlen(contest->name);
        if (strncmp(name, contest->name, length) != 0 || name[length] != '/' ||
            key->difficulty != contest->difficulty)
            continue;
        for (*round = 0; *round < contest->round_count; (*round)++)
            if (strcmp(contest->rounds[*round].game->name, key->game) == 0 &&
                strcmp(contest->rounds[*round].level, name + length + 1) == 0)
                return contest;
    }
    return NULL;
}

/* A level in the hall is named with its author, or somebody else's could take its place. */
static bool find_level(const ContestRound *round, const Catalogue *catalogue, LevelSource *source,
                       Error *error)
{
    const int index = catalogue_find(catalogue, round->level);
    const LevelListing *listing = index >= 0 ? &catalogue->listings[index] : NULL;
    if (!listing || !(listing->source.text || listing->source.is_in_hall))
        return fail(error, "%s has no level '%s' that everybody can play; 'arcade list' names them",
                    round->game->name, round->level);
    if (strcasecmp(listing->source.name, round->level) != 0)
        return fail(error, "name the level with its author, as %s", listing->source.name);
    *source = listing->source;
    return listing->kind != LEVEL_TOY || fail(error, "%s is a toy, and has no score", round->level);
}

/* The seed follows from the table's name, so adding a level or moving the end changes no result. */
bool contest_plan(const Contest *contest, int round, const Catalogue *catalogue, RunPlan *plan,
                  Error *error)
{
    const ContestRound *chosen = &contest->rounds[round];
    const TableKey key = contest_round_key(contest, round);
    Hash seed = {0};
    hash_text(&seed, key.level);
    *plan = (RunPlan){chosen->game, .seed = seed.value, contest->difficulty, .kind = PLAY_CONTEST};
    if (chosen->level[0] == LEVEL_WORD_MARK)
        plan->source = source_from_word(level_word_of(chosen->level));
    else if (!find_level(chosen, catalogue, &plan->source, error))
        return false;
    TEXT_SET(plan->source.name, "%s", table_name(&key));
    return true;
}

ContestPhase contest_phase(const Contest *contest)
{
    const time_t now = time(NULL);
    return now < contest->start ? CONTEST_TO_COME
           : now < contest->end ? CONTEST_OPEN
                                : CONTEST_OVER;
}

bool contest_is_in_time(const Contest *contest, int64_t posted_at)
{
    return posted_at >= contest->start && posted_at <= contest->end + CONTEST_GRACE_SECONDS;
}

Phrase contest_describe_time(const Contest *contest)
{
    const ContestPhase phase = contest_phase(contest);
    Phrase words;
    if (phase == CONTEST_OVER)
        TEXT_SET(words.text, "ended on %s",
                 daily_date((int)((contest->end - 1) / SECONDS_PER_DAY)).text);
    else
        TEXT_SET(words.text, "%s in %s", phase == CONTEST_OPEN ? "ends" : "starts",
                 daily_time_until(next_change(contest)).text);
    return words;
}
