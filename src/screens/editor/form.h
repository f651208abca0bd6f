/* The keys of a level's header, as a form over the map. */
#ifndef SCREENS_EDITOR_FORM_H
#define SCREENS_EDITOR_FORM_H

#include "edit/level_text.h"
#include "term/decoder.h"
#include "ui/hints.h"

typedef struct FormRow {
    const char *name, *note;
    const LevelKey *key; /* NULL for a text */
    int width;           /* that may be typed */
} FormRow;

typedef struct Form {
    FormRow *rows; /* the texts, the keys that the game has notes on, and then the rest */
    int count, chosen;
    bool is_typing;
    char typed[sizeof(((Level *)0)->about)];
    Error refusal;
} Form;

Form form_new(const Game *game);
void form_free(Form *form);

/* Returns whether the form stays open. */
bool form_take_key(Form *form, LevelText *text, Key key);

/* Puts what is being typed into the text, unless the key does not take it. */
bool form_enter(Form *form, LevelText *text);

/* Draws it at the right of an area. */
void form_draw(const Form *form, const LevelText *text, Canvas *canvas, Rect area);
Hints form_hints(const Form *form);

#endif
