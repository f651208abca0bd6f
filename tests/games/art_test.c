/* The art of every game, at every scale and in both styles. */
#include "session/games.h"
#include "subjects.h"
#include "support/picture.h"
#include "support/runs.h"
#include "support/test.h"
#include "ui/scene.h"

#include <arcade/sprite.h>

static void expect_near_mask(const char *name, const Sprite *sprite, int frame, View view)
{
    const Point at = {2, 2};
    Canvas canvas = {0};
    canvas_reset(&canvas, (sprite->size.x + 4) * view.scale, (sprite->size.y + 4) * view.scale);
    sprite_draw(&canvas, &view, sprite, frame, at);
    Mask *painted = mask_of_painted(&canvas);
    Mask *mask = mask_enlarged_onto(&canvas, &view, sprite_mask(sprite, frame), at);
    EXPECT(count_strays(painted, mask) == 0 && count_strays(mask, painted) == 0,
           "%s, frame %d, scale %d, blocks %d: %d cells too many, %d too few", name, frame,
           view.scale, view.blocks, count_strays(painted, mask), count_strays(mask, painted));
    mask_free(painted);
    mask_free(mask);
    canvas_free(&canvas);
}

TEST_EACH(every_sprite_that_collides_is_drawn_within_a_cell_of_its_mask, VIEW_COUNT)
{
    int checked = 0;
    for (int i = 0; i < game_count; i++) {
        const Game *game = game_at(i);
        SpriteSheet sheet;
        if (!game->sprites)
            continue;
        ck_assert(sprites_load(&sheet, sprites_of(game), game->sprites->names, &(Error){0}));
        for (int sprite = 0; sprite < game->sprites->solid_count; sprite++)
            for (int frame = 0; frame < sheet.sprites[sprite].frame_count; frame++, checked++)
                expect_near_mask(game->sprites->names[sprite], &sheet.sprites[sprite], frame,
                                 view_numbered(each));
        sprites_free(&sheet);
    }
    ck_assert_int_gt(checked, 30);
}

static void draw_scene(Scene *scene, Canvas *canvas, int scale)
{
    canvas_reset(canvas, FIELD_WIDTH * scale, FIELD_HEIGHT * scale + 2);
    scene_draw(scene, canvas);
}

static int count_differences(const Canvas *a, const Canvas *b)
{
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        const Cell one = a->cells[i];
        const Cell other = b->cells[i];
        if (one.glyph != other.glyph || one.paper != other.paper ||
            one.coverage != other.coverage || one.ink != other.ink)
            count++;
    }
    return count;
}

/* Each level has its turn at one scale and style, and then changes to another. */
TEST_EACH(a_kept_backdrop_gives_the_picture_that_a_fresh_one_does, subject_count())
{
    const Subject subject = subject_at(each);
    Run *run = run_of_text(subject.game, subject.source.text, 1);
    Scene kept = {.run = run};
    Canvas canvases[2] = {0};
    for (int round = 0; round < 8; round++) {
        const View view = view_numbered((each + round / 6) % VIEW_COUNT);
        let_play(run, PLAYER_BOT, 50);
        kept.view.blocks = view.blocks;
        Scene fresh = kept;
        fresh.panes[0].backdrop = (Backdrop){0};
        draw_scene(&kept, &canvases[0], view.scale);
        draw_scene(&fresh, &canvases[1], view.scale);
        ck_assert_int_eq(count_differences(&canvases[0], &canvases[1]), 0);
        scene_show(&fresh, NULL);
    }
    scene_show(&kept, NULL);
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
    run_free(run);
}

/* What is left as text in blocks is labels, faces and stars. */
TEST_EACH(blocks_cover_the_field_and_ascii_has_none, subject_count())
{
    const Subject subject = subject_at(each);
    Run *run = run_of_text(subject.game, subject.source.text, 1);
    if (!run->art.draws_large || subject.kind == LEVEL_TOY) {
        run_free(run);
        return;
    }
    let_play(run, PLAYER_BOT, 170);
    Canvas canvas = {0};
    for (int blocks = 0; blocks < 2; blocks++) {
        Scene scene = {.run = run, .view.blocks = blocks};
        draw_scene(&scene, &canvas, 2);
        int glyphs = 0;
        int covered = 0;
        for (int i = canvas.width * 12; i < canvas.width * (canvas.height - 3); i++) {
            if (!strchr(" .'", (int)canvas.cells[i].glyph))
                glyphs++;
            if (canvas.cells[i].coverage != 0)
                covered++;
        }
        EXPECT(blocks ? covered > 10 && glyphs < 80 : covered == 0, "%s: %d glyphs, %d blocks",
               subject.source.name, glyphs, covered);
        scene_show(&scene, NULL);
    }
    canvas_free(&canvas);
    run_free(run);
}

/* All that is in play is brighter than this, or has a brighter ink. */
TEST_EACH(the_places_of_invaders_are_dim_and_not_black, 6 * VIEW_COUNT)
{
    static const char *const themes[] = {"city", "peaks", "desert", "moon", "pines", "rings"};
    Phrase text;
    TEXT_SET(text.text, "theme: %s\n[map]\nSS", themes[each / VIEW_COUNT]);
    Run *run = run_of_text(game_named("invaders"), text.text, 1);
    const View view = view_numbered(each % VIEW_COUNT);
    Canvas canvas = {0};
    canvas_reset(&canvas, FIELD_WIDTH * view.scale, (FIELD_HEIGHT - 1) * view.scale);
    run->art.draw_backdrop(run->state, &view, &canvas);
    int coloured = 0;
    for (const Cell *cell = canvas.cells; cell < canvas.cells + canvas.width * canvas.height;
         cell++) {
        const bool has_ink = cell->glyph != ' ' || cell->coverage != 0;
        EXPECT(colour_brightness(cell->paper) <= 70 &&
                   (!has_ink || colour_brightness(cell->ink) <= 100),
               "%s on %s", colour_names[cell->ink], colour_names[cell->paper]);
        coloured += cell->paper != BLACK;
    }
    ck_assert_int_gt(coloured * 5, canvas.width * canvas.height);
    canvas_free(&canvas);
    run_free(run);
}

/* Two faces of one outline must still differ when they are enlarged. */
TEST_EACH(a_makers_alien_has_its_colour_and_keeps_its_face_at_every_scale, 2 * SCALE_LIMIT)
{
    const View view = {
        .scale = 1 + each / 2, .blocks = each % 2, .sight = {0, 0, FIELD_WIDTH, FIELD_HEIGHT}};
    Canvas pictures[2] = {0};
    for (int i = 0; i < 2; i++) {
        Phrase text;
        TEXT_SET(text.text, "squid: salmon\n[map]\nS\n[squid]\n%s\n", i ? "(o.o)" : "(x_x)");
        Run *run = run_of_text(game_named("invaders"), text.text, 1);
        canvas_reset(&pictures[i], FIELD_WIDTH * view.scale, FIELD_HEIGHT * view.scale);
        run->game->draw(run->state, &view, &pictures[i]);
        run_free(run);
    }
    int coloured = 0;
    int different = 0;
    for (int i = 0; i < pictures[0].width * pictures[0].height; i++) {
        const Cell a = pictures[0].cells[i];
        const Cell b = pictures[1].cells[i];
        coloured += a.ink == SALMON || a.paper == SALMON;
        different +=
            a.glyph != b.glyph || a.coverage != b.coverage || a.paper != b.paper || a.ink != b.ink;
    }
    ck_assert(coloured >= 3 * view.scale && different >= 3);
    canvas_free(&pictures[0]);
    canvas_free(&pictures[1]);
}
