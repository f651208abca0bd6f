#include "cost.h"

#include <arcade/company.h>

static bool check_area(Point size, Error *error)
{
    return (int64_t)size.x * size.y <= SHARED_LEVEL_CELL_LIMIT ||
           fail(error, "it is %dx%d, and a level for others may have %d cells", size.x, size.y,
                SHARED_LEVEL_CELL_LIMIT);
}

bool cost_check_level(const Level *level, int text_size, Error *error)
{
    if (text_size > SHARED_LEVEL_SIZE_LIMIT)
        return fail(error, "larger than the %d KiB that a level for others may be",
                    SHARED_LEVEL_SIZE_LIMIT >> 10);
    for (int i = 0; i < level->document.drawing_count; i++) {
        const Drawing *drawing = &level->document.drawings[i];
        if (!check_area((Point){drawing->width, drawing->height}, error))
            return false;
    }
    return true;
}

bool cost_check_status(const Game *game, const Status *status, Error *error)
{
    const int own_limit = game->company ? game->company->shared_thing_limit : 0;
    const int limit = own_limit > 0 ? own_limit : SHARED_THING_LIMIT;
    if (status->things > limit)
        return fail(error, "it has %d moving things, and a level for others may have %d",
                    status->things, limit);
    return check_area(status->world, error);
}
