#include "level_record.h"

#include "session/games.h"

static LevelRecord record_under_any_rules(const Scores *scores, TableKey key)
{
    const ScoreTable today = scores_table(scores, &key);
    LevelRecord record = {today.won, today.medal,
                          today.count > 0 ? score_result(today.top) : (Phrase){""}};
    for (TableKey page = key; scores_find_earlier(scores, &key, &page);) {
        const ScoreTable earlier = scores_table(scores, &page);
        record.is_won = record.is_won || earlier.won;
        record.medal = (Medal)int_max((int)record.medal, (int)earlier.medal);
        if (!record.best.text[0] && earlier.count > 0)
            TEXT_SET(record.best.text, "(%s)", score_result(earlier.top).text);
    }
    return record;
}

LevelRecord level_record(const Scores *scores, TableKey key)
{
    LevelRecord record = record_under_any_rules(scores, key);
    const Game *game = game_named(key.game);
    if (!game || play_kind_of(&key) != PLAY_LEVEL)
        return record;
    const LevelRecord in_tour = record_under_any_rules(
        scores, table_key_for(PLAY_IN_TOUR, game, key.level, key.fingerprint, key.difficulty));
    record.is_won = record.is_won || in_tour.is_won;
    record.medal = (Medal)int_max((int)record.medal, (int)in_tour.medal);
    return record;
}

GameRecord level_record_of_game(const Scores *scores, const Game *game, const Catalogue *catalogue,
                                PlayKind kind, Difficulty difficulty, const char *last_played)
{
    GameRecord all = {.next = -1, .last = -1};
    int first_without_gold = -1;
    const int start = int_max(0, catalogue_find(catalogue, last_played));
    for (int step = 0; step < catalogue->count; step++) {
        const int i = (start + step) % catalogue->count;
        const LevelListing *listing = &catalogue->listings[i];
        if (listing->kind != LEVEL_GOAL || !listing->source.text)
            continue;
        const LevelRecord record =
            level_record(scores, table_key_for(kind, game, listing->source.name,
                                               listing->fingerprint, difficulty));
        all.levels++;
        all.last = int_max(all.last, i);
        all.won += record.is_won;
        all.medals[record.medal]++;
        if (record.medal != MEDAL_GOLD && first_without_gold < 0)
            first_without_gold = i;
        if (!record.is_won && all.next < 0)
            all.next = i;
    }
    if (all.next < 0)
        all.next = first_without_gold;
    return all;
}
