/* A table that is being laid out, and the pieces that any idea is built from. Places are in whole
 * units. The cue ball starts toward the left, and the finished table may be flipped. */
#ifndef BALLS_BENCH_H
#define BALLS_BENCH_H

#include <arcade/generator.h>
#include <arcade/private.h>

enum {
    BENCH_PIECE_LIMIT = 24,
    BENCH_WIDTH = FIELD_WIDTH,
    BENCH_HEIGHT = FIELD_HEIGHT * CELL_HEIGHT_UNITS
};

typedef struct BenchPiece {
    Vec at;
    char glyph;
} BenchPiece;

typedef struct Bench {
    Random *random;
    Plot plot; /* the rails and slopes; the pieces are drawn last */
    BenchPiece pieces[BENCH_PIECE_LIMIT];
    int count;
    int balls_wanted, balls;
    int reach; /* how far from its hole a ball may lie */
} Bench;

typedef enum Outline {
    OUTLINE_PLAIN,
    OUTLINE_CUT,
    OUTLINE_BAYS,
    OUTLINE_ELL,
    OUTLINE_WEDGE,
    OUTLINE_COUNT
} Outline;

ARCADE_PRIVATE void bench_draw_rails(Bench *bench, Outline outline);

/* In the middle of the table: a block with sloping ends. `half` is that of its top edge and of its
 * height. */
ARCADE_PRIVATE void bench_draw_island(Bench *bench, Point half);

ARCADE_PRIVATE Vec bench_random_place(Bench *bench, int least_x, int most_x, int least_y,
                                      int most_y);

/* These put nothing, and return false, where there is no room. A ball takes the next number. */
ARCADE_PRIVATE bool bench_put(Bench *bench, Vec at, char glyph);
ARCADE_PRIVATE bool bench_put_ball(Bench *bench, Vec at);

/* Against the rails, as far from the middle of the table as it can go at an angle. */
ARCADE_PRIVATE bool bench_put_hole_toward(Bench *bench, Angle angle);

/* These put the balls that are still wanted, or none. The first sets each at the same distance and
 * slant from a hole, to which it has a clear run. The second sets them in a line about a point,
 * whose ends are bent back by `bow` for each step. */
ARCADE_PRIVATE bool bench_put_balls_by_holes(Bench *bench);
ARCADE_PRIVATE bool bench_put_row(Bench *bench, Vec middle, Vec step, Vec bow);

#endif
