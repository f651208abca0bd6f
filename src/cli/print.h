/* What several commands print. */
#ifndef CLI_PRINT_H
#define CLI_PRINT_H

#include "session/run.h"

void print_error(const Error *error);

/* These print plain text, without trailing spaces. print_screen draws a run's frame at 80x24. */
void print_canvas(const Canvas *canvas);
void print_screen(const Run *run);

/* The last lines of `sim` and `verify`. */
void print_summary(const Run *run, bool with_details);

#endif
