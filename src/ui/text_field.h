/* Typing a short line of text. */
#ifndef UI_TEXT_FIELD_H
#define UI_TEXT_FIELD_H

#include "term/decoder.h"

#include <stddef.h>

/* Adds a character, or takes one off, keeping the text within `width` cells. True when the player
 * has finished, which is only with a text that is not blank. */
bool text_field_take_key(char *text, size_t size, int width, Key key);

#endif
