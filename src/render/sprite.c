#include <arcade/sprite.h>

#include <arcade/memory.h>
#include <arcade/text.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const suffixes[ART_KINDS] = {[ART_PLAIN] = "",
                                                [ART_2] = "-2",
                                                [ART_3] = "-3",
                                                [ART_BLOCKS] = "-blocks",
                                                [ART_BLOCKS_2] = "-blocks-2"};

static bool read_tint(const char *word, const Entry *entry, uint8_t *tint, Error *error)
{
    const int shade = names_find(NAMES("own", "light", "dim", "dark"), word);
    const int index = shade >= 0 ? TINT_OWN + shade : names_find(colour_names, word);
    *tint = (uint8_t)int_max(0, index);
    return index >= 0 || fail_at(error, entry->value_place, "'%s' is not in the palette", word);
}

/* Takes INK [on PAPER] off the front of `rest`. */
static bool read_pair(const char **rest, const Entry *entry, uint8_t pair[2], Error *error)
{
    char word[16] = "";
    int used = 0;
    pair[1] = CLEAR;
    if (sscanf(*rest, " %15[a-z]%n", word, &used) == 1)
        *rest += used;
    if (!read_tint(word, entry, &pair[0], error))
        return false;
    if (sscanf(*rest, " on %15[a-z]%n", word, &used) != 1)
        return true;
    *rest += used;
    return read_tint(word, entry, &pair[1], error);
}

static Colour colour_or(uint8_t tint, Colour otherwise)
{
    return tint < COLOUR_COUNT ? (Colour)tint : otherwise;
}

static bool read_colours(Sprite *sprite, ArtKind kind, const Entry *entry, Error *error)
{
    SpriteArt *art = &sprite->arts[kind];
    const char *rest = entry->value;
    uint8_t pair[2];
    if (!read_pair(&rest, entry, pair, error))
        return false;
    if (kind == ART_PLAIN)
        sprite->style = (Style){colour_or(pair[0], WHITE), colour_or(pair[1], CLEAR)};
    char glyphs[32];
    for (int used = 0; sscanf(rest, ", %31[!-~]%n", glyphs, &used) == 1;) {
        rest += used;
        if (!read_pair(&rest, entry, pair, error))
            return false;
        for (const char *glyph = glyphs; *glyph; glyph++) {
            const int index = *glyph & (SPRITE_GLYPHS - 1);
            art->inks[index] = pair[0];
            art->papers[index] = pair[1];
            if (kind == ART_PLAIN)
                sprite->inks[index] = (uint8_t)colour_or(pair[0], CLEAR);
        }
    }
    return *rest == '\0' ||
           fail_at(error, entry->value_place, "expected INK [on PAPER] {, GLYPHS INK [on PAPER]}");
}

/* Returns the number of frames, or -1. */
static int read_art(SpriteArt *art, Drawing drawing, Error *error)
{
    int count = 0;
    for (Drawing frame; drawing_next_part(&drawing, &frame); count++) {
        if (count == SPRITE_FRAME_LIMIT) {
            error_set(error, drawing_place(&frame, (Point){0, 0}), "more than %d frames",
                      SPRITE_FRAME_LIMIT);
            return -1;
        }
        art->frames[count] = frame;
        art->size = (Point){drawing.width, int_max(art->size.y, frame.height)};
    }
    return count;
}

static void make_frames(Sprite *sprite, int count)
{
    sprite->frame_count = count;
    sprite->size = sprite->arts[ART_PLAIN].size;
    for (int i = 0; i < count; i++) {
        Frame *frame = &sprite->frames[i];
        frame->art = sprite->arts[ART_PLAIN].frames[i];
        Mask *painted = mask_from_art(&frame->art, NULL);
        frame->mask = mask_new(sprite->size.x, sprite->size.y);
        mask_draw(frame->mask, painted, (Point){0, 0});
        mask_free(painted);
    }
}

