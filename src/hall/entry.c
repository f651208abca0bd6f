#include "entry.h"

#include "session/archive.h"
#include "session/games.h"
#include "session/generate.h"
#include "session/replay.h"
#include "store/hall.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LATER_RULES_LIMIT = 3 };
enum { DAILY_GRACE_SECONDS = 3600 }; /* for a run that is begun before midnight */

Path entry_file_stem(const TableKey *key)
{
    Path stem;
    TEXT_SET(stem.text, "%s.%s.%s.%08" PRIx32 "-%d.", key->game, key->level,
             difficulty_names[key->difficulty], key->fingerprint, key->rules_version);
    for (char *slash; (slash = strchr(stem.text, '/'));)
        *slash = '.';
    return stem;
}

const Contests *entry_contests(EntryChecker *checker)
{
    if (!checker->has_contests)
        checker->contests = contests_load();
    checker->has_contests = true;
    return &checker->contests;
}

/* It is empty for a game that there is not. */
static const Catalogue *find_catalogue(EntryChecker *checker, const char *game)
{
    if (!checker->catalogues)
        checker->catalogues = allocate(game_count + 1, sizeof(Catalogue));
    int index = 0;
    while (index < game_count && strcmp(game_at(index)->name, game) != 0)
        index++;
    if (index < game_count && checker->catalogues[index].count == 0)
        checker->catalogues[index] = catalogue_load(game_at(index));
    return &checker->catalogues[index];
}

const LevelListing *entry_find_level(EntryChecker *checker, const TableKey *key)
{
    const Catalogue *catalogue = find_catalogue(checker, key->game);
    for (int i = 0; i < catalogue->count; i++) {
        const LevelListing *each = &catalogue->listings[i];
        if ((each->source.text || each->source.is_in_hall) &&
            each->fingerprint == key->fingerprint && each->kind != LEVEL_TOY &&
            strcmp(each->source.name, table_name(key)) == 0)
            return each;
    }
    return NULL;
}

/* Of the levels, only one in the hall has an author in its name. */
bool entry_table_is_current(EntryChecker *checker, const TableKey *key)
{
    if (play_kind_of(key) == PLAY_CONTEST)
        return contests_find(entry_contests(checker), key, &(int){0});
    if (play_kind_of(key) != PLAY_DAILY)
        return !strchr(key->level, '@') || entry_find_level(checker, key);
    const int age = daily_today() - daily_day_of(table_name(key));
    return age >= 0 && age < DAILY_DAYS_KEPT;
}

bool entry_is_in_time(EntryChecker *checker, const TableKey *key, int64_t posted_at)
{
    if (play_kind_of(key) == PLAY_CONTEST) {
        const Contest *contest = contests_find(entry_contests(checker), key, &(int){0});
        return contest && contest_is_in_time(contest, posted_at);
    }
    if (play_kind_of(key) != PLAY_DAILY)
        return true;
    const int64_t seconds_in = posted_at - (int64_t)daily_day_of(table_name(key)) * SECONDS_PER_DAY;
    return seconds_in >= 0 && seconds_in <= SECONDS_PER_DAY + DAILY_GRACE_SECONDS;
}

static void make_level_once(EntryChecker *checker, const TableKey *key, RunPlan *plan)
{
    int index = 0;
    while (index < checker->made_count &&
           (strcmp(checker->made[index].key.level, key->level) != 0 ||
            strcmp(checker->made[index].key.game, key->game) != 0))
        index++;
    if (index == checker->made_count) {
        checker->made = reserve(checker->made, &checker->made_capacity, ++checker->made_count,
                                sizeof(MadeLevel));
        checker->made[index] = (MadeLevel){.key = *key};
        generate_or_read(plan->game, &plan->source, &checker->made[index].text, &(Error){0});
    }
    plan->source.text = (const char *)checker->made[index].text.bytes;
}

bool entry_plan(EntryChecker *checker, const TableKey *key, RunPlan *plan)
{
    *plan =
        (RunPlan){game_named(key->game), .difficulty = key->difficulty, .kind = play_kind_of(key)};
    int round = 0;
    const Contest *contest =
        plan->kind == PLAY_CONTEST ? contests_find(entry_contests(checker), key, &round) : NULL;
    const LevelListing *listing = entry_find_level(checker, key);
    if (plan->kind == PLAY_CONTEST)
        return contest &&
               contest_plan(contest, round, find_catalogue(checker, key->game), plan, &(Error){0});
    if (plan->kind == PLAY_DAILY)
        *plan = daily_plan(daily_day_of(table_name(key)));
    else if (listing)
        plan->source = listing->source;
    return listing || plan->kind == PLAY_DAILY || plan->kind == PLAY_TOUR;
}

/* Only the seed, the difficulty and a journey's word are taken from the entry. */
static Run *start_own_run(EntryChecker *checker)
{
    const RunHeader *header = &checker->recording.header;
    RunPlan plan;
    if (!entry_plan(checker, &header->key, &plan))
        return NULL;
    plan.journey = replay_journey(header);
    if (!play_is_fixed(plan.kind))
        plan.seed = header->seed;
    if (plan.source.word.grade > 0)
        make_level_once(checker, &header->key, &plan);
    Run *run = run_start(&plan, &(Error){0});
    if (!run)
        return NULL;
    const TableKey key = run_table_key(run);
    if (table_keys_compare(&key, &header->key) == 0)
        return run;
    run_free(run);
    return NULL;
}

