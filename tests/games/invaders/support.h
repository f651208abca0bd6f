/* Setting a scene, for the tests of Invaders' rules. */
#ifndef TESTS_INVADERS_SUPPORT_H
#define TESTS_INVADERS_SUPPORT_H

#include "invaders/changes.h"
#include "support/runs.h"
#include "support/test.h"

enum { ALIEN_WIDTH = 4, ALIEN_HEIGHT = 2 }; /* of the built-in aliens */

extern const Game invaders_game;

static Run *run;
static Invaders *game;
static Player *player;

static inline void begin(const char *text)
{
    run_free(run);
    run = text ? run_of_text(&invaders_game, text, 1) : run_of_level(&invaders_game, "classic", 1);
    game = run->state;
    player = &game->players[0];
}

/* Lets time pass with no bomb in the air. */
static inline void wait_unbombed(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        hold_input(run, (Input){0}, 1);
        memset(game->bombs, 0, sizeof game->bombs);
    }
}

/* Fires up a column at a fleet that stands still. */
static inline void shoot_at(int column)
{
    player->cannon.x = cell_centre((Point){column, 0}).x;
    player->cannon.reload_ticks = 0;
    game->fleet.frozen_ticks = 1000;
    hold_input(run, (Input){.act = true}, 1);
    while (player->shots[0].flying) {
        game->fleet.frozen_ticks = 1000;
        wait_unbombed(1);
    }
}

static inline void drop_bomb_at(Point at)
{
    game->bombs[BOMB_PLUNGER] = (Missile){.flying = true, .at = at};
}

#endif
