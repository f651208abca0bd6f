/* Words in large capitals, five pixels tall, for headings in a large window. */
#ifndef UI_LETTERING_H
#define UI_LETTERING_H

#include <arcade/view.h>

enum { LETTERING_ROWS = 5 };

/* The size of a heading that may be `columns` wide; zero if it does not fit. */
Point lettering_heading_size(const char *text, int columns);

/* Stretches the text over an area, in shades of one colour. */
void lettering_draw_heading(Canvas *canvas, const View *view, Rect area, const char *text,
                            Colour colour);

#endif
