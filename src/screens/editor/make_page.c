#include "make_page.h"

#include "editor.h"
#include "paste_page.h"
#include "screens/app_keys.h"
#include "screens/loop.h"
#include "session/games.h"
#include "ui/list.h"

#include <arcade/styles.h>
#include <stdlib.h>
#include <string.h>

enum { NOTE_COLUMN = 34 };

typedef enum ChoiceKind { CHOICE_DRAFT, CHOICE_STARTER, CHOICE_CODE, CHOICE_OWN } ChoiceKind;

typedef struct Choice {
    ChoiceKind kind;
    Phrase label, note;
    const Game *game;
    int starter;
    Path file; /* of a draft, or of a level of the player's own */
} Choice;

typedef struct MakePage {
    Screen screen;
    Choice *choices;
    int count, capacity, chosen;
} MakePage;

static Choice *add(MakePage *page, ChoiceKind kind, const Game *game)
{
    page->choices = reserve(page->choices, &page->capacity, page->count + 1, sizeof(Choice));
    page->choices[page->count] = (Choice){kind, .game = game};
    return &page->choices[page->count++];
}

static Phrase title_of(const char *text)
{
    const Phrase title = level_find_entry(text, strlen(text), "title");
    return title.text[0] ? title : (Phrase){"No title"};
}

static void add_drafts(MakePage *page)
{
    Folder files = drafts_list();
    for (int i = files.count - 1; i >= 0; i--) {
        LevelDraft draft;
        if (!draft_load(&draft, files.names[i]))
            continue;
        const Game *game = game_named(draft.game);
        if (game && game->editing) {
            Choice *choice = add(page, CHOICE_DRAFT, game);
            choice->label = title_of((const char *)draft.text.bytes);
            TEXT_SET(choice->note.text, "%s", game->title);
            TEXT_SET(choice->file.text, "%s", files.names[i]);
        }
        buffer_free(&draft.text);
    }
    folder_free(&files);
}

/* "Balls: Shots", for a game that has styles. */
static Phrase name_starter(const Game *game, const char *text)
{
    Phrase name;
    Level level;
    TEXT_SET(name.text, "%s", game->title);
    if (level_parse(&level, &game->format, game->redraw, text, strlen(text), &(Error){0})) {
        const char *tag = game_level_tag(game, &level);
        if (tag)
            TEXT_APPEND(name.text, ": %s", tag);
        level_free(&level);
    }
    return name;
}

static void add_starters(MakePage *page, const Game *game)
{
    for (int i = 0; i < work_count_starters(game); i++) {
        Choice *choice = add(page, CHOICE_STARTER, game);
        choice->starter = i;
        choice->label = name_starter(game, work_starter(game, i));
        TEXT_SET(choice->note.text, "begin with \"%s\"", title_of(work_starter(game, i)).text);
    }
}

static void add_own_levels(MakePage *page, const Game *game)
{
    Catalogue catalogue = catalogue_load(game);
    for (int i = 0; i < catalogue.count; i++) {
        const LevelListing *listing = &catalogue.listings[i];
        if (listing->source.text || listing->source.is_in_hall)
            continue;
        Choice *choice = add(page, CHOICE_OWN, game);
        choice->file = listing->source.path;
        TEXT_SET(choice->label.text, "%s", listing->title);
        TEXT_SET(choice->note.text, "%s, %s", game->title, listing->source.name);
    }
    catalogue_free(&catalogue);
}

static void list_choices(MakePage *page)
{
    page->count = 0;
    add_drafts(page);
    for (int i = 0; i < game_count; i++)
        if (game_at(i)->editing)
            add_starters(page, game_at(i));
    *add(page, CHOICE_CODE, NULL) = (Choice){CHOICE_CODE, .label = {"Paste a code"},
                                             .note = {"to play it, change it or keep it"}};
    for (int i = 0; i < game_count; i++)
        if (game_at(i)->editing)
            add_own_levels(page, game_at(i));
    page->chosen = int_min(page->chosen, page->count - 1);
}

