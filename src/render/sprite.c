#include <arcade/sprite.h>

#include <arcade/memory.h>
#include <arcade/text.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_colour(const char *word, const Entry *entry, Colour *colour, Error *error)
{
    const int index = choice_find(COLOUR_NAMES, word);
    *colour = (Colour)int_max(0, index);
    return index >= 0 || fail_at(error, entry->value_place, "'%s' is not in the palette", word);
}

static bool read_colours(Sprite *sprite, const Entry *entry, Error *error)
{
    const char *rest = entry->value;
    char word[16] = "";
    char glyphs[16];
    int used = 0;
    if (sscanf(rest, "%15[a-z]%n", word, &used) == 1)
        rest += used;
    if (!read_colour(word, entry, &sprite->style.ink, error))
        return false;
    if (sscanf(rest, " on %15[a-z]%n", word, &used) == 1) {
        rest += used;
        if (!read_colour(word, entry, &sprite->style.paper, error))
            return false;
    }
    for (; sscanf(rest, ", %15[!-~] %15[a-z]%n", glyphs, word, &used) == 2; rest += used) {
        Colour colour = CLEAR;
        if (!read_colour(word, entry, &colour, error))
            return false;
        for (const char *glyph = glyphs; *glyph; glyph++)
            sprite->inks[*glyph & (SPRITE_GLYPHS - 1)] = (uint8_t)colour;
    }
    return *rest == '\0' ||
           fail_at(error, entry->value_place, "expected INK [on PAPER] {, GLYPHS INK}");
}

static bool read_frames(Sprite *sprite, Drawing drawing, const char *name, Error *error)
{
    for (Drawing art; drawing_next_part(&drawing, &art);) {
        if (sprite->frame_count == SPRITE_FRAME_LIMIT)
            return fail_at(error, drawing_place(&art, (Point){0, 0}), "more than %d frames",
                           SPRITE_FRAME_LIMIT);
        sprite->frames[sprite->frame_count++].art = art;
        sprite->size = (Point){drawing.width, int_max(sprite->size.y, art.height)};
    }
    for (int i = 0; i < sprite->frame_count; i++) {
        Frame *frame = &sprite->frames[i];
        Mask *painted = mask_from_art(&frame->art, NULL);
        frame->mask = mask_new(sprite->size.x, sprite->size.y);
        mask_draw(frame->mask, painted, (Point){0, 0});
        mask_free(painted);
    }
    return sprite->frame_count > 0 || fail(error, "the sprite [%s] is not drawn", name);
}

static bool read_sprites(SpriteSheet *sheet, const char *names, Error *error)
{
    sheet->count = choice_count(names);
    sheet->sprites = allocate(sheet->count, sizeof(Sprite));
    for (int i = 0; i < sheet->count; i++) {
        sheet->sprites[i].style = ink(WHITE);
        if (!read_frames(&sheet->sprites[i], sheet->document.drawings[i],
                         choice_name(names, i).text, error))
            return false;
    }
    for (int i = 0; i < sheet->document.entry_count; i++) {
        const Entry *entry = &sheet->document.entries[i];
        const int index = choice_find(names, entry->key);
        if (index < 0)
            return fail_at(error, entry->key_place, "there is no sprite '%s'", entry->key);
        if (!read_colours(&sheet->sprites[index], entry, error))
            return false;
    }
    return true;
}

bool sprites_load(SpriteSheet *sheet, const char *text, const char *names, Error *error)
{
    *sheet = (SpriteSheet){0};
    if (document_parse(&sheet->document, text, strlen(text), names, names, error) &&
        read_sprites(sheet, names, error))
        return true;
    sprites_free(sheet);
    return false;
}

bool sprites_load_list(SpriteSheet *sheet, const char *text, NameList names, Error *error)
{
    Buffer choices = {0};
    buffer_add_text(&choices, "");
    for (int i = 0; i < names.count; i++)
        buffer_format(&choices, "%s%s", i > 0 ? "|" : "", names.items[i]);
    const bool loaded = sprites_load(sheet, text, (const char *)choices.bytes, error);
    buffer_free(&choices);
    return loaded;
}

void sprites_free(SpriteSheet *sheet)
{
    for (int i = 0; i < sheet->count; i++)
        for (int frame = 0; frame < sheet->sprites[i].frame_count; frame++)
            mask_free(sheet->sprites[i].frames[frame].mask);
    free(sheet->sprites);
    document_free(&sheet->document);
    *sheet = (SpriteSheet){0};
}

const Mask *sprite_mask(const Sprite *sprite, int frame)
{
    return sprite->frames[int_wrap(frame, sprite->frame_count)].mask;
}

void sprite_draw(Canvas *canvas, const View *view, const Sprite *sprite, int frame, Point at)
{
    sprite_draw_styled(canvas, view, sprite, frame, at, sprite->style);
}

void sprite_draw_styled(Canvas *canvas, const View *view, const Sprite *sprite, int frame, Point at,
                        Style style)
{
    if (view->collisions) {
        draw_mask(canvas, sprite_mask(sprite, frame), at,
                  style.ink == BLACK ? style.paper : style.ink);
        return;
    }
    const Drawing *art = &sprite->frames[int_wrap(frame, sprite->frame_count)].art;
    for (int y = 0; y < art->height; y++)
        for (int x = 0; x < art->rows[y].length; x++) {
            const char glyph = art->rows[y].text[x];
            const Colour own = (Colour)sprite->inks[(unsigned char)glyph];
            if (glyph != ' ')
                canvas_put(canvas, (Point){at.x + x, at.y + y}, glyph,
                           (Style){own == CLEAR ? style.ink : own, style.paper});
        }
}
