/* The names of people: the host's accounts, and the guests of a kiosk. */
#ifndef STORE_ACCOUNTS_H
#define STORE_ACCOUNTS_H

#include <arcade/text.h>

/* Wherever a guest's name is shown or stored, this comes first. No other name begins with it. */
enum { GUEST_MARK = '~', GUEST_NAME_SIZE = 17 }; /* with the mark */

enum { KNOWN_GUEST_LIMIT = 2000 }; /* of one kiosk */

/* The uid's number if the system has no name for it. */
Phrase account_name(unsigned uid);

/* The mark, a lower-case letter, and then 1 to 14 more of those, digits or dashes. */
bool guest_name_is_valid(const char *name);

#endif
