/* The editor's keys for the level as a whole: playing, saving, sharing and leaving. */
#include "state.h"

#include "code_page.h"
#include "store/hall_levels.h"
#include "store/own_levels.h"

static Phrase name_of(const Editor *self)
{
    const Buffer *bytes = &self->work.text.bytes;
    const Phrase title = level_find_entry((const char *)bytes->bytes, (size_t)bytes->size, "title");
    return level_name_from_title(title.text[0] || !self->work.path.text[0]
                                     ? title.text
                                     : source_from_path(self->work.path.text).name);
}

RunPlan commands_plan(const Editor *self)
{
    RunPlan plan = {editor_game(self),
                    {.text = (const char *)self->work.text.bytes.bytes, .is_unvouched = true},
                    FALLBACK_SEED,
                    DIFFICULTY_NORMAL,
                    .is_from_another = app_rights(self->screen.app).has_quota};
    TEXT_SET(plan.source.name, "%s", name_of(self).text);
    return plan;
}

bool commands_check_room(const Editor *self, Error *error)
{
    const App *app = self->screen.app;
    if (!app_rights(app).keeps_files)
        return fail(error, "only a guest with an SSH key keeps files. Press c for its code");
    if (app_rights(app).has_quota && self->work.text.bytes.size > SHARED_LEVEL_SIZE_LIMIT)
        return fail(error, "a guest's level may have %d KiB", SHARED_LEVEL_SIZE_LIMIT >> 10);
    return app_may_keep_more(app) || fail(error, "you have no room left. Press c for its code");
}

static bool save(Editor *self)
{
    const bool is_new = !self->work.path.text[0];
    bool is_copy = false;
    Error error;
    if (!commands_check_room(self, &error) || !work_save(&self->work, &is_copy, &error)) {
        REMARK(self, "Not saved: %s", error.text);
        return false;
    }
    const char *file = path_name(self->work.path.text);
    if (is_copy)
        REMARK(self, "Its file has changed meanwhile, and is left alone. Yours is %s.", file);
    else if (is_new)
        REMARK(self, "Saved as %s, among the levels of %s in the menu.", file,
               editor_game(self)->title);
    else
        REMARK(self, "Saved as %s.", file);
    return !is_copy;
}

static void follow_trial(void *context, const Run *run)
{
    Editor *self = context;
    const Editing *editing = editor_game(self)->editing;
    attempt_follow(&self->own, run);
    if (self->own.result.outcome != OUTCOME_WON ||
        (editor_is_won(self) && results_compare(self->own.result, self->best) >= 0))
        return;
    self->best = self->own.result;
    buffer_free(&self->won);
    self->won = buffer_copy(&self->work.text.bytes);
    buffer_free(&self->medals);
    if (editing->set_medals)
        editing->set_medals(run->state, &run->level, &self->medals);
}

static void play(Editor *self)
{
    const RunPlan plan = commands_plan(self);
    Error error;
    Run *run = run_start(&plan, &error);
    if (!run) {
        palette_name_missing(&self->palette, editor_sheet(self), &error);
        REMARK(self, "It cannot be played yet: %s", error.text);

        return;
    }
    checker_stop(&self->checker);
    self->trial.follow = follow_trial;
    self->trial.context = self;
    self->shown_line = SHOWS_OWN_LINE;
    local_trial_open(self->screen.app, run, &self->trial);
}

static bool check_won(Editor *self)
{
    if (!editor_is_won(self))
        REMARK(self, "Win it first, as it now stands: enter plays it.");
    return editor_is_won(self);
}

static void set_medals(Editor *self)
{
    if (!check_won(self))
        return;
    Buffer lines = buffer_copy(&self->medals);
    REMARK(self, "%s", lines.size > 0 ? "Your best is now just gold:" : "It has no medals to set.");
    buffer_add_text(&lines, "");
    LineReader reader = lines_begin((char *)lines.bytes, (size_t)lines.size);
    Entry entry;
    for (Line line; lines_next(&reader, &line) && entry_parse(&line, &entry);) {
        level_text_set_key(&self->work.text, entry.key, entry.value);
        TEXT_APPEND(self->remark, " %s %s", entry.key, entry.value);
    }
    if (lines.size > 0)
        self->best.medal = MEDAL_GOLD;
    buffer_free(&lines);
    buffer_free(&self->won);
    self->won = buffer_copy(&self->work.text.bytes);
}

