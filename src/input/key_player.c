#include "key_player.h"

#include <stdlib.h>
#include <string.h>

#define ACTIONS (KEY_SET(ACTION_ACT) | KEY_SET(ACTION_SECOND) | KEY_SET_THIRD)

enum { LIFT_TICKS = 7, REST_TICKS = 9, REPEAT_INTERVAL_MS = 33, MISJUDGEMENT_TICKS = 45 };

const KeySkill casual_skill = {
    .presses_per_second = 3,
    .jitter_ms = 60,
    .repeat_delay_ms = 500,
    .most_misplacement = FIXED(2),
    .most_misaim = DEGREES(6),
    .lacks = {.four_ways = true, .no_brake = true, .no_second = true},
};

/* An error is held for a while, as one that changed at every tick would average out. */
static void misjudge_afresh(KeyPlayer *player)
{
    const KeySkill *skill = &player->skill;
    const Fixed distance =
        random_between(&player->random, skill->most_misplacement / 2, skill->most_misplacement);
    player->handicap.misplacement = random_direction(&player->random, distance);
    const Angle angle = random_between(&player->random, skill->most_misaim / 3, skill->most_misaim);
    player->handicap.misaim = random_below(&player->random, 2) ? angle : -angle;
}

KeyPlayer key_player_new(KeySkill skill, Controls controls, bool wheel, uint64_t seed)
{
    const FakeKeyboard keyboard =
        fake_keyboard_new(controls, MODE_PRESS, skill.repeat_delay_ms, REPEAT_INTERVAL_MS);
    KeyPlayer player = {.skill = skill,
                        .random = {~seed},
                        .wheel = wheel,
                        .auto_fire = controls.offers_auto_fire,
                        .holds_fire = controls.holds_fire,
                        .handicap = skill.lacks,
                        .expected = keyboard,
                        .actual = keyboard};
    misjudge_afresh(&player);
    return player;
}

/* A finger needs 150 ms for the next press, unless it is the second arrow of a diagonal. */
static bool can_press(const KeyPlayer *player, int count)
{
    const int now = player->expected.resolver.now;
    const int *times = player->press_times;
    const int presses = player->presses;
    const int most = player->skill.presses_per_second;
    const bool rested = presses == 0 || now - times[(presses - 1) % most] >= REST_TICKS;
    return rested && (presses + count <= most ||
                      now - times[(presses + count - 1) % most] >= TICKS_PER_SECOND);
}

static bool aims_by_steps(const KeyPlayer *player)
{
    return player->expected.resolver.scheme.act.meaning == PRESS_STEP;
}

/* One who counts taps does not tap again while unsure whether the picture shows the last ones. */
static bool awaits_picture(const KeyPlayer *player)
{
    const int doubt = (player->skill.jitter_ms * TICKS_PER_SECOND + 999) / 1000;
    if (doubt == 0 || !aims_by_steps(player))
        return false;
    for (int i = 0; i < int_min(player->presses, player->skill.presses_per_second); i++)
        if (abs(player->expected.resolver.now - player->press_times[i] - REACTION_TICKS) <=
            doubt + 1)
            return true;
    return false;
}

static KeySet keys_of(Input input)
{
    KeySet keys = input.act ? KEY_SET(ACTION_ACT) : 0;
    if (input.second)
        keys |= KEY_SET(ACTION_SECOND);
    if (input.third)
        keys |= KEY_SET_THIRD;
    if (input.x != 0)
        keys |= KEY_SET(input.x < 0 ? ACTION_LEFT : ACTION_RIGHT);
    if (input.y != 0)
        keys |= KEY_SET(input.y < 0 ? ACTION_UP : ACTION_DOWN);
    return keys;
}

/* The keys to press afresh. A held nudge or step needs none for as long as it is the one that
 * repeats. */
