#include "key_trial.h"
#include "screens.h"
#include "ui/scene.h"

#include <string.h>

enum {
    ROW_NAME,
    FIRST_SETTING_ROW,
    ROW_TRIAL = FIRST_SETTING_ROW + SETTING_COUNT,
    FIRST_KEY_ROW,
    ROW_COUNT = FIRST_KEY_ROW + ACTION_COUNT
};
enum { NAME_WIDTH_LIMIT = 16, TOP_ROW = 3, EXPLANATION_ROW = 15, TRIAL_ROW = 17 };

typedef struct Form {
    App *app;
    int row;
    bool typing; /* the name, or a key */
    KeyTrial trial;
} Form;

static const char *const explanations[FIRST_KEY_ROW + 1] = {
    "The name that goes into the score tables.",
    "Each difficulty has its own score tables.",
    "Blocks make balls and blobs smoother, where the locale can show them.",
    "Auto goes by TERM and NO_COLOR.",
    "Auto follows your hand. Latch keeps a tap going; tap makes every press brief.",
    "Auto or point: an arrow names a way. Wheel: left and right turn the car.",
    "Whether the cannon starts out firing by itself. Auto: if there is no key-up.",
    "Fewer frames a second send fewer bytes.",
    "Rings at a crash or a lost life.",
    "Steer the cannon below with left and right.",
    "The arrows and Esc always work as well.",
};

static const Hints choosing_hints = {
    {{"^ v", "choose"}, {"<- -> enter", "change"}, {"esc", "save and go back"}}, 3};
static const Hints typing_hints = {{{"enter", "done"}}, 1};
static const Hints binding_hints = {{{"a character", "bind it"}, {"esc", "cancel"}}, 2};
static const Hints trial_hints = {{{"<- ->", "move"}, {"esc", "done"}}, 2};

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
    } else if (row == ROW_TRIAL) {
        label = (Phrase){"try the keys"};
        value = (Phrase){""};
    } else if (row >= FIRST_SETTING_ROW) {
        const Setting setting = (Setting)(row - FIRST_SETTING_ROW);
        label = choice_name(SETTING_NAMES, (int)setting);
        TEXT_SET(value.text, "< %s >", setting_word(setting, app_setting(app, setting)).text);
    }
    const Rect line = row < FIRST_KEY_ROW ? (Rect){5, TOP_ROW + row, 34, 1}
                                          : (Rect){43, TOP_ROW + row - FIRST_KEY_ROW, 32, 1};
    const bool chosen = row == form->row;
    canvas_fill(canvas, line, ' ', (Style){BLACK, chosen ? WHITE : COAL});
    canvas_format(canvas, (Point){line.x, line.y}, ink(chosen ? BLACK : SILVER), "%c %s",
                  chosen ? '>' : ' ', label.text);
    canvas_text(canvas, (Point){line.x + 15, line.y}, ink(chosen ? BLACK : CYAN), value.text);
}

static void draw(const Form *form, Canvas *canvas)
{
    Canvas stage = centre_stage(canvas, (Point){SCREEN_WIDTH, SCREEN_HEIGHT});
    canvas_text(&stage, (Point){5, 1}, ink(YELLOW), "Settings");
    canvas_text(&stage, (Point){43, 1}, ink(YELLOW), "Keys");
    for (int row = 0; row < ROW_COUNT; row++)
        draw_row(form, &stage, row);
    canvas_centred(&stage, (Point){SCREEN_WIDTH / 2, EXPLANATION_ROW}, ink(ICE),
                   explanations[int_min(form->row, FIRST_KEY_ROW)]);
    Canvas strip = canvas_window(&stage, (Rect){5, TRIAL_ROW, KEY_TRIAL_WIDTH, KEY_TRIAL_HEIGHT},
                                 (Point){0, 0});
    key_trial_draw(&form->trial, form->app, &strip);
    const Hints *hints = form->trial.is_on ? &trial_hints : &choosing_hints;
    if (form->typing)
        hints = form->row == ROW_NAME ? &typing_hints : &binding_hints;
    draw_hint_bar(&stage, hints);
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

static void bind(App *app, Action action, int character)
{
    const Action loser = settings_action(&app->settings, character);
    settings_bind(&app->settings, action, character);
    if (loser != ACTION_NONE && loser != action)
        app_notify(app, "%s.", settings_describe_move(&app->settings, loser, character).text);
}

static void try_keys(Form *form, Event event)
{
    const bool is_pressed = event.kind == EVENT_KEY && event.key.motion == MOTION_PRESS;
    if (event.kind == EVENT_AWAY || (is_pressed && app_is_back(form->app, event.key)))
        key_trial_end(&form->trial);
    else if (event.kind == EVENT_KEY)
        steering_take_key(&form->trial.steering, event.key);
    else if (event.kind == EVENT_TICK)
        key_trial_tick(&form->trial);
}

static void take_key(Form *form, Key key)
{
    const Action action = app_action(form->app, key);
    const bool enter = key.code == CODE_ENTER || action == ACTION_ACT;
    if (form->typing && form->row == ROW_NAME) {
        edit_name(form, key);
    } else if (form->typing) {
        if (is_character(key))
            bind(form->app, (Action)(form->row - FIRST_KEY_ROW), key.code);
        form->typing = false;
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        form->row = int_wrap(form->row + (action == ACTION_UP ? -1 : 1), ROW_COUNT);
    } else if (form->row == ROW_TRIAL) {
        if (enter || action == ACTION_LEFT || action == ACTION_RIGHT)
            key_trial_begin(&form->trial, form->app);
        if (form->trial.is_on)
            steering_take_key(&form->trial.steering, key);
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
        const Event event = terminal_wait(app->terminal, form.trial.is_on);
        const bool is_pressed = event.kind == EVENT_KEY && event.key.motion != MOTION_RELEASE;
        if (event.kind == EVENT_END)
            break;
        if (event.kind == EVENT_DRAW)
            draw(&form, event.canvas);
        else if (form.trial.is_on)
            try_keys(&form, event);
        else if (is_pressed && !form.typing && app_is_back(app, event.key))
            break;
        else if (is_pressed)
            take_key(&form, event.key);
    }
    key_trial_end(&form.trial);
    Error error;
    if (memcmp(&before, &app->settings, sizeof before) != 0 &&
        !settings_save(&before, &app->settings, &error))
        app_notify(app, "Settings not saved: %s", error.text);
}
