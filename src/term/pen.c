#include "pen.h"

#include <stdlib.h>
#include <string.h>

enum { INK_CODES = 30, PAPER_CODES = 40, BRIGHT_CODES = 60, BY_NUMBER = 8, OWN_COLOUR = 9 };

/* The SGR codes that are not colours. */
enum { SGR_RESET = 0, SGR_BOLD = 1, SGR_REVERSE = 7, SGR_NOT_BOLD = 22, SGR_NOT_REVERSE = 27 };

/* What a change is for. A blank shows no ink, and erasing takes no notice of reverse video. */
typedef enum Use { USE_GLYPH, USE_BLANK, USE_ERASING } Use;

/* Takes one attribute off the front of an SGR sequence's parameters. */
static const char *read_attribute(Attributes *attributes, const char *text)
{
    const int code = (int)strtol(text, NULL, 10);
    text += strcspn(text, ";m");
    int colour =
        code % 10 == OWN_COLOUR ? 0 : 1 + code % 10 + (code >= INK_CODES + BRIGHT_CODES ? 8 : 0);
    if ((code == INK_CODES + BY_NUMBER || code == PAPER_CODES + BY_NUMBER) &&
        strncmp(text, ";5;", 3) == 0) {
        colour = PEN_NUMBERED + (int)strtol(text + 3, NULL, 10);
        text += 3 + strcspn(text + 3, ";m");
    }

    if (code == SGR_RESET)
        *attributes = (Attributes){0};
    else if (code == SGR_BOLD || code == SGR_NOT_BOLD)
        attributes->bold = code == SGR_BOLD;
    else if (code == SGR_REVERSE || code == SGR_NOT_REVERSE)
        attributes->reverse = code == SGR_REVERSE;
    else if (code / 10 == 3 || code / 10 == 9)
        attributes->ink = colour;
    else if (code / 10 == 4 || code / 10 == 10)
        attributes->paper = colour;
    return text;
}

static void read_attributes(Attributes *attributes, const char *text)
{
    do
        text = read_attribute(attributes, text);
    while (*text++ == ';');
}

/* The parameters of an SGR sequence, each after a semicolon. */
typedef struct Changes {
    char text[40];
    int length;
} Changes;

static void add_code(Changes *changes, int code)
{
    changes->text[changes->length++] = ';';
    for (int unit = 100; unit > 0; unit /= 10)
        if (code >= unit || unit == 1)
            changes->text[changes->length++] = (char)('0' + code / unit % 10);
}

static void add_colour(Changes *changes, int colour, int codes)
{
    if (colour >= PEN_NUMBERED) {
        add_code(changes, codes + BY_NUMBER);
        add_code(changes, 5);
        add_code(changes, colour - PEN_NUMBERED);
    } else if (colour == 0) {
        add_code(changes, codes + OWN_COLOUR);
    } else {
        add_code(changes, codes + (colour - 1) % 8 + (colour > 8 ? BRIGHT_CODES : 0));
    }
}

/* Only a terminal that has colours by number is trusted to end reverse video by itself. */
static Changes changes_to(const Pen *pen, Attributes next)
{
    Changes changes = {.length = 0};
    Attributes sent = pen->sent;
    if (!pen->sent_is_known || (sent.bold && !next.bold) ||
        (sent.reverse && !next.reverse && sent.ink < PEN_NUMBERED && sent.paper < PEN_NUMBERED)) {
        sent = (Attributes){0};
        add_code(&changes, SGR_RESET);
    }
    if (next.bold != sent.bold)
        add_code(&changes, SGR_BOLD);
    if (next.reverse != sent.reverse)
        add_code(&changes, next.reverse ? SGR_REVERSE : SGR_NOT_REVERSE);
    if (next.ink != sent.ink)
        add_colour(&changes, next.ink, INK_CODES);
    if (next.paper != sent.paper)
        add_colour(&changes, next.paper, PAPER_CODES);
    return changes;
}

static void send_cheaper(Pen *pen, Attributes next, Use use, Buffer *output)
{
    const bool shows_ink = use == USE_GLYPH || next.reverse || !pen->sent_is_known;
    Attributes swapped = {.ink = next.paper, .paper = next.ink, .bold = next.bold, .reverse = true};
    if (!shows_ink) {
        swapped.paper = pen->sent.paper;
        next.ink = pen->sent.ink;
        swapped.bold = next.bold = pen->sent.bold;
    }
    Changes changes = changes_to(pen, next);
    if (changes.length > 0 && use != USE_ERASING && !next.reverse && swapped.ink >= PEN_NUMBERED &&
        swapped.paper >= PEN_NUMBERED && changes_to(pen, swapped).length < changes.length) {
        changes = changes_to(pen, swapped);
        next = swapped;
    }
    if (changes.length > 0) {
        buffer_add_text(output, "\033[");
        buffer_add(output, changes.text + 1, (size_t)changes.length - 1);
        buffer_add_byte(output, 'm');
    }
    pen->sent = next;
    pen->sent_is_known = true;
}

void pen_set_paper(Pen *pen, int number, Buffer *output)
{
    send_cheaper(pen, (Attributes){.paper = PEN_NUMBERED + number}, USE_ERASING, output);
}

/* The length of the sequence or the byte at the front of a text. */
static size_t piece_length(const char *text)
{
    if (text[0] != '\033' || text[1] == '\0')
        return 1;
    size_t length = text[1] == '[' ? 2 : 1;
    while (text[length] >= ' ' && text[length] <= (text[1] == '[' ? '?' : '/'))
        length++;
    return text[length] == '\0' ? length : length + 1;
}

static Use use_of(char first_byte)
{
    if (first_byte == ' ')
        return USE_BLANK;
    return (unsigned char)first_byte < ' ' ? USE_ERASING : USE_GLYPH;
}

void pen_rewrite(Pen *pen, const char *text, Buffer *output)
{
    for (size_t length = 0; *text; text += length) {
        length = piece_length(text);
        const bool is_control = text[0] == '\033' && text[1] == '[';
        const char last = text[length - 1];
        if (is_control && last == 'm') {
            read_attributes(&pen->wanted, text + 2);
            continue;
        }
        /* These leave the line-drawing character set, which is never entered. */
        if (*text == '\017' || strncmp(text, "\033(B", 3) == 0)
            continue;

        /* A glyph that is repeated (REP) keeps the colours that it was sent in. */
        const bool only_moves = is_control ? strchr("ABCDGHbd", last) : strchr("\r\b", *text);
        const bool is_within_glyph = (*text & 0xc0) == 0x80;
        if (!only_moves && !is_within_glyph)
            send_cheaper(pen, pen->wanted, use_of(*text), output);
        buffer_add(output, text, length);
    }
}
