#include "settings.h"

#include "screens/app_keys.h"
#include "screens/loop.h"
#include "store/bindings.h"
#include "store/settings_file.h"
#include "ui/key_trial.h"
#include "ui/layout.h"
#include "ui/list.h"
#include "ui/text_field.h"

#include <assert.h>
#include <string.h>

/* The first page has the settings that people change. The advanced page has three columns: the
 * other settings, the keys, and the second player. */
static const Setting usual_settings[] = {SETTING_DIFFICULTY, SETTING_GLYPHS,    SETTING_COLOR,
                                         SETTING_STEERING,   SETTING_AUTO_FIRE, SETTING_BELL,
                                         SETTING_FLASHES};
static const Setting advanced_settings[] = {SETTING_KEYS, SETTING_SCALE, SETTING_FPS,
                                            SETTING_RUN_AHEAD, SETTING_POST};
_Static_assert(LENGTH(usual_settings) + LENGTH(advanced_settings) == SETTING_COUNT,
               "each setting has a row");

enum {
    ROW_NAME,
    FIRST_USUAL_ROW,
    ROW_ADVANCED = FIRST_USUAL_ROW + LENGTH(usual_settings),
    FIRST_ADVANCED_ROW,
    ROW_TRIAL = FIRST_ADVANCED_ROW + LENGTH(advanced_settings),
    FIRST_KEY_ROW,
    ROW_NAME_2 = FIRST_KEY_ROW + ACTION_LEFT_2,
    ROW_COUNT = FIRST_KEY_ROW + ACTION_COUNT + 1,
};
enum { NAME_WIDTH_LIMIT = 16, EXPLANATION_ROW = 16, TRIAL_ROW = 17 };

static const struct {
    const char *heading;
    int first_row;
    Point corner;
    int width, value_column;
} columns[] = {
    {"", ROW_NAME, {23, 5}, 34, 15},
    {"Advanced", FIRST_ADVANCED_ROW, {1, 2}, 30, 13},
    {"Keys", FIRST_KEY_ROW, {33, 2}, 23, 13},
    {"Second player", ROW_NAME_2, {58, 2}, 21, 9},
};

typedef struct SettingsScreen {
    Screen screen;
    Settings before;
    int row;
    bool typing; /* a name, or a key */
    KeyTrial trial;
} SettingsScreen;

static bool is_advanced(int row)
{
    return row >= FIRST_ADVANCED_ROW;
}

static Setting setting_in(int row)
{
    assert(row >= FIRST_USUAL_ROW && row < ROW_TRIAL && row != ROW_ADVANCED);
    return is_advanced(row) ? advanced_settings[row - FIRST_ADVANCED_ROW]
                            : usual_settings[row - FIRST_USUAL_ROW];
}

/* Returns -1 for a row that holds no name. */
static int player_named_in(int row)
{
    if (row == ROW_NAME)
        return 0;
    return row == ROW_NAME_2 ? 1 : -1;
}

/* Returns ACTION_NONE for a row that holds no key. */
static Action action_in(int row)
{
    if (row < FIRST_KEY_ROW || row == ROW_NAME_2)
        return ACTION_NONE;
    return (Action)(row - FIRST_KEY_ROW - (row > ROW_NAME_2 ? 1 : 0));
}

static const char *explain(int row)
{
    static const char *const of_settings[SETTING_COUNT] = {
        [SETTING_DIFFICULTY] = "Each difficulty has its own score tables.",
        [SETTING_GLYPHS] = "Draw with letters, or with finer blocks. Blocks need a UTF-8 locale.",
        [SETTING_SCALE] =
            "How large the game is drawn. 2 needs a window of 160x46, and 3 of 240x68.",
        [SETTING_FLASHES] = "Off: nothing flashes or blinks, and the picture never shakes.",
        [SETTING_COLOR] = "How many colours to use. Auto goes by what the terminal says.",
        [SETTING_KEYS] =
            "Auto follows your hand. Latch keeps a tap going; tap makes every press brief.",
        [SETTING_STEERING] =
            "In the racer. Point: an arrow names a way. Wheel: left and right turn the car.",
        [SETTING_AUTO_FIRE] =
            "Whether the cannon fires by itself. Auto turns it on where the terminal needs it.",
        [SETTING_FPS] = "Fewer frames a second send fewer bytes.",
        [SETTING_RUN_AHEAD] =
            "Shows the game early by the link's delay, in ms. Under tmux or mosh, give it.",
        [SETTING_BELL] = "Rings at a crash or a lost life.",
        [SETTING_POST] =
            "Whether your best runs go on this host's board. Off takes them down for now.",
    };
    if (row == ROW_NAME)
        return "Press Enter, and then type the name for your scores.";
    if (row == ROW_ADVANCED)
        return "Your keys, the picture's size, and slow links.";
    if (row < ROW_TRIAL)
        return of_settings[setting_in(row)];
    if (row == ROW_TRIAL)
        return "Steer the cannon below with left and right.";
    if (row < ROW_NAME_2)
        return "Esc always pauses. When you play alone, the arrows always steer.";
    return "For two at one keyboard. The first player has the keys in the middle.";
}

