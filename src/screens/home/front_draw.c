/* The front of the menu as it is drawn: the title, the cabinets, and the rows under them. */
#include "menu_state.h"

#include "hall/board_ranking.h"
#include "screens/app_keys.h"
#include "screens/hall/contest_page.h"
#include "screens/hall/entries.h"
#include "store/bindings.h"
#include "ui/title.h"

#include <string.h>

enum {
    ROWS_WIDTH = 78,
    LABEL_WIDTH = 13,
    LEAST_CABINET_HEIGHT = POSTER_HEIGHT + 5,
    CABINET_HEIGHT_LIMIT = FIELD_HEIGHT + 5,
    TALL_WINDOW = 34,
    TALLER_WINDOW = 46, /* which has the title at twice the size */
    NAME_LIMIT = 3,
};

typedef struct RowText {
    char text[200];
    Colour colour;
} RowText;

static Phrase name_of_table(const TableKey *key)
{
    if (play_kind_of(key) != PLAY_TOUR)
        return headlines_table_title(key);
    return strcmp(table_name(key), JOURNEY_NAME) == 0 ? (Phrase){"a journey"}
                                                      : (Phrase){"the tour"};
}

static RowText describe_interrupted(const InterruptedRun *run)
{
    RowText row = {.colour = YELLOW};
    const Game *game = game_named(run->key.game);
    if (run->in_room.room[0])
        TEXT_SET(row.text, "your seat in room %s, which is still open", run->in_room.room);
    else
        TEXT_SET(row.text, "%s, %s, %s %s", game ? game->title : run->key.game,
                 name_of_table(&run->key).text,
                 run->is_live ? "open in another arcade at" : "left at",
                 phrase_clock(run->ticks / TICKS_PER_SECOND).text);
    return row;
}

static RowText describe_today(const Menu *menu)
{
    const int streak = daily_streak(&menu->screen.app->bests.scores, menu->day);
    RowText row = {.colour = SILVER};
    TEXT_SET(row.text, "%s%s", streak > 0 ? "" : "the daily challenge. ",
             daily_summary(menu->day).text);
    if (streak > 0)
        TEXT_APPEND(row.text, ". Your streak: %d day%s", streak, streak == 1 ? "" : "s");
    return row;
}

/* Of the open rooms, one that is waiting for players comes first. */
static const Summary *find_best_room(const RoomSurvey *survey)
{
    const Summary *best = NULL;
    for (int i = 0; i < survey->count; i++) {
        const Summary *each = &survey->rooms[i].summary;
        if (!each->is_private && each->players > 0 &&
            (!best || best->is_playing > each->is_playing))
            best = each;
    }
    return best;
}

static RowText describe_friends(const Menu *menu)
{
    const HallNews *news = &menu->screen.app->hall;
    const Summary *room = find_best_room(&menu->survey);
    const int rooms = menu->survey.count;
    RowText row = {.colour = GREEN};
    if (rooms > 0)
        TEXT_SET(row.text, "%d room%s open", rooms, rooms == 1 ? " is" : "s are");
    if (room)
        TEXT_APPEND(row.text, ": %s %s %s", room->names[0],
                    room->is_playing ? "is playing" : "wants a game of",
                    game_named(room->game) ? game_named(room->game)->title : room->game);
    if (rooms > 0)
        return row;
    for (int i = 0; i < int_min(news->guest_count, NAME_LIMIT); i++)
        TEXT_APPEND(row.text, "%s%s", i == 0 ? "also here: " : ", ", news->guests[i].name);
    if (news->guest_count > NAME_LIMIT)
        TEXT_APPEND(row.text, " +%d", news->guest_count - NAME_LIMIT);
    return row.text[0] ? row : (RowText){"play others who are logged in to this machine", SILVER};
}

static RowText describe_records(const HallNews *news)
{
    RowText row = {"best scores, medals and your recorded runs", SILVER};
    if (news->leader_count > 0)
        TEXT_SET(row.text, "Most medals: %s, with %d gold", news->leaders[0].name.text,
                 news->leaders[0].medals[MEDAL_GOLD]);
    return row;
}

typedef struct Row {
    const char *label;
    Colour colour;
    RowText words;
} Row;

static Row describe_row(const Menu *menu, FrontRow row)
{
    const App *app = menu->screen.app;
    const HallNews *news = &app->hall;
    RowText words = {.colour = WHITE};
    switch (row) {
    case FRONT_MESSAGE:
        TEXT_SET(words.text, "%s", app->options.visit->rules.message);
        return (Row){"Notice", CYAN, words};
    case FRONT_RESUME:
        return (Row){"Resume", YELLOW, describe_interrupted(&menu->interrupted)};
    case FRONT_CONTEST:
        contest_summarise(&news->board, &news->contest, words.text, sizeof words.text);
        return (Row){"Contest", GREEN, words};
    case FRONT_TODAY:
        return (Row){"Today", PINK, describe_today(menu)};
    case FRONT_FRIENDS:
        return (Row){"Friends", SKY, describe_friends(menu)};
    case FRONT_MAKE:
        return (Row){"Make", MINT, {"draw a level of your own, or paste a friend's", SILVER}};
    case FRONT_RECORDS:
        return (Row){"Records", SAND, describe_records(news)};
    default:
        TEXT_SET(words.text, "%s", news->headlines[row - FRONT_NEWS].text);
        return (Row){headline_verb(&news->headlines[row - FRONT_NEWS]), ORANGE, words};
    }
}

