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

static void send_event(Pty *pty, TestKey key, int event)
{
    const int flags = pty->key_flags;
    if (!(flags & FLAG_EVENTS) && event == RELEASE)
        return;
    if (key.text && event != RELEASE)
        pty_type(pty, key.text);
    else if (flags == 0 && key.modifiers & CTRL)
        pty_type(pty, (char[]){(char)((key.base ? key.base : key.code) & 0x1f), 0});
    else
        pty_type(pty, sequence_of(key, flags & FLAG_EVENTS ? event : PRESS, flags).text);
}

void key_press(Pty *pty, TestKey key)
{
    send_event(pty, key, PRESS);
}

void key_release(Pty *pty, TestKey key)
{
    send_event(pty, key, RELEASE);
}

void key_tap(Pty *pty, TestKey key)
{
    key_hold(pty, key, 60);
}

void key_hold(Pty *pty, TestKey key, int milliseconds)
{
    key_press(pty, key);
    pty_wait(pty, int_min(milliseconds, REPEAT_DELAY_MS));
    for (int held = REPEAT_DELAY_MS; held < milliseconds; held += REPEAT_INTERVAL_MS) {
        send_event(pty, key, REPEAT);
        pty_wait(pty, REPEAT_INTERVAL_MS);
    }
    key_release(pty, key);
}