static void open_choice(App *app, const Choice *choice)
{
    Work work;
    Error error;
    if (choice->kind == CHOICE_CODE) {
        paste_page_open(app, 0);
    } else if (choice->kind == CHOICE_OWN) {
        const LevelSource source = source_from_path(choice->file.text);
        editor_open_level(app, choice->game, &source);
    } else if (choice->kind == CHOICE_STARTER) {
        work_open_starter(&work, choice->game, choice->starter, app->settings.names[0]);
        editor_open(app, &work);
    } else if (work_open_draft(&work, choice->file.text, &error)) {
        editor_open(app, &work);
    } else {
        app_notify(app, "%s", error.text);
    }
}

static void take_event(Screen *screen, Event event)
{
    MakePage *page = (MakePage *)screen;
    if (!event_is_typed(event))
        return;
    const Action action = app_action(screen->app, event.key);
    if (event.key.is_pasted)
        paste_page_open(screen->app, event.key.typed);
    else if (action == ACTION_UP || action == ACTION_DOWN)
        page->chosen = int_wrap(page->chosen + (action == ACTION_UP ? -1 : 1), page->count);
    else if (action == ACTION_ACT || event.key.code == CODE_ENTER)
        open_choice(screen->app, &page->choices[page->chosen]);
    else
        screen->is_done = app_is_back(screen->app, event.key);
}

/* Each kind has a blank row and a heading above it. */
static int row_of(const MakePage *page, int choice)
{
    int row = 2;
    for (int i = 1; i <= choice; i++)
        row += page->choices[i].kind == page->choices[i - 1].kind ? 1 : 3;
    return row;
}

static void draw(Screen *screen, Canvas *canvas)
{
    static const char *const headings[] = {"Not saved yet", "Draw a new level", "From a friend",
                                           "Your own levels"};
    const MakePage *page = (const MakePage *)screen;
    Canvas sheet = layout_draw_page(canvas, "MAKE",
                                    "To change any other level, press e on it in "
                                    "its game's list.");
    const Rect area = {2, 1, sheet.visible.w - 4, sheet.visible.h - 2};
    const int first = int_clamp(row_of(page, page->chosen) - area.h / 2, 0,
                                int_max(0, row_of(page, page->count - 1) + 1 - area.h));
    Canvas list = canvas_window(&sheet, area, (Point){0, first});
    for (int i = 0, row = -1; i < page->count; i++) {
        const Choice *choice = &page->choices[i];
        const bool begins_kind = i == 0 || choice->kind != choice[-1].kind;
        row += begins_kind ? 3 : 1;
        if (begins_kind)
            canvas_text(&list, (Point){0, row - 1}, ink(CYAN), headings[choice->kind]);
        list_draw_row(&list, (Rect){0, row, area.w, 1},
                      (ListRow){choice->label.text, choice->note.text, NOTE_COLUMN, GREY,
                                .is_chosen = i == page->chosen});
    }
    Hints hints = {0};
    hints_add(&hints, "arrows", "choose");
    hints_add(&hints, "enter", "open");
    app_hint(screen->app, &hints, ACTION_QUIT, "back");
    layout_draw_hint_bar(&sheet, &hints);
}

static void uncover(Screen *screen)
{
    screen->is_done = screen->app->wants_menu;
    list_choices((MakePage *)screen);
}

static void close_screen(Screen *screen)
{
    free(((MakePage *)screen)->choices);
}

void make_page_open(App *app, const Game *game)
{
    static const ScreenKind kind = {take_event, draw, .uncover = uncover, close_screen};
    MakePage *page = loop_push(app, &kind, sizeof *page);
    page->screen.takes_text = true;
    list_choices(page);
    for (int i = page->count - 1; i >= 0; i--)
        if (page->choices[i].kind == CHOICE_DRAFT ||
            (page->choices[i].kind == CHOICE_STARTER && page->choices[i].game == game))
            page->chosen = i;
}
