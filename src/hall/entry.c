#include "entry.h"

#include "session/archive.h"
#include "session/games.h"
#include "session/replay.h"
#include "store/hall.h"

#include <stdlib.h>
#include <string.h>

enum { LATER_RULES_LIMIT = 3 };
enum { DAILY_GRACE_SECONDS = 3600 }; /* for a run that is begun before midnight */

const LevelListing *entry_find_level(EntryChecker *checker, const TableKey *key)
{
    if (!checker->catalogues)
        checker->catalogues = allocate(game_count, sizeof(Catalogue));
    for (int i = 0; i < game_count; i++) {
        Catalogue *catalogue = &checker->catalogues[i];
        if (strcmp(game_at(i)->name, key->game) != 0)
            continue;
        if (catalogue->count == 0)
            *catalogue = catalogue_load(game_at(i));
        for (const LevelListing *each = catalogue->listings;
             each < catalogue->listings + catalogue->count; each++)
            if ((each->source.text || each->source.is_in_hall) &&
                each->fingerprint == key->fingerprint && each->kind != LEVEL_TOY &&
                strcmp(each->source.name, table_name(key)) == 0)
                return each;
    }
    return NULL;
}

/* Only a level in the hall has an author in its name. */
bool entry_table_is_current(EntryChecker *checker, const TableKey *key)
{
    if (play_kind_of(key) != PLAY_DAILY)
        return !strchr(key->level, '@') || entry_find_level(checker, key);
    const int age = daily_today() - daily_day_of(table_name(key));
    return age >= 0 && age < DAILY_DAYS_KEPT;
}

bool entry_is_daily_in_time(const TableKey *key, int64_t posted_at)
{
    const int64_t seconds_in = posted_at - (int64_t)daily_day_of(table_name(key)) * SECONDS_PER_DAY;
    return seconds_in >= 0 && seconds_in <= SECONDS_PER_DAY + DAILY_GRACE_SECONDS;
}

static bool plan_daily(EntryChecker *checker, int64_t posted_at, RunPlan *plan)
{
    const TableKey *key = &checker->recording.header.key;
    const int day = daily_day_of(table_name(key));
    if (!entry_is_daily_in_time(key, posted_at))
        return false;
    Run **made = &checker->dailies[day % DAILY_DAYS_KEPT];
    if (!*made || daily_day_of((*made)->plan.source.name) != day) {
        *plan = daily_plan(day);
        run_free(*made);
        *made = run_start(plan, &(Error){0});
    }
    *plan = (*made)->plan;
    return true;
}

/* Only the seed, the difficulty and a journey's word are taken from the entry. */
static Run *start_own_run(EntryChecker *checker, const Game *game, int64_t posted_at)
{
    const RunHeader *header = &checker->recording.header;
    RunPlan plan = {.game = game,
                    .seed = header->seed,
                    .difficulty = header->key.difficulty,
                    .kind = play_kind_of(&header->key),
                    .journey = replay_journey(header)};
    if (plan.kind == PLAY_DAILY) {
        if (!plan_daily(checker, posted_at, &plan))
            return NULL;
    } else if (plan.kind != PLAY_TOUR) {
        const LevelListing *listing = entry_find_level(checker, &header->key);
        if (!listing)
            return NULL;
        plan.source = listing->source;
    }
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
    session_free(checker->session);
    checker->session = NULL;
    recording_free(&checker->recording);
}

/* An entry that cannot be played again is listed only if it is of the tour or of a level that is
 * still built in, and its rules are at most a few versions later than ours. */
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
        name && play_kind_of(key) != PLAY_DAILY && strcmp(name, table_name(key)) == 0;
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
    if (header->key.rules_version != game->rules_version)
        return could_be_of_other_rules(game, &header->key) ? VERDICT_OTHER_RULES : VERDICT_REFUSED;

    if (!entry_table_is_current(checker, &header->key)) {
        const bool is_past = play_kind_of(&header->key) == PLAY_DAILY &&
                             daily_day_of(table_name(&header->key)) <= daily_today();
        return is_past ? VERDICT_REFUSED : VERDICT_POSTPONED; /* a level may come back */
    }
    Run *run = start_own_run(checker, game, posted_at);
    if (!run)
        return VERDICT_REFUSED;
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
    for (int i = 0; i < DAILY_DAYS_KEPT; i++)
        run_free(checker->dailies[i]);
    session_free(checker->session);
    recording_free(&checker->recording);
    *checker = (EntryChecker){0};
}
