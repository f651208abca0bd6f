/* The part of a game whose levels are played in different ways. Each field is optional. */
#ifndef ARCADE_STYLES_H
#define ARCADE_STYLES_H

#include <arcade/game.h>

struct Styles {
    const char *(*level_help)(const Level *level); /* in place of the game's `help` */
    const char *(*level_tag)(
        const Level *level); /* a constant heading, under which the menu lists it */
    const char *usual_level; /* that `sim` takes when none is named, if it is not the first */

    /* For styles that each have a state of their own: the table that plays a level. It gives every
     * function of the core and of `company`, the `art` and any `copying`. The game's own table
     * gives the rest. */
    const Game *(*level_game)(const Level *level);
};

static inline const Game *game_for_level(const Game *game, const Level *level)
{
    return game->styles && game->styles->level_game ? game->styles->level_game(level) : game;
}

/* NULL if the level has no heading. */
static inline const char *game_level_tag(const Game *game, const Level *level)
{
    return game->styles && game->styles->level_tag ? game->styles->level_tag(level) : NULL;
}

/* `level` may be NULL. */
static inline const char *game_help(const Game *game, const Level *level)
{
    return level && game->styles && game->styles->level_help ? game->styles->level_help(level)
                                                             : game->help;
}

#endif
