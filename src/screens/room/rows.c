#include "rows.h"

#include "session/games.h"
#include "ui/list.h"

enum { NAME_COLUMNS = 9, GAME_COLUMNS = 9, TITLE_COLUMNS = 18, ENTRY_COLUMNS = 13 };

static Phrase describe_entry(const Summary *summary)
{
    Phrase entry = {"watch"};
    if (summary->is_private)
        TEXT_SET(entry.text, "private");
    else if (summary->players == 0 && summary->is_playing)
        TEXT_SET(entry.text, "only bots");
    else if (!summary->is_playing)
        TEXT_SET(entry.text, "waiting %d/%d", summary->players, summary->seats);
    else if (summary->takes_drop_ins && summary->players < summary->seats)
        TEXT_SET(entry.text, "drop in");
    return entry;
}

/* As many names as fit, and the number of the rest. */
static void describe_players(const Summary *summary, int width, char *text, size_t size)
{
    for (int names = int_min(summary->players, SUMMARY_NAME_LIMIT); names > 0; names--) {
        text[0] = '\0';
        for (int i = 0; i < names; i++)
            text_append(text, size, "%s%s", i > 0 ? ", " : "", summary->names[i]);
        if (names < summary->players)
            text_append(text, size, " +%d", summary->players - names);
        if (text_width(text) <= width)
            return;
    }
}

/* Returns the column after it. */
static int draw_cell(Canvas *row, int left, int width, Colour colour, const char *text)
{
    Canvas cell = canvas_window(row, (Rect){left, 0, int_max(0, width - 1), 1}, (Point){0, 0});
    canvas_text(&cell, (Point){0, 0}, ink(colour), text);
    return left + width;
}

void room_row_draw(const RoomListing *room, bool is_chosen, Canvas *canvas, Rect area)
{
    const Summary *summary = &room->summary;
    const Game *game = game_named(summary->game);

    list_draw_row(canvas, area,
                  (ListRow){summary->is_private ? room->name : "", describe_entry(summary).text,
                            .value_colour = summary->is_private ? GREY : GREEN, is_chosen});
    if (summary->is_private)
        return;
    Canvas row =
        canvas_window(canvas, (Rect){area.x, area.y, area.w - ENTRY_COLUMNS + 1, 1}, (Point){0, 0});
    int left = draw_cell(&row, 2, NAME_COLUMNS, is_chosen ? BLACK : SILVER, room->name);
    left = draw_cell(&row, left, GAME_COLUMNS, is_chosen ? BLACK : WHITE,
                     game ? game->title : summary->game);
    left = draw_cell(&row, left, TITLE_COLUMNS, is_chosen ? BLACK : WHITE, summary->title);
    char players[SUMMARY_NAME_LIMIT * sizeof(Phrase)] = "";
    describe_players(summary, row.visible.w - left - 1, players, sizeof players);
    draw_cell(&row, left, row.visible.w - left, is_chosen ? BLACK : YELLOW, players);
}
