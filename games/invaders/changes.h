/* The functions that change the state. What only draws, reports or hashes does not see them. */
#ifndef INVADERS_CHANGES_H
#define INVADERS_CHANGES_H

#include "invaders.h"

/* drawings.c: checks the level's drawings, and takes the aliens that it draws. */
ARCADE_PRIVATE bool drawings_read(Invaders *game, Error *error);

/* shields.c */
ARCADE_PRIVATE void shields_mend(Invaders *game);
ARCADE_PRIVATE void shields_erode(Invaders *game, Point at, int crater);

/* fleet.c */
ARCADE_PRIVATE void fleet_march(Invaders *game);
ARCADE_PRIVATE void fleet_fly_divers(Invaders *game);
ARCADE_PRIVATE void saucer_fly(Invaders *game);

/* ship.c */
ARCADE_PRIVATE void ship_launch(Invaders *game);
ARCADE_PRIVATE void ship_free(Ship *ship);
ARCADE_PRIVATE void ship_tick(Invaders *game);

/* sets.c: scores plain points at the player's multiplier, and returns what they came to. */
ARCADE_PRIVATE int sets_score(Player *player, int points);

/* A kill that was not aimed at adds to a set of its colour, but does not end one of another. */
ARCADE_PRIVATE void sets_count_kill(Invaders *game, Player *player, Weapon colour, bool is_aimed);

/* Keeps the multiplier up and charges the beam, unless the level is classic. */
ARCADE_PRIVATE void sets_note_hit(Invaders *game, Player *player);
ARCADE_PRIVATE void sets_cool(Invaders *game, Player *player);

/* bonus.c */
ARCADE_PRIVATE bool bonus_is_due(const Invaders *game);
ARCADE_PRIVATE void bonus_begin(Invaders *game);
ARCADE_PRIVATE void bonus_fly(Invaders *game);

/* hits.c: what a shot or a beam does to what it meets. */
ARCADE_PRIVATE void alien_kill(Invaders *game, Player *player, Alien *alien, bool is_aimed);
ARCADE_PRIVATE void hit_alien(Invaders *game, Player *player, Alien *alien, bool is_aimed);
ARCADE_PRIVATE void blast_round(Invaders *game, Player *player, Point cell);
ARCADE_PRIVATE void hit_saucer(Invaders *game, Player *player, Point cell);
ARCADE_PRIVATE void hit_ship(Invaders *game, Player *player, Point cell);

/* bombs.c */
ARCADE_PRIVATE void bombs_drop(Invaders *game);
ARCADE_PRIVATE void bombs_move(Invaders *game);

/* guns.c */
ARCADE_PRIVATE void guns_fire(const Invaders *game, Player *player);
ARCADE_PRIVATE Missile *guns_launch(Player *player, Point at, bool is_extra);

/* shots.c */
ARCADE_PRIVATE void shots_move(Invaders *game, Player *player);

/* cannon.c */
ARCADE_PRIVATE void cannon_steer(Cannon *cannon, int direction);
ARCADE_PRIVATE void cannon_drive(Invaders *game, Cannon *cannon, int direction);
ARCADE_PRIVATE void cannon_wreck(Invaders *game, Player *player, Point at, Harm harm);
ARCADE_PRIVATE void cannon_arm(Cannon *cannon, Weapon weapon, int ticks);

/* The player whose cannon a mask touches, of those in action; NULL for none. A cannon that is safe
 * is not touched by what is `harmful`. */
ARCADE_PRIVATE Player *cannon_touched(Invaders *game, const Mask *mask, Point at, bool harmful);

/* gifts.c */
ARCADE_PRIVATE void gift_offer(Invaders *game, Point at);
ARCADE_PRIVATE void gift_move(Invaders *game);

/* waves.c, lineup.c, beam.c, campaign.c, rules.c */
ARCADE_PRIVATE void wave_begin(Invaders *game);
ARCADE_PRIVATE void lineup_form_fleet(Invaders *game);
ARCADE_PRIVATE void beam_tick(Invaders *game, Player *player, bool is_asked_for);
ARCADE_PRIVATE void campaign_carry_in(Player *player, const Setup *setup, int seat);
ARCADE_PRIVATE void invaders_tick(void *state, const Input *inputs);

#endif
