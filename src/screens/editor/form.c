#include "form.h"

#include "ui/list.h"
#include "ui/text_field.h"

#include <stdlib.h>
#include <string.h>

enum { FORM_WIDTH = 48, VALUE_COLUMN = 17, NOTE_ROWS = 3, PAGE_ROWS = 10, NUMBER_WIDTH = 9 };

static const FormRow text_rows[] = {
    {"title", "Its name in the menu. A new level's file is named after it.", .width = 40},
    {"author", "The start card gives the credit.", .width = 24},
    {"about", "A line about it, for the menu.", .width = 120}};

static const LevelKey kind_key = {.name = "kind", .choices = level_kind_names};

static void add_key(Form *form, const LevelKey *key, const char *note)
{
    for (int i = 0; i < form->count; i++)
        if (form->rows[i].key == key)
            return;
    form->rows[form->count++] = (FormRow){key->name, note, key, NUMBER_WIDTH};
}

Form form_new(const Game *game)
{
    const LevelFormat *format = &game->format;
    Form form = {allocate(LENGTH(text_rows) + format->key_count + 1, sizeof(FormRow)),
                 .count = LENGTH(text_rows)};
    memcpy(form.rows, text_rows, sizeof text_rows);
    for (const KeyNote *note = game->editing->notes; note && note->name; note++)
        for (int i = 0; i < format->key_count; i++)
            if (strcmp(format->keys[i].name, note->name) == 0)
                add_key(&form, &format->keys[i], note->note);
    add_key(&form, &kind_key, "A goal can be won. Endless play is for a score, and a toy for fun.");
    for (int i = 0; i < format->key_count; i++)
        add_key(&form, &format->keys[i], "'man arcade-level' has more on this one.");
    return form;
}

void form_free(Form *form)
{
    free(form->rows);
}

static Phrase spell(const LevelKey *key, int value)
{
    Phrase word;
    if (key->choices)
        TEXT_SET(word.text, "%s", key->choices[value]);
    else if (key->decimal && value % 100 != 0)
        TEXT_SET(word.text, "%s%d.%02d", value < 0 ? "-" : "", abs(value) / 100, abs(value) % 100);
    else
        TEXT_SET(word.text, "%d", key->decimal ? value / 100 : value);
    return word;
}

/* Reads a value as the level's parser does. */
static bool read_value(const LevelKey *key, const char *word, int *value, Error *error)
{
    const LevelFormat format = {key, key == &kind_key ? 0 : 1, ""};
    Level level = level_of_defaults(&format);
    Phrase assignment;
    TEXT_SET(assignment.text, "%s=%s", key->name, word);
    const bool is_right = level_override(&level, &format, assignment.text, error);
    if (is_right)
        *value = key == &kind_key ? (int)level.kind : level.values[0];
    level_free(&level);
    return is_right;
}

bool form_enter(Form *form, LevelText *text)
{
    const FormRow *row = &form->rows[form->chosen];
    const bool is_blank = form->typed[strspn(form->typed, " ")] == '\0';
    if (!form->is_typing)
        return true;
    if (row->key && !is_blank && !read_value(row->key, form->typed, &(int){0}, &form->refusal))
        return false;
    level_text_set_key(text, row->name, is_blank ? NULL : form->typed);
    form->is_typing = false;
    return true;
}

/* A key with a wide range goes in steps of about a fiftieth of its value. */
static void step_value(const FormRow *row, LevelText *text, int step)
{
    const LevelKey *key = row->key;
    Phrase given;
    int value = key->fallback;
    if (level_text_get_key(text, row->name, given.text, sizeof given.text))
        read_value(key, given.text, &value, &(Error){0});
    int size = key->decimal ? int_min(100, int_max(1, (key->most - key->least) / 20)) : 1;
    while (size * 200 <= abs(value))
        size *= 10;
    value = key->choices ? int_wrap(value + step, names_count(key->choices))
                         : int_clamp(value + step * size, key->least, key->most);
    level_text_set_key(text, row->name, spell(key, value).text);
}

/* The first character takes the place of the old value, but Backspace goes on from it. */
static void type(Form *form, const LevelText *text, Key key)
{
    const FormRow *row = &form->rows[form->chosen];
    if (!form->is_typing && key.code == CODE_BACKSPACE)
        level_text_get_key(text, row->name, form->typed, sizeof form->typed);
    else if (!form->is_typing)
        form->typed[0] = '\0';
    form->is_typing = true;
    text_field_take_key(form->typed, sizeof form->typed, row->width, key);
}

