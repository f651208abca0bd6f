/* The racer's tour: points for places. */
#include "racer.h"

static bool has_best_lap(const Racer *game, const Car *car)
{
    for (const Car *other = game->cars; other < game->cars + game->car_count; other++)
        if (other->best_lap > 0 && other->best_lap < car->best_lap)
            return false;
    return game->track.is_circuit && car->best_lap > 0;
}

TourTurn championship_carry_over(const void *state, TourTable *table)
{
    static const int points[CAR_LIMIT] = {10, 6, 4, 3, 2, 1};

    const Racer *game = state;
    table->count = int_max(table->count, game->car_count);
    for (int i = 0; i < game->car_count; i++) {
        const Car *car = &game->cars[i];
        const int place = car->place;
        Competitor *competitor = &table->competitors[i];
        if (i >= game->player_count) {
            competitor->identity = (SeatIdentity){.colour = car_colour(game, i), .mark = 'o'};
            TEXT_SET(competitor->identity.name, "%s", driver_of(game, i)->name);
        }
        competitor->carried[CARRIED_BEST_LAP] =
            car->finished_at > 0 && has_best_lap(game, car) ? 1 : 0;
        if (car->finished_at == 0)
            continue;
        competitor->points += points[place - 1] + competitor->carried[CARRIED_BEST_LAP];

        if (place == 1)
            competitor->carried[CARRIED_WINS]++;
    }
    return TOUR_GOES_ON;
}

Phrase championship_describe(const TourTable *table, int competitor)
{
    const int *carried = table->competitors[competitor].carried;
    Phrase phrase;
    TEXT_SET(phrase.text, "%2d win%c", carried[CARRIED_WINS],
             carried[CARRIED_WINS] == 1 ? ' ' : 's');

    if (carried[CARRIED_BEST_LAP])
        TEXT_APPEND(phrase.text, "  best lap +1");
    return phrase;
}
