#include "decoder.h"

#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#define ESCAPE_WAIT MILLISECONDS(35)
#define STRING_WAIT MILLISECONDS(2000)

/* Of the kitty keyboard protocol. */
enum {
    HELD_SHIFT = 1,
    HELD_CTRL = 4,
    HELD_OTHERS = 2 | 8 | 16 | 32, /* not 64 and 128: Caps Lock and Num Lock change nothing */
    FIRST_FUNCTION_KEY = 57344,
    KEYPAD_ENTER = 57414,
    KEYPAD_LEFT = 57417,
    KEYPAD_DOWN = 57420,
};

/* CSI code:shifted:base ; modifiers:event. What is not given is 0. */
typedef struct Parameters {
    int numbers[2][3];
} Parameters;

static const Token nothing = {0};

static Token key_token(int typed, Motion motion)
{
    const int code = typed < CODE_UP ? (int)towlower((wint_t)typed) : typed;
    return (Token){.kind = TOKEN_KEY, .key = {code, typed, motion}};
}

static Parameters read_parameters(const char *text)
{
    Parameters parameters = {0};
    for (int field = 0, part = 0; *text && field < 2; text++) {
        if (*text == ';') {
            field++;
            part = 0;
        } else if (*text == ':') {
            part++;
        } else if (part < 3 && parameters.numbers[field][part] < CODE_UP) {
            parameters.numbers[field][part] = parameters.numbers[field][part] * 10 + *text - '0';
        }
    }
    return parameters;
}

static int modifiers_of(const Parameters *parameters)
{
    const int field = parameters->numbers[1][0];
    return field > 0 ? field - 1 : 0;
}

static Motion motion_of(const Parameters *parameters)
{
    const int event = parameters->numbers[1][1];
    if (event == 3)
        return MOTION_RELEASE;
    return event == 2 ? MOTION_REPEAT : MOTION_PRESS;
}

static Token kitty_key(const Parameters *parameters)
{
    static const int keypad[] = {CODE_LEFT, CODE_RIGHT, CODE_UP, CODE_DOWN};
    const int shifted = parameters->numbers[0][1];
    const int base = parameters->numbers[0][2];
    const int modifiers = modifiers_of(parameters);
    const Motion motion = motion_of(parameters);
    int code = parameters->numbers[0][0];

    if (code >= KEYPAD_LEFT && code <= KEYPAD_DOWN)
        return key_token(keypad[code - KEYPAD_LEFT], motion);
    if (code == KEYPAD_ENTER)
        code = CODE_ENTER;
    else if (code > '~' && base > 0)
        code = base; /* a layout without Latin letters: go by where the key is */
    else if (modifiers & HELD_SHIFT && shifted > 0)
        code = shifted;
    if (code == 0 || code >= FIRST_FUNCTION_KEY)
        return nothing;

    /* A release is matched by its code alone, as the modifiers may have changed since. */
    if (motion == MOTION_RELEASE)
        return key_token(code, motion);
    if (modifiers & HELD_OTHERS)
        return nothing;
    if (modifiers & HELD_CTRL)
        return code >= 'A' && code <= 'z' ? key_token(code & 0x1f, motion) : nothing;
    return key_token(code, motion);
}

static Token finish_sequence(const char *text, unsigned char final)
{
    const bool is_reply = text[0] == '?';
    text += is_reply;
    if (text[strspn(text, "0123456789;:")] != '\0')
        return nothing;
    const Parameters parameters = read_parameters(text);
    const int first = parameters.numbers[0][0];

    if (is_reply && final == 'c')
        return (Token){.kind = TOKEN_FENCE};
    if (is_reply && final == 'u')
        return (Token){.kind = TOKEN_KEY_FLAGS, .flags = first};
    if (is_reply)
        return nothing;
    if (final >= 'A' && final <= 'D')
        return key_token(CODE_UP + final - 'A', motion_of(&parameters));
    if (final == 'n' && first == 0)
        return (Token){.kind = TOKEN_ACKNOWLEDGEMENT};
    if (final == 'O' && text[0] == '\0')
        return (Token){.kind = TOKEN_FOCUS_LOST};
    return final == 'u' ? kitty_key(&parameters) : nothing;
}

