/* The middle line of a generated track. */
#ifndef RACER_COURSE_H
#define RACER_COURSE_H

#include <arcade/generator.h>
#include <arcade/private.h>

enum { COURSE_STEP = 2 /* units */, COURSE_STEP_LIMIT = 512 };

typedef enum CourseKind {
    COURSE_ONE_SCREEN,
    COURSE_CIRCUIT,
    COURSE_SPRINT,
    COURSE_EIGHT
} CourseKind;

typedef struct Course {
    CourseKind kind;
    Point size;     /* of the map, in cells */
    int road_width; /* in units */
    Vec crossing;   /* of a figure of eight */

    /* A point for each step. The first is on the line, which is on a level straight. */
    Vec line[COURSE_STEP_LIMIT];
    int steps;
    int chicanes;
} Course;

/* False if the shape that it drew will not make a track. */
ARCADE_PRIVATE bool course_plan(Course *course, CourseKind kind, Draft *draft);

/* A loop goes on round, and a sprint stops at its ends. */
static inline Vec course_at(const Course *course, int step)
{
    return course->line[course->kind == COURSE_SPRINT ? int_clamp(step, 0, course->steps - 1)
                                                      : int_wrap(step, course->steps)];
}

/* A unit vector. */
static inline Vec course_way(const Course *course, int step)
{
    return vec_resize(vec_subtract(course_at(course, step + 1), course_at(course, step - 1)),
                      FIXED_ONE);
}

/* So many units to the right of the line. */
static inline Vec course_beside(const Course *course, int step, int units)
{
    return vec_add(course_at(course, step), vec_times(vec_across(course_way(course, step)), units));
}

static inline bool course_is_at_crossing(const Course *course, int step)
{
    return course->kind == COURSE_EIGHT &&
           vec_within(vec_subtract(course->line[step], course->crossing),
                      FIXED(course->road_width + 5));
}

#endif
