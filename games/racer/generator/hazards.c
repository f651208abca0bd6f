/* What lies on the road of a generated track. Each thing belongs to a bend, and makes its best line
 * a choice: a pad that must be braked off, nitro on the outside, oil or rough ground on the inside.
 */
#include "roadworks.h"

#include <stdlib.h>

enum {
    BEND_LIMIT = 48,
    LEAST_BEND = DEGREES(60),
    HAIRPIN = DEGREES(150),
    PAD_RUN_STEPS = 11,
    SWEEPER_STEPS = 11
};

typedef struct Bend {
    int first, last; /* steps */
    Angle turn;      /* positive to the right */
    int run_up;      /* the steps of straight before it */
} Bend;

static Angle turn_at(const Course *course, int step)
{
    return angle_between(vec_angle(course_way(course, step - 1)),
                         vec_angle(course_way(course, step)));
}

/* A bend ends where the road turns the other way, or has been straight for a few steps. */
static int find_bends(const Course *course, Bend *bends)
{
    int count = 0;
    Bend bend = {.last = GRID_STEPS / 2};
    for (int step = GRID_STEPS / 2; step < course->steps - 2 && count < BEND_LIMIT; step++) {
        const Angle turn = turn_at(course, step);
        const bool is_turning = abs(turn) > DEGREES(2);
        if (is_turning && int_sign(turn) == int_sign(bend.turn) && step - bend.last <= 4) {
            bend.turn += turn;
            bend.last = step;
        } else if (is_turning) {
            if (abs(bend.turn) >= LEAST_BEND)
                bends[count++] = bend;
            bend = (Bend){step, step, turn, step - bend.last};
        }
    }
    if (abs(bend.turn) >= LEAST_BEND && count < BEND_LIMIT)
        bends[count++] = bend;
    return count;
}

static bool add_hazard(Roadworks *works, Bend bend, Feature feature)
{
    const int half = works->course->road_width / 2;
    const int inward = int_sign(bend.turn);
    const int apex = (bend.first + bend.last) / 2;
    if (feature == FEATURE_PAD)
        return bend.run_up >= PAD_RUN_STEPS &&
               road_add_pad(works, bend.first - PAD_RUN_STEPS + 2, -inward * half / 2);
    if (feature == FEATURE_OIL && bend.run_up >= 7)
        road_paint(works, (Brush){FIXED(2), 'o', " "}, bend.first - 5, bend.first - 2,
                   inward * (half - 2));
    else if (feature == FEATURE_ROUGH)
        road_paint(works, (Brush){FIXED(4), ':', " "}, apex - 3, apex + 3, inward * half);
    else if (feature == FEATURE_ICE && bend.first > GRID_STEPS &&
             bend.last < works->course->steps - 8)
        road_paint(works, (Brush){FIXED(half + 1), '%', " "}, bend.first + 1, bend.last, 0);
    else
        return false;
    return true;
}

static void add_nitro(Roadworks *works, Bend bend)
{
    const int outside = -int_sign(bend.turn) * (works->course->road_width / 2 - 3);
    plot_dab(&works->plot, (Brush){FIXED_ONE / 4, 'N', " %"},
             cell_centre(cell_of(course_beside(works->course, bend.last, outside))));
}

void hazards_add(Roadworks *works, bool is_icy)
{
    static const Feature hazards[] = {FEATURE_PAD, FEATURE_ROUGH, FEATURE_OIL};
    Draft *draft = works->draft;
    Bend bends[BEND_LIMIT];
    const int count = find_bends(works->course, bends);

    /* A track keeps to one or two kinds, so that it has a character. */
    const Feature usual =
        is_icy ? FEATURE_ICE
               : hazards[random_below(&draft->random, BY_GRADE(draft, 1, 2, 3, 3, 3))];
    const Feature other = hazards[random_below(&draft->random, BY_GRADE(draft, 1, 2, 3, 3, 3))];
    const int first_nitro = random_below(&draft->random, 2);
    for (int i = 0; i < count; i++) {
        const Feature feature = random_chance(&draft->random, 65) ? usual : other;
        const int percent = BY_GRADE(draft, 35, 45, 55, 60, 70) + (count > 5 ? 0 : 30);
        if (bends[i].last > GRID_STEPS + 4 && random_chance(&draft->random, percent) &&
            add_hazard(works, bends[i], feature))
            works->has[feature] = true;
        if (i % (count > 4 ? 3 : 2) == first_nitro)
            add_nitro(works, bends[i]);
        if (abs(bends[i].turn) >= HAIRPIN &&
            bends[i].last - bends[i].first <= 2 * SWEEPER_STEPS - 6)
            works->has[FEATURE_HAIRPIN] = true;
    }
    works->has[FEATURE_CHICANE] = works->course->chicanes > 0;
    works->has[FEATURE_SWEEPER] = true;
}