/* The bot plays for an absent player, so a run with such an input is not the author's own. */
static bool has_absent_input(const Recording *recording)
{
    for (const Chunk *chunk = recording->chunks; chunk < recording->chunks + recording->count;
         chunk++)
        for (int i = 0; i < chunk->inputs.left; i++)
            if (chunk->inputs.next[i] & INPUT_BIT_ABSENT)
                return true;
    return false;
}

void entry_check_drop(EntryChecker *checker)
{
    session_free(checker->session);
    checker->session = NULL;
    recording_free(&checker->recording);
}

static void conclude(EntryChecker *checker, Verdict verdict, EntryChecks *checks, EntryCheck *check)
{
    check->verdict = verdict;
    if (verdict == VERDICT_REFUSED)
        check->result = (SeatResult){.time = hundredths_of(checker->ticks_played)};

    /* A fingerprint that cannot be checked is dropped, or a forger could make tables without end.
     */
    if (verdict == VERDICT_OTHER_RULES)
        checker->recording.header.key.fingerprint = 0;
    if (verdict == VERDICT_PROVEN || verdict == VERDICT_OTHER_RULES)
        check->table = entry_checks_add_table(checks, &checker->recording.header.key);
    entry_check_drop(checker);
}

/* An entry that cannot be played again is listed only if it is of the tour, a challenge, a contest
 * or a level that is still built in, and its rules are at most a few versions later than ours. */
static bool could_be_of_other_rules(const Game *game, const TableKey *key)
{
    Catalogue catalogue = catalogue_of_built_in(game);
    const int index = catalogue_find(&catalogue, table_name(key));
    const char *name = NULL;
    if (play_kind_of(key) == PLAY_TOUR)
        name = game->generator && strcmp(table_name(key), JOURNEY_NAME) == 0
                   ? JOURNEY_NAME
                   : tour_rules(game)->name;
    else if (index >= 0)
        name = catalogue.listings[index].source.name;
    const bool is_known =
        play_is_fixed(play_kind_of(key)) || (name && strcmp(name, table_name(key)) == 0);
    catalogue_free(&catalogue);
    return is_known && key->rules_version >= 1 &&
           key->rules_version <= game->rules_version + LATER_RULES_LIMIT;
}

static Verdict judge_before_replay(EntryChecker *checker, int64_t posted_at, EntryCheck *check)
{
    const Recording *recording = &checker->recording;
    const RunHeader *header = &recording->header;
    const Game *game = game_named(header->key.game);
    if (!game || !recording->ended || recording->count == 0 ||
        recording->ticks > ENTRY_TICK_LIMIT || has_absent_input(recording))
        return VERDICT_REFUSED;
    check->result = recording_last_result(recording, 0);
    if (guest_name_is_valid(header->name))
        TEXT_SET(check->guest, "%s", header->name);
    if (!archive_counts(header, check->result) || strcmp(game->name, header->key.game) != 0)
        return VERDICT_REFUSED;
    const TableKey *key = &header->key;
    const PlayKind kind = play_kind_of(key);
    if (kind == PLAY_DAILY && !entry_is_in_time(checker, key, posted_at))
        return VERDICT_REFUSED;
    if (!entry_table_is_current(checker, key) &&
        (play_is_fixed(kind) || key->rules_version == game->rules_version)) {
        const bool is_past = kind == PLAY_DAILY && daily_day_of(table_name(key)) <= daily_today();
        return is_past ? VERDICT_REFUSED : VERDICT_POSTPONED; /* a level may come back */
    }
    if (key->rules_version != game->rules_version)
        return could_be_of_other_rules(game, key) ? VERDICT_OTHER_RULES : VERDICT_REFUSED;

    /* A contest's result must outlast an edit of a level in the hall, as it does a change of rules.
     */
    Run *run = start_own_run(checker);
    if (!run)
        return kind == PLAY_CONTEST && strchr(strrchr(key->level, '/'), '@') ? VERDICT_OTHER_RULES
                                                                             : VERDICT_REFUSED;
    checker->session = allocate(1, sizeof(Session));
    *checker->session = (Session){.run = run, .header.hash_version = header->hash_version};
    return VERDICT_UNKNOWN;
}

void entry_check_begin(EntryChecker *checker, Buffer bytes, int64_t posted_at, EntryChecks *checks,
                       EntryCheck *check)
{
    checker->chunks_played = checker->ticks_played = 0;
    const Verdict verdict = recording_parse(&checker->recording, bytes, &(Error){0})
                                ? judge_before_replay(checker, posted_at, check)
                                : VERDICT_REFUSED;
    if (verdict != VERDICT_UNKNOWN)
        conclude(checker, verdict, checks, check);
}

void entry_check_step(EntryChecker *checker, EntryChecks *checks, EntryCheck *check)
{
    const Recording *recording = &checker->recording;
    const Chunk *chunk = &recording->chunks[checker->chunks_played++];
    checker->ticks_played += chunk->ticks;
    if (!replay_chunk(checker->session, chunk, &(Error){0}))
        conclude(checker, VERDICT_REFUSED, checks, check);
    else if (checker->chunks_played == recording->count)
        conclude(checker, VERDICT_PROVEN, checks, check);
}

void entry_checker_free(EntryChecker *checker)
{
    for (int i = 0; i < game_count && checker->catalogues; i++)
        catalogue_free(&checker->catalogues[i]);
    free(checker->catalogues);
    for (int i = 0; i < checker->made_count; i++)
        buffer_free(&checker->made[i].text);
    free(checker->made);
    contests_free(&checker->contests);
    entry_check_drop(checker);
    *checker = (EntryChecker){0};
}
