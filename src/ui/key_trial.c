#include "key_trial.h"

#include <arcade/game.h>
#include <stdlib.h>

enum { REACH = KEY_TRIAL_WIDTH / 2 - 4, MOVE_ENDS_AFTER_TICKS = 45 };

const Controls key_trial_controls = {
    .across = {PRESS_LATCH, 8},
    .up = {PRESS_STOP, 0},
    .down = {PRESS_STOP, 0},
    .press_advice = "One tap sets it going, until down stops it.",
    .usual = {.across = {PRESS_NUDGE, 4},
              .up = {PRESS_STOP, 0},
              .down = {PRESS_STOP, 0},
              .tap_pace = 9,
              .glide_pace = 26,
              .advice = "Tap to nudge, hold to glide, let go to stop."},
};

void key_trial_begin(KeyTrial *trial, const SteeringSetup *setup)
{
    trial->is_on = true;
    steering_begin(&trial->steering, setup);
}

void key_trial_end(KeyTrial *trial)
{
    if (trial->is_on)
        steering_end(&trial->steering);
    trial->is_on = false;
}

/* The marker takes a step for a tick of input, and rests for a tick after each. */
void key_trial_tick(KeyTrial *trial)
{
    Input input;
    steering_tick(&trial->steering, &input);
    if (input.x == 0 || trial->ticks_idle == 0) {
        trial->ticks_idle = int_min(trial->ticks_idle + 1, MOVE_ENDS_AFTER_TICKS);
        return;
    }
    if (trial->ticks_idle == MOVE_ENDS_AFTER_TICKS ||
        input.x != int_sign(trial->column - trial->start))
        trial->start = trial->column;
    trial->column = int_clamp(trial->column + input.x, -REACH, REACH);
    trial->ticks_idle = 0;
}

static Phrase describe_keyboard(const SteeringSetup *setup)
{
    const RepeatTiming timing = *setup->timing;
    Phrase words = {"No key-up here. Hold a key to measure its repeat."};
    if (terminal_link(setup->terminal).offers_key_up)
        TEXT_SET(words.text, "This terminal says when a key comes up.");
    else if (timing.is_learnt)
        TEXT_SET(words.text, "No key-up here. Keys repeat after %d ms, %d times a second.",
                 hundredths_of(timing.delay) * 10,
                 (int)divide_rounded(SECONDS(REPEAT_INTERVAL_PARTS), timing.interval));
    return words;
}

void key_trial_draw(const KeyTrial *trial, const SteeringSetup *setup, Canvas *canvas)
{
    const int middle = KEY_TRIAL_WIDTH / 2;
    const int moved = abs(trial->column - trial->start);
    canvas_frame(canvas, (Rect){0, 0, KEY_TRIAL_WIDTH, KEY_TRIAL_HEIGHT - 1},
                 ink(trial->is_on ? CYAN : SLATE));
    canvas_format(canvas, (Point){2, 0}, ink(trial->is_on ? WHITE : GREY), " %s ",
                  steering_advice(setup));
    if (moved > 0) {
        canvas_fill(canvas, (Rect){middle + int_min(trial->start, trial->column), 2, moved, 1}, '.',
                    ink(GREY));
        canvas_format(canvas, (Point){KEY_TRIAL_WIDTH - 12, KEY_TRIAL_HEIGHT - 2}, ink(SILVER),
                      " moved %2d ", moved);
    }
    const Style style = ink(trial->is_on ? GREEN : GREY);
    canvas_put(canvas, (Point){middle + trial->column, 1}, 'A', style);
    canvas_centred(canvas, (Point){middle + trial->column, 2}, style, "[===]");
    canvas_centred(canvas, (Point){middle, KEY_TRIAL_HEIGHT - 1}, ink(GREY),
                   describe_keyboard(setup).text);
}
