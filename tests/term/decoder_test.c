#include "support/test.h"
#include "term/decoder.h"

typedef struct Heard {
    Decoder decoder;
    Micros now;
    char text[256];
} Heard;

static void note(Heard *heard, Token token)
{
    static const char *const arrows[] = {"up",      "down", "right",     "left", "home",
                                         "page-up", "end",  "page-down", "begin"};
    static const char *const replies[] = {
        [TOKEN_ACKNOWLEDGEMENT] = "ack", [TOKEN_FENCE] = "fence", [TOKEN_FOCUS_LOST] = "blur"};
    const int code = token.key.position ? token.key.position : token.key.code;
    const char *motion =
        token.key.is_pasted ? "~" : (const char *[]){"", "+", "^"}[token.key.motion];
    if (token.kind == TOKEN_KEY_FLAGS)
        TEXT_APPEND(heard->text, "flags%d ", token.flags);
    else if (token.kind == TOKEN_CURSOR)
        TEXT_APPEND(heard->text, "column%d ", token.column);
    else if (token.kind == TOKEN_KEY && code == CODE_MOUSE)
        TEXT_APPEND(heard->text, "button%d@%d,%d%s ", token.key.button, token.key.at.x,
                    token.key.at.y, motion);
    else if (token.kind == TOKEN_KEY && code >= CODE_UP)
        TEXT_APPEND(heard->text, "%s%s ", arrows[code - CODE_UP], motion);
    else if (token.kind == TOKEN_KEY)
        TEXT_APPEND(heard->text, code > ' ' && code <= '~' ? "%c%s " : "#%d%s ", code, motion);
    else if (token.kind != TOKEN_NONE)
        TEXT_APPEND(heard->text, "%s ", replies[token.kind]);
}

static void hear(Heard *heard, const char *bytes, size_t count, Micros then_silence)
{
    for (size_t i = 0; i < count; i++)
        note(heard, decoder_feed(&heard->decoder, (unsigned char)bytes[i], heard->now));
    heard->now += then_silence;
    note(heard, decoder_expire(&heard->decoder, heard->now));
}

static const struct {
    const char *bytes, *meaning;
} cases[] = {
    {"aW \r\x7f", "a w #32 #13 #127 "},
    {"\xc3\x89", "#233 "},
    {"\033[D\033OA\033[1;5C", "left up right "},
    {"\033[1;1:2D\033[1;129:3D", "left+ left^ "},
    {"\033[97u\033[97;1:2u\033[97;65:3u", "a a+ a^ "},
    {"\033[97:65;2u\033[47:63;2u", "a ? "},
    {"\033[27u\033[27;1:3u", "#27 #27^ "},
    {"\033[57442u\033[99;5u\033[57442;5:3u\033[99;1:3u", "#3 c^ "},
    {"\033[122;69u\033[92;5u", "#26 #28 "},
    {"\033[1094::119u\033[1089::99;5u", "w #3 "},
    {"\xd1\x84\xd0\xa6\033[1089;5u\033[945::97u", "a w #3 a "},
    {"\033Ot\033Oy\033OM\033[57403;129:3u\033[57413u", "4 9 #13 4^ + "},
    {"\033[H\033OF\033[5~\033[E\033[57427~\033[57422;1:3u",
     "home end page-up begin begin page-down^ "},
    {"\033[122::119u", "z "},
    {"\033[57417u\033[57420;1:3u\033[57414u", "left down^ #13 "},
    {"\033[?0u\033[0n\033[?64;1;2;6;9;15;16;17;18;21;22;28c", "flags0 ack fence "},
    {"\033[?62;c\033[?3u", "fence flags3 "},
    {"\033[O\033[Ia", "blur a "},
    {"\033[<0;23;9M\033[3~\033[1;1:3P\033OP\033[?2026;2$y\033[1;2R\033[[Ax",
     "button0@22,8 column2 x "},
    {"\033[<34;200;1M\033[<2;200;1m\033[<65;1;2M", "button2@199,0+ button2@199,0^ button5@0,1 "},
    {"\033[M q!x\033[M#\xff\x80\033[0n", "button0@80,0 x button3@222,95^ ack "},
    {"a\033[200~g q\r\t\033[A\033[0n\xc3\x89\033[201~b", "a g~ #32~ q~ ack #233~ b "},
    {"\033]11;rgb:0000/0000/0000\033\\\033]11;rgb:ffff/ffff/ffff\aq", "q "},
    {"\033[97;3u\033[99999999999999999999u\033[;;;:::ux", "x "},
    {"\033[1;1\033[C", "right "},
};

TEST_EACH(sequences_mean_the_same_split_at_any_byte, LENGTH(cases))
{
    const char *bytes = cases[each].bytes;
    const size_t length = strlen(bytes);
    for (size_t split = 0; split <= length; split++) {
        Heard heard = {0};
        const bool after_escape = split > 0 && bytes[split - 1] == '\033';
        hear(&heard, bytes, split, MILLISECONDS(after_escape ? 20 : 900));
        hear(&heard, bytes + split, length - split, ONE_SECOND);
        ck_assert_str_eq(heard.text, cases[each].meaning);
    }
}

TEST(a_lone_escape_is_the_key_within_50_ms)
{
    Heard heard = {0};
    hear(&heard, "\033", 1, MILLISECONDS(10));
    ck_assert_str_eq(heard.text, "");
    hear(&heard, "", 0, MILLISECONDS(40));
    hear(&heard, "q", 1, ONE_SECOND);
    ck_assert_str_eq(heard.text, "#27 q ");
}

TEST(a_late_tail_is_never_letters)
{
    static const char *const tails[][2] = {
        {"[D", ""}, {"OA", ""}, {"[0n", "ack "}, {"[?1;2c", "fence "}};
    for (int i = 0; i < LENGTH(tails); i++) {
        Heard heard = {0};
        hear(&heard, "\033", 1, 5 * ONE_SECOND);
        heard.text[0] = '\0';
        hear(&heard, tails[i][0], strlen(tails[i][0]), ONE_SECOND);
        ck_assert_str_eq(heard.text, tails[i][1]);
    }
}

TEST(a_capital_o_after_the_escape_key_does_not_eat_the_next_key)
{
    Heard heard = {0};
    hear(&heard, "\033", 1, ONE_SECOND);
    hear(&heard, "O", 1, ONE_SECOND);
    hear(&heard, "P", 1, ONE_SECOND);
    ck_assert_str_eq(heard.text, "#27 p ");
}

TEST(an_endless_sequence_is_dropped)
{
    Heard heard = {0};
    hear(&heard, "\033[", 2, 0);
    for (int i = 0; i < 10000; i++)
        hear(&heard, "1;", 2, 0);
    hear(&heard, "Ap", 2, 0);
    ck_assert_str_eq(heard.text, "p ");
}

TEST(keys_count_again_soon_after_a_paste_that_never_ends)
{
    Heard heard = {0};
    hear(&heard, "\033[200~a", 7, ONE_SECOND);
    for (int i = 0; i < 2; i++)
        hear(&heard, "\033[0n", 4, ONE_SECOND);
    hear(&heard, "q", 1, 0);
    ck_assert_str_eq(heard.text, "a~ ack ack q ");
}
