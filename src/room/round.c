#include "round.h"

#include <stdlib.h>
#include <string.h>

enum { TABLE_READING_TICKS = SECONDS(8) };

void round_begin(Round *round, Run *run)
{
    round_free(round);
    round->run = run;
}

void round_free(Round *round)
{
    run_free(round->run);
    buffer_free(&round->inputs);
    free(round->hashes);
    *round = (Round){0};
}

/* A plan that comes too late for its tick counts for the next, unless that tick had its input
 * anyway. So a tap is played once, and never lost or doubled. */
void round_take_plan(Round *round, int seat, InputPlan plan)
{
    const Run *run = round->run;
    if (plan.tick < run->ticks &&
        round->inputs.bytes[plan.tick * run_seats(run) + seat] == input_to_byte(plan.now))
        plan.now = plan.then;
    plan.tick = int_min(plan.tick, run->ticks);
    round->plans[seat] = plan;
}

void round_forget_plan(Round *round, int seat)
{
    round->plans[seat] = (InputPlan){.tick = -SILENCE_TICK_LIMIT};
}

/* Where a tour has nothing to choose, a press from any seat moves everybody on. The bot would press
 * at once, so it is kept out until the players have had time to read the table. */
static bool is_table_being_read(const Run *run)
{
    return run->tour && run->tour->phase == TOUR_CHOOSING && !tour_has_offers(run->tour) &&
           run->tour->phase_ticks < TABLE_READING_TICKS;
}

static Input input_to_play(const Round *round, int seat, bool is_attended)
{
    const InputPlan *plan = &round->plans[seat];
    if (is_attended && round->run->ticks - plan->tick < SILENCE_TICK_LIMIT &&
        !turn_clock_has_run_out(&round->clock, seat))
        return plan->now;
    return (Input){.absent = !is_table_being_read(round->run)};
}

/* A seat has nothing to do once its outcome is decided, or while it is another's turn. */
static bool has_part_in_tick(const Run *run, int seat)
{
    if (run->statuses[seat].outcome != OUTCOME_PLAYING || run_is_between_levels(run))
        return false;
    for (int other = 0; other < run_seats(run); other++)
        if (run->statuses[other].turn != 0)
            return run->statuses[seat].turn != 0;
    return true;
}

bool round_was_played_by_bot(const Round *round, int seat)
{
    return 10 * round->ticks_of_bot[seat] > round->ticks_to_play[seat];
}

void round_tick(Round *round, const bool *is_attended)
{
    Run *run = round->run;
    Input inputs[SEAT_LIMIT];
    for (int seat = 0; seat < run_seats(run); seat++) {
        inputs[seat] = input_to_play(round, seat, is_attended[seat]);
        if (has_part_in_tick(run, seat)) {
            round->ticks_to_play[seat]++;
            round->ticks_of_bot[seat] += inputs[seat].absent;
        }
        round->plans[seat].now = round->plans[seat].then;
        buffer_add_byte(&round->inputs, input_to_byte(inputs[seat]));
    }
    run_tick(run, inputs);
    turn_clock_follow(&round->clock, run);
    if (run->ticks % TICKS_PER_SECOND == 0) {
        const int seconds = run->ticks / TICKS_PER_SECOND;
        round->hashes = reserve(round->hashes, &round->hash_capacity, seconds, sizeof(uint64_t));
        round->hashes[seconds - 1] = run_hash(run);
    }
    if (run_is_over(run))
        round->end = END_PLAYED_OUT;
    else if (run->ticks == round_tick_limit(run))
        round->end = END_TIME_UP;
}

TickBatch round_ticks_from(const Round *round, int tick)
{
    const Run *run = round->run;
    const int second = tick / TICKS_PER_SECOND;
    const int end = int_min(run->ticks, SECONDS(second + 1));
    const bool ends_second = end == SECONDS(second + 1);
    TickBatch ticks = {.size = (end - tick) * run_seats(run),
                       .has_hash = ends_second || round->end != END_NOT_YET};
    memcpy(ticks.inputs, round->inputs.bytes + tick * run_seats(run), (size_t)ticks.size);
    if (ticks.has_hash)
        ticks.hash = ends_second ? round->hashes[second] : run_hash(run);
    return ticks;
}

int round_tick_limit(const Run *run)
{
    return room_choice_takes_drop_ins(run) ? DROP_IN_ROUND_TICKS : ROUND_TICK_LIMIT;
}
