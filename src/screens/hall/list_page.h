/* A page of lines about the hall, of which some can be chosen. It has the board read as far as it
 * needs, and makes its lines afresh for each frame and key. A page's own state is a struct that
 * begins with a ListPage. */
#ifndef SCREENS_HALL_LIST_PAGE_H
#define SCREENS_HALL_LIST_PAGE_H

#include "hall/tally.h"
#include "screens/loop.h"

typedef struct ListPage ListPage;

/* What a key does on a line. `index` is the line's. */
typedef struct PageCommand {
    const char *meaning; /* NULL for none */
    void (*perform)(ListPage *page, int index);
} PageCommand;

typedef struct PageLine {
    char text[200];
    Colour colour;
    bool is_heading;
    PageCommand enter, tab; /* the cursor stops only on a line that has the first */
    int index;
} PageLine;

struct ListPage {
    Screen screen;
    const char *title;
    Phrase subtitle;
    void (*make_lines)(ListPage *page);
    BoardNeed need; /* which that may change */

    PageLine *lines;
    int count, capacity;
    int chosen; /* among the lines that have a command */
    int scroll; /* past the last of those */
    int rows;   /* in the latest frame */
    int idle_ticks, day;
    Micros minute_ends_at;
};

void *list_page_open(App *app, size_t size, const char *title, void (*make)(ListPage *page));

/* The line is good until the next is added. */
__attribute__((format(printf, 3, 4))) PageLine *list_page_add(ListPage *page, Colour colour,
                                                              const char *format, ...);
void list_page_add_heading(ListPage *page, const char *text);

/* A line that ends in an author's name and rank, in the rank's colour. */
PageLine *list_page_add_author(ListPage *page, const char *start, AuthorId author,
                               const char *name);

/* The first so many rows, and the player's own. Their authors' ranks are added to the need. */
void list_page_add_tally(ListPage *page, const Tally *tally, int rows);

#endif
