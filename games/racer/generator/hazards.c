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
    HAIRPIN_STEPS = 16,
    LONGEST_ICE_STEPS = 14
};

typedef struct Bend {
    int first, last; /* steps */
    Angle turn;      /* positive to the right */
    int run_up;      /* the steps of straight before it */
    bool has_hazard;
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
            bend = (Bend){step, step, turn, step - bend.last, false};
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
        return bend.run_up >= PAD_RUN_STEPS && bend.first >= GRID_STEPS + PAD_RUN_STEPS &&
               road_add_pad(works, bend.first - PAD_RUN_STEPS + 2, -inward * half / 2);
    if (feature == FEATURE_OIL && bend.run_up >= 7)
        road_paint(works, (Brush){FIXED(2), 'o', " "}, bend.first - 5, bend.first - 2,
                   inward * (half - 2));
    else if (feature == FEATURE_ROUGH)
        road_paint(works, (Brush){FIXED(5), ':', " "}, apex - 2, apex + 2, inward * (half - 1));
    else if (feature == FEATURE_ICE && bend.first > GRID_STEPS &&
             bend.last < works->course->steps - 8)
        road_paint(works, (Brush){FIXED(half + 1), '%', " "}, bend.first + 1,
                   int_min(bend.last, bend.first + LONGEST_ICE_STEPS), 0);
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

/* A track has its main hazard at a few bends, and perhaps another at one. */
void hazards_add(Roadworks *works, bool is_icy)
{
    static const Feature hazards[] = {FEATURE_PAD, FEATURE_OIL, FEATURE_PAD, FEATURE_ROUGH,
                                      FEATURE_OIL};
    Draft *draft = works->draft;
    Bend bends[BEND_LIMIT];
    const int count = find_bends(works->course, bends);
    const int kinds = BY_GRADE(draft, 1, 4, 5, 5, 5);
    Feature feature = is_icy ? FEATURE_ICE : hazards[random_below(&draft->random, kinds)];
    const int wanted = 1 + count * BY_GRADE(draft, 15, 20, 25, 30, 35) / 100;
    for (int tries = 0, added = 0; tries < 4 * count && added <= wanted; tries++) {
        Bend *bend = &bends[random_below(&draft->random, count)];
        if (added == wanted || tries >= 2 * count)
            feature = hazards[random_below(&draft->random, kinds)];
        if (bend->has_hazard || bend->last <= GRID_STEPS + 4 || !add_hazard(works, *bend, feature))
            continue;
        bend->has_hazard = true;
        works->counts[feature]++;
        added++;
    }
    const int first_nitro = random_below(&draft->random, 2);
    for (int i = 0; i < count; i++) {
        if (i % (count > 4 ? 3 : 2) == first_nitro)
            add_nitro(works, bends[i]);
        if (abs(bends[i].turn) >= HAIRPIN && bends[i].last - bends[i].first <= HAIRPIN_STEPS)
            works->counts[FEATURE_HAIRPIN]++;
    }
    works->counts[FEATURE_CHICANE] = works->course->chicanes;
    works->counts[FEATURE_BEND] = count;
}
