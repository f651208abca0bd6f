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
