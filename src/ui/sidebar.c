#include "sidebar.h"

#include "medals.h"

enum { MAP_ROWS = 9, TARGET_ROW_LIMIT = 3, ABOUT_ROW_LIMIT = 6, TALL_SIDEBAR = 36 };

/* The cells of a row that may be written in. */
static Rect row_of(const Canvas *canvas, int row)
{
    return (Rect){1, row, canvas->visible.w - 3, 1};
}

/* These return the row after what they draw. */
static int draw_heading(const char *text, int row, Canvas *canvas)
{
    canvas_fill(canvas, row_of(canvas, row), '-', ink(SLATE));
    canvas_format(canvas, (Point){1, row}, ink(CYAN), "%s ", text);
    return row + 1;
}

static int draw_pair(const char *label, const char *value, Style style, int row, Canvas *canvas)
{
    const Rect area = row_of(canvas, row);
    Canvas line = canvas_window(canvas, area, (Point){0, 0});
    canvas_fill(&line, line.visible, ' ', style);
    canvas_text(&line, (Point){0, 0}, style, label);
    canvas_format(&line, (Point){area.w - text_width(value) - 1, 0}, style, " %s", value);
    return row + 1;
}

static int draw_goal(const Run *run, int seat, Canvas *canvas)
{
    Rect area = row_of(canvas, 1);
    area.h = TARGET_ROW_LIMIT;
    const int row = 1 + canvas_paragraph(canvas, area, ink(WHITE), run_report(run, seat).goal);
    area = (Rect){area.x, row, area.w, canvas->visible.h >= TALL_SIDEBAR ? ABOUT_ROW_LIMIT : 0};
    return row + canvas_paragraph(canvas, area, ink(ICE), run->level.about) + 1;
}

static int draw_rows(const Sidebar *sidebar, int row, Canvas *canvas)
{
    if (sidebar->row_count == 0)
        return row;
    row = draw_heading(sidebar->heading, row, canvas);
    for (int i = 0; i < sidebar->row_count; i++) {
        const Colour colour = sidebar->rows[i].colour;
        row =
            draw_pair(sidebar->rows[i].label, sidebar->rows[i].value,
                      sidebar->rows[i].is_own ? (Style){BLACK, colour} : ink(colour), row, canvas);
    }
    return row + 1;
}

static int draw_targets(const Report *report, int row, Canvas *canvas)
{
    if (!report->medals[MEDAL_GOLD][0])
        return row;
    row = draw_heading("Medals", row, canvas);
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        if (!report->medals[medal][0])
            continue;
        const Rect area = {5, row, row_of(canvas, row).w - 4, TARGET_ROW_LIMIT};
        canvas_text(canvas, (Point){1, row}, ink(medal_colour(medal)), medal_stars(medal));
        row += canvas_paragraph(canvas, area, ink(SILVER), report->medals[medal]);
    }
    return row + 1;
}

void sidebar_draw_scores(const Run *run, ScoreTable scores, int row, Canvas *canvas)
{
    const Report report = run && !run->tour ? run_report(run, 0) : (Report){0};
    if (row + 1 >= canvas->visible.h)
        return;
    row = draw_targets(&report, row, canvas);
    if (scores.count == 0 && report.medals[MEDAL_GOLD][0])
        return;
    row = draw_heading("Top scores", row, canvas);
    if (scores.count == 0)
        canvas_text(canvas, (Point){1, row}, ink(GREY), "None of yours yet");
    for (int i = 0; i < scores.count; i++) {
        const Score *score = &scores.top[i];
        Phrase label;
        Phrase value;
        TEXT_SET(label.text, "%2d %s", i + 1, score->name);
        TEXT_SET(value.text, "%s %s", medal_stars(score->medal), score_result(score).text);
        row = draw_pair(label.text, value.text, ink(i == 0 ? WHITE : SILVER), row, canvas);
    }
}

Canvas sidebar_draw(const Run *run, int seat, ScoreTable scores, bool has_map, Canvas *canvas)
{
    const Rect all = canvas->visible;
    Sidebar sidebar = {0};
    if (run->art.sidebar)
        run->art.sidebar(run->state, seat, &sidebar);
    canvas_fill(canvas, all, ' ', (Style){SILVER, COAL});
    canvas_fill(canvas, (Rect){all.w - 1, 0, 1, all.h}, '|', ink(SLATE));

    const int row = draw_rows(&sidebar, has_map ? MAP_ROWS : draw_goal(run, seat, canvas), canvas);
    if (run_seats(run) == 1 && !run->tour && run->level.kind != LEVEL_TOY)
        sidebar_draw_scores(run, scores, row, canvas);
    return canvas_window(canvas, (Rect){0, 0, all.w - 1, has_map ? MAP_ROWS : 0}, (Point){0, 0});
}
