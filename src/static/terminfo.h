/* The terminfo entries that are built into the static program, for a host that has none. */
#ifndef STATIC_TERMINFO_H
#define STATIC_TERMINFO_H

typedef struct BuiltInTerminfo {
    const char *name; /* NULL ends the list */
    const char *text; /* as ncurses takes it in TERMINFO_DIRS */
} BuiltInTerminfo;

extern const BuiltInTerminfo terminfo_entries[];

#endif
