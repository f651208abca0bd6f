/* The descriptions of common terminals that the static build carries. */
#ifndef STATIC_TERMINFO_H
#define STATIC_TERMINFO_H

/* Each is a compiled entry in ncurses' "b64:" form. NULL ends the list. */
extern const char *const terminfo_entries[];

#endif
