/* A box of text over the middle of the screen. */
#ifndef APP_CARD_H
#define APP_CARD_H

#include "term/terminal.h"

enum { CARD_LINE_LIMIT = 16 };

typedef enum LineKind {
    LINE_CENTRED, /* wrapped, if it is too long */
    LINE_LEFT,
    LINE_HINTS,
} LineKind;

typedef struct Card {
    char title[160];
    Colour colour;
    int width; /* of the text */
    struct {
        LineKind kind;
        Colour colour;
        char text[1024];
    } lines[CARD_LINE_LIMIT];
    int count;
} Card;

__attribute__((format(printf, 4, 5))) void card_add(Card *card, LineKind kind, Colour colour,
                                                    const char *format, ...);
void card_add_gap(Card *card);
void card_add_link(Card *card, Link link);
void card_draw(const Card *card, Canvas *canvas);

#endif
