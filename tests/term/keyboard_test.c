/* Keys as kitty sends them with flags 7, through the decoder and the keyboard. */
#include "support/test.h"
#include "term/keyboard.h"

static const struct {
    const char *bytes, *meaning; /* + is a repeat and ^ a release */
} cases[] = {
    {"xxx\033[120;1:3ux", "x x+ x+ x^ x "},
    {"X\033[120:88;2:3uX\033[120;1:3u", "x x^ x x^ "},
    {">\033[46:62;2:3u", "> >^ "},
    {">\033[46;2:3u", "> >^ "},
    {">a\033[57441;2:3u\033[46;1:3u\033[97;1:3u", "> a >^ a^ "},
    {"<>\033[44:60;2:3u\033[46:62;2:3u", "< > <^ >^ "},
    {".\033[46:62;2:3u", ". .^ "},
    {">\033[32;1:3u>", ">  ^ >+ "},
    {"44\033[57403;129:3u", "4 4+ 4^ "},
    {"4\033[112;1:3u4", "4 p^ 4+ "},
    {"4\033[108;5u\033[108;5:3u", "4 \014 \014^ "},
    {"ad\033[100;1:3ua", "a d d^ a "},
    {"\r\r", "\r \r "},
    {"\xd1\x84\033[1092::97;1:3u", "a a^ "},
    {"\xce\xb1\033[945::97;1:3u\xce\xb1\033[945::97;1:3u", "? a^ a a^ "},
};

TEST_EACH(a_release_lifts_the_key_however_its_press_was_spelt, LENGTH(cases))
{
    Decoder decoder = {0};
    Keyboard keyboard = {0};
    keyboard_follow(&keyboard, (Key){.code = 'p'}, false, 0);
    char heard[100] = "";
    for (const char *byte = cases[each].bytes; *byte; byte++) {
        const Token token = decoder_feed(&decoder, (unsigned char)*byte, 0);
        if (token.kind != TOKEN_KEY)
            continue;
        const Key key = keyboard_follow(&keyboard, token.key, true, 0);
        const int code = key.position ? key.position : key.code;
        TEXT_APPEND(heard, "%c%s ", code > '~' ? '?' : code,
                    (const char *[]){"", "+", "^"}[key.motion]);
    }
    ck_assert_str_eq(heard, cases[each].meaning);
}

TEST(a_text_key_is_lifted_by_its_silence_only_until_a_release_has_come)
{
    Keyboard keyboard = {0};
    Key release;
    keyboard_follow(&keyboard, (Key){.code = CODE_LEFT}, true, 0);
    ck_assert(keyboard_deadline(&keyboard) == NEVER);

    keyboard_follow(&keyboard, (Key){.code = 'a'}, true, 0);
    ck_assert(!keyboard_expire(&keyboard, MILLISECONDS(660), &release));
    keyboard_follow(&keyboard, (Key){.code = 'a'}, true, MILLISECONDS(660));
    ck_assert(!keyboard_expire(&keyboard, MILLISECONDS(1200), &release));
    ck_assert(keyboard_expire(&keyboard, 2 * ONE_SECOND, &release));
    ck_assert(release.code == 'a' && release.motion == MOTION_RELEASE);

    keyboard_follow(&keyboard, (Key){.code = 'a', .motion = MOTION_RELEASE}, true, 3 * ONE_SECOND);
    keyboard_follow(&keyboard, (Key){.code = 'd'}, true, 3 * ONE_SECOND);
    ck_assert(keyboard_deadline(&keyboard) == NEVER);
}
