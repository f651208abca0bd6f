/* The one loop that waits for keys, ticks, a room's messages and the link, and the stack of screens
 * that it serves. Only the top screen is given events and drawn. No screen waits for anything
 * itself.
 *
 * A screen's state is a struct that begins with a Screen. */
#ifndef SCREENS_LOOP_H
#define SCREENS_LOOP_H

#include "app.h"

typedef struct Screen Screen;

typedef struct ScreenKind {
    /* Every event but EVENT_DRAW and EVENT_END. */
    void (*take_event)(Screen *screen, Event event);
    void (*draw)(Screen *screen, Canvas *canvas);

    /* The rest are optional. */
    bool (*wants_ticks)(const Screen *screen);
    void (*uncover)(Screen *screen); /* the screen above it has closed */
    void (*close)(Screen *screen);   /* frees what the state holds */
    Wakeup (*wakeup)(const Screen *screen);

    /* For every turn of the loop while another screen is above. Returns when to call it again. */
    Micros (*serve_covered)(Screen *screen);
} ScreenKind;

struct Screen {
    const ScreenKind *kind;
    App *app;
    Screen *below;
    bool is_done;         /* the loop closes it as soon as it is on top */
    bool takes_text;      /* otherwise what is pasted is dropped */
    bool needs_the_field; /* a notice must cover no more than the row of hints */
    bool takes_mouse;
    bool shows_rooms;      /* so the player need not be told of a new one */
    bool allows_long_idle; /* the player is watching or waiting, and need press no key for longer */
};

/* Puts a new screen on top, and returns its state, zeroed but for the Screen. */
void *loop_push(App *app, const ScreenKind *kind, size_t size);

/* Returns once every screen has closed. They all do when the program must end. */
void loop_run(App *app);

/* A fresh press of a key. */
bool event_is_press(Event event);

/* A press or one of its repeats. */
bool event_is_typed(Event event);

#endif
