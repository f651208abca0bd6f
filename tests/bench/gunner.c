/* A person who taps the cannon of Invaders from side to side, and times it between the bombs. */
#include "person.h"

#include <math.h>
#include <stdlib.h>

#define TAP_GAP 0.25
#define MARGIN 2.0 /* in cells */

#define BOMB_ROWS_PER_SECOND 15.0

enum { BOMB_RED = 0xff0000, CANNON_TOP = 20, GROUND = 22, TAPS_PLANNED = 3, PLANS = 27 };

typedef struct Bombs {
    Point at[3 * SIGHTING_LIMIT];
    int count;
} Bombs;

static Bombs find_bombs(const Person *person)
{
    static const char *const glyphs[] = {"!", "V", "v", "W", "w"};
    Bombs bombs = {0};
    for (int i = 0; i < LENGTH(glyphs) && bombs.count <= 2 * SIGHTING_LIMIT; i++)
        bombs.count += person_find(person, glyphs[i], BOMB_RED, bombs.at + bombs.count);
    return bombs;
}

/* The columns that a tap has gone so long after it. */
static int columns_after(double seconds)
{
    return (seconds >= 0) + (seconds >= 0.1) + (seconds >= 0.22) + (seconds >= 0.36);
}

/* Where the cannon will be, from where it will rest after the taps that are decided. */
static int column_at(const Person *person, int rest, double time)
{
    for (const KeyPress *tap = person->presses; tap < person->presses + PRESSES_REMEMBERED; tap++)
        rest -= tap->way.x * (4 - columns_after(time - tap->at));
    return rest;
}

/* The sooner and the nearer a plan comes to a bomb, the more it costs. */
static double cost_of_plan(const Person *person, const Bombs *bombs, int rest, const int *taps)
{
    const double now = person_now(person);
    double cost = 0;
    for (int step = 6; step < 40; step++) {
        const double ahead = step / 30.0;
        int column = column_at(person, rest, now + ahead);
        for (int i = 0; i < TAPS_PLANNED; i++)
            column += taps[i] * columns_after(ahead - REACTION_SECONDS - i * TAP_GAP);
        for (const Point *bomb = bombs->at; bomb < bombs->at + bombs->count; bomb++) {
            const double row = bomb->y + 0.5 + BOMB_ROWS_PER_SECOND * ahead;
            const double rows_clear = fmax(0, fmax(CANNON_TOP - row, row - GROUND));
            const double clear = fmax(rows_clear, abs(bomb->x - column) - 2);
            cost += pow(fmax(0, MARGIN - clear), 2) * 20 / ahead;
        }
    }
    return cost;
}

static int choose_tap(const Person *person, int rest, int goal)
{
    const Bombs bombs = find_bombs(person);
    double least = INFINITY;
    int best = 0;
    for (int plan = 0; plan < PLANS; plan++) {
        const int taps[TAPS_PLANNED] = {plan % 3 - 1, plan / 3 % 3 - 1, plan / 9 - 1};
        const double cost = cost_of_plan(person, &bombs, rest, taps) +
                            2 * abs(goal - rest - 4 * taps[0]) + 5 * abs(taps[0]) +
                            abs(goal - rest - 4 * (taps[0] + taps[1] + taps[2]));
        if (cost < least && abs(rest + 4 * taps[0] - 40) < 35) {
            least = cost;
            best = taps[0];
        }
    }
    return best;
}

/* It counts its taps, and looks where the cannon is only after a rest at each side. */
void dodge_bombs(Person *person, double seconds)
{
    int rest = 40;
    int goal = 60;
    for (; person_now(person) < seconds; person_wait(person)) {
        Point cannons[SIGHTING_LIMIT];
        const double idle = person_now(person) - person->presses[0].at;
        if (person_try_again(person) || person_find(person, "[===]", ANY_COLOUR, cannons) == 0)
            continue;
        if (idle > 0.8 || abs(cannons[0].x + 2 - rest) > 12) {
            rest = cannons[0].x + 2;
            goal = abs(goal - rest) <= 4 ? 80 - goal : goal;
        }
        const int tap = idle + REACTION_SECONDS >= TAP_GAP ? choose_tap(person, rest, goal) : 0;
        /* A tap the other way takes the place of the last column of the one before. */
        if (tap != 0 && tap == -person->presses[0].way.x &&
            columns_after(idle + REACTION_SECONDS) < 4)
            rest += tap;
        if (tap != 0)
            person_plan(person, person_now(person) + REACTION_SECONDS, tap < 0 ? "a" : "d",
                        (Point){tap, 0});
        rest += 4 * tap;
    }
}
