/* From the terminal's bytes to keys and replies.
 *
 * This stands in for getch(), which swallows the start of sequences that it half knows, has no
 * notion of a key coming up, and would hand the terminal's replies to the game as letters. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "base/clock.h"

#include <arcade/geometry.h>
#include <stdbool.h>
#include <wchar.h>

/* A key's code is its character in lower case, or one of these. */
enum {
    CODE_CTRL_C = 3,
    CODE_TAB = 9,
    CODE_CTRL_L = 12,
    CODE_ENTER = 13,
    CODE_CTRL_R = 18,
    CODE_CTRL_S = 19,
    CODE_CTRL_Y = 25,
    CODE_CTRL_Z = 26,
    CODE_ESCAPE = 27,
    CODE_CTRL_BACKSLASH = 28,
    CODE_BACKSPACE = 127,
    CODE_UP = 0x110000,
    CODE_DOWN,
    CODE_RIGHT,
    CODE_LEFT,
    CODE_HOME, /* this and the rest are the keypad's corners and middle, without Num Lock */
    CODE_PAGE_UP,
    CODE_END,
    CODE_PAGE_DOWN,
    CODE_BEGIN,
    CODE_MOUSE, /* a press, a drag, which is a repeat, or a release */
};

typedef enum Button {
    BUTTON_LEFT,
    BUTTON_MIDDLE,
    BUTTON_RIGHT,
    BUTTON_UNKNOWN,
    WHEEL_UP,
    WHEEL_DOWN,
    WHEEL_LEFT,
    WHEEL_RIGHT
} Button;

typedef enum Motion { MOTION_PRESS, MOTION_REPEAT, MOTION_RELEASE } Motion;

typedef struct Key {
    int code;
    int typed; /* the character with Shift applied, for entering text */
    Motion motion;
    int position; /* for a key of another alphabet, the Latin letter in its place; else 0 */
    bool is_pasted;
    Button button; /* this and the next are the mouse's */
    Point at;      /* on the canvas */
    char gap;      /* in a paste: '\n' at the start of a line, ' ' after a tab, and otherwise 0 */
} Key;

typedef enum TokenKind {
    TOKEN_NONE,
    TOKEN_KEY,
    TOKEN_ACKNOWLEDGEMENT, /* the reply to CSI 5 n */
    TOKEN_FENCE,           /* the reply to CSI c */
    TOKEN_KEY_FLAGS,       /* the reply to CSI ? u */
    TOKEN_CURSOR,          /* the reply to CSI 6 n, if the cursor is in the top row */
    TOKEN_FOCUS_LOST,
} TokenKind;

typedef struct Token {
    TokenKind kind;
    Key key;
    int flags, column;
} Token;

/* Starts zeroed. */
typedef struct Decoder {
    enum { IN_TEXT, IN_ESCAPE, IN_SEQUENCE, IN_STRING, IN_STRING_END, IN_TAIL } state;
    int tail_bytes; /* that are still to come of a sequence which has had its final byte */
    bool is_mouse_tail;
    char parameters[64];
    int length;
    bool overlong;
    bool is_application_key; /* the sequence began ESC O */
    bool after_escape;       /* the last byte was an ESC that has been given out as the Esc key */
    bool late;               /* this sequence began with such an ESC */
    bool may_be_typed;       /* and so far has only an O or a ], which are keys too */
    Micros heard_at;
    bool is_pasting;
    Micros pasted_at;
    char gap; /* for the next key that is pasted */
    mbstate_t character;
} Decoder;

Token decoder_feed(Decoder *decoder, unsigned char byte, Micros now);

/* A lone ESC becomes the Esc key once nothing has followed it for a while. decoder_deadline gives
 * the time at which that happens, and decoder_expire the key once that time has come. */
Micros decoder_deadline(const Decoder *decoder);
Token decoder_expire(Decoder *decoder, Micros now);

#endif
