/* Words in large capitals, five pixels tall, for the title and for headings in a large window. */
#ifndef UI_LETTERING_H
#define UI_LETTERING_H

#include <arcade/view.h>

enum { LETTERING_ROWS = 5 };

/* In pixels; 0 if the text has a character that there is no letter for. */
int lettering_width(const char *text);

/* Stretches the text over an area, with a colour for each row of pixels. */
void lettering_draw(Canvas *canvas, const View *view, Rect area, const char *text,
                    const Colour colours[LETTERING_ROWS]);

/* The size of a heading in a room so many columns wide; zero if it does not fit. */
Point lettering_heading_size(const char *text, int room);

/* In shades of one colour. */
void lettering_draw_heading(Canvas *canvas, const View *view, Rect area, const char *text,
                            Colour colour);

#endif
