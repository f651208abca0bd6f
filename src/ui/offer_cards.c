#include "offer_cards.h"

#include "tour_cards.h"

#include <arcade/company.h>
#include <string.h>

enum { CARD_WIDTH = 26, CARD_ROWS = 15, PICTURE_ROWS = 4, PAIR_ROW = 10, MIDDLE = FIELD_WIDTH / 2 };

/* The rows keep their places beside each other, and the whole is centred. */
static void draw_picture(const Pick *pick, int top, Canvas *canvas)
{
    int width = 0;
    for (const char *row = pick->picture; *row; row += *row ? 1 : 0) {
        const int length = (int)strcspn(row, "\n");
        width = int_max(width, length);
        row += length;
    }
    const int left = (canvas->visible.w - width) / 2;
    Point at = {left, top};
    for (const char *glyph = pick->picture; *glyph; glyph++)
        if (*glyph == '\n') {
            at = (Point){left, at.y + 1};
        } else {
            canvas_put(canvas, at, *glyph, ink(pick->colour));
            at.x++;
        }
}

/* Returns the row after it. */
static int draw_words(const char *text, Colour colour, int row, Canvas *canvas)
{
    const Rect rest = {0, row, canvas->visible.w, canvas->visible.h - row};
    return rest.h > 0 ? row + canvas_paragraph_centred(canvas, rest, ink(colour), text) : row;
}

/* A pair that would be made is told in full. Otherwise the card names the picks to look out for. */
static void draw_pairs(const Picks *picks, int pick, PickSet held, int row, Canvas *canvas)
{
    const int first_row = row;
    Phrase wanted = {""};
    for (const PickPair *pair = picks->pairs; pair < picks->pairs + picks->pair_count; pair++) {
        const int partner = pick == pair->first ? pair->second : pair->first;
        if (pick != pair->first && pick != pair->second)
            continue;
        Phrase line;
        TEXT_SET(line.text, "+ %s: %s", picks->items[partner].name, pair->effect);
        if (has_pick(held, partner))
            row = draw_words(line.text, YELLOW, row, canvas);
        TEXT_APPEND(wanted.text, "%s%s", wanted.text[0] ? ", " : "pairs with ",
                    picks->items[partner].name);
    }
    if (row == first_row)
        draw_words(wanted.text, GREY, row, canvas);
}

static void draw_label(const char *text, Style style, Point middle, Canvas *canvas)
{
    Phrase label;
    TEXT_SET(label.text, " %s ", text);
    canvas_centred(canvas, middle, style, label.text);
}

static void draw_card(const Tour *tour, int seat, int index, Rect area, Canvas *canvas)
{
    const Chooser *chooser = &tour->choosers[seat];
    const Offer offer = chooser->offers.items[index];
    const Pick *pick = offer.card;
    const bool is_chosen = index == chooser->cursor;
    const int middle = rect_middle(area).x;
    canvas_fill(canvas, area, ' ', (Style){SILVER, is_chosen ? BLACK : COAL});
    canvas_frame(canvas, area, ink(is_chosen ? WHITE : SLATE));
    Phrase name;
    TEXT_SET(name.text, is_chosen ? "> %s <" : "%s", phrase_capitals(pick->name).text);
    draw_label(name.text, is_chosen ? (Style){BLACK, pick->colour} : ink(pick->colour),
               (Point){middle, area.y}, canvas);
    if (offer.kind == OFFER_PICK && chooser->offers.replaced != NO_PICK) {
        TEXT_SET(name.text, "replaces %s",
                 tour->rules->picks->items[chooser->offers.replaced].name);
        draw_label(name.text, is_chosen ? (Style){BLACK, SALMON} : ink(SALMON),
                   (Point){middle, area.y + area.h - 1}, canvas);
    }

    Canvas face = canvas_window(canvas, rect_grow(area, (Point){-2, -1}), (Point){0, 0});
    int row = 0;
    if (area.h == CARD_ROWS) {
        draw_picture(pick, 1, &face);
        row = PICTURE_ROWS + 2;
    }
    row = draw_words(pick->effect, is_chosen ? WHITE : SILVER, row, &face);
    if (pick->price)
        row = draw_words(pick->price, SALMON, row, &face);
    if (offer.kind == OFFER_PICK)
        draw_pairs(tour->rules->picks, offer.pick,
                   offers_hand_after(&chooser->offers, index, tour->table.competitors[seat].picks),
                   area.h == CARD_ROWS ? int_max(row, PAIR_ROW) : row, &face);
}

/* Once a seat has chosen, only that card is left. */
static void draw_cards(const Tour *tour, int seat, int row, int rows, Canvas *canvas)
{
    const Chooser *chooser = &tour->choosers[seat];
    const int left = (FIELD_WIDTH + 1 - chooser->offers.count * (CARD_WIDTH + 1)) / 2;
    for (int i = 0; i < chooser->offers.count; i++)
        if (!chooser->is_ready || i == chooser->cursor)
            draw_card(tour, seat, i, (Rect){left + i * (CARD_WIDTH + 1), row, CARD_WIDTH, rows},
                      canvas);
}

static const char *question_for(const Tour *tour, int seat)
{
    if (tour->choosers[seat].is_ready)
        return "Waiting for the others";
    if (!tour->is_at_fork)
        return tour->choosers[seat].offers.replaced == NO_PICK
                   ? "Take one"
                   : "Take one. You can hold six, so a new pick replaces an old one";
    return tour->table.seat_count > 1 ? "The road forks: most votes win" : "The road forks";
}

void offer_cards_draw(const Tour *tour, int seat, int row, Canvas *canvas)
{
    const Phrase held = tour_cards_picks(tour, seat);
    Phrase line;
    TEXT_SET(line.text, "You have %s", held.text);
    canvas_centred(canvas, (Point){MIDDLE, row}, ink(WHITE), question_for(tour, seat));
    draw_cards(tour, seat, row + 1, CARD_ROWS, canvas);
    if (held.text[0])
        canvas_centred(canvas, (Point){MIDDLE, row + 1 + CARD_ROWS}, ink(ICE), line.text);
}

void offer_cards_draw_briefly(const Tour *tour, int seat, int row, Canvas *canvas)
{
    const SeatIdentity *identity = &tour->table.competitors[seat].identity;
    const bool asks = tour->is_at_fork || tour->choosers[seat].is_ready ||
                      tour->table.competitors[seat].picks == 0;
    const Point after = canvas_format(canvas, (Point){0, row}, seat_style(identity), " %c %s ",
                                      identity->mark, identity->name);
    canvas_format(canvas, after, ink(ICE), " %s",
                  asks ? question_for(tour, seat) : tour_cards_picks(tour, seat).text);
    draw_cards(tour, seat, row + 1, BRIEF_OFFER_ROWS - 1, canvas);
}
