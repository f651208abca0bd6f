#include "card.h"

#include "layout.h"
#include "lettering.h"
#include "medal_picture.h"

#include <arcade/styles.h>
#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { PARAGRAPH_ROW_LIMIT = 12, LARGE_WINDOW_WIDTH = 120, LARGE_WINDOW_HEIGHT = 30 };

void card_add(Card *card, LineKind kind, Colour colour, const char *format, ...)
{
    assert(card->count < CARD_LINE_LIMIT);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(card->lines[card->count].text, sizeof card->lines[0].text, format, arguments);
    va_end(arguments);
    card->lines[card->count].kind = kind;
    card->lines[card->count++].colour = colour;
}

void card_begin(Card *card, const char *title, Colour colour, int width)
{
    *card = (Card){.colour = colour, .width = width};
    TEXT_SET(card->title, "%s", title);
}

void card_begin_help(Card *card, const Game *game, const Level *level)
{
    card_begin(card, "Help: ", CYAN, 66);
    TEXT_APPEND(card->title, "%s", game->title);
    card_add(card, LINE_HELP, WHITE, "%s", game_help(game, level));
}

Hints *card_add_hints(Card *card)
{
    card_add(card, LINE_HINTS, CLEAR, " ");
    return &card->lines[card->count - 1].hints;
}

void card_add_gap(Card *card)
{
    card_add(card, LINE_CENTRED, BLACK, " ");
}

void card_add_link(Card *card, Link link)
{
    Phrase trip = {"unknown"};
    if (link.answering)
        TEXT_SET(trip.text, "%d ms", link.round_trip_ms);
    card_add(card, LINE_CENTRED, GREY, "round trip %s", trip.text);

    Phrase limit = {""};
    if (link.budget > 0)
        TEXT_SET(limit.text, " (limit %d)", link.budget);
    /* The rates are first counted after a second of play. */
    if (link.frames_per_second == 0 && link.bytes_per_second == 0)
        card_add(card, LINE_CENTRED, GREY, "bytes/s not counted yet%s", limit.text);
    else
        card_add(card, LINE_CENTRED, GREY, "%d frames/s, %d bytes/s%s", link.frames_per_second,
                 link.bytes_per_second, limit.text);
}

/* These return the rows used. */
static int draw_help(const char *text, Colour usual, Canvas *canvas, Rect area)
{
    Point at = {area.x, area.y};
    Colour colour = usual;
    for (const char *next = text; *next; next++) {
        Phrase name;
        TEXT_SET(name.text, "%.*s", (int)strcspn(next + 1, ":"), next + 1);
        const int named =
            *next == '`' && colour == usual ? names_find(colour_names, name.text) : -1;
        if (*next == '\n' ||
            (*next == ' ' && at.x + 1 + (int)strcspn(next + 1, " \n`") > area.x + area.w)) {
            at = (Point){area.x, at.y + 1};
        } else if (named >= 0) {
            colour = (Colour)named;
            next += strlen(name.text) + 1;
        } else if (*next == '`' && colour != usual) {
            colour = usual;
        } else {
            canvas_put(canvas, at, *next, ink(colour));
            at.x++;
        }
    }
    return at.y - area.y + 1;
}

static int draw_lines(const Card *card, Canvas *canvas, Rect area)
{
    int rows = 0;
    for (int i = 0; i < card->count; i++) {
        const LineKind kind = card->lines[i].kind;
        const Hints *hints = &card->lines[i].hints;
        const Rect rest = {area.x, area.y + rows, area.w, PARAGRAPH_ROW_LIMIT};
        if (kind == LINE_HINTS) {
            hints_draw(hints, canvas, (Point){rest.x + (rest.w - hints_width(hints)) / 2, rest.y});
            rows++;
        } else if (kind == LINE_HELP) {
            rows += draw_help(card->lines[i].text, card->lines[i].colour, canvas, rest);
        } else if (kind == LINE_LEFT) {
            rows += canvas_paragraph(canvas, rest, ink(card->lines[i].colour), card->lines[i].text);
        } else {
            rows += canvas_paragraph_centred(canvas, rest, ink(card->lines[i].colour),
                                             card->lines[i].text);
        }
    }
    return rows;
}

Point card_measure_text(const Card *card)
{
    int width = int_max(card->width, hints_width(&card->footer));
    for (int i = 0; i < card->count; i++)
        if (card->lines[i].kind == LINE_HINTS)
            width = int_max(width, hints_width(&card->lines[i].hints));
    return (Point){width, draw_lines(card, &(Canvas){0}, (Rect){0, 0, width, 0})};
}

