/* A box of text over the middle of the screen. */
#ifndef UI_CARD_H
#define UI_CARD_H

#include "climb_picture.h"
#include "hints.h"
#include "store/settings.h"
#include "term/terminal.h"

enum { CARD_LINE_LIMIT = 24 };

typedef enum LineKind {
    LINE_CENTRED, /* wrapped, if it is too long */
    LINE_LEFT,
    LINE_HELP, /* as a game's `help` is written */

    LINE_HINTS,
} LineKind;

typedef struct Card {
    char title[160];
    Colour colour;
    int width;          /* of the text */
    bool avoids_pieces; /* it moves up or down, clear of these cells of the window */
    Rect pieces[LOCAL_PLAYER_LIMIT];
    int piece_count;
    Hints footer; /* in its frame */
    struct {
        LineKind kind;
        Colour colour;
        char text[1024];
        Hints hints; /* in place of the text, for LINE_HINTS */
    } lines[CARD_LINE_LIMIT];
    int count;
    bool has_heading; /* a large window shows the title in large letters too */
    Climb climb;      /* over the text, if there is room */
    Medal medal;      /* beside the text */
    int medal_ticks;  /* since the medal began to drop in */
} Card;

__attribute__((format(printf, 4, 5))) void card_add(Card *card, LineKind kind, Colour colour,
                                                    const char *format, ...);

/* The text's width is in cells. */
void card_begin(Card *card, const char *title, Colour colour, int width);

/* Begins a card with the game's own help as its first lines. `level` may be NULL. */
void card_begin_help(Card *card, const Game *game, const Level *level);

/* Returns an empty row of hints, to be filled. */
Hints *card_add_hints(Card *card);
void card_add_gap(Card *card);

/* The round trip, and what is being sent. */
void card_add_link(Card *card, Link link);

/* The size of its text, in cells. */
Point card_measure_text(const Card *card);

/* Draws the card in the middle of a canvas, or of a window that has its full height. */
void card_draw(const Card *card, const View *view, Canvas *canvas);

#endif
