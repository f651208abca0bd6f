/* What a blob is to the players who are looking: prey, a match or a threat. */
#ifndef BLOBS_STANDING_H
#define BLOBS_STANDING_H

#include "picture.h"

#include <arcade/disc.h>

typedef enum Standing { STANDING_SELF, STANDING_PREY, STANDING_EQUAL, STANDING_THREAT } Standing;

static const struct {
    DiscLook look;
    const char *eyes;      /* of a small face */
    const char *mouths[2]; /* of a large one, and of a very large one */
    char minimap_glyph;
} standings[] = {
    [STANDING_SELF] = {{SKY, BLACK, ':', ':', 0}, "oo", {"\\__/", "\\____/"}, '@'},
    [STANDING_PREY] = {{YELLOW, BLACK, '*', '+', 0}, "..", {"~~", "~~~~"}, 'o'},
    [STANDING_EQUAL] = {{SILVER, BLACK, '=', '-', 0}, "--", {"--", "------"}, '='},
    [STANDING_THREAT] = {{VIOLET, BLACK, 'W', 'M', 0}, "><", {"VvvV", "VvVVvV"}, 'M'},
};

/* Where two players share a picture, a blob is a threat if it is one to either, and prey only if it
 * is prey to both. Each of those two is shown as the other sees it. */
static inline Standing standing_of(const Blobs *game, const View *view, const Blob *blob)
{
    const int seat = seat_of(game, blob);
    Standing standing = STANDING_SELF;
    for (int viewer = 0; viewer < game->player_count; viewer++) {
        const Blob *self = &game->blobs[viewer];
        if (viewer == seat || !view_is_for(view, viewer) || (view->sharers && self->mass == 0))
            continue;
        if (self->mass == 0) /* the dead have no prey, and no threat but what ate them */
            return game->harmed_by[viewer] == seat ? STANDING_THREAT : STANDING_EQUAL;
        const Standing harmless = can_swallow(self, blob) ? STANDING_PREY : STANDING_EQUAL;
        standing = (Standing)int_max((int)standing,
                                     (int)(can_swallow(blob, self) ? STANDING_THREAT : harmless));
    }
    return standing;
}

/* In company a player's blob has its seat's colour, and a harmless rival has none. */
static inline DiscLook blob_look(const Blobs *game, const View *view, const Blob *blob)
{
    const int seat = seat_of(game, blob);
    const Standing standing = standing_of(game, view, blob);
    DiscLook look = standings[standing].look;
    look.shade = scenery_floor_colour(game);
    if (game->player_count > 1 && seat < game->player_count)
        look.ink = game->roster->seats[seat].colour;
    else if (game->player_count > 1 && standing == STANDING_PREY)
        look.ink = SILVER;

    return look;
}

#endif
