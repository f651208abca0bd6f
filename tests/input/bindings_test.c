#include "input/bindings.h"
#include "support/test.h"

TEST(a_binding_comes_before_a_keys_place)
{
    Settings settings = settings_defaults();
    const Key ef = {.code = 0x444, .position = 'a'};
    ck_assert_int_eq(bindings_action(&settings, ef), ACTION_LEFT);
    ck_assert_int_eq(bindings_action(&settings, (Key){.code = '2'}), ACTION_DOWN);
    ck_assert_uint_eq(bindings_play_keys(&settings, (Key){.code = '9'}),
                      KEY_SET(ACTION_UP) | KEY_SET(ACTION_RIGHT));
    ck_assert_uint_eq(bindings_play_keys(&settings, (Key){.code = CODE_BEGIN}), KEY_SET_STOP);
    settings_bind(&settings, ACTION_ACT, ef.code);
    settings_bind(&settings, ACTION_PAUSE, '9');
    ck_assert_int_eq(bindings_action(&settings, ef), ACTION_ACT);
    ck_assert_uint_eq(bindings_play_keys(&settings, (Key){.code = '9'}), KEY_SET_OTHER);
}

TEST(a_key_that_a_screen_offers_is_never_bound_to_anything)
{
    Settings settings = settings_defaults();
    ck_assert_int_eq(bindings_spare_key(&settings, 'n', 'm'), 'n');
    Random random = {2};
    for (int round = 0; round < 500; round++) {
        settings_bind_also(&settings, (Action)random_below(&random, ACTION_COUNT),
                           random_between(&random, '[', '~'));
        const int next = bindings_spare_key(&settings, 'n', 'm');
        const int menu = bindings_spare_key(&settings, 'm', next);
        EXPECT(next != menu && bindings_action(&settings, (Key){.code = next}) == ACTION_NONE &&
                   bindings_action(&settings, (Key){.code = menu}) == ACTION_NONE,
               "%c and %c", next, menu);
    }
}
