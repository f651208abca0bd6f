/* The fuzz targets for a level's code, and for a text under edit. */
#include "edit/level_text.h"
#include "fuzz.h"
#include "session/games.h"
#include "store/drafts.h"
#include "store/level_code.h"

#include <string.h>

/* The bytes are tried as a code, and as a draft. */
void fuzz_code(char *text, size_t size)
{
    SharedLevel level;
    Error error;
    if (level_code_read(text, &level, &error)) {
        expect_clean(level.game);
        expect_clean(source_from_code(&level).name);
        if (level.text.size > SHARED_LEVEL_SIZE_LIMIT)
            abort();
        buffer_free(&level.text);
    } else {
        expect_clean(error.text);
    }
    Buffer bytes = {0};
    LevelDraft draft;
    buffer_add(&bytes, text, size);
    if (draft_parse(&draft, bytes))
        buffer_free(&draft.text);
}

/* The first four bytes choose the game, the paint and the place. */
void fuzz_edit(char *text, size_t size)
{
    if (size < 4)
        return;
    const unsigned char *choices = (const unsigned char *)text;
    LevelText level = {.game = game_at(choices[0] % game_count)};
    const Legend legend = level.game->editing->legend;
    const LegendEntry *entry = &legend.entries[choices[1] % legend.count];
    const Paint paint = {legend, entry->glyphs[0], entry->brush};
    Buffer bytes = {0};
    buffer_add_text(&bytes, text + 4);
    level_text_set(&level, bytes);
    for (int step = 0; step < 7 && level.sheet.width > 0 && level.sheet.height > 0; step++) {
        Sheet sheet = sheet_copy(&level.sheet);
        const Point at = {choices[2] * (step + 1) % sheet.width,
                          choices[3] * (step + 1) % sheet.height};
        if (step == 0 || step == 5)
            (step == 0 ? sheet_paint : sheet_fill)(&sheet, &paint, at);
        else if (step == 1)
            sheet_erase(&sheet, &paint, at);
        else if (step == 2)
            sheet_stretch_across(&sheet, legend, at.x, choices[1] & 32 ? 1 : -1);
        else if (step == 3)
            sheet_stretch_down(&sheet, legend, at.y, choices[1] & 64 ? 1 : -1);
        else if (step == 6)
            sheet_mirror(&sheet, legend, (Point){1, 0}, at);
        else
            sheet_add_part(&sheet);
        level_text_set_sheet(&level, &sheet);
        level_text_find_cell(&level, (Place){choices[3] % 16, choices[2]}, &(Point){0, 0});
        sheet_free(&sheet);
    }
    Phrase title;
    level_text_set_key(&level, "title", "Fuzz");
    level_text_set_key(&level, "about", NULL);
    if (!level_text_get_key(&level, "title", title.text, sizeof title.text) ||
        strcmp(title.text, "Fuzz") != 0)
        abort();
    level_text_free(&level);
}