static Token feed_text(Decoder *decoder, unsigned char byte)
{
    wchar_t wide = byte;
    const char narrow = (char)byte;
    const size_t length = byte < 0x80 ? 1 : mbrtowc(&wide, &narrow, 1, &decoder->character);
    if (length != (size_t)-2)
        decoder->character = (mbstate_t){0};
    if (length != 1 || wide == 0 || wide >= CODE_UP)
        return nothing;
    if (wide == '\n')
        wide = CODE_ENTER;
    return key_token(wide == '\b' ? CODE_BACKSPACE : (int)wide, MOTION_PRESS);
}

static Token feed_sequence(Decoder *decoder, unsigned char byte)
{
    if (byte >= ' ' && byte <= '?') {
        decoder->overlong |= decoder->length == (int)sizeof decoder->parameters - 1;
        if (!decoder->overlong)
            decoder->parameters[decoder->length++] = (char)byte;
        return nothing;
    }
    /* The Linux console sends its function keys as ESC [ [ A. */
    decoder->state = byte == '[' && decoder->length == 0 ? IN_CONSOLE_KEY : IN_TEXT;
    decoder->parameters[decoder->length] = '\0';
    const Token token = decoder->overlong ? nothing : finish_sequence(decoder->parameters, byte);

    /* A late key would steer after the fact. A late reply still counts, and so does a release. */
    const bool is_stale = decoder->late && token.kind == TOKEN_KEY;
    return is_stale && token.key.motion != MOTION_RELEASE ? nothing : token;
}

/* The byte after an ESC. Any that opens nothing makes an Alt chord, which is dropped. */
static void open_sequence(Decoder *decoder, unsigned char byte, bool late)
{
    *decoder = (Decoder){.late = late, .heard_at = decoder->heard_at};
    if (byte == '[' || byte == 'O')
        decoder->state = IN_SEQUENCE;
    else if (byte != '\0' && strchr("]P_^", byte))
        decoder->state = IN_STRING;
}

static Token feed_escape(Decoder *decoder)
{
    const bool twice = decoder->state == IN_ESCAPE;
    decoder->state = decoder->state == IN_STRING ? IN_STRING_END : IN_ESCAPE;
    return twice ? key_token(CODE_ESCAPE, MOTION_PRESS) : nothing;
}

Token decoder_feed(Decoder *decoder, unsigned char byte, Micros now)
{
    const bool after_escape = decoder->after_escape;
    if (decoder->state == IN_STRING && now - decoder->heard_at > STRING_WAIT)
        decoder->state = IN_TEXT;
    if (decoder->may_be_typed && now - decoder->heard_at > ESCAPE_WAIT)
        decoder->state = IN_TEXT;
    decoder->after_escape = decoder->may_be_typed = false;
    decoder->heard_at = now;
    if (byte == CODE_ESCAPE)
        return feed_escape(decoder);

    switch (decoder->state) {
    case IN_TEXT:
        if (!after_escape || (byte != '[' && byte != 'O' && byte != ']'))
            return feed_text(decoder, byte);
        open_sequence(decoder, byte, true);
        decoder->may_be_typed = byte != '[';
        break;
    case IN_ESCAPE:
    case IN_STRING_END:
        open_sequence(decoder, byte, false);
        break;
    case IN_SEQUENCE:
        return feed_sequence(decoder, byte);
    case IN_STRING:
        decoder->state = byte == '\a' ? IN_TEXT : IN_STRING;
        break;
    case IN_CONSOLE_KEY:
        decoder->state = IN_TEXT;
        break;
    }
    return nothing;
}

Micros decoder_deadline(const Decoder *decoder)
{
    return decoder->state == IN_ESCAPE ? decoder->heard_at + ESCAPE_WAIT : NEVER;
}

Token decoder_expire(Decoder *decoder, Micros now)
{
    if (now < decoder_deadline(decoder))
        return nothing;
    decoder->state = IN_TEXT;
    decoder->after_escape = true;
    return key_token(CODE_ESCAPE, MOTION_PRESS);
}
