#include "teacher.h"

#include "keys.h"

#include <string.h>

/* A line stays for as long as it takes to read while playing. */
enum { LEAST_TICKS = SECONDS(2), TICKS_PER_LETTER = 3, REST_TICKS = SECONDS(1) };
enum { ROW_LIMIT = 3, CLEAR_ROWS = 3 };

#define SHRUNK_NOTICE "The link is slow, so the picture is smaller."

/* Replaces each {e}, {space} and the like by the name of the player's own key. */
static void name_keys(const RunScreen *self, int player, const char *text, char *named, size_t size)
{
    named[0] = '\0';
    for (const char *open; (open = strchr(text, '{')) && strchr(open, '}');
         text = strchr(open, '}') + 1) {
        Phrase written;
        TEXT_SET(written.text, "%.*s", (int)strcspn(open + 1, "}"), open + 1);
        text_append(named, size, "%.*s%s", (int)(open - text), text,
                    key_hints_name(run_screen_keymap(self), player, written.text).text);
    }
    text_append(named, size, "%s", text);
}

/* It goes along the foot of the field, or along the top if the player's piece is down there. */
static void show(RunScreen *self, int player, const char *text, bool is_prompt)
{
    Teacher *teacher = &self->teacher;
    const Run *run = run_screen_run(self);
    const Pane *pane = &self->scene.panes[0];
    const Point piece = pane_place_of(pane, status_focus(&run->statuses[self->first_seat]));
    if (run->level_ticks >= teacher->until)
        teacher->is_at_top = piece.y >= pane->area.y + pane->area.h - CLEAR_ROWS * pane->scale;
    name_keys(self, player, text, teacher->text, sizeof teacher->text);
    teacher->since = run->level_ticks;
    teacher->until =
        run->level_ticks + (is_prompt ? 2 : LEAST_TICKS + TICKS_PER_LETTER * text_width(text));
    teacher->is_prompt = is_prompt;
}

static bool teach_once(RunScreen *self, int player, const char *text)
{
    Lessons *lessons = &self->screen.app->lessons;
    if (!text || !text[0] || lessons_has(lessons, text))
        return false;
    lessons_add(lessons, text);
    show(self, player, text, false);
    return true;
}

static bool teach_steering(RunScreen *self)
{
    const SteeringSetup setup = run_keys_steering(self);
    if (steering_mode(&setup) == MODE_HOLD) /* which is what anybody expects */
        return false;
    return teach_once(self, 0, steering_advice(&setup)) ||
           (setup.keymap.is_shared && steering_mode(&setup) == MODE_PRESS &&
            setup.controls.usual.across.meaning == PRESS_NUDGE &&
            teach_once(self, 0,
                       "Taps are surest. If the other player presses a key while you hold "
                       "one, yours goes on until your next."));
}

static void choose_line(RunScreen *self, Point window)
{
    Teacher *teacher = &self->teacher;
    const Run *run = run_screen_run(self);
    const bool is_shrunk = scene_is_shrunk(&self->scene, window);
    if (is_shrunk && !teacher->was_shrunk)
        show(self, 0, SHRUNK_NOTICE, false);
    teacher->was_shrunk = is_shrunk;
    if (!teacher->is_prompt && run->level_ticks < teacher->until)
        return;
    for (int player = 0; player < self->players; player++) {
        const Report report = run_report(run, self->first_seat + player);
        if (report.prompt[0]) {
            show(self, player, report.prompt, true);
            return;
        }
    }
    if ((teacher->until > 0 && run->level_ticks < teacher->until + REST_TICKS) ||
        teach_steering(self))
        return;
    for (int player = 0; player < self->players; player++)
        if (teach_once(self, player, run_report(run, self->first_seat + player).lesson))
            return;
}

void teacher_draw(RunScreen *self, Canvas *canvas)
{
    Teacher *teacher = &self->teacher;
    const Run *run = run_screen_run(self);
    if (!self->is_steering || self->card != CARD_NONE)
        return;
    if (run->level_ticks < teacher->since) /* a tour has gone on to its next level */
        *teacher = (Teacher){.was_shrunk = teacher->was_shrunk};
    choose_line(self, (Point){canvas->width, canvas->height});
    if (run->level_ticks >= teacher->until)
        return;

    const Style style = {BLACK, CREAM};
    const Rect field = scene_field(&self->scene);
    const int width = int_min(text_width(teacher->text), field.w - 2);
    const int rows =
        canvas_paragraph(&(Canvas){0}, (Rect){0, 0, width, ROW_LIMIT}, style, teacher->text);
    const Rect area = {field.x + (field.w - width) / 2,
                       teacher->is_at_top ? field.y : field.y + field.h - rows, width, rows};
    canvas_fill(canvas, rect_grow(area, (Point){1, 0}), ' ', style);
    canvas_paragraph_centred(canvas, area, style, teacher->text);
}
