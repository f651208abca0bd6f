/* What each medal takes, and what a player is told of the next. */
#include "racer.h"

#include <arcade/names.h>

enum { MANY_WALL_HITS_A_LAP = 1 };

/* In hundredths: at 90% of top speed, and with the mean wait of a car that comes to each gate shut.
 */
static int64_t time_of_way(const Racer *game, LapWay way)
{
    const int64_t units = (int64_t)way.length * game->laps / ROUTE_UNIT;
    return 100 + units * 111 / game->keys[KEY_TOP_SPEED] +
           (int64_t)way.gates * game->laps * (50 + 25 * game->keys[KEY_GATE_EVERY]);
}

static int64_t derive_gold(const Racer *game)
{
    const Track *track = &game->track;
    if (!track->gates)
        return time_of_way(game, (LapWay){.length = track->length});
    const int64_t through = time_of_way(game, track->ways[0]);
    const int64_t round = time_of_way(game, track->ways[1]);
    return through < round ? through : round;
}

/* Unless the level says otherwise, gold is the time of the quicker way. */
int medal_time(const Racer *game, Medal medal)
{
    static const int percents[] = {[MEDAL_GOLD] = 100, [MEDAL_SILVER] = 113, [MEDAL_BRONZE] = 140};
    const int64_t gold = game->keys[KEY_GOLD] > 0 ? game->keys[KEY_GOLD] : derive_gold(game);
    const int64_t time = (gold * percents[medal] / 100 + 9) / 10 * 10; /* up to a whole tenth */
    return time > INT32_MAX ? INT32_MAX : (int)time;
}

/* A race that is lost earns none. */
Medal medal_of(const Racer *game, const Car *car)
{
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE && car->finished_at > 0 && car->place == 1;
         medal--)
        if (hundredths_of(car->finished_at) <= medal_time(game, medal))
            return medal;
    return MEDAL_NONE;
}

static Phrase phrase_seconds(int hundredths)
{
    Phrase phrase;
    TEXT_SET(phrase.text, "%d.%02d s", hundredths / 100, hundredths % 100);
    return phrase;
}

/* The fault that is likely to have cost the most; NULL if there is none to name. */
static const char *find_fault(const Racer *game, const Car *car)
{
    if (car->finished_at == 0 && car->laps_done == 0)
        return "Each arrow points the car that way on the screen. Press the one that the road "
               "goes.";
    if (car->kicks == 0)
        return "Tap the brake as you turn in. A clean bend then kicks you out of it.";
    if (car->wall_hits > MANY_WALL_HITS_A_LAP * game->laps)
        return "Walls cost you speed and kicks: brake and turn a little sooner.";
    return car->nitro >= NITRO_SHOT
               ? "You finished with nitro to spare. Fire it as each straight begins."
               : NULL;
}

static void report_outlook(const Racer *game, Report *report)
{
    const Car *car = &game->cars[0];
    const Medal next = medal_of(game, car) + 1;
    const char *advice = "Leave the brake off on the straights, and take each bend at its inside.";
    if (next > MEDAL_GOLD)
        return;
    if (car->finished_at == 0)
        TEXT_SET(report->outlook, "The course closed before you got round.");
    else if (car->place == 1)
        TEXT_SET(report->outlook, "For %s: %s quicker", medal_names[next],
                 phrase_seconds(hundredths_of(car->finished_at) - medal_time(game, next)).text);
    for (int i = 1; i < game->car_count && car->finished_at > 0; i++)
        if (game->cars[i].place == 1) {
            TEXT_SET(report->outlook, "%s beat you by %s.", driver_of(game, i)->name,
                     phrase_seconds(hundredths_of(car->finished_at) -
                                    hundredths_of(game->cars[i].finished_at))
                         .text);
            advice = driver_of(game, i)->habit;
        }
    TEXT_SET(report->advice, "%s", find_fault(game, car) ? find_fault(game, car) : advice);
}

void medals_report(const Racer *game, Report *report)
{
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++)
        TEXT_SET(report->medals[medal], game->car_count > 1 ? "a win in %s" : "%s",
                 phrase_time(medal_time(game, medal)).text);
    if (game->is_over)
        report_outlook(game, report);
}