static void draw_rows(const Menu *menu, Canvas *canvas, Point at)
{
    for (FrontRow i = FRONT_MESSAGE; i < FRONT_ROW_COUNT; i++) {
        if (!front_has_row(menu, i))
            continue;
        const Row row = describe_row(menu, i);
        const bool is_chosen = i == menu->row;
        Canvas line =
            canvas_window(canvas, (Rect){at.x, at.y++, canvas->width - at.x - 1, 1}, (Point){0, 0});
        canvas_fill(&line, (Rect){0, 0, ROWS_WIDTH, 1}, ' ',
                    (Style){BLACK, is_chosen ? WHITE : BLACK});
        canvas_text(&line, (Point){1, 0}, ink(is_chosen ? BLACK : YELLOW),
                    is_chosen            ? ">"
                    : menu->keys.rows[i] ? key_name(menu->keys.rows[i]).text
                                         : "");
        canvas_text(&line, (Point){3, 0}, ink(is_chosen ? BLACK : row.colour), row.label);
        canvas_text(&line, (Point){LABEL_WIDTH, 0},
                    is_chosen ? (Style){BLACK, WHITE} : ink(row.words.colour), row.words.text);
    }
}

/* Beside the title: whether two are playing, and the key for the other style. */
static void draw_title(const Menu *menu, const View *view, Canvas *canvas, Rect title)
{
    const App *app = menu->screen.app;
    const int row = rect_middle(title).y;
    const int style_key = app_style_key(app, app_keymap(app));
    if (title.h < TITLE_HEIGHT)
        canvas_centred(canvas, rect_middle(title), ink(YELLOW), "A R C A D E");
    else
        title_draw(canvas, view, title);
    if (menu->panel.players > 1)
        canvas_text(canvas, (Point){title.x - 18, row}, (Style){BLACK, YELLOW}, " TWO PLAYERS ");
    if (style_key == 0)
        return;
    const Point at = canvas_format(canvas, (Point){title.x + title.w + 4, row},
                                   (Style){BLACK, YELLOW}, " %s ", key_name(style_key).text);
    canvas_text(canvas, at, (Style){WHITE, BLACK},
                view->blocks             ? " ASCII graphics"
                : title.h < TITLE_HEIGHT ? " try blocks"
                                         : " try block");
    if (!view->blocks && title.h >= TITLE_HEIGHT)
        canvas_text(canvas, (Point){at.x + 1, row + 1}, (Style){WHITE, BLACK}, "graphics");
}

/* In a small window the rows take the space under the title, and then the large title itself. */
void front_draw(Menu *menu, Canvas *canvas)
{
    const View view = app_view(menu->screen.app);
    const int gap = canvas->height >= TALL_WINDOW ? 1 : 0;
    const int scale = canvas->height >= TALLER_WINDOW && canvas->width >= 4 * TITLE_WIDTH ? 2 : 1;
    const int rows = front_count_rows(menu);
    const int spare = canvas->height - 2 - 2 * gap - rows - LEAST_CABINET_HEIGHT;
    const int title_height = spare >= scale * TITLE_HEIGHT ? scale * TITLE_HEIGHT : 1;
    const int below_title = spare > title_height ? 1 : 0;
    const int others = 1 + title_height + below_title + 2 * gap + rows + 1;
    const int height = int_min(canvas->height - others,
                               gap > 0 ? CABINET_HEIGHT_LIMIT
                                       : LEAST_CABINET_HEIGHT + canvas->height - SCREEN_HEIGHT);
    const Rect title = {(canvas->width - scale * TITLE_WIDTH) / 2,
                        1 + (canvas->height - others - height) / 2, scale * TITLE_WIDTH,
                        title_height};
    const Rect cabinets = {0, title.y + title.h + below_title, canvas->width, height};
    if (gap > 0)
        layout_draw_stars(canvas);
    draw_title(menu, &view, canvas, title);
    const CabinetRow row = {menu->cabinets, game_count, menu->panel.game,
                            menu->row < FRONT_MESSAGE ? (CabinetLine)menu->row : CABINET_NO_LINE,
                            .shows_medals = menu->panel.players == 1};
    cabinet_row_draw(&row, &view, canvas, cabinets);
    draw_rows(menu, canvas,
              (Point){(canvas->width - ROWS_WIDTH) / 2, cabinets.y + cabinets.h + gap});
}

void front_begin_help(const Menu *menu, Card *card)
{
    card_begin(card, "Help", CYAN, 66);
    card_add(card, LINE_LEFT, WHITE,
             "Choose a game with left and right. Enter plays its next level, which earns a bronze, "
             "silver or gold medal.");
    card_add_gap(card);
    card_add(card, LINE_LEFT, SILVER,
             "\"More to play\" lists every level, all open from the start. A journey is new stages "
             "that get harder, with a power to choose after each. The tour is all of a game's "
             "levels in a row.");
    card_add_gap(card);
    Hints *hints = card_add_hints(card);
    hints_add(hints, key_name(menu->keys.new_level).text, "a random level");
    hints_add(hints, key_name(menu->keys.scores).text, "the top ten");
    app_hint(menu->screen.app, hints, ACTION_HELP, "in a game: its rules");
}
