/* The codes by which levels are passed on. */
#include "games/subjects.h"

#include "store/level_code.h"
#include "support/command.h"
#include "support/test.h"

#include <ctype.h>

#define WEDGE "title: Wedge\nauthor: owl\nwaves: 1\n[map]\nS.S\n.C.\n"

static Buffer code_of(const char *game, const char *text)
{
    Buffer bytes = {0};
    Buffer code = {0};
    buffer_add_text(&bytes, text);
    ck_assert(level_code_write(game, &bytes, &code, &(Error){0}));
    buffer_free(&bytes);
    return code;
}

static void expect_level(const char *given, const char *game, const char *text)
{
    SharedLevel level;
    Error error;
    EXPECT(level_code_read(given, &level, &error), "%s", error.text);
    ck_assert_str_eq(level.game, game);
    ck_assert(strcmp((const char *)level.text.bytes, text) == 0);
    buffer_free(&level.text);
}

static void expect_refused(const char *given, const char *cause)
{
    Error error;
    EXPECT(!level_code_read(given, &(SharedLevel){0}, &error), "taken: %s", given);
    EXPECT(strstr(error.text, cause), "%s: %s", given, error.text);
}

TEST_EACH(a_built_in_level_has_a_code_that_fits_a_message_and_survives_a_chat, subject_count())
{
    static const char *const breaks[] = {"\n",   "\r\n> ",   "\n    ",           "\n>> ",
                                         "`\n`", "\xc2\xa0", "\n[12:01] <owl> ", "\r\nowl: "};
    const Subject subject = subject_at(each);
    Buffer code = code_of(subject.game->name, subject.source.text);
    Buffer message = {0};
    ck_assert_int_lt(code.size, 2000);
    buffer_add_text(&message, "[12:01] owl: try this arcade level! \xe2\x80\x9c");
    for (int i = 0; i < code.size; i++)
        buffer_format(&message, "%c%s", each % 2 ? toupper(code.bytes[i]) : code.bytes[i],
                      i % (9 + each) == 8 ? breaks[each % LENGTH(breaks)] : "");
    buffer_add_text(&message, "\xe2\x80\x9d and tell me your time");
    expect_level((const char *)message.bytes, subject.game->name, subject.source.text);
    buffer_free(&message);
    buffer_free(&code);
}

/* The last symbol has spare bits, so it is left alone. */
TEST(a_code_that_is_cut_short_or_changed_anywhere_says_which)
{
    Buffer code = code_of("invaders", WEDGE);
    char *text = (char *)code.bytes;
    for (int i = (int)strlen("arcade1-"); i < code.size; i++) {
        const char kept = text[i];
        text[i] = '\0';
        expect_refused(text, "cut short");
        for (const char *other = "07az"; *other && i < code.size - 1; other++) {
            text[i] = *other;
            if (*other != kept)
                expect_refused(text, "damaged");
        }
        text[i] = kept;
    }
    expect_refused(text + 9, "its start is cut off");
    text[6] = '2';
    expect_refused(text, "newer arcade");
    buffer_free(&code);
}

static Buffer as_chat(const Buffer *code, int size, const char *head)
{
    Buffer chat = {0};
    for (int i = 0; i < size; i += 20)
        buffer_format(&chat, "%s%.*s\n", i == 40 ? "" : head, int_min(20, size - i),
                      code->bytes + i);
    return chat;
}

/* The third line was wrapped by the window, so it has no head. */
TEST_EACH(a_name_before_each_line_does_not_hide_what_is_wrong_with_a_code, 3)
{
    const char *head = NAMES("[20:45] <sam> ", "sam: ", "20:45\tsam\t")[each];
    Buffer code = code_of("invaders", WEDGE);
    Buffer whole = as_chat(&code, code.size, head);
    Buffer cut = as_chat(&code, code.size - 7, head);
    code.bytes[30] = code.bytes[30] == 'a' ? 'b' : 'a';
    Buffer changed = as_chat(&code, code.size, head);
    expect_level((const char *)whole.bytes, "invaders", WEDGE);
    expect_refused((const char *)cut.bytes, "7 of its characters are missing");
    expect_refused((const char *)changed.bytes, "damaged");
    buffer_free(&code);
    buffer_free(&whole);
    buffer_free(&cut);
    buffer_free(&changed);
}

/* The writer takes any name for a game, which is a way to make a code that holds too much. */
TEST(a_code_is_not_inflated_past_the_limit)
{
    char *large = allocate(2 << 20, 1);
    memset(large, '#', (2 << 20) - 1);
    Buffer code = code_of(large, "");
    expect_refused((const char *)code.bytes, "limit of 64 KiB");
    ck_assert(!level_code_write("racer",
                                &(Buffer){(unsigned char *)large, SHARED_LEVEL_SIZE_LIMIT + 1, 0},
                                &(Buffer){0}, &(Error){0}));
    buffer_free(&code);
    large[SHARED_LEVEL_SIZE_LIMIT] = '\0';
    code = code_of("racer", large);
    expect_level((const char *)code.bytes, "racer", large);
    buffer_free(&code);
    free(large);
}

TEST(a_code_of_version_1_opens)
{
    const Result shown = arcade("show \"$(cat tests/samples/code-1.txt)\"");
    ck_assert_str_eq(shown.out, WEDGE);
}

TEST(a_code_goes_wherever_a_level_does_and_plays_as_its_level)
{
    const Result code = arcade("share racer harbour");
    const Result expected = arcade("sim racer harbour");
    ck_assert_int_eq(count_lines(code.out), 1);
    scratch_write_text("code", code.out);
    const char *const ways[] = {"racer $(cat $HOME/code)", "$(cat $HOME/code)",
                                "racer $(fold -w 60 $HOME/code | sed 's/^/> /')"};
    for (int i = 0; i < LENGTH(ways); i++) {
        const Result played = arcade("sim %s", ways[i]);
        EXPECT_TEXT(played.out, strstr(expected.out, " seed="));
    }
    EXPECT_TEXT(arcade("check $(cat $HOME/code)").out, "code: ok: Harbour");
    const Result again = arcade("share $(cat $HOME/code)");
    ck_assert_str_eq(again.out, code.out);
    const Result cut = arcade("sim racer $(head -c 200 $HOME/code)");
    ck_assert_int_eq(cut.status, 1);
    EXPECT_TEXT(cut.errors, "cut short");
    EXPECT_TEXT(arcade("sim blobs $(cat $HOME/code)").errors, "a level of racer, and not of blobs");
}

TEST(a_file_or_a_level_whose_name_looks_like_a_code_is_none)
{
    scratch_write_text("arcade1-levels/mine.txt", WEDGE);
    scratch_write_text(".local/share/arcade/levels/invaders/arcade2-wedge.txt", WEDGE);
    EXPECT_TEXT(arcade("sim invaders $HOME/arcade1-levels/mine.txt").out, "outcome=won");
    EXPECT_TEXT(arcade("sim invaders arcade2-wedge").out, "outcome=won");
    EXPECT_TEXT(arcade("sim invaders +arcade1-x").out, "outcome=won");
}

TEST(a_level_that_does_not_start_gets_no_code)
{
    const Result result =
        arcade("share racer %s", scratch_write_text("bad.txt", "[map]\n#?#\n").text);
    ck_assert(result.status == 1 && !result.out[0]);
    EXPECT_TEXT(result.errors, "bad.txt:2:2");
}
