#include "decoder.h"

#include <arcade/fixed.h>
#include <string.h>
#include <wctype.h>

#define ESCAPE_WAIT MILLISECONDS(35)
#define STRING_WAIT MILLISECONDS(2000)

/* A paste whose end has been lost is over after this long. */
#define PASTE_WAIT MILLISECONDS(2000)

/* The modifier bits and key codes of the kitty keyboard protocol. */
enum {
    HELD_SHIFT = 1,
    HELD_CTRL = 4,
    HELD_OTHERS = 2 | 8 | 16 | 32, /* not 64 and 128: Caps Lock and Num Lock change nothing */
    FIRST_FUNCTION_KEY = 57344,
    FIRST_KEYPAD_KEY = 57399,
};

/* CSI code:shifted:base ; modifiers:event. What is not given is 0. */
typedef struct Parameters {
    int numbers[3][3];
} Parameters;

static const Token nothing = {0};

/* Only a terminal that sends a key as a sequence says where it is. For plain text, the commonest
 * layout without Latin letters, the Russian one, is mapped by a table. */
static int russian_position(int code)
{
    static const wchar_t russian[] = L"йцукенгшщзфывапролдячсмить";
    static const char latin[] = "qwertyuiopasdfghjklzxcvbnm";
    const wchar_t *found = code > '~' ? wcschr(russian, (wchar_t)code) : NULL;
    return found ? latin[found - russian] : 0;
}

static Token key_token(int typed, Motion motion)
{
    const int code = typed < CODE_UP ? (int)towlower((wint_t)typed) : typed;
    if (code == 0)
        return nothing;
    return (Token){.kind = TOKEN_KEY,
                   .key = {code, typed, motion, .position = russian_position(code)}};
}