static void publish(Editor *self, bool replaces)
{
    App *app = self->screen.app;
    const Phrase name = name_of(self);
    Publication level = {editor_game(self)->name, name.text,
                         app->options.visit ? app->options.visit->name : "", &self->work.text.bytes,
                         .replaces = replaces};
    RunPlan plan = commands_plan(self);
    Error error;
    plan.is_from_another = true;
    if (!app_rights(app).publishes) {
        REMARK(self, "Guests' levels do not go in this hall. Press c for a code to pass on.");
        return;
    }
    if (!check_won(self))
        return;
    Run *run = run_start(&plan, &error);
    if (run && hall_levels_publish(&level, &error))
        REMARK(self, "Everybody here now has it in their menu, as %s.", level.listed_as.text);
    else if (level.is_there && !replaces)
        self->overlay = OVERLAY_REPLACING;
    else
        REMARK(self, "Not put in the hall: %s", error.text);
    run_free(run);
}

static void go_to_doubt(Editor *self)
{
    const Doubts *doubts = &self->checker.findings.doubts;
    Point cell;
    if (doubts->count == 0) {
        REMARK(self, "Nothing is amiss.");
        return;
    }
    if (!editor_find_doubt(self, self->doubt, &cell) || point_equal(cell, self->cursor))
        self->doubt = (self->doubt + 1) % doubts->count;
    if (editor_find_doubt(self, self->doubt, &cell))
        self->cursor = cell;
}

static void show_next_line(Editor *self)
{
    if (!editor_game(self)->editing->piece_at) {
        REMARK(self, "This game leaves no line on its map.");
        return;
    }
    self->shown_line = (ShownLine)((self->shown_line + 1) % (SHOWS_BOTS_LINE + 1));
    if (self->shown_line == SHOWS_OWN_LINE && self->own.line.width == 0)
        self->shown_line = SHOWS_BOTS_LINE;
    REMARK(self, "%s",
           NAMES("No line is shown.", "This is the line of your last try.",
                 "This is the bot's line. It follows your changes.")[self->shown_line]);
}

static void step(Editor *self, int way)
{
    if (!work_step(&self->work, way))
        REMARK(self, "There is nothing to %s.", way < 0 ? "undo" : "redo");
    palette_choose(&self->palette, self->palette.chosen, editor_sheet(self));
}

/* These leave a line that is being drawn as it is. */
static void take_view_key(Editor *self, Key key)
{
    if (key.code == 'w')
        self->shows_whole = !self->shows_whole;
    else if (key.code == 'v')
        self->shows_glyphs = !self->shows_glyphs;
    else if (key.code == 't')
        show_next_line(self);
}

void commands_take_key(Editor *self, Key key)
{
    const Tool tool = self->tool;
    self->tool = TOOL_CURSOR;
    if (key.code == 'u' || key.code == 'y' || key.code == CODE_CTRL_R || key.code == CODE_CTRL_Y)
        step(self, key.code == 'u' ? -1 : 1);
    else if (key.code == CODE_CTRL_S || key.code == 's')
        save(self);
    else if (key.code == CODE_ENTER || key.code == 'p')
        play(self);
    else if (key.code == 'o' || key.code == '?')
        self->overlay = key.code == 'o' ? OVERLAY_FORM : OVERLAY_KEYS;
    else if (key.code == 'm')
        set_medals(self);
    else if (key.code == 'h')
        publish(self, false);
    else if (key.code == 'c')
        code_page_open(self->screen.app, editor_game(self), &self->work.text.bytes);
    else if (key.code == 'n')
        go_to_doubt(self);
    else if (key.code == 'q' && work_is_unsaved(&self->work))
        self->overlay = OVERLAY_LEAVING;
    else if (key.code == 'q')
        self->screen.is_done = true;
    else
        self->tool = tool;
    take_view_key(self, key);
}

void commands_take_answer(Editor *self, Key key)
{
    const Overlay question = self->overlay;
    const bool says_yes = key.code == 'y' || key.code == 's' || key.code == CODE_CTRL_S;
    if (!says_yes && key.code != 'n' && key.code != CODE_ESCAPE)
        return;
    self->overlay = OVERLAY_NONE;
    if (question == OVERLAY_REPLACING && says_yes) {
        publish(self, true);
    } else if (question == OVERLAY_LEAVING && says_yes) {
        self->screen.is_done = save(self);
    } else if (question == OVERLAY_LEAVING && key.code == 'n') {
        level_text_set(&self->work.text, buffer_copy(&self->work.saved));
        self->screen.is_done = true;
    }
}
