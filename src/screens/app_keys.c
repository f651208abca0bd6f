#include "app_keys.h"

#include "store/bindings.h"
#include "store/settings_file.h"

Keymap app_keymap(const App *app)
{
    return (Keymap){&app->settings, .is_shared = false};
}

Action app_action(const App *app, Key key)
{
    return keymap_action(app_keymap(app), key);
}

SteeringSetup app_steering(App *app, Keymap keymap, Controls controls)
{
    return (SteeringSetup){app->terminal, keymap, app_setting(app, SETTING_KEYS), controls,
                           &app->repeat_timing};
}

void app_hint(const App *app, Hints *hints, Action action, const char *meaning)
{
    hints_add(hints, key_name(app->settings.keys[action][0]).text, meaning);
}

bool app_is_back(const App *app, Key key)
{
    return key.code == CODE_ESCAPE || app_action(app, key) == ACTION_QUIT;
}

int app_style_key(const App *app, Keymap keymap)
{
    if (terminal_block_trouble(app->terminal))
        return 0;
    for (const char *key = "gz#"; *key; key++)
        if (!keymap_is_bound(keymap, *key))
            return *key;
    return 0;
}

bool app_take_style_key(App *app, Keymap keymap, Key key)
{
    const int wanted = app_style_key(app, keymap);
    if (wanted == 0 || !keymap_is_spare(keymap, key, wanted))
        return false;
    Settings before = app->settings;
    before.values[SETTING_GLYPHS] = app_setting(app, SETTING_GLYPHS);
    app->settings.values[SETTING_GLYPHS] = app_view(app).blocks ? GLYPHS_ASCII : GLYPHS_BLOCKS;
    app->options.settings[SETTING_GLYPHS] = NOT_GIVEN;
    app_apply_settings(app);
    terminal_redraw(app->terminal);
    Error error;
    if (!settings_save(&before, &app->settings, &error))
        app_notify(app, "Settings not saved: %s", error.text);
    return true;
}

void app_hint_style_key(const App *app, Keymap keymap, Hints *hints)
{
    if (app_style_key(app, keymap) != 0)
        hints_add(hints, key_name(app_style_key(app, keymap)).text,
                  app_view(app).blocks ? "ASCII" : "blocks");
}
