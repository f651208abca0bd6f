/* For a game with several things to teach in play. See `lesson` in its Report. */
#ifndef ARCADE_LESSON_H
#define ARCADE_LESSON_H

#include <arcade/game.h>

/* On a level that does not coach, a second action is taught only after this long. */
enum { UNCOACHED_TICKS = SECONDS(15) };

typedef struct Lesson {
    bool is_due;
    const char *text;
} Lesson;

/* Reports those that are due in turn, so that one which the player has had holds up no other. */
static inline void report_lessons(Report *report, int ticks, const Lesson *lessons, int count)
{
    enum { TICKS_EACH = 10 };
    for (int i = 0; i < count && !report->lesson[0]; i++) {
        const Lesson *lesson = &lessons[int_wrap(ticks / TICKS_EACH + i, count)];
        if (lesson->is_due)
            TEXT_SET(report->lesson, "%s", lesson->text);
    }
}

#endif
