/* Short texts for the player to read: times, ordinals and gauges. */
#include <arcade/text.h>

#include <arcade/fixed.h>
#include <ctype.h>

Phrase phrase_capitals(const char *text)
{
    Phrase phrase;
    TEXT_SET(phrase.text, "%s", text);
    for (char *letter = phrase.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return phrase;
}

Phrase phrase_time(int hundredths)
{
    Phrase time = phrase_clock(hundredths / 100);
    TEXT_APPEND(time.text, ".%02d", hundredths % 100);
    return time;
}

Phrase phrase_clock(int seconds)
{
    Phrase clock;
    TEXT_SET(clock.text, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}

Phrase phrase_ordinal(int number)
{
    static const char *const endings[] = {[0] = "th", [1] = "st", [2] = "nd", [3] = "rd"};
    const bool ends_in_th = number % 10 > 3 || number / 10 % 10 == 1;
    Phrase ordinal;
    TEXT_SET(ordinal.text, "%d%s", number, endings[ends_in_th ? 0 : number % 10]);
    return ordinal;
}

Phrase phrase_gauge(int value, int full, int width)
{
    const int64_t filled = divide_rounded((int64_t)value * width, int_max(1, full));
    Phrase gauge = {"["};
    for (int i = 0; i < width; i++)
        gauge.text[i + 1] = i < filled ? '#' : '-';
    gauge.text[width + 1] = ']';
    return gauge;
}
