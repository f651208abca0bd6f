/* An Input as one byte, in a recording and in a room's messages. */
#ifndef STORE_INPUT_BYTE_H
#define STORE_INPUT_BYTE_H

#include <arcade/input.h>

/* These are above two bits each for x + 1 and y + 1. */
enum { INPUT_BIT_ACT = 16, INPUT_BIT_WHEEL = 32, INPUT_BIT_SECOND = 64, INPUT_BIT_ABSENT = 128 };

enum { INPUT_X_THIRD = 3 }; /* in place of x + 1, for the third action */

static inline unsigned input_to_byte(Input input)
{
    return (unsigned)((input.third ? INPUT_X_THIRD : input.x + 1) | (input.y + 1) << 2 |
                      (input.act ? INPUT_BIT_ACT : 0) | (input.wheel ? INPUT_BIT_WHEEL : 0) |
                      (input.second ? INPUT_BIT_SECOND : 0) |
                      (input.absent ? INPUT_BIT_ABSENT : 0));
}

/* Any byte gives a valid input. */
static inline Input input_from_byte(int byte)
{
    const bool third = (byte & 3) == INPUT_X_THIRD;
    return (Input){.x = third ? 0 : (byte & 3) - 1,
                   .y = int_min(1, (byte >> 2 & 3) - 1),
                   .act = byte & INPUT_BIT_ACT,
                   .wheel = byte & INPUT_BIT_WHEEL,
                   .second = byte & INPUT_BIT_SECOND,
                   .third = third,
                   .absent = byte & INPUT_BIT_ABSENT};
}

static inline bool inputs_are_equal(Input a, Input b)
{
    return input_to_byte(a) == input_to_byte(b);
}

#endif