static void draw_row(const SettingsScreen *self, Canvas *canvas, int row, int column)
{
    const App *app = self->screen.app;
    const bool is_typing = self->typing && row == self->row;
    const Action action = action_in(row);
    const char *label = row == ROW_ADVANCED ? "Advanced..." : "try the keys";
    Phrase value = {""};
    if (player_named_in(row) >= 0) {
        label = "name";
        TEXT_SET(value.text, "%s%s", app->settings.names[player_named_in(row)],
                 is_typing ? "_" : "");
    } else if (action != ACTION_NONE) {
        /* The second player's actions are labelled as the first player's are. */
        label = action_names[action >= ACTION_LEFT_2 ? action - ACTION_LEFT_2 : action];
        value = is_typing ? (Phrase){"press key"} : key_names(&app->settings, action);
    } else if (row != ROW_TRIAL && row != ROW_ADVANCED) {
        const Setting setting = setting_in(row);
        label = setting_names[setting];
        TEXT_SET(value.text, "< %s >", setting_word(setting, app_setting(app, setting)).text);
    }
    const Rect area = {columns[column].corner.x,
                       columns[column].corner.y + row - columns[column].first_row,
                       columns[column].width, 1};
    list_draw_row(canvas, area,
                  (ListRow){label, value.text, value.text[0] ? columns[column].value_column : 0,
                            CYAN, .is_chosen = row == self->row});
}

static Hints choose_hints(const SettingsScreen *self)
{
    Hints hints = {0};
    if (self->trial.is_on) {
        hints_add(&hints, "<- ->", "move");
        hints_add(&hints, "esc", "done");
    } else if (!self->typing) {
        hints_add(&hints, "^ v", "choose");
        hints_add(&hints, "<- -> enter", "change");
        hints_add(&hints, "esc", is_advanced(self->row) ? "back" : "save and go back");
    } else if (player_named_in(self->row) >= 0) {
        hints_add(&hints, "enter", "done");
    } else {
        const bool takes_arrows = settings_can_bind(action_in(self->row), BOUND_UP_ARROW);
        hints_add(&hints, takes_arrows ? "a character or an arrow" : "a character", "bind it");
        hints_add(&hints, "esc", "cancel");
    }
    return hints;
}

static SteeringSetup trial_setup(App *app)
{
    return app_steering(app, app_keymap(app), key_trial_controls);
}

static void draw(Screen *screen, Canvas *canvas)
{
    const SettingsScreen *self = (const SettingsScreen *)screen;
    Canvas page = layout_draw_page(canvas, "SETTINGS", "");
    Canvas content = layout_centre(canvas, (Point){SCREEN_WIDTH, SCREEN_HEIGHT});
    for (int column = 0; column < LENGTH(columns); column++) {
        if (is_advanced(columns[column].first_row) != is_advanced(self->row))
            continue;
        canvas_text(&content, point_add(columns[column].corner, (Point){2, -1}), ink(YELLOW),
                    columns[column].heading);
        const int end = column + 1 < LENGTH(columns) ? columns[column + 1].first_row : ROW_COUNT;
        for (int row = columns[column].first_row; row < end; row++)
            draw_row(self, &content, row, column);
    }
    canvas_centred(&content, (Point){SCREEN_WIDTH / 2, EXPLANATION_ROW}, ink(ICE),
                   explain(self->row));
    Canvas strip = canvas_window(&content, (Rect){5, TRIAL_ROW, KEY_TRIAL_WIDTH, KEY_TRIAL_HEIGHT},
                                 (Point){0, 0});
    const SteeringSetup setup = trial_setup(screen->app);
    if (self->row == ROW_TRIAL)
        key_trial_draw(&self->trial, &setup, &strip);
    const Hints hints = choose_hints(self);
    layout_draw_hint_bar(&page, &hints);
}

