#include <arcade/art.h>

#include <stdarg.h>
#include <stdio.h>

void sidebar_add(Sidebar *sidebar, const char *label, Colour colour, bool is_own,
                 const char *format, ...)
{
    if (sidebar->row_count == LENGTH(sidebar->rows))
        return;
    const int row = sidebar->row_count++;
    TEXT_SET(sidebar->rows[row].label, "%s", label);
    sidebar->rows[row].colour = colour;
    sidebar->rows[row].is_own = is_own;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sidebar->rows[row].value, sizeof sidebar->rows[row].value, format, arguments);
    va_end(arguments);
}
