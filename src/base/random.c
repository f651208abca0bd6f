#include <arcade/random.h>

#include "mix.h"

uint32_t random_next(Random *random)
{
    random->state += MIX_STRIDE;
    return (uint32_t)(mix(random->state) >> 32);
}

int random_below(Random *random, int limit)
{
    return (int)(random_next(random) * (uint64_t)limit >> 32);
}

int random_between(Random *random, int least, int most)
{
    return least + random_below(random, most - least + 1);
}

bool random_chance(Random *random, int percent)
{
    return random_below(random, 100) < percent;
}

int random_sign(Random *random)
{
    return 2 * random_below(random, 2) - 1;
}

int random_weighted(Random *random, const int *weights, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    int left = random_below(random, total);
    int index = 0;
    for (; index < count - 1 && left >= weights[index]; index++)
        left -= weights[index];
    return index;
}

const char *random_name(Random *random, NameList names)
{
    return names[random_below(random, names_count(names))];
}

Vec random_direction(Random *random, Fixed length)
{
    return vec_scale(vec_from_angle(random_below(random, DEGREES(360))), length);
}

Vec random_position(Random *random, Rect cells)
{
    const Fixed x = FIXED(cells.x) + random_below(random, FIXED(cells.w));
    const Fixed y = FIXED(cells.y) + random_below(random, FIXED(cells.h));
    return (Vec){x, y * CELL_HEIGHT_UNITS};
}

int random_for_cell(Point cell, int limit)
{
    Random random = {(uint64_t)(uint32_t)cell.y << 32 | (uint32_t)cell.x};
    return random_below(&random, limit);
}

static Fixed blend(Fixed from, Fixed to, Fixed place)
{
    const Fixed part = int_wrap(place, FIXED_ONE);
    const Fixed eased = fixed_multiply(fixed_multiply(part, part), FIXED(3) - 2 * part);
    return from + fixed_multiply(to - from, eased);
}

Fixed random_smooth(Vec at)
{
    const Point corner = {fixed_floor(at.x), fixed_floor(at.y)};
    Fixed rows[2];
    for (int y = 0; y < 2; y++)
        rows[y] = blend(random_for_cell((Point){corner.x, corner.y + y}, FIXED_ONE),
                        random_for_cell((Point){corner.x + 1, corner.y + y}, FIXED_ONE), at.x);
    return blend(rows[0], rows[1], at.y);
}
