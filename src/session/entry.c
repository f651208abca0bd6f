#include "entry.h"

#include "archive.h"
#include "games.h"
#include "replay.h"

#include <stdlib.h>
#include <string.h>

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
                strcmp(each->source.name, contest_name(key)) == 0)
                return each;
    }
    return NULL;
}

/* A challenge must have been posted on its own day. */
static bool plan_daily(EntryChecker *checker, const Finding *finding, RunPlan *plan)
{
    const int day = daily_day_of(contest_name(&checker->recording.header.key));
    const int age = daily_today() - day;
    const int64_t seconds_in = finding->changed_at / 1000000000 - (int64_t)day * SECONDS_PER_DAY;
    if (age < 0 || age >= DAILY_DAYS_KEPT || seconds_in < 0 ||
        seconds_in > SECONDS_PER_DAY + DAILY_GRACE_SECONDS)
        return false;
    if (!checker->dailies)
        checker->dailies = allocate(DAILY_DAYS_KEPT, sizeof(Daily));
    Daily *daily = &checker->dailies[day % DAILY_DAYS_KEPT];
    if (daily->day != day)
        *daily = daily_challenge(day);
    *plan = daily->plan;
    return true;
}

/* Only the seed and the difficulty of an ordinary run are taken from the entry. */
static Run *start_own_run(EntryChecker *checker, const Game *game, const Finding *finding)
{
    const RunHeader *header = &checker->recording.header;
    RunPlan plan = {game, .seed = header->seed, header->key.difficulty,
                    .contest = contest_of(&header->key)};
    const LevelListing *listing = entry_find_level(checker, &header->key);
    if (plan.contest == CONTEST_DAILY ? !plan_daily(checker, finding, &plan)
                                      : plan.contest != CONTEST_TOUR && !listing)
        return NULL;
    if (listing && plan.contest != CONTEST_DAILY)
        plan.source = listing->source;
    Run *run = run_start(&plan, &(Error){0});
    if (!run)
        return NULL;
    const TableKey key = run_table_key(run);
    if (table_keys_compare(&key, &header->key) == 0)
        return run;
    run_free(run);
    return NULL;
}

static bool has_stand_in(const Recording *recording)
{
    for (const Chunk *chunk = recording->chunks; chunk < recording->chunks + recording->count;
         chunk++)
        for (int i = 0; i < chunk->inputs.left; i++)
            if (chunk->inputs.next[i] & INPUT_BIT_ABSENT)
                return true;
    return false;
}

static void conclude(EntryChecker *checker, Verdict verdict, Findings *findings, Finding *finding)
{
    finding->verdict = verdict;
    if (verdict != VERDICT_REFUSED)
        finding->table = findings_add_table(findings, &checker->recording.header.key);
    session_free(checker->session);
    checker->session = NULL;
    recording_free(&checker->recording);
}

static Verdict judge_at_sight(EntryChecker *checker, Finding *finding)
{
    const Recording *recording = &checker->recording;
    const RunHeader *header = &recording->header;
    const Game *game = game_named(header->key.game);
    if (!game || !recording->ended || recording->count == 0 ||
        recording->ticks > ENTRY_TICK_LIMIT || has_stand_in(recording))
        return VERDICT_REFUSED;
    finding->result = chunk_result(&recording->chunks[recording->count - 1], 0);
    if (guest_name_is_valid(header->name))
        TEXT_SET(finding->guest, "%s", header->name);
    if (!archive_counts(header, finding->result) || strcmp(game->name, header->key.game) != 0)
        return VERDICT_REFUSED;
    if (header->key.rules_version != game->rules_version)
        return VERDICT_OTHER_RULES;
    Run *run = start_own_run(checker, game, finding);
    if (!run)
        return VERDICT_REFUSED;
    checker->session = allocate(1, sizeof(Session));
    *checker->session = (Session){run, .header.hash_version = header->hash_version};
    checker->chunks_played = 0;
    return VERDICT_UNKNOWN;
}

void entry_check_begin(EntryChecker *checker, Buffer bytes, Findings *findings, Finding *finding)
{
    const Verdict verdict = recording_parse(&checker->recording, bytes, &(Error){0})
                                ? judge_at_sight(checker, finding)
                                : VERDICT_REFUSED;
    if (verdict != VERDICT_UNKNOWN)
        conclude(checker, verdict, findings, finding);
}

void entry_check_step(EntryChecker *checker, Findings *findings, Finding *finding)
{
    const Recording *recording = &checker->recording;
    if (!replay_chunk(checker->session, &recording->chunks[checker->chunks_played++], &(Error){0}))
        conclude(checker, VERDICT_REFUSED, findings, finding);
    else if (checker->chunks_played == recording->count)
        conclude(checker, VERDICT_PROVEN, findings, finding);
}

void entry_checker_free(EntryChecker *checker)
{
    for (int i = 0; i < game_count && checker->catalogues; i++)
        catalogue_free(&checker->catalogues[i]);
    free(checker->catalogues);
    free(checker->dailies);
    session_free(checker->session);
    recording_free(&checker->recording);
    *checker = (EntryChecker){0};
}
