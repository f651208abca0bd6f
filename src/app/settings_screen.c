#include "scene.h"
#include "screens.h"

#include <string.h>

enum {
    ROW_NAME,
    FIRST_SETTING_ROW,
    FIRST_KEY_ROW = FIRST_SETTING_ROW + SETTING_COUNT,
    ROW_COUNT = FIRST_KEY_ROW + ACTION_COUNT
};
enum { NAME_WIDTH_LIMIT = 16 };

typedef struct Form {
    App *app;
    int row;
    bool typing; /* the name, or a key */
} Form;

static const char *const explanations[FIRST_KEY_ROW + 1] = {
    "The name that goes into the score tables.",
    "Each difficulty has its own score tables.",
    "Blocks make balls and blobs smoother, where the locale can show them.",
    "Auto goes by TERM and NO_COLOR.",
    "Auto holds keys where the terminal can; tap makes every press brief.",
    "Point: an arrow names a way on the screen. Wheel: left and right turn.",
    "Whether the cannon starts out firing by itself.",
    "Fewer frames a second send fewer bytes.",
    "Rings at a crash or a lost life.",
    "The arrows and Esc always work as well.",
};

static void draw_row(const Form *form, Canvas *canvas, int row)
{
    const App *app = form->app;
    Phrase label = {"name"};
    Phrase value;
    TEXT_SET(value.text, "%s%s", app->settings.name, form->typing && row == form->row ? "_" : "");
    if (row >= FIRST_KEY_ROW) {
        label = choice_name(ACTION_NAMES, row - FIRST_KEY_ROW);
        value = form->typing && row == form->row
                    ? (Phrase){"press a key"}
                    : key_names(&app->settings, (Action)(row - FIRST_KEY_ROW));
    } else if (row >= FIRST_SETTING_ROW) {
        const Setting setting = (Setting)(row - FIRST_SETTING_ROW);
        label = choice_name(SETTING_NAMES, (int)setting);
        TEXT_SET(value.text, "< %s >", setting_word(setting, app_setting(app, setting)).text);
    }
    const Rect line = row < FIRST_KEY_ROW ? (Rect){5, 5 + row, 34, 1}
                                          : (Rect){43, 5 + row - FIRST_KEY_ROW, 32, 1};
    const bool chosen = row == form->row;
    canvas_fill(canvas, line, ' ', (Style){BLACK, chosen ? WHITE : COAL});
    canvas_format(canvas, (Point){line.x, line.y}, ink(chosen ? BLACK : SILVER), "%c %s",
                  chosen ? '>' : ' ', label.text);
    canvas_text(canvas, (Point){line.x + 15, line.y}, ink(chosen ? BLACK : CYAN), value.text);
}

static void draw(const Form *form, Canvas *canvas)
{
    Canvas stage = centre_stage(canvas, (Point){SCREEN_WIDTH, SCREEN_HEIGHT});
    canvas_text(&stage, (Point){5, 3}, ink(YELLOW), "Settings");
    canvas_text(&stage, (Point){43, 3}, ink(YELLOW), "Keys");
    for (int row = 0; row < ROW_COUNT; row++)
        draw_row(form, &stage, row);
    canvas_centred(&stage, (Point){SCREEN_WIDTH / 2, 19}, ink(ICE),
                   explanations[int_min(form->row, FIRST_KEY_ROW)]);
    draw_hint_bar(&stage, form->typing ? "enter|done"
                                       : "^ v|choose|<- -> enter|change|esc|save and go back");
    app_show(form->app, canvas);
}

static bool is_character(Key key)
{
    return key.code >= ' ' && key.code != CODE_BACKSPACE && key.code < CODE_UP;
}

static void edit_name(Form *form, Key key)
{
    Settings *settings = &form->app->settings;
    const char *last = settings->name;
    for (const char *next = last; *next; text_next(&next))
        last = next;
    if (key.code == CODE_BACKSPACE)
        settings->name[last - settings->name] = '\0';
    else if (is_character(key) && text_width(settings->name) < NAME_WIDTH_LIMIT)
        TEXT_APPEND(settings->name, "%lc", (unsigned)key.typed);
    text_clean(settings->name);
    form->typing = (key.code != CODE_ENTER && key.code != CODE_ESCAPE) ||
                   settings->name[strspn(settings->name, " ")] == '\0';
}

/* A choice made here also ends what a flag had set. */
static void cycle(App *app, Setting setting, int step)
{
    const char *choices = setting_choices(setting);
    const int now = choice_find(choices, setting_word(setting, app_setting(app, setting)).text);
    Error never;
    setting_parse(setting, choice_name(choices, int_wrap(now + step, choice_count(choices))).text,
                  &app->settings.values[setting], &never);
    app->flags[setting] = NOT_GIVEN;
    app_apply_settings(app);
}

static void take_key(Form *form, Key key)
{
    const Action action = app_action(form->app, key);
    const bool enter = key.code == CODE_ENTER || action == ACTION_ACT;
    if (form->typing && form->row == ROW_NAME) {
        edit_name(form, key);
    } else if (form->typing) {
        if (is_character(key))
            settings_bind(&form->app->settings, (Action)(form->row - FIRST_KEY_ROW), key.code);
        form->typing = false;
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        form->row = int_wrap(form->row + (action == ACTION_UP ? -1 : 1), ROW_COUNT);
    } else if (form->row == ROW_NAME || form->row >= FIRST_KEY_ROW) {
        form->typing = enter;
    } else if (enter || action == ACTION_LEFT || action == ACTION_RIGHT) {
        cycle(form->app, (Setting)(form->row - FIRST_SETTING_ROW), action == ACTION_LEFT ? -1 : 1);
    }
}

void settings_screen(App *app)
{
    const Settings before = app->settings;
    Form form = {.app = app};
    terminal_redraw(app->terminal);
    for (;;) {
        const Event event = terminal_wait(app->terminal, false);
        if (event.kind == EVENT_END ||
            (event.kind == EVENT_KEY && !form.typing && app_is_back(app, event.key)))
            break;
        if (event.kind == EVENT_KEY)
            take_key(&form, event.key);
        if (event.kind == EVENT_DRAW)
            draw(&form, event.canvas);
    }
    Error error;
    if (memcmp(&before, &app->settings, sizeof before) != 0 &&
        !settings_save(&before, &app->settings, &error))
        app_notify(app, "Settings not saved: %s", error.text);
}
