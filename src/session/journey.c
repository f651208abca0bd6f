#include "journey.h"

enum { HARD_ROAD_STEPS = 3, HARD_ROAD_PAY = 2, STEPS_PER_GRADE = 3 };

LevelWord journey_stage(const Journey *journey, int stage)
{
    const int step = stage + (journey->is_on_hard_road ? HARD_ROAD_STEPS : 0);
    Hash hash = {0};
    hash_text(&hash, journey->word.text);
    const int turn = stage + random_below(&(Random){hash.value}, STAGE_LIMIT);
    LevelWord word = {.grade = int_min(GRADE_LIMIT, 1 + step / STEPS_PER_GRADE),
                      .stage = {stage, step, journey_is_event(stage), turn}};
    TEXT_SET(word.text, "%s", journey->word.text);
    return word;
}

/* Once between each two events, before the second or the third stage. */
bool journey_forks_before(const Journey *journey, int stage)
{
    Hash hash = {0};
    hash_text(&hash, journey->word.text);
    hash_int(&hash, stage / EVENT_EVERY);
    return stage % EVENT_EVERY == random_between(&(Random){hash.value}, 2, 3);
}

/* A stage that is to be played again scores nothing, or losing would pay. */
TourTurn journey_score_stage(const Journey *journey, const TourRules *rules, const void *state,
                             const Status *statuses, TourTable *table)
{
    bool is_won = false;
    for (int seat = 0; seat < table->seat_count; seat++)
        is_won = is_won || statuses[seat].outcome == OUTCOME_WON;
    const bool pays_more = is_won && journey->is_on_hard_road;
    int lives[SEAT_LIMIT];
    bool has_lives = false;
    for (int seat = 0; seat < table->seat_count; seat++) {
        const int lost = rules->lives_lost ? rules->lives_lost(state, seat) : 0;
        lives[seat] = table->competitors[seat].lives - int_max(lost, is_won ? 0 : 1);
        has_lives = has_lives || lives[seat] > 0;
    }
    const bool goes_on = is_won || has_lives;
    for (int seat = 0; seat < table->seat_count; seat++) {
        Competitor *competitor = &table->competitors[seat];
        competitor->lives = int_min(JOURNEY_LIFE_LIMIT,
                                    int_max(lives[seat], goes_on ? 1 : 0) + (pays_more ? 1 : 0));
        if (is_won || !goes_on)
            competitor->points += statuses[seat].score * (pays_more ? HARD_ROAD_PAY : 1);
    }
    if (is_won)
        return TOUR_GOES_ON;
    return goes_on ? TOUR_REPEATS_LEVEL : TOUR_IS_LOST;
}

int journey_stages_for(Medal medal)
{
    return STAGES_TO_WIN + EVENT_EVERY * ((int)medal - MEDAL_BRONZE);
}

Medal journey_medal(int stages_won)
{
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && stages_won < journey_stages_for(medal))
        medal--;
    return medal;
}
