#include <arcade/error.h>

#include <arcade/text.h>
#include <stdarg.h>
#include <stdio.h>

void error_set(Error *error, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    text_clean(error->text);
    error->place = place;
}

void error_name_file(Error *error, const char *file)
{
    const Error cause = *error;
    const Place nowhere = {0, 0};
    if (cause.place.line > 0)
        error_set(error, nowhere, "%.400s:%d:%d: %s", file, cause.place.line, cause.place.column,
                  cause.text);
    else
        error_set(error, nowhere, "%.400s: %s", file, cause.text);
}
