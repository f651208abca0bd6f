/* Which names a kiosk's guests may have, and the invitation by which a guest adds a key to theirs.
 */
#ifndef HALL_GUEST_NAMES_H
#define HALL_GUEST_NAMES_H

#include "guest_home.h"

enum { INVITATION_MINUTES = 10, INVITATION_CODE_LENGTH = 10, INVITATION_MARK = ':' };

/* The name that somebody means by what they typed: with its mark, and in lower case. */
Phrase guest_name_as_typed(const char *typed);

/* Fails unless a name is valid, is unlike any account's, and has no entries of an earlier guest. */
bool guest_name_check(const char *folder, const char *name, Error *error);

/* Gives what the guest is to type, with their other key, in place of a name: "owl:k3x9m2pq7d". */
bool guest_invite_key(const char *folder, const char *name, Phrase *invitation, Error *error);

/* Adds the key to the name, once, if the code is that of its invitation. */
bool guest_accept_key(const char *folder, const char *name, const char *code, const char *key,
                      Error *error);

#endif