static int rows_for_key(Key key)
{
    switch (key.code) {
    case CODE_UP:
        return -1;
    case CODE_DOWN:
    case CODE_TAB:
        return 1;
    case CODE_PAGE_UP:
        return -PAGE_ROWS;
    default:
        return key.code == CODE_PAGE_DOWN ? PAGE_ROWS : 0;
    }
}

bool form_take_key(Form *form, LevelText *text, Key key)
{
    const FormRow *row = &form->rows[form->chosen];
    const bool was_typing = form->is_typing;
    const bool is_character = key.code >= ' ' && key.code < CODE_UP;
    const bool is_for_number =
        is_character && key.code < 128 && strchr("0123456789.-\177", key.code);
    form->refusal.text[0] = '\0';
    if (row->key ? is_for_number && !row->key->choices : is_character) {
        type(form, text, key);
    } else if (!form_enter(form, text)) {
        form->is_typing = key.code != CODE_ESCAPE;
    } else if (rows_for_key(key) != 0) {
        form->chosen = int_clamp(form->chosen + rows_for_key(key), 0, form->count - 1);
    } else if (row->key && (key.code == CODE_LEFT || key.code == CODE_RIGHT || key.code == ' ')) {
        step_value(row, text, key.code == CODE_LEFT ? -1 : 1);
    } else if (key.code == CODE_BACKSPACE) {
        level_text_set_key(text, row->name, NULL);
    } else {
        return key.code != CODE_ESCAPE && key.code != 'q' && key.code != 'o' &&
               (key.code != CODE_ENTER || was_typing);
    }
    return true;
}

static void draw_row(const Form *form, int index, const LevelText *text, Canvas *canvas, Rect area)
{
    const FormRow *row = &form->rows[index];
    const bool is_chosen = index == form->chosen;
    char value[sizeof form->typed + 1];
    const bool is_given = level_text_get_key(text, row->name, value, sizeof value);
    const char *shown = value;
    if (is_chosen && form->is_typing)
        TEXT_SET(value, "%s_", form->typed);
    else if (!is_given && row->key)
        TEXT_SET(value, "%s", spell(row->key, row->key->fallback).text);
    while (is_chosen && form->is_typing && text_width(shown) > area.w - VALUE_COLUMN)
        text_next(&shown);
    list_draw_row(canvas, area,
                  (ListRow){row->name, shown, VALUE_COLUMN, is_given ? YELLOW : GREY,
                            .is_chosen = is_chosen});
    if (!row->key || row->key->choices)
        return;
    Phrase range;
    TEXT_SET(range.text, "%s to %s ", spell(row->key, row->key->least).text,
             spell(row->key, row->key->most).text);
    canvas_text(canvas, (Point){area.x + area.w - text_width(range.text), area.y},
                ink(is_chosen ? BLACK : GREY), range.text);
}

void form_draw(const Form *form, const LevelText *text, Canvas *canvas, Rect area)
{
    const int rows = int_min(form->count, area.h - NOTE_ROWS - 3);
    const int first = int_clamp(form->chosen - rows / 2, 0, form->count - rows);
    const Rect box = {area.x + area.w - FORM_WIDTH, area.y, FORM_WIDTH, rows + NOTE_ROWS + 3};
    const FormRow *row = &form->rows[form->chosen];
    canvas_fill(canvas, box, ' ', (Style){SILVER, COAL});
    canvas_frame(canvas, box, ink(CYAN));
    canvas_text(canvas, (Point){box.x + 2, box.y}, ink(CYAN), " Options ");
    for (int i = 0; i < rows; i++)
        draw_row(form, first + i, text, canvas, (Rect){box.x + 1, box.y + 1 + i, box.w - 2, 1});
    if (first + rows < form->count)
        canvas_text(canvas, (Point){box.x + 3, box.y + 1 + rows}, ink(GREY), "...");
    char note[sizeof form->refusal.text];
    TEXT_SET(note, "%s", form->refusal.text[0] ? form->refusal.text : row->note);
    if (row->key && row->key->choices)
        TEXT_APPEND(note, " It is %s.", names_sentence(row->key->choices).text);
    canvas_paragraph(canvas, (Rect){box.x + 2, box.y + rows + 2, box.w - 4, NOTE_ROWS},
                     ink(form->refusal.text[0] ? ORANGE : ICE), note);
}

Hints form_hints(const Form *form)
{
    const LevelKey *key = form->rows[form->chosen].key;
    Hints hints = {0};
    hints_add(&hints, "up down", "choose");
    if (key)
        hints_add(&hints, "left right", "change");
    if (!key || !key->choices)
        hints_add(&hints, "type", key ? "a number" : "a new text");
    hints_add(&hints, "esc", "done");
    return hints;
}