static Parameters read_parameters(const char *text)
{
    Parameters parameters = {0};
    for (int field = 0, part = 0; *text && field < 3; text++) {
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

/* What a key of the keypad types or means, by its code in the protocol; 0 for any other key. */
static int keypad_key(int code)
{
    static const char typed[] = "0123456789./*-+\r=,";
    static const int moves[] = {CODE_LEFT,      CODE_RIGHT, CODE_UP,  CODE_DOWN, CODE_PAGE_UP,
                                CODE_PAGE_DOWN, CODE_HOME,  CODE_END, 0,         0,
                                CODE_BEGIN};
    const int index = code - FIRST_KEYPAD_KEY;
    const int typed_count = LENGTH(typed) - 1;
    if (index < 0 || index >= typed_count + LENGTH(moves))
        return 0;
    return index < typed_count ? typed[index] : moves[index - typed_count];
}

static Token kitty_key(const Parameters *parameters)
{
    const int code = parameters->numbers[0][0];
    const int shifted = parameters->numbers[0][1];
    const int base = parameters->numbers[0][2];
    const int modifiers = modifiers_of(parameters);
    const Motion motion = motion_of(parameters);
    if (code == 0 || code >= FIRST_FUNCTION_KEY)
        return key_token(keypad_key(code), motion);

    const bool is_shifted = modifiers & HELD_SHIFT && shifted > 0 && shifted < CODE_UP;
    Token token = key_token(is_shifted ? shifted : code, motion);
    if (code > '~' && base >= 'a' && base <= 'z')
        token.key.position = base;

    /* The modifiers may have changed since the press, so a release goes by its own code. */
    if (motion == MOTION_RELEASE) {
        token.key.code = code;
        return token;
    }
    if (modifiers & HELD_OTHERS)
        return nothing;
    if (!(modifiers & HELD_CTRL))
        return token;
    const int letter = token.key.position ? token.key.position : token.key.code;
    return letter >= 'A' && letter <= 'z' ? key_token(letter & 0x1f, motion) : nothing;
}

/* The key of a sequence that is older than the protocol; 0 for one that means nothing here. */
static int legacy_key(int number, unsigned char final, bool is_application_key)
{
    static const int by_letter[] = {
        ['A'] = CODE_UP,    ['B'] = CODE_DOWN, ['C'] = CODE_RIGHT, ['D'] = CODE_LEFT,
        ['E'] = CODE_BEGIN, ['F'] = CODE_END,  ['H'] = CODE_HOME};
    static const int by_number[] = {[1] = CODE_HOME,      [4] = CODE_END,  [5] = CODE_PAGE_UP,
                                    [6] = CODE_PAGE_DOWN, [7] = CODE_HOME, [8] = CODE_END};
    if (final >= 'A' && final <= 'H')
        return by_letter[final];
    if (final == '~')
        return number < LENGTH(by_number) ? by_number[number] : keypad_key(number);
    if (is_application_key && final >= 'p' && final <= 'y')
        return '0' + final - 'p';
    return is_application_key && final == 'M' ? CODE_ENTER : 0;
}

/* The report's number has the button in its lowest two bits, 32 for a drag and 64 for the wheel.
 * The top left cell is 1,1. */
static Token mouse_token(int number, Point at, bool is_release)
{
    enum { DRAG = 32, WHEEL = 64, FURTHER_BUTTONS = 128 };
    if (number < 0 || number >= FURTHER_BUTTONS || at.x < 1 || at.y < 1)
        return nothing;
    const Motion motion = is_release      ? MOTION_RELEASE
                          : number & DRAG ? MOTION_REPEAT
                                          : MOTION_PRESS;
    return (Token){.kind = TOKEN_KEY,
                   .key = {CODE_MOUSE,
                           .motion = motion,
                           .button = (Button)((number & 3) + (number & WHEEL ? WHEEL_UP : 0)),
                           {at.x - 1, at.y - 1}}};
}

static Token finish_sequence(const Decoder *decoder, unsigned char final)
{
    const char *text = decoder->parameters;
    if (text[0] == '<' && (final == 'M' || final == 'm') &&
        text[1 + strspn(text + 1, "0123456789;")] == '\0') {
        const Parameters report = read_parameters(text + 1);
        return mouse_token(report.numbers[0][0],
                           (Point){report.numbers[1][0], report.numbers[2][0]}, final == 'm');
    }
    const bool is_reply = text[0] == '?';
    if (is_reply)
        text++;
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
    const int key = legacy_key(first, final, decoder->is_application_key);
    if (key != 0 || decoder->is_application_key)
        return key_token(key, motion_of(&parameters));
    if (final == 'n' && first == 0)
        return (Token){.kind = TOKEN_ACKNOWLEDGEMENT};
    if (final == 'R' && first == 1)
        return (Token){.kind = TOKEN_CURSOR, .column = parameters.numbers[1][0]};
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

/* The Linux console sends its function keys as ESC [ [ A, and the oldest form of mouse report is
 * ESC [ M and three bytes. */
static int count_tail_bytes(const Decoder *decoder, unsigned char final)
{
    if (decoder->length > 0 || decoder->is_application_key)
        return 0;
    if (final == 'M')
        return 3;
    return final == '[' ? 1 : 0;
}

static void follow_paste(Decoder *decoder, unsigned char final)
{
    const bool begins = strcmp(decoder->parameters, "200") == 0;
    if (final != '~' || (!begins && strcmp(decoder->parameters, "201") != 0))
        return;
    decoder->is_pasting = begins;
    decoder->gap = '\n';
    decoder->pasted_at = decoder->heard_at;
}

static Token feed_sequence(Decoder *decoder, unsigned char byte)
{
    if (byte >= ' ' && byte <= '?') {
        if (decoder->length == (int)sizeof decoder->parameters - 1)
            decoder->overlong = true;
        if (!decoder->overlong)
            decoder->parameters[decoder->length++] = (char)byte;
        return nothing;
    }
    decoder->tail_bytes = count_tail_bytes(decoder, byte);
    decoder->is_mouse_tail = byte == 'M';
    decoder->state = decoder->tail_bytes > 0 ? IN_TAIL : IN_TEXT;
    decoder->parameters[decoder->length] = '\0';
    follow_paste(decoder, byte);
    const Token token = decoder->overlong ? nothing : finish_sequence(decoder, byte);

    /* A late key would steer after the fact. A late reply still counts, and so does a release. */
    const bool is_stale = decoder->late && token.kind == TOKEN_KEY;
    return is_stale && token.key.motion != MOTION_RELEASE ? nothing : token;
}

/* Takes the byte after an ESC. One that opens no sequence is a key pressed with Alt, and is
 * dropped. */
static void open_sequence(Decoder *decoder, unsigned char byte, bool late)
{
    *decoder = (Decoder){.late = late,
                         .heard_at = decoder->heard_at,
                         .is_pasting = decoder->is_pasting,
                         .pasted_at = decoder->pasted_at,
                         .gap = decoder->gap};
    decoder->is_application_key = byte == 'O';
    if (byte == '[' || byte == 'O')
        decoder->state = IN_SEQUENCE;
    else if (byte != '\0' && strchr("]P_^", byte))
        decoder->state = IN_STRING;
}

/* The oldest form of mouse report has 32 added to each number, and does not say which button came
 * up. */
static Token feed_tail(Decoder *decoder, unsigned char byte)
{
    const unsigned char *bytes = (const unsigned char *)decoder->parameters;
    decoder->parameters[decoder->length++] = (char)byte;
    decoder->state = --decoder->tail_bytes > 0 ? IN_TAIL : IN_TEXT;
    if (decoder->state == IN_TAIL || !decoder->is_mouse_tail)
        return nothing;
    const int number = bytes[0] - ' ';
    return mouse_token(number, (Point){bytes[1] - ' ', bytes[2] - ' '},
                       (number & (64 | 3)) == BUTTON_UNKNOWN);
}

static Token feed_escape(Decoder *decoder)
{
    const bool twice = decoder->state == IN_ESCAPE;
    decoder->state = decoder->state == IN_STRING ? IN_STRING_END : IN_ESCAPE;
    return twice ? key_token(CODE_ESCAPE, MOTION_PRESS) : nothing;
}

static Token feed(Decoder *decoder, unsigned char byte, Micros now)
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
    case IN_TAIL:
        return feed_tail(decoder, byte);
    }
    return nothing;
}

/* Of a paste only the printable characters are keys, so a line break or a tab is noted on the next
 * one. Replies may come in the middle of a paste. */
static Token mark_pasted(Decoder *decoder, Token token, Micros now)
{
    if (!decoder->is_pasting || token.kind != TOKEN_KEY || token.key.motion == MOTION_RELEASE)
        return token;
    decoder->pasted_at = now;
    if (token.key.code == CODE_ENTER)
        decoder->gap = '\n';
    else if (token.key.code == CODE_TAB && !decoder->gap)
        decoder->gap = ' ';
    if (token.key.code >= CODE_UP || !iswprint((wint_t)token.key.typed))
        return nothing;
    token.key.is_pasted = true;
    token.key.gap = decoder->gap;
    decoder->gap = '\0';
    return token;
}

Token decoder_feed(Decoder *decoder, unsigned char byte, Micros now)
{
    if (now - decoder->pasted_at > PASTE_WAIT)
        decoder->is_pasting = false;
    return mark_pasted(decoder, feed(decoder, byte, now), now);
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
    return mark_pasted(decoder, key_token(CODE_ESCAPE, MOTION_PRESS), now);
}