static bool read_sprite(SpriteSheet *sheet, int index, NameList sections, Error *error)
{
    const char *name = sections[index];
    Sprite *sprite = &sheet->sprites[index];
    sprite->style = ink(WHITE);
    SpriteArt *of_pixels = &sprite->arts[ART_BLOCKS];
    of_pixels->inks['+'] = TINT_LIGHT;
    of_pixels->inks['-'] = TINT_DIM;
    of_pixels->inks['='] = TINT_DARK;
    for (ArtKind kind = ART_PLAIN; kind < ART_KINDS; kind++) {
        const int section = (int)kind * sheet->count + index;
        const Drawing *drawing = &sheet->document.drawings[section];
        SpriteArt *art = &sprite->arts[kind];
        const int count = read_art(art, *drawing, error);
        if (count < 0)
            return false;
        if (kind == ART_PLAIN && count == 0)
            return fail(error, "the sprite [%s] is not drawn", name);
        if (kind == ART_PLAIN)
            make_frames(sprite, count);
        else if (count != 0 && count != sprite->frame_count)
            return fail_at(error, drawing->place, "this has %d frames, and [%s] has %d", count,
                           name, sprite->frame_count);
        if (kind == ART_3 || kind == ART_BLOCKS_2) {
            memcpy(art->inks, art[-1].inks, sizeof art->inks);
            memcpy(art->papers, art[-1].papers, sizeof art->papers);
        }
        for (int i = 0; i < sheet->document.entry_count; i++) {
            const Entry *entry = &sheet->document.entries[i];
            if (names_find(sections, entry->key) == section &&
                !read_colours(sprite, kind, entry, error))
                return false;
        }
    }
    return true;
}

static bool read_sprites(SpriteSheet *sheet, NameList sections, Error *error)
{
    sheet->count = sheet->document.drawing_count / ART_KINDS;
    sheet->sprites = allocate(sheet->count, sizeof(Sprite));
    for (int i = 0; i < sheet->count; i++)
        if (!read_sprite(sheet, i, sections, error))
            return false;
    for (int i = 0; i < sheet->document.entry_count; i++) {
        const Entry *entry = &sheet->document.entries[i];
        if (names_find(sections, entry->key) < 0)
            return fail_at(error, entry->key_place, "there is no sprite '%s'", entry->key);
    }
    return true;
}

bool sprites_load(SpriteSheet *sheet, const char *text, NameList names, Error *error)
{
    Buffer list = {0};
    for (ArtKind kind = ART_PLAIN; kind < ART_KINDS; kind++)
        for (int i = 0; names[i]; i++)
            buffer_format(&list, "%s%s|", names[i], suffixes[kind]);
    const char **sections = names_split(list.bytes ? (const char *)list.bytes : "");

    *sheet = (SpriteSheet){0};
    const bool loaded =
        document_parse(&sheet->document, text, strlen(text), sections, names, error) &&
        read_sprites(sheet, sections, error);
    free(sections);
    buffer_free(&list);
    if (!loaded)
        sprites_free(sheet);
    return loaded;
}

static void free_masks(Sprite *sprite)
{
    for (int frame = 0; frame < sprite->frame_count; frame++)
        mask_free(sprite->frames[frame].mask);
}

bool sprite_redraw(Sprite *sprite, const Drawing *frames, Error *error)
{
    free_masks(sprite);
    *sprite = (Sprite){.style = sprite->style};
    const int count = read_art(&sprite->arts[ART_PLAIN], *frames, error);
    if (count > 0)
        make_frames(sprite, count);
    return count > 0;
}

void sprites_free(SpriteSheet *sheet)
{
    for (int i = 0; i < sheet->count; i++)
        free_masks(&sheet->sprites[i]);
    free(sheet->sprites);
    document_free(&sheet->document);
    *sheet = (SpriteSheet){0};
}

const Mask *sprite_mask(const Sprite *sprite, int frame)
{
    return sprite->frames[int_wrap(frame, sprite->frame_count)].mask;
}
