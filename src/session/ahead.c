#include "ahead.h"

#include "store/input_byte.h"

#define CAMERA_LAG_LIMIT FIXED(6)

enum { CAMERA_EASE_TICKS = 30 };

bool ahead_is_possible(const Run *run)
{
    return run->game->copying && run->level.kind != LEVEL_TOY && !run_is_between_levels(run) &&
           !run_is_over(run);
}

static void drop_copy(Ahead *ahead)
{
    if (ahead->copy.state)
        ahead->copying->free_copy(ahead->copy.state);
    ahead->copy = (Copy){0};
}

void ahead_free(Ahead *ahead)
{
    drop_copy(ahead);
    *ahead = (Ahead){0};
}

void ahead_note_tick(Ahead *ahead, const Run *run, const Input *inputs)
{
    const int tick = run->ticks - 1;
    bool is_as_given = ahead->confirmed_ticks == tick && tick < ahead->copy_ticks;
    for (int seat = 0; seat < run_seats(run); seat++) {
        is_as_given = is_as_given &&
                      inputs_are_equal(inputs[seat], ahead->given[tick % AHEAD_RING_TICKS][seat]);
        ahead->before_latest[seat] = ahead->latest[seat];
        ahead->latest[seat] = inputs[seat];
    }
    if (is_as_given)
        ahead->confirmed_ticks++;
    if (run_is_between_levels(run)) /* the copy borrows from a level that is about to be freed */
        drop_copy(ahead);
}

/* Somebody elsewhere is expected to go on with what has lasted for two ticks. A nudge acts in
 * single ticks, and would shake their piece if each were taken for a hold. */
static Input guess_other(const Ahead *ahead, int seat)
{
    const Input latest = ahead->latest[seat];
    const Input before = ahead->before_latest[seat];
    return (Input){.x = latest.x == before.x ? latest.x : 0,
                   .y = latest.y == before.y ? latest.y : 0,
                   .act = latest.act && before.act,
                   .wheel = latest.wheel,
                   .absent = latest.absent};
}

static bool is_own(const Guess *guess, int seat)
{
    return seat >= guess->first_seat && seat < guess->first_seat + guess->players;
}

/* Without auto-fire, which depends on the state. */
static Input guess_seat(const Ahead *ahead, const Guess *guess, int step, int seat)
{
    return is_own(guess, seat) ? guess->inputs[step][seat - guess->first_seat]
                               : guess_other(ahead, seat);
}

static bool can_keep_copy(const Ahead *ahead, const Run *run, const Guess *guess)
{
    if (!ahead->copy.state || ahead->confirmed_ticks != run->ticks ||
        ahead->copy_ticks > run->ticks + guess->ticks ||
        (ahead->copy.reprieve && ahead->copy.reprieve->was_used))
        return false;
    for (int tick = run->ticks; tick < ahead->copy_ticks; tick++)
        for (int seat = 0; seat < run_seats(run); seat++) {
            const Input given = ahead->given[tick % AHEAD_RING_TICKS][seat];
            Input input = guess_seat(ahead, guess, tick - run->ticks, seat);
            input.act = input.act || (given.act && guess->auto_fire && is_own(guess, seat));
            if (!inputs_are_equal(input, given))
                return false;
        }
    return true;
}

static void take_copy(Ahead *ahead, const Run *run)
{
    ahead->copying = run->game->copying;
    ahead->copy = ahead->copying->copy(run->state);
    ahead->copy_ticks = ahead->confirmed_ticks = run->ticks;
    if (ahead->copy.reprieve)
        ahead->copy.reprieve->is_on = true;
}

static bool shows_result(const Ahead *ahead, const Run *run, const Guess *guess)
{
    for (int seat = guess->first_seat; seat < guess->first_seat + guess->players; seat++)
        if (game_status(run->game, ahead->copy.state, seat).outcome !=
            game_status(run->game, run->state, seat).outcome)
            return true;
    return game_is_over(run->game, ahead->copy.state);
}

/* Plays the copy on until it is so many ticks ahead. False if it has come to a result first. */
static bool play_copy(Ahead *ahead, const Run *run, const Guess *guess, int lead)
{
    void *state = ahead->copy.state;
    while (ahead->copy_ticks < run->ticks + lead) {
        Input *inputs = ahead->given[ahead->copy_ticks % AHEAD_RING_TICKS];
        for (int seat = 0; seat < run_seats(run); seat++) {
            inputs[seat] = guess_seat(ahead, guess, ahead->copy_ticks - run->ticks, seat);
            if (guess->auto_fire && is_own(guess, seat))
                inputs[seat].act =
                    inputs[seat].act || auto_fire_acts(guess->auto_fire, state, seat);
        }
        run_tick_state(run, state, inputs);
        ahead->copy_ticks++;
        if (shows_result(ahead, run, guess))
            return false;
    }
    return true;
}

/* The picture waits at the tick before a result, until the run has come to it too. */
static void play_fresh_copy(Ahead *ahead, const Run *run, const Guess *guess)
{
    take_copy(ahead, run);
    if (play_copy(ahead, run, guess, guess->ticks))
        return;
    const int lead = ahead->copy_ticks - 1 - run->ticks;
    drop_copy(ahead);
    take_copy(ahead, run);
    play_copy(ahead, run, guess, lead);
}

static void replace_copy(Ahead *ahead, const Run *run, const Guess *guess)
{
    const Copy earlier = ahead->copy;
    play_fresh_copy(ahead, run, guess);
    if (earlier.effects)
        effects_replay_unseen(ahead->copy.effects, earlier.effects);
    if (earlier.state)
        ahead->copying->free_copy(earlier.state);
}

/* The camera moves toward where the piece is shown by degrees. It would otherwise jump at each
 * correction, and scroll further at each turn. */
static Vec ease_focus(Vec *lead, Vec real, Vec shown, int ticks)
{
    const Vec wanted = vec_subtract(shown, real);
    Vec lag = vec_scale(vec_subtract(wanted, *lead),
                        FIXED_RATIO(int_max(0, CAMERA_EASE_TICKS - ticks), CAMERA_EASE_TICKS));
    if (!vec_within(lag, CAMERA_LAG_LIMIT))
        lag = vec_resize(lag, CAMERA_LAG_LIMIT);
    *lead = vec_subtract(wanted, lag);
    return vec_add(real, *lead);
}

static const Run *show_copy(Ahead *ahead, const Run *run)
{
    Run *shown = &ahead->shown;
    const int ticks = run->ticks - shown->ticks;
    *shown = *run;
    shown->state = ahead->copy.state;
    for (int seat = 0; seat < run_seats(run); seat++) {
        const Status status = game_status(run->game, shown->state, seat);
        const Vec focus = ease_focus(&ahead->camera_leads[seat], status_focus(&run->statuses[seat]),
                                     status_focus(&status), ticks);
        shown->statuses[seat].focus = cell_of(focus);
        shown->statuses[seat].exact_focus = focus;
        shown->statuses[seat].name_spot = status.name_spot;
    }
    return shown;
}

const Run *ahead_play(Ahead *ahead, const Run *run, const Guess *guess)
{
    if (guess->ticks == 0 || !ahead_is_possible(run)) {
        drop_copy(ahead);
        return run;
    }
    if (!can_keep_copy(ahead, run, guess) || !play_copy(ahead, run, guess, guess->ticks))
        replace_copy(ahead, run, guess);
    return show_copy(ahead, run);
}
