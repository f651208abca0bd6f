#include "keys.h"

#include <arcade/text.h>

enum { FLAG_EVENTS = 2, FLAG_ALTERNATES = 4, CTRL = 4 };
enum { PRESS = 1, REPEAT, RELEASE };
enum { REPEAT_DELAY_MS = 500, REPEAT_INTERVAL_MS = 33 };

static Phrase sequence_of(TestKey key, int event, int flags)
{
    const bool is_arrow = !key.text && !(key.modifiers & CTRL);
    const bool has_second_field = key.modifiers != 0 || event != PRESS;
    Phrase bytes = {"\033["};
    if (!is_arrow || has_second_field)
        TEXT_APPEND(bytes.text, "%d", is_arrow ? 1 : key.code);
    if (flags & FLAG_ALTERNATES && key.shifted)
        TEXT_APPEND(bytes.text, ":%d", key.shifted);
    if (flags & FLAG_ALTERNATES && key.base)
        TEXT_APPEND(bytes.text, key.shifted ? ":%d" : "::%d", key.base);
    if (has_second_field)
        TEXT_APPEND(bytes.text, ";%d", 1 + key.modifiers);
    if (event != PRESS)
        TEXT_APPEND(bytes.text, ":%d", event);
    TEXT_APPEND(bytes.text, "%c", is_arrow ? key.code : 'u');
    return bytes;
}

static void send_event(Session *session, TestKey key, int event)
{
    const int flags = session->key_flags;
    if (!(flags & FLAG_EVENTS) && event == RELEASE)
        return;
    if (key.text && event != RELEASE)
        session_type(session, key.text);
    else if (flags == 0 && key.modifiers & CTRL)
        session_type(session, (char[]){(char)((key.base ? key.base : key.code) & 0x1f), 0});
    else
        session_type(session, sequence_of(key, flags & FLAG_EVENTS ? event : PRESS, flags).text);
}

void key_press(Session *session, TestKey key)
{
    send_event(session, key, PRESS);
}

void key_release(Session *session, TestKey key)
{
    send_event(session, key, RELEASE);
}

void key_tap(Session *session, TestKey key)
{
    key_hold(session, key, 60);
}

void key_hold(Session *session, TestKey key, int milliseconds)
{
    key_press(session, key);
    session_wait(session, int_min(milliseconds, REPEAT_DELAY_MS));
    for (int held = REPEAT_DELAY_MS; held < milliseconds; held += REPEAT_INTERVAL_MS) {
        send_event(session, key, REPEAT);
        session_wait(session, REPEAT_INTERVAL_MS);
    }
    key_release(session, key);
}
