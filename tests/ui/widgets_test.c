/* Cards, hints, the text field and the kept backdrop, each on its own. */
#include "session/games.h"
#include "support/runs.h"
#include "support/test.h"
#include "ui/backdrop.h"
#include "ui/card.h"
#include "ui/text_field.h"

TEST(a_card_gives_no_frame_rate_before_one_is_counted)
{
    Card card = {0};
    card_add_link(&card, (Link){.budget = 900});
    ck_assert_str_eq(card.lines[1].text, "bytes/s not counted yet (limit 900)");
    card_add_link(&card, (Link){.frames_per_second = 30, .bytes_per_second = 800});
    ck_assert_str_eq(card.lines[3].text, "30 frames/s, 800 bytes/s");
}

TEST(a_text_field_refuses_a_character_that_would_not_fit_whole)
{
    const Key wide = {.code = 0x65e5, .typed = 0x65e5};
    char text[16] = "ab";
    text_field_take_key(text, sizeof text, 3, wide);
    ck_assert_str_eq(text, "ab");
    text_field_take_key(text, 5, 10, wide);
    ck_assert_str_eq(text, "ab");
    text_field_take_key(text, 6, 4, wide);
    ck_assert_str_eq(text, "ab\xe6\x97\xa5");
    text_field_take_key(text, sizeof text, 4, (Key){.code = CODE_BACKSPACE});
    ck_assert_str_eq(text, "ab");
}

TEST(a_seat_that_a_full_row_of_hints_leaves_out_colours_no_other_hint)
{
    Hints hints = {0};
    for (int i = 0; i < HINT_LIMIT; i++)
        hints_add(&hints, "k", "key");
    hints_add_seat(&hints, &(SeatIdentity){"owl", RED, '1'}, true);
    ck_assert_int_eq(hints.items[HINT_LIMIT - 1].seat_colour, CLEAR);
}

static Canvas draw_backdrop(Backdrop *backdrop, const Run *run, View view)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, run->statuses[0].world.x, run->statuses[0].world.y);
    backdrop_draw(backdrop, run, &view, &canvas);
    return canvas;
}

static bool are_alike(const Canvas *a, const Canvas *b)
{
    for (int i = 0; i < a->width * a->height; i++)
        if (a->cells[i].glyph != b->cells[i].glyph || a->cells[i].ink != b->cells[i].ink ||
            a->cells[i].paper != b->cells[i].paper)
            return false;
    return true;
}

TEST(a_kept_backdrop_is_drawn_again_when_colour_is_switched_off)
{
    Run *run = run_of_level(game_named("racer"), "dunes", 1);
    Backdrop kept = {0};
    Backdrop fresh = {0};
    Canvas before = draw_backdrop(&kept, run, (View){0});
    Canvas after = draw_backdrop(&kept, run, (View){.mono = true});
    Canvas wanted = draw_backdrop(&fresh, run, (View){.mono = true});
    ck_assert(!are_alike(&before, &wanted));
    ck_assert(are_alike(&after, &wanted));
    canvas_free(&before);
    canvas_free(&after);
    canvas_free(&wanted);
    backdrop_free(&kept);
    backdrop_free(&fresh);
    run_free(run);
}
