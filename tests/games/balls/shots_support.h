/* Tables and strokes for the tests of the styles of shots. */
#ifndef TESTS_SHOTS_SUPPORT_H
#define TESTS_SHOTS_SUPPORT_H

#include "balls/shots/style.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game balls_game;

static Run *run;
static Shots *game;

/* An 80x22 table with rails. `marks` is as in "S10,10 140,10 O70,10": a glyph and its cell. */
static inline const char *table_text(const char *header, const char *marks)
{
    static char text[2400];
    TEXT_SET(text, "%s\n[map]\n", header);
    char *map = text + strlen(text);
    for (int y = 0; y < FIELD_HEIGHT; y++)
        TEXT_APPEND(text, "##%76s##\n", "");
    memset(map, '#', FIELD_WIDTH);
    memset(map + (FIELD_HEIGHT - 1) * (FIELD_WIDTH + 1), '#', FIELD_WIDTH);
    for (char *next = (char *)marks; *next; next += strspn(next, " ")) {
        const char glyph = *next++;
        const long x = strtol(next, &next, 10);
        const long y = strtol(next + 1, &next, 10);
        map[y * (FIELD_WIDTH + 1) + x] = glyph;
    }
    return text;
}

/* `level` is a built-in level's name, or a level's text. */
static inline void begin(const char *level, int seats, uint64_t seed)
{
    run_free(run);
    run = run_with_seats(&balls_game, level, seats, seed);
    game = run->state;
}

static inline void idle(int ticks)
{
    hold_input(run, (Input){0}, ticks);
}

/* Taps a key for whoever's turn it is. */
static inline void tap(Input input)
{
    Input inputs[SEAT_LIMIT] = {0};
    inputs[game->shooter] = input;
    run_tick(run, inputs);
    idle(8);
}

static inline void shoot_and_wait(int power)
{
    idle(SECONDS(1));
    game->aim.power = power;
    tap((Input){.act = true});
    while (game->phase == PHASE_ROLL)
        idle(1);
}

/* Shoots along the stop that is nearest to a direction. */
static inline void shoot_toward(int degrees, int power)
{
    const Vec wanted = vec_from_angle(DEGREES(degrees));
    for (int i = 0; i < game->stops.count; i++)
        if (vec_dot(game->stops.items[i].direction, wanted) >
            vec_dot(game->stops.items[game->aim.stop].direction, wanted))
            game->aim.stop = i;
    shoot_and_wait(power);
}

static inline int count_shot_levels(void)
{
    Catalogue catalogue = catalogue_load(&balls_game);
    int count = 0;
    while (strstr(catalogue.listings[count].source.text, "\nstyle:"))
        count++;
    catalogue_free(&catalogue);
    return count;
}

/* The levels of shots come first in the catalogue. */
static inline void begin_shot_level(int index, int seats, uint64_t seed)
{
    Catalogue catalogue = catalogue_load(&balls_game);
    begin(catalogue.listings[index].source.name, seats, seed);
    catalogue_free(&catalogue);
}

#endif
