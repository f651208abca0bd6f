#include "teacher.h"

#include "keys.h"

#include <string.h>

/* A line stays for as long as it takes to read while playing. */
enum { LEAST_TICKS = SECONDS(2), TICKS_PER_LETTER = 3, REST_TICKS = SECONDS(1) };
enum { PAGE_LIMIT = 6 };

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

static void show(RunScreen *self, int player, const char *text, bool is_prompt)
{
    Teacher *teacher = &self->teacher;
    const Run *run = run_screen_run(self);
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

/* A lesson takes the place of the row of hints, where it hides nothing, a row's worth at a time. A
 * prompt may stay for long, so it goes on the row above, as does a lesson in a window that has no
 * row of hints. */
static void draw_line(const RunScreen *self, Canvas *content)
{
    const Teacher *teacher = &self->teacher;
    const Style style = {BLACK, CREAM};
    const Rect all = content->visible;
    const bool is_on_field =
        teacher->is_prompt || terminal_is_one_row_short(self->screen.app->terminal);
    const int width = is_on_field ? int_min(text_width(teacher->text), all.w - 2) : all.w - 2;
    const Rect pages = {1, 0, width, PAGE_LIMIT};
    const int count = canvas_paragraph(&(Canvas){0}, pages, style, teacher->text);
    const int page = (run_screen_run(self)->level_ticks - teacher->since) * count /
                     (teacher->until - teacher->since);
    Canvas row = canvas_window(
        content, (Rect){(all.w - width) / 2 - 1, all.h - (is_on_field ? 2 : 1), width + 2, 1},
        (Point){0, page});
    canvas_fill(&row, row.visible, ' ', style);
    canvas_paragraph_centred(&row, pages, style, teacher->text);
}

void teacher_draw(RunScreen *self, Canvas *content)
{
    Teacher *teacher = &self->teacher;
    const Run *run = run_screen_run(self);
    if (!self->is_steering || self->card != CARD_NONE)
        return;
    if (run->level_ticks < teacher->since) /* a tour has gone on to its next level */
        *teacher = (Teacher){.was_shrunk = teacher->was_shrunk};
    choose_line(self, (Point){content->width, content->height});
    if (run->level_ticks < teacher->until)
        draw_line(self, content);
}
