#include "input/keymap.h"
#include "store/bindings.h"
#include "support/test.h"

TEST(a_binding_comes_before_a_keys_place)
{
    Settings settings = settings_defaults();
    const Keymap alone = {&settings, false};
    const Key ef = {.code = 0x444, .position = 'a'};
    ck_assert_int_eq(keymap_action(alone, ef), ACTION_LEFT);
    ck_assert_int_eq(keymap_action(alone, (Key){.code = '2'}), ACTION_DOWN);
    ck_assert_uint_eq(keymap_play_key(alone, (Key){.code = '9'}).keys,
                      KEY_SET(ACTION_UP) | KEY_SET(ACTION_RIGHT));
    ck_assert_uint_eq(keymap_play_key(alone, (Key){.code = CODE_BEGIN}).keys, KEY_SET_STOP);
    settings_bind(&settings, ACTION_ACT, ef.code);
    settings_bind(&settings, ACTION_PAUSE, '9');
    ck_assert_int_eq(keymap_action(alone, ef), ACTION_ACT);
    ck_assert_uint_eq(keymap_play_key(alone, (Key){.code = '9'}).keys, KEY_SET_OTHER);
}

TEST(a_key_that_a_screen_offers_is_never_bound_to_anything)
{
    Settings settings = settings_defaults();
    const Keymap alone = {&settings, false};
    ck_assert_int_eq(keymap_spare_key(alone, 'n', 'm'), 'n');
    Random random = {2};
    for (int round = 0; round < 500; round++) {
        settings_bind_also(&settings, (Action)random_below(&random, ACTION_COUNT),
                           random_between(&random, '[', '~'));
        const int next = keymap_spare_key(alone, 'n', 'm');
        const int menu = keymap_spare_key(alone, 'm', next);
        EXPECT(next != menu && keymap_action(alone, (Key){.code = next}) == ACTION_NONE &&
                   keymap_action(alone, (Key){.code = menu}) == ACTION_NONE,
               "%c and %c", next, menu);
    }
}

TEST(the_arrows_are_the_second_players_only_while_two_play)
{
    Settings settings = settings_defaults();
    const Keymap alone = {&settings, false};
    const Keymap shared = {&settings, true};
    static const struct {
        int code, player;
        Action action;
    } keys[] = {{'a', 0, ACTION_LEFT},       {' ', 0, ACTION_ACT}, {'e', 0, ACTION_SECOND},
                {CODE_LEFT, 1, ACTION_LEFT}, {'8', 1, ACTION_UP},  {'/', 1, ACTION_ACT},
                {'.', 1, ACTION_SECOND}};
    for (int i = 0; i < LENGTH(keys); i++) {
        const PlayKey key = keymap_play_key(shared, (Key){.code = keys[i].code});
        EXPECT(key.player == keys[i].player && key.keys == KEY_SET(keys[i].action), "key %d", i);
    }
    ck_assert_int_eq(keymap_action(alone, (Key){.code = '/'}), ACTION_NONE);

    settings_bind(&settings, ACTION_LEFT, BOUND_LEFT_ARROW);
    ck_assert_int_eq(keymap_action(shared, (Key){.code = CODE_LEFT}), ACTION_LEFT);
    ck_assert_int_eq(keymap_action(shared, (Key){.code = 'a'}), ACTION_LEFT_2);
    ck_assert_int_eq(keymap_action(alone, (Key){.code = CODE_RIGHT}), ACTION_RIGHT);
}
