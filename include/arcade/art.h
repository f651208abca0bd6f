/* The part of a game that makes its picture richer than `draw` alone can. Each field is optional.
 */
#ifndef ARCADE_ART_H
#define ARCADE_ART_H

#include <arcade/company.h>

/* What the host shows beside the field, where the window has room. */
typedef struct Sidebar {
    char heading[20]; /* over the rows */
    struct {
        char label[SEAT_NAME_SIZE + 8], value[16]; /* up to 22 cells together */
        Colour colour;
        bool is_own;
    } rows[SEAT_LIMIT];
    int row_count;

} Sidebar;

/* Does nothing once the rows are full. */
__attribute__((format(printf, 5, 6))) void sidebar_add(Sidebar *sidebar, const char *label,
                                                       Colour colour, bool is_own,
                                                       const char *format, ...);

enum { POSTER_WIDTH = 18, POSTER_HEIGHT = 7 };

struct Art {
    bool draws_large; /* the drawing heeds the view's scale. Otherwise that is always 1 */

    /* What never changes, which `draw` then draws over. The host keeps it, and asks only for what
     * comes into sight. It is left out of the collision view. */
    void (*draw_backdrop)(const void *state, const View *view, Canvas *canvas);

    /* The heads-up display: words or gauges, which keep their place and size on the screen. (0, 0)
     * is the field's top left. */
    void (*draw_hud)(const void *state, const View *view, Canvas *canvas);
    void (*sidebar)(const void *state, int seat, Sidebar *sidebar);

    /* The part of that display which must hide nothing that moves, such as a minimap or names. It
     * is drawn after the backdrop and before `draw`. */
    void (*draw_underlay)(const void *state, const View *view, Canvas *canvas);

    /* A small moving picture for the home screen, at scale 1. Its subject goes in the poster's size
     * from (0, 0), and its ground on all that is visible. The state is that of a level which has
     * just started. Without it, home shows that level, reduced. */
    void (*draw_poster)(const void *state, const View *view, int ticks, Canvas *canvas);
};

#endif
