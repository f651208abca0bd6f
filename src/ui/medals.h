/* How a medal is shown. */
#ifndef UI_MEDALS_H
#define UI_MEDALS_H

#include <arcade/game.h>

static inline const char *medal_stars(Medal medal)
{
    static const char *const stars[] = {
        [MEDAL_NONE] = "", [MEDAL_BRONZE] = "*", [MEDAL_SILVER] = "**", [MEDAL_GOLD] = "***"};
    return stars[medal];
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
