#include "person.h"

#include <stdio.h>
#include <string.h>

enum { TIMING_ERROR_MS = 20, STEP_MS = 8, LONGEST_WAIT_MS = 40, ROWS = 24 };

double person_now(const Person *person)
{
    return (double)(clock_now() - person->began) / ONE_SECOND;
}

void person_plan(Person *person, double at, const char *bytes, Point way)
{
    const int error = random_between(&person->random, -TIMING_ERROR_MS, TIMING_ERROR_MS);
    memmove(person->presses + 1, person->presses, (PRESSES_REMEMBERED - 1) * sizeof(KeyPress));
    person->presses[0] =
        (KeyPress){at, person->began + (Micros)(at * ONE_SECOND) + MILLISECONDS(error), bytes, way};
}

static void press_keys_due(Person *person)
{
    for (int i = PRESSES_REMEMBERED - 1; i >= 0; i--)
        if (person->presses[i].bytes && person->presses[i].due <= clock_now()) {
            pty_type(person->pty, person->presses[i].bytes);
            person->presses[i].bytes = NULL;
        }
}

void person_wait(Person *person)
{
    const int seen = person->pty->down.delivered;
    for (int waited = 0; waited < LONGEST_WAIT_MS && person->pty->down.delivered == seen;
         waited += STEP_MS) {
        pty_wait(person->pty, STEP_MS);
        press_keys_due(person);
    }
    pty_text(person->pty);
}

static bool has_colour(const Person *person, Point at, int wanted)
{
    const VTermScreen *screen = vterm_obtain_screen(person->pty->vterm);
    VTermScreenCell cell;
    vterm_screen_get_cell(screen, (VTermPos){at.y, at.x}, &cell);
    VTermColor colours[] = {cell.fg, cell.bg};
    bool has = wanted == ANY_COLOUR;
    for (VTermColor *colour = colours; colour < colours + LENGTH(colours); colour++) {
        vterm_screen_convert_color_to_rgb(screen, colour);
        has = has || (colour->rgb.red << 16 | colour->rgb.green << 8 | colour->rgb.blue) == wanted;
    }
    return has;
}

int person_find(const Person *person, const char *text, int colour, Point *places)
{
    const char *row = person->pty->text;
    int count = 0;
    for (int y = 0; y < ROWS - 1 && strchr(row, '\n'); y++) {
        const char *end = strchr(row, '\n');
        for (const char *at = row; y > 0 && count < SIGHTING_LIMIT &&
                                   (at = memmem(at, (size_t)(end - at), text, strlen(text)));
             at++)
            if (has_colour(person, (Point){(int)(at - row), y}, colour))
                places[count++] = (Point){(int)(at - row), y};
        row = end + 1;
    }
    return count;
}

double person_read_race_time(Person *person)
{
    int minutes = 0;
    double seconds = 0;
    pty_sees(person->pty, " again");
    pty_wait(person->pty, 2500);
    const char *line = strstr(pty_text(person->pty), "You  ");
    if (line)
        sscanf(line, "You %d:%lf", &minutes, &seconds);
    return 60 * minutes + seconds;
}

bool person_try_again(Person *person)
{
    if (!strstr(person->pty->text, "r again"))
        return false;
    pty_type(person->pty, "r");
    pty_loses(person->pty, "r again");
    memset(person->presses, 0, sizeof person->presses);
    return true;
}
