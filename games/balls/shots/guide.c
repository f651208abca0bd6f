#include "guide.h"

#define JUDGED_REACH FIXED(10)

enum { LEAST_DOTS = 3 };

/* Follows one ball, and leaves dots behind it. */
typedef struct Tracer {
    Trail *trail;
    Vec at;
    Fixed length_left, to_next_dot;
    int contacts_left; /* that it may still go through */
    bool is_done;
    int met; /* the piece of the ball that it ended on, or NO_BALL */
} Tracer;

static Tracer tracer_new(Trail *trail, const Roll *roll, int piece, int length, int contacts)
{
    const Circle circle = roll->bodies[roll_find(roll, piece)].circle;
    trail->piece = piece;
    return (Tracer){trail,    circle.at,   FIXED(length), circle.radius + FIXED_ONE,
                    contacts, length == 0, NO_BALL};
}

static void lay_dots(Tracer *tracer, Vec to, Vec wrap)
{
    const Vec move = wrapped_offset(tracer->at, to, wrap);
    const Fixed length = vec_length(move);
    Trail *trail = tracer->trail;
    for (; tracer->to_next_dot <= int_min(length, tracer->length_left) && trail->count < DOT_LIMIT;
         tracer->to_next_dot += DOT_SPACING)
        trail->dots[trail->count++] = vec_add(tracer->at, vec_resize(move, tracer->to_next_dot));
    tracer->to_next_dot -= length;
    tracer->length_left -= length;
    tracer->at = to;
}

static void note_drop(Tracer *tracer, const Stroke *stroke)
{
    for (int i = 0; i < stroke->drop_count; i++)
        if (stroke->drops[i].ball.piece == tracer->trail->piece) {
            tracer->trail->drops = true;
            tracer->trail->hole = stroke->drops[i].hole;
        }
    tracer->is_done = true;
}

/* Finds the body's latest hit, or NULL if it has met nothing. Bricks that give way do not count,
 * nor do the jaws of a hole.
 */
static const Hit *find_hit(const Roll *roll, int body, int bricks_before)
{
    const bool is_in_jaws =
        vec_within(table_toward_hole(roll->table, roll->bodies[body].circle.at), JAW_REACH);
    for (int i = 0; i < roll->arena.hit_count; i++) {
        const Hit *hit = &roll->arena.hits[i];
        const bool counts =
            hit->b != HIT_WALL || (roll->stroke.bricks == bricks_before && !is_in_jaws);
        if ((hit->a == body || hit->b == body) && counts)
            return hit;
    }
    return NULL;
}

static void trace(Tracer *tracer, const Roll *roll, int bricks_before)
{
    if (tracer->is_done)
        return;
    const int body = roll_find(roll, tracer->trail->piece);
    if (body == NO_BALL) {
        note_drop(tracer, &roll->stroke);
        return;
    }
    lay_dots(tracer, roll->bodies[body].circle.at, table_wrap(roll->table));
    if (roll->balls[body].is_jumping && roll->balls[body].kind != KIND_CUE) {
        tracer->trail->jumps = tracer->trail->is_cut = tracer->is_done = true;
        tracer->trail->hole = roll->stroke.jumped_hole;
        return;
    }
    const Hit *hit = find_hit(roll, body, bricks_before);
    int other = HIT_WALL;
    if (hit)
        other = hit->a == body ? hit->b : hit->a;
    const bool meets_ball = other != HIT_WALL && is_target(roll->balls[other].kind);
    if (hit)
        tracer->contacts_left--;
    tracer->is_done = tracer->length_left < 0 || tracer->contacts_left < 0;
    tracer->trail->is_cut = tracer->is_done;
    if (meets_ball && tracer->length_left >= 0)
        tracer->met = roll->balls[other].piece;

    /* The line passes from one struck ball to the next, so that one can be potted with another. */
    if (meets_ball && !tracer->is_done && is_target(roll->balls[body].kind)) {
        tracer->trail->piece = tracer->met;
        tracer->at = roll->bodies[other].circle.at;
    }
}

/* Rolls on by one part of a tick, and says whether any tracer has more to follow. */
static bool trace_on(Roll *roll, Tracer *tracers, int count)
{
    const int bricks_before = roll->stroke.bricks;
    const bool is_moving = roll_on(roll);
    bool has_more = false;
    for (int i = 0; i < count; i++) {
        trace(&tracers[i], roll, bricks_before);
        if (!tracers[i].is_done)
            has_more = true;
    }
    return is_moving && has_more;
}

/* How far each part of the dotted line goes, in units. */
typedef struct Lengths {
    int approach, departure, rebound;
} Lengths;

static const Lengths full_lengths = {300, 120, 90};
static const Lengths normal_lengths = {120, 26, 45};
static const Lengths hard_lengths = {60, 10, 12};

static void trace_after_contact(Guide *guide, Roll *trial, Lengths lengths)
{
    const int bounces = trial->table->keys[KEY_GUIDE];
    const int length = lengths.departure * bounces;
    Tracer after[] = {
        tracer_new(&guide->departure, trial, guide->struck, length, bounces),
        tracer_new(&guide->rebound, trial, CUE_BALL, lengths.rebound, 0),
        tracer_new(&guide->carom, trial, CUE_BALL, 0, 0), /* idle until the rebound meets a ball */
    };
    while (trace_on(trial, after, LENGTH(after)))
        if (guide->carom.piece == CUE_BALL && after[1].met != NO_BALL &&
            after[1].met != guide->struck)
            after[2] = tracer_new(&guide->carom, trial, after[1].met, length, 0);
}

/* Cuts a line where it first comes near a hole, whether or not the ball would drop. */
static void stop_short_of_holes(Trail *trail, const Table *table)
{
    int count = int_min(trail->count, LEAST_DOTS);
    while (count < trail->count &&
           !vec_within(table_toward_hole(table, trail->dots[count]), JUDGED_REACH))
        count++;
    trail->is_cut = trail->is_cut || trail->drops || count < trail->count;
    trail->count = count;
    trail->drops = trail->jumps = false;
}

void guide_trace(Guide *guide, const Roll *roll, Shot shot, Difficulty difficulty, bool calls_pots)
{
    const Lengths judged_lengths = difficulty == DIFFICULTY_HARD ? hard_lengths : normal_lengths;
    const Lengths lengths = calls_pots ? full_lengths : judged_lengths;
    Roll trial;
    roll_copy(&trial, roll);
    roll_strike(&trial, shot);
    *guide = (Guide){.struck = NO_BALL};
    Tracer cue = tracer_new(&guide->approach, &trial, CUE_BALL, lengths.approach, 1);
    while (trace_on(&trial, &cue, 1) && trial.stroke.first_met == NO_BALL) {
    }
    if (trial.stroke.first_met != NO_BALL && cue.length_left >= 0) {
        guide->struck = trial.stroke.first_met;
        guide->contact = cue.at;
        trace_after_contact(guide, &trial, lengths);
    }
    roll_free(&trial);
    if (!calls_pots) {
        stop_short_of_holes(&guide->departure, roll->table);
        stop_short_of_holes(&guide->carom, roll->table);
    }
}
