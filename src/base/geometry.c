#include <arcade/geometry.h>

#include <stdlib.h>

const Point compass[COMPASS_POINTS] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                       {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

Rect rect_intersect(Rect a, Rect b)
{
    const int left = int_max(a.x, b.x);
    const int top = int_max(a.y, b.y);
    const int right = int_min(a.x + a.w, b.x + b.w);
    const int bottom = int_min(a.y + a.h, b.y + b.h);
    return (Rect){left, top, int_max(0, right - left), int_max(0, bottom - top)};
}

Rect rect_grow(Rect rect, Point margin)
{
    return (Rect){rect.x - margin.x, rect.y - margin.y, rect.w + 2 * margin.x,
                  rect.h + 2 * margin.y};
}

Rect cells_around(Vec centre, Fixed reach)
{
    const Point first = cell_of((Vec){centre.x - reach, centre.y - reach});
    const Point last = cell_of((Vec){centre.x + reach, centre.y + reach});
    return (Rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

Fixed vec_length(Vec vec)
{
    return (Fixed)square_root(vec_dot(vec, vec));
}

Vec vec_resize(Vec vec, Fixed length)
{
    const Fixed old = vec_length(vec);
    if (old == 0)
        return vec;
    return (Vec){(Fixed)divide_rounded((int64_t)vec.x * length, old),
                 (Fixed)divide_rounded((int64_t)vec.y * length, old)};
}

/* The sine is Taylor's series to the ninth power. That is accurate only near 0, so the angle is
 * first folded to within a quarter turn of it. */
static Fixed sine(Angle angle)
{
    const int64_t pi = 205887; /* in 65536ths */
    Angle folded = angle_between(0, angle);
    if (abs(folded) > DEGREES(90))
        folded = int_sign(folded) * DEGREES(180) - folded;

    const Fixed radians = (Fixed)divide_rounded(folded * pi, (int64_t)DEGREES(180));
    const Fixed squared = fixed_multiply(radians, radians);
    Fixed series = FIXED_ONE;
    for (int power = 9; power > 1; power -= 2)
        series = FIXED_ONE - fixed_multiply(series, squared) / (power * (power - 1));
    return int_clamp(fixed_multiply(radians, series), -FIXED_ONE, FIXED_ONE);
}

Vec vec_from_angle(Angle angle)
{
    return (Vec){sine(angle + DEGREES(90)), sine(angle)};
}

Angle vec_angle(Vec vec)
{
    const Fixed wide = abs(vec.x);
    const Fixed tall = abs(vec.y);
    const Fixed longer = int_max(wide, tall);
    if (longer == 0)
        return 0;

    /* For z in [0, 1], atan z is close to 45z + 15.6z(1 - z) degrees. */
    const Fixed slope = fixed_divide(int_min(wide, tall), longer);
    const Fixed bulge = fixed_multiply(slope, FIXED_ONE - slope);
    Angle angle = (Angle)divide_rounded(DEGREES(45) * slope + DEGREES(156) * bulge / 10, FIXED_ONE);
    if (tall > wide)
        angle = DEGREES(90) - angle;
    if (vec.x < 0)
        angle = DEGREES(180) - angle;
    return int_wrap(vec.y < 0 ? -angle : angle, DEGREES(360));
}

Angle angle_between(Angle from, Angle to)
{
    return int_wrap(to - from + DEGREES(180), DEGREES(360)) - DEGREES(180);
}

int angle_compass(Angle angle)
{
    return int_wrap(angle + DEGREES(45) / 2, DEGREES(360)) / DEGREES(45);
}
