/* A formation is bought squad by squad from its middle outward, and mirrored. A squad is four of
 * one colour, so each can be shot as a set. Two shapes of squad take turns along a line that is
 * level, a vee, an arch or a zigzag, which is what makes the whole look drawn. */
#include "formation.h"

#include <stdlib.h>
#include <string.h>

enum {
    HALF_COLUMNS = 5,
    SQUAD_ROWS = 4,
    SQUAD_SIZE = 4,
    LEAST_COLUMNS = 9,
    MAIN_KIND_PERCENT = 20,
    FORMATION_TRIES = 30
};

/* As on the left of the middle. Each letter is a squad. */
typedef struct Flight {
    const char *rows[SQUAD_ROWS];
} Flight;

static const Flight flights[] = {
    {{"aa", "aa"}},
    {{"aaa", " a "}},
    {{"aa ", " aa"}},
    {{"a ", "aa", " a"}},
    {{" a", "aa", "a "}},
    {{" a", " a", "aa"}},
    {{"aa", " a", " a"}},
    {{"a", "a", "a", "a"}},
    {{"aa", "aa", "bb", "bb"}},
    {{"aa", "ab", "ab", "bb"}},
    {{"ab", "ab", "ab", "ab"}},
};

typedef enum Sweep { SWEEP_LEVEL, SWEEP_VEE, SWEEP_ARCH, SWEEP_ZIGZAG, SWEEP_COUNT } Sweep;

typedef struct Muster {
    Random *random;
    WaveOrder order; /* its budget is what is left */
    Plot plot;
    int next_colour;
} Muster;

static Point flight_size(const Flight *flight)
{
    Point size = {(int)strlen(flight->rows[0]), 0};
    while (size.y < SQUAD_ROWS && flight->rows[size.y])
        size.y++;
    return size;
}

static const Flight *choose_flight(Muster *muster)
{
    int weights[LENGTH(flights)];
    for (int i = 0; i < LENGTH(flights); i++) {
        const int rows = flight_size(&flights[i]).y;
        weights[i] = rows > muster->order.rows ? 0 : 1 + 2 * (rows / SQUAD_ROWS);
    }
    return &flights[random_weighted(muster->random, weights, LENGTH(flights))];
}

/* The plain colours take turns, so that no squad runs into the next. */
static char buy_squad(Muster *muster, int copies)
{
    WaveOrder *order = &muster->order;
    const int luck = random_below(muster->random, 100);
    const bool is_dear = luck < order->armour_percent + order->diver_percent &&
                         order->budget >= 2 * SQUAD_SIZE * copies;
    order->budget -= SQUAD_SIZE * copies * (is_dear ? 2 : 1);
    if (is_dear)
        return luck < order->armour_percent ? 'A' : 'D';
    return "SCO"[muster->next_colour++ % 3];
}

static void place_flight(Muster *muster, const Flight *flight, Point corner, int copies)
{
    for (int row = 0; row < flight_size(flight).y; row++)
        plot_text(&muster->plot, (Point){corner.x, corner.y + row}, flight->rows[row]);
    for (const char *squad = "ab"; *squad; squad++)
        if (plot_has(&muster->plot, *squad))
            plot_replace(&muster->plot, *squad, buy_squad(muster, copies));
}

/* The top row of the nth flight from the middle, which has so many rows to spare. */
static int row_on_sweep(Sweep sweep, int nth, int spare)
{
    const int rows[] = {[SWEEP_LEVEL] = spare / 2,
                        [SWEEP_VEE] = spare - nth,
                        [SWEEP_ARCH] = nth,
                        [SWEEP_ZIGZAG] = nth % 2 * spare};
    return int_clamp(rows[sweep], 0, spare);
}

/* The plain squads on the right each take the next colour, so that the two sides differ. */
static void recolour_right(Plot *plot)
{
    static const char colours[] = "SCOS";
    for (Point cell = {0, 0}; cell.y < plot->size.y; cell.y++)
        for (cell.x = HALF_COLUMNS + 1; cell.x < plot->size.x; cell.x++) {
            const char *colour = strchr(colours, plot_at(plot, cell));
            if (colour)
                plot_put(plot, cell, colour[1]);
        }
}

static void muster_once(Muster *muster)
{
    static const Flight column = {{"a", "a", "a", "a"}};
    const Sweep sweep = (Sweep)random_below(muster->random, SWEEP_COUNT);
    const Flight *shapes[2] = {choose_flight(muster)};
    shapes[1] = random_chance(muster->random, 45) ? shapes[0] : choose_flight(muster);
    const int gap = random_below(muster->random, 2);
    const bool has_middle = muster->order.rows >= SQUAD_ROWS && random_chance(muster->random, 60);
    muster->plot = plot_new((Point){2 * HALF_COLUMNS + 1, muster->order.rows}, '.');
    int nth = 0;
    if (has_middle)
        place_flight(
            muster, &column,
            (Point){HALF_COLUMNS, row_on_sweep(sweep, nth++, muster->order.rows - SQUAD_ROWS)}, 1);
    for (int x = HALF_COLUMNS - (has_middle ? gap : 0); muster->order.budget >= SQUAD_SIZE; nth++) {
        const Point size = flight_size(shapes[nth % 2]);
        if (size.x > x)
            break;
        place_flight(muster, shapes[nth % 2],
                     (Point){x - size.x, row_on_sweep(sweep, nth, muster->order.rows - size.y)}, 2);
        x -= size.x + gap;
    }
    plot_mirror(&muster->plot);
    if (random_chance(muster->random, 65))
        recolour_right(&muster->plot);
    plot_trim(&muster->plot, '.');
}

/* Beyond the third of its box that a formation may leave empty. */
static int count_gaps(const Plot *plot)
{
    const int cells = plot->size.x * plot->size.y;
    int gaps = 0;
    for (int i = 0; i < cells; i++)
        gaps += plot->cells[i] == '.' ? 1 : 0;
    return int_max(0, gaps - cells / 3);
}

/* In units of the budget: what is left or overspent, and more for a huddle, a scatter or a missing
 * kind. */
static int count_faults(const Muster *muster)
{
    const WaveOrder order = muster->order;
    const bool lacks_kind =
        (order.armour_percent >= MAIN_KIND_PERCENT && !plot_has(&muster->plot, 'A')) ||
        (order.diver_percent >= MAIN_KIND_PERCENT && !plot_has(&muster->plot, 'D'));
    return abs(order.budget) + (lacks_kind ? 4 * SQUAD_SIZE : 0) +
           3 * int_max(0, LEAST_COLUMNS - muster->plot.size.x) + count_gaps(&muster->plot);
}

Plot formation_draw(Random *random, WaveOrder order)
{
    Plot best = {0};
    for (int i = 0, least = INT32_MAX; i < FORMATION_TRIES && least > SQUAD_SIZE; i++) {
        Muster muster = {random, order, .next_colour = random_below(random, 3)};
        muster_once(&muster);
        const int faults = count_faults(&muster);
        plot_free(faults < least ? &best : &muster.plot);
        if (faults < least)
            best = muster.plot;
        least = int_min(least, faults);
    }
    return best;
}
