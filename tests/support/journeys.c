#include "journeys.h"

#include "session/games.h"
#include "words.h"

int journey_game_count(void)
{
    int count = 0;
    for (int i = 0; i < game_count; i++)
        count += game_at(i)->generator != NULL;
    return count;
}

const Game *journey_game_at(int index)
{
    for (int i = 0; i < game_count; i++)
        if (game_at(i)->generator && index-- == 0)
            return game_at(i);
    return NULL;
}

JourneyWord journey_word_at(int index)
{
    return journey_word_of(word_at(index));
}

static void go_on_with(Run *run, TourTurn turn, PickSet picks)
{
    Tour *tour = run->tour;
    tour->turn = turn;
    for (int seat = 0; seat < run_seats(run); seat++) {
        tour->table.competitors[seat].picks = picks;
        tour->table.competitors[seat].lives = JOURNEY_LIVES;
    }
    do {
        tour->phase = TOUR_CHOOSING;
        for (int seat = 0; seat < run_seats(run); seat++)
            tour->choosers[seat] = (Chooser){0};
        run_tick(run, (const Input[SEAT_LIMIT]){{.act = true}});
    } while (tour->phase != TOUR_PLAYING);
}

Run *journey_start_at(RunPlan plan, int stage, PickSet picks)
{
    plan.kind = PLAY_TOUR;
    Run *run = run_start(&plan, &(Error){0});
    run->tour->table.levels_done = stage - 1;
    go_on_with(run, stage > 1 ? TOUR_GOES_ON : TOUR_REPEATS_LEVEL, picks);
    return run;
}

void journey_replay_stage(Run *run, PickSet picks, uint64_t seed)
{
    run->plan.seed = seed;
    run->tour->levels_played = 0;
    run->tour->table.levels_done = tour_level(run->tour)->source.word.stage.number - 1;
    go_on_with(run, TOUR_REPEATS_LEVEL, picks);
}

void journey_play_out(Run *run, CurvePlayer player, Random *chance, int most_stages)
{
    Tour *tour = run->tour;
    while (!run_is_over(run) && tour->table.levels_done < most_stages) {
        Input input = run_bot(run, &(Seat){0});
        if (tour->phase == TOUR_PLAYING) {
            curve_play_out(run, player);
            continue;
        }
        if (chance && tour->phase == TOUR_CHOOSING && tour_has_offers(tour) && !tour->is_at_fork) {
            tour->choosers[0].cursor = random_below(chance, OFFER_LIMIT);
            input = (Input){.act = true};
        }
        run_tick(run, &input);
    }
}