static void draw_box(const Card *card, Canvas *canvas, Rect box)
{
    char title[sizeof card->title + 4];
    TEXT_SET(title, "  %s  ", card->title);
    canvas_fill(canvas, box, ' ', (Style){SILVER, COAL});
    canvas_frame(canvas, box, ink(card->colour));
    canvas_centred(canvas, (Point){rect_middle(box).x, box.y}, (Style){BLACK, card->colour}, title);
    const int width = hints_width(&card->footer);
    const Rect footer = {box.x + (box.w - width) / 2, box.y + box.h - 1, width, 1};
    if (width > 0)
        canvas_fill(canvas, rect_grow(footer, (Point){2, 0}), ' ', (Style){SILVER, COAL});
    hints_draw(&card->footer, canvas, (Point){footer.x, footer.y});
}

static int count_covered(const Card *card, Rect box)
{
    int cells = 0;
    for (int i = 0; i < card->piece_count; i++) {
        const Rect covered = rect_intersect(box, card->pieces[i]);
        cells += covered.w * covered.h;
    }
    return cells;
}

/* The least number of rows by which a box must move to cover the least of the pieces. It stays
 * between the window's top and bottom rows. */
static int find_shift(const Card *card, Rect box, const Canvas *canvas)
{
    box.x += canvas->origin.x;
    int best = 0;
    for (int i = 1; i < 2 * canvas->height && card->avoids_pieces; i++) {
        const int shift = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        if (box.y + shift >= 1 && box.y + shift + box.h < canvas->height &&
            count_covered(card, (Rect){box.x, box.y + shift, box.w, box.h}) <
                count_covered(card, (Rect){box.x, box.y + best, box.w, box.h}))
            best = shift;
    }
    return best;
}

void card_draw(const Card *card, const View *view, Canvas *canvas)
{
    const bool is_large =
        canvas->width >= LARGE_WINDOW_WIDTH && canvas->height >= LARGE_WINDOW_HEIGHT;
    const Point text = card_measure_text(card);
    const Point medal = card->medal == MEDAL_NONE
                            ? (Point){0, 0}
                            : (Point){MEDAL_PICTURE_WIDTH + 1, MEDAL_PICTURE_HEIGHT};
    const Point body = {medal.x + text.x, int_max(medal.y, text.y)};
    Point heading = {0, 0};
    if (is_large && card->has_heading && body.y + LETTERING_ROWS + 6 < canvas->height)
        heading = lettering_heading_size(card->title, canvas->visible.w * 3 / 4);
    const int heading_rows = heading.y > 0 ? heading.y + 1 : 0;
    const bool has_climb = card->climb.summit > 0 &&
                           heading_rows + CLIMB_PICTURE_HEIGHT + 1 + body.y + 4 <= canvas->height;
    const int above = heading_rows + (has_climb ? CLIMB_PICTURE_HEIGHT + 1 : 0);
    const Point size = {int_max(body.x, heading.x), above + body.y};
    const Point margin = {is_large ? 6 : 3, 2};
    Rect inside = {(canvas->visible.w - size.x) / 2, (canvas->height - size.y) / 2, size.x, size.y};
    inside.y += find_shift(card, rect_grow(inside, margin), canvas);
    const Point corner = {inside.x + (size.x - body.x) / 2, inside.y + above};

    draw_box(card, canvas, rect_grow(inside, margin));
    if (heading.y > 0)
        lettering_draw_heading(
            canvas, view,
            (Rect){inside.x + (size.x - heading.x) / 2, inside.y, heading.x, heading.y},
            card->title, card->colour);
    Canvas climb = canvas_window(
        canvas, (Rect){inside.x, inside.y + heading_rows, size.x, CLIMB_PICTURE_HEIGHT},
        (Point){0, 0});
    if (has_climb)
        climb_picture_draw(card->climb, &climb);
    Canvas beside =
        canvas_window(canvas, (Rect){corner.x, corner.y, medal.x, medal.y}, (Point){0, 0});
    if (card->medal != MEDAL_NONE)
        medal_picture_draw(&beside, view, card->medal, card->medal_ticks);
    draw_lines(card, canvas, (Rect){corner.x + medal.x, corner.y, text.x, text.y});
}
