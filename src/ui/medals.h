/* How a medal is shown. */
#ifndef UI_MEDALS_H
#define UI_MEDALS_H

#include <arcade/game.h>

/* One for bronze, and three for gold. */
static inline const char *medal_stars(Medal medal)
{
    return &"***"[MEDAL_GOLD - medal];
}

static inline Colour medal_colour(Medal medal)
{
    static const Colour colours[] = {[MEDAL_NONE] = GREY,
                                     [MEDAL_BRONZE] = ORANGE,
                                     [MEDAL_SILVER] = WHITE,
                                     [MEDAL_GOLD] = YELLOW};
    return colours[medal];
}

#endif
