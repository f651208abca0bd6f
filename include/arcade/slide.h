/* Walking among tiles that are solid, open or breakable. A mover is a mask whose middle cell is at
 * the cell of its position; it never shares a cell with a wall. */
#ifndef ARCADE_SLIDE_H
#define ARCADE_SLIDE_H

#include <arcade/mask.h>

/* Outside the masks everything is open. */
typedef struct Tiles {
    Mask *walls;
    Mask *breakable; /* those of the walls that give way */
} Tiles;

/* Opens the breakable tiles under a mask, and returns how many there were. */
int tiles_break(Tiles *tiles, const Mask *shape, Point corner);
Tiles tiles_copy(const Tiles *tiles);
void tiles_free(Tiles *tiles);

/* The top-left cell of a mover at a position. */
static inline Point shape_corner(const Mask *shape, Vec at)
{
    return point_subtract(cell_of(at), rect_middle(mask_extent(shape)));
}

typedef struct Slide {
    Vec at;
    bool blocked;
    Point cell; /* the wall last met, if it was blocked or broke any */
    int broken;
} Slide;

/* Moves one axis at a time, so that a mover blocked one way still slides the other. One that goes
 * straight at a corner, and barely clips it, is eased round. One that `breaks` goes through
 * breakable tiles and opens them. */
Slide slide(Tiles *tiles, const Mask *shape, Vec at, Vec move, bool breaks);

/* Whether a mover can take on a larger shape, where it is or pushed a little clear of the walls. If
 * so, `at` is updated. If not, it should keep its old shape, with which it is still free to move.
 */
bool slide_make_room(const Tiles *tiles, const Mask *shape, const Mask *larger, Vec *at);

#endif
