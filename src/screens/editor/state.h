/* The state of the editor, and the parts of it that share that. */
#ifndef SCREENS_EDITOR_STATE_H
#define SCREENS_EDITOR_STATE_H

#include "edit/checker.h"
#include "edit/work.h"
#include "form.h"
#include "palette.h"
#include "screens/loop.h"
#include "screens/run/local.h"

/* What the arrows do. */
typedef enum Tool { TOOL_CURSOR, TOOL_PEN, TOOL_LINE, TOOL_BOX, TOOL_CARRY, TOOL_SIZE } Tool;

/* What takes the keys before the map does. */
typedef enum Overlay {
    OVERLAY_NONE,
    OVERLAY_KEYS,
    OVERLAY_FORM,
    OVERLAY_LEAVING,
    OVERLAY_REPLACING /* a level in the hall */
} Overlay;

typedef enum ShownLine { SHOWS_NO_LINE, SHOWS_OWN_LINE, SHOWS_BOTS_LINE } ShownLine;

/* Where the map was last drawn. */
typedef struct MapLayout {
    Rect area;    /* of the window */
    Point corner; /* the cell at its top left */
    int columns;  /* for each cell */
    int step;     /* so many cells each way are shown as one */
} MapLayout;

typedef struct Editor {
    Screen screen;
    Work work;
    Palette palette;
    Form form;
    Overlay overlay;
    char remark[sizeof(Error) + 64]; /* on the latest key */
    Micros draft_due;

    Tool tool;
    Point cursor, anchor;
    bool is_anchored; /* until then, a click begins the line or box elsewhere */
    bool is_dragging;
    bool is_moused; /* the mouse put the cursor where it is */
    MapLayout layout;
    Rect palette_row;

    Checker checker;
    Buffer checked;  /* the text that it was last given */
    int checked_row; /* and the first row of the part that it was to show */
    Sheet checked_sheet, pictured_sheet;
    Micros check_due;
    int doubt; /* that is shown */

    bool shows_glyphs, shows_whole;
    ShownLine shown_line;

    Trial trial;
    Attempt own;
    Buffer won;    /* the text that the author has won; empty if none */
    Buffer medals; /* the assignments that make the best such win gold */
    SeatResult best;
} Editor;

static inline const Sheet *editor_sheet(const Editor *self)
{
    return &self->work.text.sheet;
}

static inline const Game *editor_game(const Editor *self)
{
    return self->work.text.game;
}

static inline bool editor_is_won(const Editor *self)
{
    return self->won.size > 0 && buffers_are_equal(&self->won, &self->work.text.bytes);
}

/* A fault of the whole map is given at its first cell, and has no place to point at. */
static inline bool editor_find_doubt(const Editor *self, int doubt, Point *cell)
{
    return level_text_find_cell(&self->work.text, self->checker.findings.doubts.items[doubt].place,
                                cell) &&
           (cell->x > 0 || cell->y > 0 ||
            legend_find(self->palette.legend, sheet_at(editor_sheet(self), *cell)) < 0);
}

#define REMARK(self, ...) TEXT_SET((self)->remark, __VA_ARGS__)

/* tools.c: the keys that move and paint. The first returns whether it took the key. */
bool tools_take_key(Editor *self, Key key);
void tools_take_mouse(Editor *self, Key key);
void tools_put_cursor(Editor *self, Point cell);

/* Paints the line or box that is being drawn, or the mark that is being moved. */
void tools_paint_shape(const Editor *self, Sheet *sheet);

/* commands.c: the keys for the level as a whole. */
void commands_take_key(Editor *self, Key key);
void commands_take_answer(Editor *self, Key key);

/* Fails if the player may not keep the text. */
bool commands_check_room(const Editor *self, Error *error);

/* A plan to play the text as it stands. */
RunPlan commands_plan(const Editor *self);

/* map_draw.c */
void map_draw(Editor *self, Canvas *canvas, Rect area);

/* draw.c */
void editor_draw(Editor *self, Canvas *canvas);

#endif
