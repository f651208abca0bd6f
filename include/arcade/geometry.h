/* Two spaces, with x to the right and y down in both. Cells are what the screen and the masks are
 * made of. Positions are finer, in square units: a cell is one unit wide and two tall, so circles
 * are round and speed is the same in every direction. */
#ifndef ARCADE_GEOMETRY_H
#define ARCADE_GEOMETRY_H

#include <arcade/fixed.h>
#include <stdbool.h>

/* A cell, or a distance in cells. */
typedef struct Point {
    int x, y;
} Point;

/* The cells from (x, y) up to, but without, (x + w, y + h). */
typedef struct Rect {
    int x, y, w, h;
} Rect;

/* A position, or a distance, in units. */
typedef struct Vec {
    Fixed x, y;
} Vec;

/* Quarter degrees, clockwise on the screen from pointing right. */
typedef int Angle;

#define DEGREES(count) ((count)*4)

enum { CELL_HEIGHT_UNITS = 2, COMPASS_POINTS = 8 };

/* A step to each neighbouring cell, clockwise from the right. */
extern const Point compass[COMPASS_POINTS];

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_subtract(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool rect_contains(Rect rect, Point cell)
{
    return cell.x >= rect.x && cell.x < rect.x + rect.w && cell.y >= rect.y &&
           cell.y < rect.y + rect.h;
}

static inline Point rect_middle(Rect rect)
{
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

/* The cells in both; no width or no height if there are none. */
Rect rect_intersect(Rect a, Rect b);

/* Larger by `margin` on every side. */
Rect rect_grow(Rect rect, Point margin);

/* The cell that holds a position. Drawing and collision both round with this, which is why what
 * you see is what collides. */
static inline Point cell_of(Vec at)
{
    return (Point){at.x >> 16, at.y >> 17};
}

static inline Vec cell_centre(Point cell)
{
    return (Vec){FIXED(cell.x) + FIXED_ONE / 2, FIXED(cell.y * CELL_HEIGHT_UNITS + 1)};
}

/* The cells that a square reaching `reach` from `centre` touches. */
Rect cells_around(Vec centre, Fixed reach);

/* A position that is given in whole units. */
static inline Vec vec_of_units(int x, int y)
{
    return (Vec){FIXED(x), FIXED(y)};
}

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_subtract(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec vec, Fixed factor)
{
    return (Vec){fixed_multiply(vec.x, factor), fixed_multiply(vec.y, factor)};
}

static inline Vec vec_times(Vec vec, int factor)
{
    return (Vec){vec.x * factor, vec.y * factor};
}

/* One of so many equal steps from one vector toward another. */
static inline Vec vec_blend(Vec from, Vec to, int steps)
{
    return vec_add(from, vec_scale(vec_subtract(to, from), FIXED_ONE / steps));
}

/* A quarter turn clockwise. */
static inline Vec vec_across(Vec vec)
{
    return (Vec){-vec.y, vec.x};
}

/* Exact, with 32 bits of fraction. */
static inline int64_t vec_dot(Vec a, Vec b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

/* How far `vec` reaches in the direction of the unit vector `axis`. */
static inline Fixed vec_along(Vec vec, Vec axis)
{
    return (Fixed)divide_rounded(vec_dot(vec, axis), FIXED_ONE);
}

/* Whether `vec` is no longer than `length`. Takes no square root. */
static inline bool vec_within(Vec vec, Fixed length)
{
    return vec_dot(vec, vec) <= (int64_t)length * length;
}

Fixed vec_length(Vec vec);

/* The same direction at another length. Zero stays zero. */
Vec vec_resize(Vec vec, Fixed length);

/* A unit vector. */
Vec vec_from_angle(Angle angle);

/* Right to within half a degree. */
Angle vec_angle(Vec vec);

/* The shorter turn from one angle to another, in [-180, 180) degrees. */
Angle angle_between(Angle from, Angle to);

/* The index in `compass` of the nearest of the eight directions. */
int angle_compass(Angle angle);

#endif
