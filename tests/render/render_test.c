#include "support/test.h"

#include <arcade/sprite.h>

static Phrase row_of(const Canvas *canvas, int y)
{
    Phrase row = {""};
    for (int x = 0; x < canvas->width; x++)
        row.text[x] = (char)canvas_cell(canvas, (Point){x, y})->glyph;
    return row;
}

TEST(a_window_shifts_and_clips)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, 8, 3);
    Canvas window = canvas_window(&canvas, (Rect){2, 1, 4, 9}, (Point){100, 50});
    canvas_text(&window, (Point){98, 50}, ink(RED), "abcdefgh");
    canvas_fill(&window, (Rect){0, 51, 102, 1000}, '#', ink(RED));
    ck_assert_str_eq(row_of(&canvas, 0).text, "        ");
    ck_assert_str_eq(row_of(&canvas, 1).text, "  cdef  ");
    ck_assert_str_eq(row_of(&canvas, 2).text, "  ##    ");
    canvas_free(&canvas);
}

TEST(text_wraps_and_holds_no_control_character)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, 7, 4);
    ck_assert_int_eq(canvas_paragraph(&canvas, canvas.visible, ink(RED), "one two unbreakable\033"),
                     3);
    ck_assert_str_eq(row_of(&canvas, 0).text, "one two");
    ck_assert_str_eq(row_of(&canvas, 2).text, "able?  ");
    ck_assert_int_eq(canvas_text(&canvas, (Point){0, 3}, ink(RED), "\xe6\x97\xa5\xc3\xa9").x, 3);
    canvas_free(&canvas);
}

TEST(accents_go_on_their_letter_and_formatting_characters_nowhere)
{
    static const struct {
        const char *text;
        uint16_t accents[ACCENT_LIMIT];
    } cases[] = {
        {"e\u0308", {0x308}},
        {"e\u0323\u0302\u0301", {0x323, 0x302}},
        {"\u304b\u3099", {0x3099}},
        {"e\u200d\ufe0f\u200f\u0301", {0x301}},
        {"\u0301e", {0}},
        {" \u0301", {0}},
        {"e", {0}},
    };
    Canvas canvas = {0};
    canvas_reset(&canvas, 4, 1);
    for (int i = 0; i < LENGTH(cases); i++) {
        canvas_text(&canvas, (Point){0, 0}, ink(RED), cases[i].text);
        for (int accent = 0; accent < ACCENT_LIMIT; accent++)
            EXPECT(canvas.cells[0].accents[accent] == cases[i].accents[accent] &&
                       canvas.cells[1].accents[accent] == 0,
                   "case %d", i);
    }
    canvas_free(&canvas);
}

TEST(a_sprite_collides_where_it_paints)
{
    SpriteSheet sheet;
    Error error;
    ck_assert(sprites_load(&sheet, "bug: red on navy, o white\n[bug]\n/o\\\n' '\n\n o\n",
                           NAMES("bug"), &error));
    const Sprite *bug = &sheet.sprites[0];
    ck_assert_int_eq(bug->frame_count, 2);
    Canvas canvas = {0};
    for (int frame = 0; frame < 4; frame++) {
        canvas_reset(&canvas, 3, 2);
        sprite_draw(&canvas, &(View){0}, bug, frame, (Point){0, 0});
        for (int i = 0; i < 6; i++)
            ck_assert_int_eq(canvas.cells[i].paper == NAVY,
                             mask_get(sprite_mask(bug, frame), i % 3, i / 3));
        ck_assert_int_eq(canvas.cells[1].ink, WHITE);
        ck_assert_int_eq(mask_count(sprite_mask(bug, frame)), frame % 2 ? 1 : 5);
    }
    canvas_free(&canvas);
    sprites_free(&sheet);

    ck_assert(!sprites_load(&sheet, "bug: mauve\n[bug]\no", NAMES("bug"), &error));
    EXPECT_TEXT(error.text, "mauve");
    sprites_free(&sheet);
}

TEST_EACH(the_camera_keeps_its_focus_in_sight_and_rests_when_it_can, 2)
{
    const Point world = {300, 100};
    const Point sight = {80, 22};
    Camera camera = {0};
    Random random = {3};
    camera_follow(&camera, world, sight, (Point){150, 50}, each);
    const Point rest = camera.corner;
    camera_follow(&camera, world, sight, (Point){155, 51}, each);
    ck_assert(point_equal(camera.corner, rest));
    for (int i = 0; i < 1000; i++) {
        const Point focus = cell_of(random_position(&random, (Rect){0, 0, world.x, world.y}));
        camera_follow(&camera, world, sight, focus, each);
        const Rect seen = {camera.corner.x, camera.corner.y, sight.x, sight.y};
        EXPECT(rect_contains(seen, focus) && seen.x >= 0 && seen.y + seen.h <= world.y, "step %d",
               i);
    }
    camera_follow(&camera, (Point){40, 10}, sight, (Point){0, 0}, each);
    ck_assert(point_equal(camera.corner, (Point){-20, -6}));
}