static KeySet choose_presses(const FakeKeyboard *keyboard, KeySet wanted)
{
    const Scheme *scheme = &keyboard->resolver.scheme;
    FakeKeyboard untouched = *keyboard;
    const KeySet coming = keys_of(fake_keyboard_tick(&untouched));
    const KeySet arrows = wanted & ~ACTIONS;
    const KeySet coming_arrows = coming & ~ACTIONS;
    KeySet missing = arrows & ~coming;
    if (scheme->across.meaning == PRESS_POINT)
        missing = arrows != coming_arrows ? arrows : 0;
    const bool goes_on_while_held =
        scheme->across.meaning == PRESS_NUDGE || scheme->across.meaning == PRESS_STEP;
    if (goes_on_while_held && keyboard->repeating & arrows)
        missing &= ~keyboard->down;
    if (missing)
        return missing;
    if (!arrows && coming_arrows && scheme->across.meaning == PRESS_LATCH)
        return KEY_SET(ACTION_DOWN);
    return wanted & ~coming & ACTIONS;
}

static void change_keys(FakeKeyboard *keyboard, KeyChange change)
{
    fake_keyboard_release(keyboard, change.released);
    for (KeySet key = 1; key <= change.pressed; key <<= 1)
        if (change.pressed & key)
            fake_keyboard_press(keyboard, key);
}

static KeyChange choose_change(KeyPlayer *player, KeySet wanted)
{
    FakeKeyboard *keyboard = &player->expected;
    const KeyResolver *resolver = &keyboard->resolver;
    const KeySet were_down = keyboard->down;
    fake_keyboard_release(keyboard, ~wanted);
    const KeySet keys = choose_presses(keyboard, wanted);

    /* A key that is repeating must come up before it can be pressed again, which takes a while. */
    fake_keyboard_release(keyboard, keys);
    const bool is_lifting =
        keys & resolver->repeat.key && resolver->now - resolver->repeat.pressed_at < LIFT_TICKS;
    const int count = __builtin_popcount(keys);
    KeyChange change = {.released = were_down & ~keyboard->down};
    if (!keys || is_lifting || awaits_picture(player) || !can_press(player, count))
        return change;
    change.pressed = keys;
    for (int i = 0; i < count; i++)
        player->press_times[player->presses++ % player->skill.presses_per_second] = resolver->now;
    change_keys(keyboard, change);
    return change;
}

static void send_change(KeyPlayer *player, KeyChange change)
{
    const int most = player->skill.jitter_ms;
    const int late_ms = random_between(&player->random, -most, most);
    change.due = player->expected.resolver.now + REACTION_TICKS +
                 (int)divide_rounded((int64_t)late_ms * TICKS_PER_SECOND, 1000);
    player->changes[player->change_count++] = change;
}

/* Changes arrive in the order in which they were sent, whatever their jitter. */
static Input receive_changes(KeyPlayer *player)
{
    while (player->change_count > 0 && player->changes[0].due <= player->actual.resolver.now) {
        change_keys(&player->actual, player->changes[0]);
        player->change_count--;
        memmove(player->changes, player->changes + 1,
                (size_t)player->change_count * sizeof(KeyChange));
    }
    return fake_keyboard_tick(&player->actual);
}

/* A game's bot may know nothing of handicaps. */
static KeySet keys_wanted(const KeyPlayer *player, Input input)
{
    input.act = input.act && !player->auto_fire;
    input.second = input.second && !player->handicap.no_second;
    if (player->handicap.four_ways && !player->wheel && input.x != 0)
        input.y = 0;
    return keys_of(input);
}

Input key_player_input(KeyPlayer *player, const Game *game, const void *state, int seat)
{
    const Seat asking = {.index = seat,
                         .wheel = player->wheel,
                         .pending = player->pending,
                         .pending_count = REACTION_TICKS,
                         .handicap = player->handicap};
    const KeyChange change = choose_change(player, keys_wanted(player, game->bot(state, &asking)));
    if (change.released || change.pressed)
        send_change(player, change);
    memmove(player->pending, player->pending + 1, (REACTION_TICKS - 1) * sizeof(Input));
    player->pending[REACTION_TICKS - 1] = fake_keyboard_tick(&player->expected);
    player->pending[REACTION_TICKS - 1].wheel = player->wheel;

    Input input = receive_changes(player);
    input.wheel = player->wheel;

    /* One who aims by steps keeps an error until the shot is played. */
    if (aims_by_steps(player) ? input.act : player->actual.resolver.now % MISJUDGEMENT_TICKS == 0)
        misjudge_afresh(player);
    if (player->auto_fire && !(player->holds_fire && player->holds_fire(state, seat)))
        input.act = true;
    return input;
}
