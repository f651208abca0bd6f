/* Round things. They meet each other by distance, and walls by the cells of a mask. */
#ifndef ARCADE_CIRCLE_H
#define ARCADE_CIRCLE_H

#include <arcade/mask.h>
#include <arcade/random.h>

typedef struct Circle {
    Vec at;
    Fixed radius;
} Circle;

/* Touching counts. */
static inline bool circles_touch(Circle a, Circle b)
{
    return vec_within(vec_subtract(b.at, a.at), a.radius + b.radius);
}

/* The shorter way from one place to another in a space whose edges wrap at `size`. A size of zero
 * does not wrap. */
Vec wrapped_offset(Vec from, Vec to, Vec size);

enum { NEVER_MEETS = INT32_MAX };

/* How far a circle can go in the direction of a unit vector before it touches another, or
 * NEVER_MEETS. `apart` is from its centre to the other's, and `reach` is the sum of their radii.
 * It is 0 for one that already touches and is heading inward. */
Fixed circle_distance_to_meet(Vec apart, Vec direction, Fixed reach);

/* The set cell nearest to a circle's centre, of those that the circle reaches into. */
typedef struct Touch {
    Point cell;
    Vec away; /* from the cell's nearest point to the centre; zero if the centre is inside */
} Touch;

/* `touch` may be NULL. */
bool circle_touches_mask(Circle circle, const Mask *mask, Touch *touch);

/* Sets every cell that a circle reaches into. */
void mask_cover_circle(Mask *mask, Circle circle);

/* The cells whose middles lie in a circle round the middle cell. Its sides are odd. */
Mask *mask_of_disc(Fixed radius);

/* Finds a place for a circle of this radius, inside `taken` and clear of its set cells, and covers
 * it there, so circles placed one after another never overlap. False if there is no room. */
bool place_circle(Mask *taken, Random *random, Circle *circle);

/* A row above its top, where a name can stand. */
static inline Vec circle_above(Circle circle)
{
    return (Vec){circle.at.x, circle.at.y - circle.radius - FIXED(2)};
}

#endif
