#include "menu_news.h"

#include "screens/app_keys.h"
#include "screens/room/rows.h"

enum { ROOM_ROW_LIMIT = 3, LOSS_ROW_LIMIT = 2, NAME_LIMIT = 4, BOX_WIDTH = 80, PARAGRAPH_ROWS = 2 };

/* These return the row after what they draw. */
static int draw_words(Canvas *box, int width, int row, Colour colour, const char *text)
{
    return text[0] ? row + canvas_paragraph(box, (Rect){2, row, width - 3, PARAGRAPH_ROWS},
                                            ink(colour), text)
                   : row;
}

static int draw_rooms(const App *app, const RoomSurvey *survey, Canvas *box, int width)
{
    const int rows = int_min(survey->count, ROOM_ROW_LIMIT);
    if (rows == 0)
        return 0;
    Hints hints = {0};
    app_hint(app, &hints, ACTION_RESTART, "join or watch");
    canvas_text(box, (Point){2, 0}, ink(CYAN), "Playing now");
    hints_draw(&hints, box, (Point){width - 1 - hints_width(&hints), 0});
    for (int i = 0; i < rows; i++)
        room_row_draw(&survey->rooms[i], false, box, (Rect){0, 1 + i, width - 1, 1});
    return 1 + rows;
}

static int draw_all(const App *app, const RoomSurvey *survey, Canvas *box, int width)
{
    const HallNews *news = &app->hall;
    int row = draw_rooms(app, survey, box, width);
    char text[NAME_LIMIT * sizeof(Phrase)] = "";
    for (int i = 0; i < int_min(news->guest_count, NAME_LIMIT); i++)
        TEXT_APPEND(text, "%s%s", i == 0 ? "Also in the hall: " : ", ", news->guests[i].name);
    if (news->guest_count > NAME_LIMIT)
        TEXT_APPEND(text, " +%d", news->guest_count - NAME_LIMIT);
    row = draw_words(box, width, row, GREEN, text);
    for (int i = 0; i < int_min(news->loss_count, LOSS_ROW_LIMIT); i++)
        row = draw_words(box, width, row, ORANGE, hall_news_describe_loss(&news->losses[i]).text);
    text[0] = '\0';
    for (int i = 0; i < int_min(news->standing_count, NAME_LIMIT - 1); i++)
        TEXT_APPEND(text, "%s%s %d%s", i == 0 ? "Most medals: " : ", ",
                    news->standings[i].author.text, news->standings[i].medals[MEDAL_GOLD],
                    i == 0 ? " gold" : "");
    return draw_words(box, width, row, SAND, text);
}

void menu_news_draw(const App *app, const RoomSurvey *survey, Canvas *canvas, Rect area)
{
    const int width = int_min(area.w, BOX_WIDTH);
    const int rows = draw_all(app, survey, &(Canvas){0}, width);
    Canvas box = canvas_window(
        canvas, (Rect){area.x + (area.w - width) / 2, area.y + area.h - rows, width, rows},
        (Point){0, 0});
    canvas_fill(&box, box.visible, ' ', (Style){SILVER, COAL});
    draw_all(app, survey, &box, width);
}
