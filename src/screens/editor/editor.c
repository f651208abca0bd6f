#include "editor.h"

#include "state.h"

/* After the latest change. */
#define CHECK_DELAY MILLISECONDS(40)
#define DRAFT_DELAY MILLISECONDS(700)

/* The first row of the part that the cursor is in. */
static int find_shown_row(const Editor *self)
{
    int row = editor_game(self)->editing->part_name ? self->cursor.y : 0;
    while (row > 0 && sheet_row_length(editor_sheet(self), row - 1) > 0)
        row--;
    return row;
}

static void start_check(Editor *self)
{
    const LevelText *text = &self->work.text;
    Buffer part =
        self->checked_row > 0 ? level_text_from_row(text, self->checked_row) : (Buffer){0};
    CheckOrder order = {commands_plan(self), (const char *)part.bytes, app_view(self->screen.app)};
    order.view.calm = true;
    checker_start(&self->checker, &order);
    buffer_free(&part);
    sheet_free(&self->checked_sheet);
    self->checked_sheet = sheet_copy(&text->sheet);
    self->check_due = NEVER;
}

/* A level that does not start has no picture. The last one serves while all that it shows is still
 * there. */
static void follow_check(Editor *self)
{
    if (!checker_follow(&self->checker))
        return;
    if (self->checker.findings.stage != CHECK_FAILED) {
        sheet_free(&self->pictured_sheet);
        self->pictured_sheet = sheet_copy(&self->checked_sheet);
    } else {
        if (!sheet_only_adds(&self->pictured_sheet, &self->checked_sheet, self->palette.legend)) {
            sheet_free(&self->pictured_sheet);
            canvas_free(&self->checker.picture);
        }
        attempt_free(&self->checker.bot);
        palette_name_missing(&self->palette, editor_sheet(self),
                             &self->checker.findings.doubts.items[0]);
    }
    terminal_redraw(self->screen.app->terminal);
}

static void keep_draft(Editor *self)
{
    Error error;
    self->draft_due = NEVER;
    if (app_rights(self->screen.app).keeps_files &&
        !((!work_is_unsaved(&self->work) || commands_check_room(self, &error)) &&
          work_keep_draft(&self->work, &error)))
        app_notify_unsaved(self->screen.app, &error);
}

/* A stroke of the pen or the mouse is undone as one. */
static void follow_changes(Editor *self)
{
    const Buffer *bytes = &self->work.text.bytes;
    const bool has_changed = !buffers_are_equal(&self->checked, bytes);
    if (self->tool != TOOL_PEN && !self->is_dragging)
        work_settle(&self->work);
    if (!has_changed && self->checked_row == find_shown_row(self))
        return;
    checker_stop(&self->checker);
    self->checker.findings = (Findings){.stage = CHECK_BEGUN};
    self->checked_row = find_shown_row(self);
    self->check_due = clock_now() + CHECK_DELAY;
    self->doubt = 0;
    buffer_free(&self->checked);
    self->checked = buffer_copy(bytes);
    self->work.is_draft_behind = true;
    self->draft_due = earlier(self->draft_due, clock_now() + DRAFT_DELAY);
}

static bool is_in_text_field(const Editor *self)
{
    return self->overlay == OVERLAY_FORM && !self->form.rows[self->form.chosen].key;
}

/* A title, an author and a line about it change nothing that was won. */
static void take_form_key(Editor *self, Key key)
{
    LevelText *text = &self->work.text;
    const bool stays_won = editor_is_won(self) && is_in_text_field(self);
    const bool saves = key.code == CODE_CTRL_S;
    if (saves ? form_enter(&self->form, text) : !form_take_key(&self->form, text, key))
        self->overlay = OVERLAY_NONE;
    if (stays_won) {
        buffer_free(&self->won);
        self->won = buffer_copy(&text->bytes);
    }
    if (saves && self->overlay == OVERLAY_NONE)
        commands_take_key(self, key);
}

