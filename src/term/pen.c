#include "pen.h"

#include <arcade/text.h>
#include <stdlib.h>
#include <string.h>

/* Takes one attribute off the front of an SGR sequence's parameters. */
static const char *read_attribute(Attributes *attributes, const char *text)
{
    const long code = strtol(text, NULL, 10);
    size_t length = strcspn(text, ";m");
    if ((code == 38 || code == 48) && strncmp(text + length, ";5;", 3) == 0)
        length += 3 + strcspn(text + length + 3, ";m");

    const int kept = code % 10 == 9 ? 0 : (int)length;
    if (code == 0)
        *attributes = (Attributes){0};
    else if (code == 1 || code == 22)
        attributes->bold = code == 1;
    else if (code == 7 || code == 27)
        attributes->reverse = code == 7;
    else if (code / 10 == 3 || code / 10 == 9)
        TEXT_SET(attributes->ink, "%.*s", kept, text);
    else if (code / 10 == 4 || code / 10 == 10)
        TEXT_SET(attributes->paper, "%.*s", kept, text);
    return text + length;
}

static void read_attributes(Attributes *attributes, const char *text)
{
    do
        text = read_attribute(attributes, text);
    while (*text++ == ';');
}

/* A blank shows no ink, so a change of ink can wait for the next glyph. */
static void catch_up(Pen *pen, bool blank, Buffer *output)
{
    Attributes next = pen->wanted;
    if (blank && !next.reverse && pen->sent_is_known) {
        next.bold = pen->sent.bold;
        memcpy(next.ink, pen->sent.ink, sizeof next.ink);
    }

    char changes[48] = "";
    if (!pen->sent_is_known || (pen->sent.bold && !next.bold) ||
        (pen->sent.reverse && !next.reverse)) {
        pen->sent = (Attributes){0};
        TEXT_SET(changes, ";0");
    }
    if (next.bold != pen->sent.bold)
        TEXT_APPEND(changes, ";1");
    if (next.reverse != pen->sent.reverse)
        TEXT_APPEND(changes, ";7");
    if (strcmp(next.ink, pen->sent.ink) != 0)
        TEXT_APPEND(changes, ";%s", next.ink[0] ? next.ink : "39");
    if (strcmp(next.paper, pen->sent.paper) != 0)
        TEXT_APPEND(changes, ";%s", next.paper[0] ? next.paper : "49");
    if (changes[0])
        buffer_format(output, "\033[%sm", changes + 1);
    pen->sent = next;
    pen->sent_is_known = true;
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

        /* Erasing and scrolling fill with the paper, as a blank does. */
        const bool only_moves = is_control ? strchr("ABCDGHd", last) : strchr("\r\b", *text);
        if (!only_moves)
            catch_up(pen, (unsigned char)*text <= ' ', output);
        buffer_add(output, text, length);
    }
}
