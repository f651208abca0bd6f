/* The racer's tour: points for places, and prize money to spend on the car. */
#include "racer.h"

enum { UPGRADE_LIMIT = 4, FIRST_PRICE = 200, PRICE_STEP = 100 };

static int price_of(const int *carried, int upgrade)
{
    return FIRST_PRICE + PRICE_STEP * carried[upgrade];
}

void championship_buy(TourTable *table, int seat, int index)
{
    int *carried = table->competitors[seat].carried;
    carried[CARRIED_MONEY] -= price_of(carried, index);
    carried[index]++;
}

/* A rival spends on speed alone. */
static void spend_for_rival(TourTable *table, int rival)
{
    const int *carried = table->competitors[rival].carried;
    if (carried[UPGRADE_SPEED] < UPGRADE_LIMIT &&
        price_of(carried, UPGRADE_SPEED) <= carried[CARRIED_MONEY])
        championship_buy(table, rival, UPGRADE_SPEED);
}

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
    static const int prizes[CAR_LIMIT] = {300, 250, 200, 150, 100, 100};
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
        competitor->carried[CARRIED_MONEY] += prizes[place - 1];
        if (place == 1)
            competitor->carried[CARRIED_WINS]++;
        if (i >= game->player_count)
            spend_for_rival(table, i);
    }
    return TOUR_GOES_ON;
}

Phrase championship_describe(const TourTable *table, int competitor)
{
    const int *carried = table->competitors[competitor].carried;
    Phrase phrase;
    TEXT_SET(phrase.text, "%2d win%c", carried[CARRIED_WINS],
             carried[CARRIED_WINS] == 1 ? ' ' : 's');
    if (competitor < table->seat_count && table->levels_done < table->level_count)
        TEXT_APPEND(phrase.text, "  $%d to spend", carried[CARRIED_MONEY]);
    if (carried[CARRIED_BEST_LAP])
        TEXT_APPEND(phrase.text, "  best lap +1");
    return phrase;
}

Offer championship_offer(const TourTable *table, int seat, int index)
{
    static const struct {
        const char *name, *effect;
    } upgrades[UPGRADE_COUNT] = {
        [UPGRADE_SPEED] = {"speed", "3% more top speed"},
        [UPGRADE_GRIP] = {"grip", "tighter turns at speed, and less sliding"},
        [UPGRADE_NITRO] = {"nitro", "longer bursts, and more at the start"},
    };
    const int *carried = table->competitors[seat].carried;
    const bool is_full = carried[index] == UPGRADE_LIMIT;
    Offer offer = {.is_open = !is_full && price_of(carried, index) <= carried[CARRIED_MONEY]};
    TEXT_SET(offer.name, "%-5s %s", upgrades[index].name,
             phrase_gauge(carried[index], UPGRADE_LIMIT, UPGRADE_LIMIT).text);
    TEXT_APPEND(offer.name, is_full ? " full" : " $%d", price_of(carried, index));
    TEXT_SET(offer.effect, "%s", upgrades[index].effect);
    return offer;
}
