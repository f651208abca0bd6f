#include "watchers.h"

#include "screens/app_keys.h"
#include "store/bindings.h"

#include <string.h>

void watchers_follow(Watchers *watchers, App *app)
{
    const Visit *visit = app->options.visit;
    if (!app_rights(app).is_watched || clock_now() < watchers->listed_at + ONE_SECOND)
        return;
    const Phrase names = visit_watchers(visit);
    if (names.text[0] && !watchers->names.text[0])
        app_notify(app, "Watching you: %s. You can refuse that when you pause.", names.text);
    *watchers = (Watchers){names, clock_now()};
}

void watchers_draw(const Watchers *watchers, Canvas *content)
{
    if (!watchers->names.text[0])
        return;
    Phrase text;
    TEXT_SET(text.text, " %s watching ", watchers->names.text);
    canvas_text(content,
                (Point){content->visible.w - text_width(text.text), content->visible.h - 1},
                (Style){BLACK, CYAN}, text.text);
}

static bool are_refused(const Visit *visit)
{
    return guest_home_has_flag(visit_home(visit).text, GUEST_REFUSES_WATCHERS);
}

static int switch_key(const App *app, Keymap keymap)
{
    return keymap_spare_key(keymap, 'v', app_style_key(app, keymap));
}

void watchers_add_key(const App *app, Keymap keymap, Card *card)
{
    if (app_rights(app).is_watched)
        hints_add(card_add_hints(card), key_name(switch_key(app, keymap)).text,
                  are_refused(app->options.visit) ? "allow watchers" : "refuse watchers");
}

bool watchers_take_key(App *app, Keymap keymap, Key key)
{
    const Visit *visit = app->options.visit;
    Error error;
    if (!app_rights(app).is_watched || !keymap_is_spare(keymap, key, switch_key(app, keymap)))
        return false;
    if (!guest_home_set_flag(visit_home(visit).text, GUEST_REFUSES_WATCHERS, !are_refused(visit),
                             &error))
        app_notify(app, "%s", error.text);
    return true;
}
