#include "cabinet.h"

#include "medals.h"

enum {
    LEAST_WIDTH = POSTER_WIDTH + 2,
    WIDTH_LIMIT = FIELD_WIDTH + 2,
    TEXT_ROWS = 3,
    DEMO_LEAST_WIDTH = 36, /* less of a game than this cannot be followed */
    DEMO_LEAST_HEIGHT = 18,
};

void cabinet_start(Cabinet *cabinet, const RunPlan *plan)
{
    preview_free(&cabinet->preview);
    demo_start(&cabinet->demo, plan);
}

void cabinet_tick(Cabinet *cabinet)
{
    cabinet->ticks++;
    if (cabinet->shows_demo && cabinet->demo.run && demo_tick(&cabinet->demo)) {
        preview_free(&cabinet->preview);
        demo_again(&cabinet->demo);
    }
}

void cabinet_free(Cabinet *cabinet)
{
    preview_free(&cabinet->preview);
    demo_adopt(&cabinet->demo, NULL);
}

/* The demo's view is lean, so that its camera jumps now and then, and does not scroll. */
static void draw_picture(Cabinet *cabinet, View view, Canvas *canvas, Rect area)
{
    const Run *run = cabinet->demo.run;
    if (!run)
        return;
    cabinet->shows_demo =
        !run->art.draw_poster || (area.w >= DEMO_LEAST_WIDTH && area.h >= DEMO_LEAST_HEIGHT);
    view.scale = 1;
    if (!run->art.draw_poster) {
        cabinet->demo.scene.view = view;
        preview_draw(&cabinet->preview, &cabinet->demo.scene, canvas, area);
        return;
    }
    if (cabinet->shows_demo) {
        Pane *pane = &cabinet->demo.scene.panes[0];
        pane->has_no_hud = view.lean = view.calm = true;
        pane_draw(pane, run, NULL, view, canvas, area);
        return;
    }
    Canvas poster = canvas_window(
        canvas, area, (Point){(POSTER_WIDTH - area.w) / 2, (POSTER_HEIGHT - area.h) / 2});
    run->art.draw_poster(run->state, &view, cabinet->ticks, &poster);
}

/* A star for each medal, the best first, as far as there is room. */
static void draw_medals(const GameRecord *record, Canvas *line)
{
    const int total = game_record_medals(record);
    Phrase count;
    TEXT_SET(count.text, total == 0 ? "%d of %d medals" : " %d of %d", total, record->levels);
    int stars = int_min(total, line->visible.w - text_width(count.text));
    Point at = {(line->visible.w - stars - text_width(count.text)) / 2, 0};
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
        for (int i = 0; i < record->medals[medal] && stars > 0; i++, stars--)
            at = canvas_text(line, at, ink(medal_colour(medal)), "*");
    canvas_text(line, at, ink(total == 0 ? GREY : SAND), count.text);
}

static void draw_line(const char *text, Colour colour, bool has_cursor, Canvas *line)
{
    const Style style = has_cursor ? (Style){BLACK, WHITE} : ink(colour);
    const int width = line->visible.w;
    canvas_fill(line, line->visible, ' ', style);
    const int left = int_max(has_cursor ? 2 : 0, (width - text_width(text)) / 2);
    canvas_text(line, (Point){left, 0}, style, text);
    canvas_text(line, (Point){left - 2, 0}, style, has_cursor ? ">" : "");
}

static void draw_cabinet(const CabinetRow *row, int index, const View *view, Canvas *canvas,
                         Rect box)
{
    static const Colour colours[] = {CYAN, YELLOW, GREEN, SKY, PINK, ORANGE};
    Cabinet *cabinet = &row->cabinets[index];
    const Colour colour = colours[index % LENGTH(colours)];
    const bool is_chosen = index == row->chosen;
    const Rect picture = {box.x + 1, box.y + 1, box.w - 2, box.h - 2 - TEXT_ROWS};
    canvas_fill(canvas, box, ' ', (Style){SILVER, BLACK});
    canvas_frame(canvas, box, ink(is_chosen ? colour : SLATE));
    Phrase title;
    TEXT_SET(title.text, " %.16s ", phrase_capitals(cabinet->game->title).text);
    canvas_centred(canvas, (Point){rect_middle(box).x, box.y},
                   is_chosen ? (Style){BLACK, colour} : ink(colour), title.text);
    draw_picture(cabinet, *view, canvas, picture);

    Canvas lines[TEXT_ROWS];
    for (int i = 0; i < TEXT_ROWS; i++)
        lines[i] = canvas_window(canvas, (Rect){picture.x, picture.y + picture.h + i, picture.w, 1},
                                 (Point){0, 0});
    if (row->shows_medals && cabinet->record.levels > 0)
        draw_medals(&cabinet->record, &lines[0]);
    char play[sizeof cabinet->next_title + 8];
    TEXT_SET(play, "%s%s",
             is_chosen && text_width(cabinet->next_title) + 7 <= picture.w ? "Play " : "",
             cabinet->next_title);
    draw_line(play, is_chosen ? WHITE : SILVER, is_chosen && row->line == CABINET_PLAY, &lines[1]);
    if (is_chosen)
        draw_line("More to play", SILVER, row->line == CABINET_MORE, &lines[2]);
}

void cabinet_row_draw(const CabinetRow *row, const View *view, Canvas *canvas, Rect area)
{
    const int shown = int_clamp(area.w / LEAST_WIDTH, 1, row->count);
    const int pitch = int_min(area.w / shown, WIDTH_LIMIT);
    const int gap = pitch >= LEAST_WIDTH + 4 ? 2 : 0;
    const int first = int_min(row->chosen / shown * shown, row->count - shown);
    const int left = area.x + (area.w - shown * pitch + gap) / 2;
    for (int i = 0; i < shown; i++)
        draw_cabinet(row, first + i, view, canvas,
                     (Rect){left + i * pitch, area.y, pitch - gap, area.h});

    Phrase more;
    TEXT_SET(more.text, "%d more >", row->count - first - shown);
    if (first > 0)
        canvas_format(canvas, (Point){left + 1, area.y - 1}, ink(WHITE), "< %d more", first);
    if (first + shown < row->count)
        canvas_text(canvas,
                    (Point){left + shown * pitch - gap - 1 - text_width(more.text), area.y - 1},
                    ink(WHITE), more.text);
}
