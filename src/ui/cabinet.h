/* The games side by side on the home screen, each in a cabinet: a moving picture, the player's
 * medals, and what Enter would play. */
#ifndef UI_CABINET_H
#define UI_CABINET_H

#include "demo.h"
#include "level_record.h"
#include "preview.h"

typedef struct Cabinet {
    const Game *game;
    GameRecord record;
    LevelSource next; /* without a name for a journey */
    char next_title[LEVEL_TITLE_SIZE];
    Demo demo;
    Preview preview; /* of that, for a game without a poster */
    bool shows_demo; /* as it was last drawn; otherwise the game's poster */
    int ticks;
} Cabinet;

/* The lines of the chosen cabinet that the cursor can be on. */
typedef enum CabinetLine { CABINET_PLAY, CABINET_MORE, CABINET_NO_LINE } CabinetLine;

typedef struct CabinetRow {
    Cabinet *cabinets;
    int count, chosen;
    CabinetLine line;
    bool shows_medals;
} CabinetRow;

void cabinet_start(Cabinet *cabinet, const RunPlan *plan);
void cabinet_tick(Cabinet *cabinet);
void cabinet_free(Cabinet *cabinet);

/* Draws as many as fit, with the chosen one among them. */
void cabinet_row_draw(const CabinetRow *row, const View *view, Canvas *canvas, Rect area);

#endif
