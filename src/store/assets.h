/* The files under levels/, built into the program by embed.sh. */
#ifndef STORE_ASSETS_H
#define STORE_ASSETS_H

typedef struct Asset {
    const char *folder, *name; /* "invaders", "01-classic.txt" */
    const char *text;
} Asset;

/* In order of folder and name, up to one without a name. */
extern const Asset assets[];

#endif
