#include <arcade/sweep.h>

#include <stdlib.h>

/* A straight move, cut into steps of one column or one row. */
typedef struct StepPath {
    Point from, direction;
    uint64_t columns, steps;
} StepPath;

/* step * columns / steps, rounded. It is taken in two halves, as the product can need 65 bits. */
static int64_t columns_after(const StepPath *path, uint64_t step)
{
    if (path->steps == 0)
        return 0;
    const uint64_t half = step / 2 * path->columns;
    const uint64_t rest = half % path->steps * 2 + step % 2 * path->columns + path->steps / 2;
    return (int64_t)(half / path->steps * 2 + rest / path->steps);
}

static Point position_after(const StepPath *path, int64_t step)
{
    const int64_t columns = columns_after(path, (uint64_t)step);
    return (Point){(int)(path->from.x + path->direction.x * columns),
                   (int)(path->from.y + path->direction.y * (step - columns))};
}

/* Along one axis: the steps that the mover needs before it can overlap the obstacle, or -1 if it
 * never will. */
static int64_t gap(int position, int direction, int mover_size, int obstacle_size)
{
    if (position <= -mover_size)
        return direction > 0 ? 1 - mover_size - (int64_t)position : -1;
    if (position >= obstacle_size)
        return direction < 0 ? (int64_t)position - obstacle_size + 1 : -1;
    return 0;
}

/* The first step at which the rectangles overlap or have passed each other. */
static int64_t first_near_step(const StepPath *path, Rect obstacle, Rect mover)
{
    int64_t low = 0;
    int64_t high = (int64_t)path->steps;
    for (int64_t middle = 0; low < high; middle = low + (high - low) / 2) {
        const Point at = position_after(path, middle);
        if (gap(at.x, path->direction.x, mover.w, obstacle.w) > 0 ||
            gap(at.y, path->direction.y, mover.h, obstacle.h) > 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool sweep(const Mask *obstacle, const Mask *mover, Point from, Point to, Contact *contact)
{
    const int64_t across = (int64_t)to.x - from.x;
    const int64_t down = (int64_t)to.y - from.y;
    const StepPath path = {.from = from,
                           .direction = {int_sign(across), int_sign(down)},
                           .columns = (uint64_t)llabs(across),
                           .steps = (uint64_t)(llabs(across) + llabs(down))};
    const Rect fixed = mask_extent(obstacle);
    const Rect moving = mask_extent(mover);

    for (int64_t step = first_near_step(&path, fixed, moving); step <= (int64_t)path.steps;
         step++) {
        const Point at = position_after(&path, step);
        if (gap(at.x, path.direction.x, moving.w, fixed.w) != 0 ||
            gap(at.y, path.direction.y, moving.h, fixed.h) != 0)
            return false;
        Point cell;
        if (!mask_overlap(obstacle, mover, at, &cell))
            continue;
        if (contact) {
            const Point before = step > 0 ? position_after(&path, step - 1) : from;
            *contact = (Contact){cell, point_subtract(before, at), before, step};
        }
        return true;
    }
    return false;
}

void first_contact_try(FirstContact *first, const Mask *obstacle, Point at, int kind, int index)
{
    Contact contact;
    if (!sweep(obstacle, first->mover, point_subtract(first->from, at),
               point_subtract(first->to, at), &contact))
        return;
    if (first->is_found && contact.steps >= first->contact.steps)
        return;
    contact.cell = point_add(contact.cell, at);
    contact.free = point_add(contact.free, at);
    first->is_found = true;
    first->kind = kind;
    first->index = index;
    first->contact = contact;
}

/* The sum of the outward normals of a wall cell's open faces that look toward the viewer, each
 * weighted by its length in units. */
static Point faces_toward(const Mask *walls, Point cell, Vec viewer)
{
    const Vec away = vec_subtract(viewer, cell_centre(cell));
    const int side = int_sign(away.x);
    const int end = int_sign(away.y);
    Point sum = {0, 0};
    if (abs(away.x) > FIXED_ONE / 2 && !mask_get(walls, cell.x + side, cell.y))
        sum.x = side * CELL_HEIGHT_UNITS;
    if (abs(away.y) > FIXED_ONE && !mask_get(walls, cell.x, cell.y + end))
        sum.y = end;
    return sum;
}

Vec wall_normal(const Mask *walls, Point cell, Vec viewer)
{
    /* The reach takes in a whole step of a sloping wall, but not the wall across a road. */
    const Point reach = {2, 1};
    Point sum = {0, 0};
    for (int y = cell.y - reach.y; y <= cell.y + reach.y; y++)
        for (int x = cell.x - reach.x; x <= cell.x + reach.x; x++)
            if (mask_get(walls, x, y))
                sum = point_add(sum, faces_toward(walls, (Point){x, y}, viewer));

    if (sum.x == 0 && sum.y == 0)
        return vec_resize(vec_subtract(viewer, cell_centre(cell)), FIXED_ONE);
    return vec_resize((Vec){FIXED(sum.x), FIXED(sum.y)}, FIXED_ONE);
}
