#include "roster.h"

#include <string.h>
#include <wchar.h>

Roster roster_new(int count)
{
    /* The first few stay apart from each other in 16 and in 8 colours. */
    static const Colour colours[SEAT_LIMIT] = {YELLOW, CYAN,   PINK, WHITE, GREEN, ORANGE,
                                               SKY,    VIOLET, SAND, RED,   ICE,   LEAF,
                                               STEEL,  SILVER, TEAL, BLUE};
    static const char marks[SEAT_LIMIT + 1] = "123456789ABCDEFG";
    Roster roster = {.count = count};
    for (int seat = 0; seat < count; seat++) {
        roster.seats[seat] = (SeatIdentity){.colour = colours[seat], .mark = marks[seat]};
        TEXT_SET(roster.seats[seat].name, "seat-%d", seat + 1);
    }
    return roster;
}

void roster_set_name(Roster *roster, int seat, const char *name)
{
    seat_name_cut(roster->seats[seat].name, name, SEAT_NAME_WIDTH);
}

void seat_name_cut(char kept[SEAT_NAME_SIZE], const char *name, int width)
{
    kept[0] = '\0';
    while (*name) {
        char longer[2 * SEAT_NAME_SIZE];
        TEXT_SET(longer, "%s%lc", kept, (wint_t)text_next(&name));
        if (strlen(longer) >= SEAT_NAME_SIZE || text_width(longer) > width)
            return;
        text_format(kept, SEAT_NAME_SIZE, "%s", longer);
    }
}
