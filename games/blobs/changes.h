/* The functions that change the state. What only draws, reports or hashes does not see them. */
#ifndef BLOBS_CHANGES_H
#define BLOBS_CHANGES_H

#include "blobs.h"

/* world.c */
ARCADE_PRIVATE bool world_build(Blobs *game, Error *error);
ARCADE_PRIVATE void world_free(World *world);

/* starts.c: gives each player a start, and says whether there was room. */
ARCADE_PRIVATE bool starts_choose(Blobs *game);

/* life.c */
ARCADE_PRIVATE bool life_populate(Blobs *game, Error *error);
ARCADE_PRIVATE Blob *life_add_blob(Blobs *game, Hue hue, int mass, Vec at);
ARCADE_PRIVATE void life_remove_dead(Blobs *game);
ARCADE_PRIVATE void life_regrow(Blobs *game);
ARCADE_PRIVATE void life_revive(Blobs *game, int seat);

/* split.c */
ARCADE_PRIVATE void split_begin(Blobs *game, int seat);
ARCADE_PRIVATE void split_steer_half(Blobs *game, int seat);
ARCADE_PRIVATE void split_rejoin_all(Blobs *game);

/* bites.c: says whether a blob has bitten one that it touches. */
ARCADE_PRIVATE bool bite_try(Blobs *game, Blob *blob, Blob *victim);

/* powers.c. Ink dazes for so many `times` its usual while. A shell that is used saves the prey. */
ARCADE_PRIVATE void powers_tick(Blobs *game);
ARCADE_PRIVATE void powers_squirt_ink(Blobs *game, int seat, int times);
ARCADE_PRIVATE void powers_prick(Blobs *game, const Blob *victim, const Blob *attacker);
ARCADE_PRIVATE bool powers_use_shell(Blobs *game, Blob *prey);

/* mass.c, thorns.c, rivals.c, motion.c, contacts.c, rules.c */
ARCADE_PRIVATE void mass_set(Blobs *game, Blob *blob, int mass);

/* Takes mass from a blob that has a seat, and from that seat's score. */
ARCADE_PRIVATE void mass_forfeit(Blobs *game, Blob *blob, int mass);
ARCADE_PRIVATE void thorns_burst_the_large(Blobs *game);
ARCADE_PRIVATE void rivals_decide(Blobs *game);
ARCADE_PRIVATE void motion_tick(Blobs *game);
ARCADE_PRIVATE void contacts_resolve(Blobs *game);
ARCADE_PRIVATE void blobs_tick(void *state, const Input *inputs);

#endif
