/* A game's bot as a person at a keyboard with auto-repeat and no key-up. It must get what it wants
 * through the real resolver, by a few presses a second, each of which arrives about 250 ms after
 * the picture that caused it. It holds a key for as long as it wants that way, and leaves auto-fire
 * on.
 */
#ifndef INPUT_KEY_PLAYER_H
#define INPUT_KEY_PLAYER_H

#include "fake_keyboard.h"

#include <arcade/game.h>
#include <arcade/random.h>

enum { REACTION_TICKS = 15, MOST_PRESSES_PER_SECOND = 5, KEY_CHANGE_LIMIT = 32 };

typedef struct KeySkill {
    int presses_per_second;
    int jitter_ms; /* a key is early or late by up to this */
    int repeat_delay_ms;
    Fixed most_misplacement;
    Angle most_misaim;
    Handicap lacks; /* its errors are drawn by chance, up to the two above */
} KeySkill;

/* The player of `sim --player casual`, against whom the levels are tuned. */
extern const KeySkill casual_skill;

typedef struct KeyChange {
    int due; /* the tick in which it reaches the keyboard */
    KeySet released, pressed;
} KeyChange;

typedef struct KeyPlayer {
    KeySkill skill;
    Random random;
    bool wheel, auto_fire;
    bool (*holds_fire)(const void *state, int seat);
    Handicap handicap;
    int press_times[MOST_PRESSES_PER_SECOND], presses;

    /* What the player expects of the keys, which is that each arrives on time. */
    FakeKeyboard expected;
    Input pending[REACTION_TICKS];

    /* What happens to them. */
    FakeKeyboard actual;
    KeyChange changes[KEY_CHANGE_LIMIT];
    int change_count;
} KeyPlayer;

KeyPlayer key_player_new(KeySkill skill, Controls controls, bool wheel, uint64_t seed);

/* The player's input for the next tick. */
Input key_player_input(KeyPlayer *player, const Game *game, const void *state, int seat);

#endif