/* A choice made here also ends what the command line had set. */
static void cycle(App *app, Setting setting, int step)
{
    const NameList choices = setting_choices[setting];
    const int now = names_find(choices, setting_word(setting, app_setting(app, setting)).text);
    setting_parse(setting, choices[int_wrap(now + step, names_count(choices))],
                  &app->settings.values[setting], &(Error){0});
    app->options.settings[setting] = NOT_GIVEN;
    app_apply_settings(app);
}

static void bind_key(App *app, Action action, int character)
{
    if (character == 0 || !settings_can_bind(action, character)) {
        app_notify(app, "That key cannot be given to this action, so nothing has changed.");
        return;
    }
    const Action loser = settings_action(&app->settings, character);
    settings_bind(&app->settings, action, character);
    if (loser != ACTION_NONE && loser != action)
        app_notify(app, "%s.", settings_describe_move(&app->settings, loser, character).text);
}

static void type_key(SettingsScreen *self, Key key)
{
    App *app = self->screen.app;
    const int player = player_named_in(self->row);
    if (player < 0 && key.code != CODE_ESCAPE)
        bind_key(app, action_in(self->row), keymap_character(key));
    self->typing = player >= 0 && !text_field_take_key(app->settings.names[player],
                                                       PLAYER_NAME_SIZE, NAME_WIDTH_LIMIT, key);
}

static void try_keys(SettingsScreen *self, Event event)
{
    if (event.kind == EVENT_AWAY ||
        (event_is_press(event) && app_is_back(self->screen.app, event.key)))
        key_trial_end(&self->trial);
    else if (event.kind == EVENT_KEY)
        steering_take_key(&self->trial.steering, event.key);
    else if (event.kind == EVENT_TICK)
        key_trial_tick(&self->trial);
}

static void take_key(SettingsScreen *self, Key key)
{
    App *app = self->screen.app;
    const Action action = app_action(app, key);
    const bool enters = key.code == CODE_ENTER || action == ACTION_ACT;
    const bool changes = enters || action == ACTION_LEFT || action == ACTION_RIGHT;
    const int first = is_advanced(self->row) ? FIRST_ADVANCED_ROW : ROW_NAME;
    const int end = is_advanced(self->row) ? ROW_COUNT : FIRST_ADVANCED_ROW;
    if (app_is_back(app, key)) {
        self->screen.is_done = !is_advanced(self->row);
        self->row = ROW_ADVANCED;
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        self->row =
            first + int_wrap(self->row - first + (action == ACTION_UP ? -1 : 1), end - first);
    } else if (changes && self->row == ROW_ADVANCED) {
        self->row = FIRST_ADVANCED_ROW;
    } else if (self->row == ROW_NAME || self->row >= FIRST_KEY_ROW) {
        self->typing = enters && (self->row != ROW_NAME || app_rights(app).chooses_name);
        if (enters && !self->typing)
            app_notify(app, "A guest's name is chosen once.");
    } else if (changes && self->row == ROW_TRIAL) {
        const SteeringSetup setup = trial_setup(app);
        key_trial_begin(&self->trial, &setup);
        steering_take_key(&self->trial.steering, key);
    } else if (changes) {
        cycle(app, setting_in(self->row), action == ACTION_LEFT ? -1 : 1);
    }
}

static void take_event(Screen *screen, Event event)
{
    SettingsScreen *self = (SettingsScreen *)screen;
    if (self->trial.is_on)
        try_keys(self, event);
    else if (event_is_typed(event) && self->typing)
        type_key(self, event.key);
    else if (event_is_typed(event))
        take_key(self, event.key);
    screen->takes_text = self->typing && player_named_in(self->row) >= 0;
}

static bool wants_ticks(const Screen *screen)
{
    return ((const SettingsScreen *)screen)->trial.is_on;
}

static void close_screen(Screen *screen)
{
    SettingsScreen *self = (SettingsScreen *)screen;
    App *app = screen->app;
    key_trial_end(&self->trial);
    Error error;
    app_enforce_guest_naming(app);
    if (self->before.values[SETTING_POST] != app->settings.values[SETTING_POST])
        app_post(app);
    if (memcmp(&self->before, &app->settings, sizeof self->before) != 0 &&
        !settings_save(&self->before, &app->settings, &error))
        app_notify(app, "Settings not saved: %s", error.text);
}

void settings_screen_open(App *app)
{
    static const ScreenKind kind = {take_event, draw, wants_ticks, .close = close_screen};
    SettingsScreen *self = loop_push(app, &kind, sizeof *self);
    self->before = app->settings;
}