static void take_key(Editor *self, Key key)
{
    const bool is_release = key.motion == MOTION_RELEASE;
    if (!is_release)
        self->remark[0] = '\0';
    if (key.code == CODE_MOUSE) {
        if (self->overlay == OVERLAY_NONE)
            tools_take_mouse(self, key);
    } else if (is_release) {
        return;
    } else if (key.is_pasted && !is_in_text_field(self)) {
        REMARK(self,
               "A paste paints nothing. To open a code, leave with q and paste it into the menu.");
    } else if (self->overlay == OVERLAY_FORM) {
        take_form_key(self, key);
    } else if (self->overlay == OVERLAY_KEYS) {
        self->overlay = OVERLAY_NONE;
    } else if (self->overlay != OVERLAY_NONE) {
        commands_take_answer(self, key);
    } else if (!tools_take_key(self, key)) {
        commands_take_key(self, key);
    }

    tools_put_cursor(self, self->cursor);
    follow_changes(self);
}

static void take_event(Screen *screen, Event event)
{
    Editor *self = (Editor *)screen;
    if (event.kind == EVENT_KEY)
        take_key(self, event.key);
    else if (event.kind == EVENT_WAKEUP)
        follow_check(self);
    if (clock_now() >= self->check_due)
        start_check(self);
    if (clock_now() >= self->draft_due)
        keep_draft(self);
}

static void draw(Screen *screen, Canvas *canvas)
{
    editor_draw((Editor *)screen, canvas);
}

static Wakeup wakeup(const Screen *screen)
{
    const Editor *self = (const Editor *)screen;
    return (Wakeup){self->checker.child ? self->checker.pipe : -1,
                    earlier(self->check_due, self->draft_due), false};
}

static Micros serve_covered(Screen *screen)
{
    Editor *self = (Editor *)screen;
    if (self->draft_due != NEVER)
        keep_draft(self);
    return NEVER;
}

static void uncover(Screen *screen)
{
    screen->app->wants_menu = false;
    ((Editor *)screen)->check_due = clock_now(); /* the style may have been changed */
}

static void close_screen(Screen *screen)
{
    Editor *self = (Editor *)screen;
    form_enter(&self->form, &self->work.text);
    self->work.is_draft_behind = true;
    keep_draft(self);
    checker_free(&self->checker);
    work_free(&self->work);
    palette_free(&self->palette);
    form_free(&self->form);
    attempt_free(&self->own);
    personal_bests_free(&self->trial.bests);
    sheet_free(&self->checked_sheet);
    sheet_free(&self->pictured_sheet);
    buffer_free(&self->checked);
    buffer_free(&self->won);
    buffer_free(&self->medals);
}

bool editor_check_game(const Game *game, Error *error)
{
    return game->editing ||
           fail(error, "%s has no map to draw on; use a text editor for its levels", game->name);
}

void editor_open(App *app, const Work *work)
{
    static const ScreenKind kind = {take_event,   draw,   .uncover = uncover,
                                    close_screen, wakeup, serve_covered};
    Editor *self = loop_push(app, &kind, sizeof *self);
    const Game *game = work->text.game;
    self->screen.takes_text = self->screen.takes_mouse = self->screen.allows_long_idle = true;
    self->work = *work;
    self->palette = palette_new(game->editing->legend);
    self->form = form_new(game);
    self->draft_due = NEVER;
    self->checked_row = -1;
    self->layout = (MapLayout){.columns = 1, .step = 1};
    tools_put_cursor(self, game->editing->part_name
                               ? (Point){0, 0}
                               : (Point){int_min(work->text.sheet.width, FIELD_WIDTH) / 2,
                                         int_min(work->text.sheet.height, FIELD_HEIGHT) / 2});
    const Legend legend = game->editing->legend;
    if (legend_ground(legend) > 0 &&
        legend_find(legend, sheet_at(editor_sheet(self), self->cursor)) == legend_ground(legend))
        palette_choose_glyph(&self->palette, legend.entries[0].glyphs[0]);
    follow_changes(self);
    if (work->was_restored)
        REMARK(self, "Your unsaved work is back. Press u to go back to the level without it.");
    else if (work->was_redrawn)
        REMARK(self, "This is a copy in the game's own marks. Your file stays as it is.");
    else
        REMARK(self,
               "Move with the arrows and paint with space, or use the mouse. ? has every key.");
}

void editor_open_level(App *app, const Game *game, const LevelSource *source)
{
    Work work;
    Error error;
    if (editor_check_game(game, &error) &&
        work_open(&work, game, source, app->settings.names[0], &error))
        editor_open(app, &work);
    else
        app_notify(app, "%s", error.text);
}
