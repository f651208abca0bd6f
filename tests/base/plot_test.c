/* Drawing on a plot. */
#include "support/test.h"

#include <arcade/plot.h>
#include <math.h>

static double distance_to_line(Vec point, Vec from, Vec to)
{
    double least = INFINITY;
    for (int i = 0; i <= 1000; i++)
        least = fmin(least, hypot(from.x + (double)(to.x - from.x) * i / 1000 - point.x,
                                  from.y + (double)(to.y - from.y) * i / 1000 - point.y));
    return least / FIXED_ONE;
}

TEST_EACH(a_stroke_paints_the_cells_within_its_radius_and_no_others, 20)
{
    Random random = {(uint64_t)each};
    Plot plot = plot_new((Point){30, 12}, '.');
    const Rect around = rect_grow(plot_extent(&plot), (Point){5, 3});
    const Vec from = random_position(&random, around);
    const Vec to = each % 4 ? random_position(&random, around) : from;
    const int radius = random_between(&random, 1, 9);
    plot_fill(&plot, (Rect){10, 0, 2, 12}, '#');
    plot_stroke(&plot, (Brush){FIXED(radius), 'o', "."}, from, to);
    for (Point cell = {0, 0}; cell.y < plot.size.y; cell.y++)
        for (cell.x = 0; cell.x < plot.size.x; cell.x++) {
            const double beyond = distance_to_line(cell_centre(cell), from, to) - radius;
            const char expected = cell.x / 2 == 5 ? '#' : ".o"[beyond < 0];
            EXPECT(fabs(beyond) < 0.05 || plot_at(&plot, cell) == expected, "at %d, %d", cell.x,
                   cell.y);
        }
    plot_free(&plot);
}

static void expect_plot(const Plot *plot, const char *expected)
{
    Buffer text = {0};
    plot_write(plot, &text);
    ck_assert_str_eq((const char *)text.bytes, expected);
    buffer_free(&text);
}

TEST(flips_turn_the_glyphs_round_and_trimming_leaves_the_drawing)
{
    Plot plot = plot_new((Point){7, 4}, ' ');
    plot_text(&plot, (Point){1, 1}, "/> ^");
    plot_text(&plot, (Point){1, 2}, "(a");
    plot_trim(&plot, ' ');
    expect_plot(&plot, "/> ^\n(a\n");
    plot_flip_across(&plot);
    expect_plot(&plot, "^ <\\\n  a)\n");
    plot_flip_down(&plot);
    expect_plot(&plot, "  a)\nv </\n");
    plot_flip_across(&plot);
    plot_mirror(&plot);
    expect_plot(&plot, "(aa)\n\\></\n");
    ck_assert(!plot_is_clear(&plot, cell_centre((Point){0, 0}), FIXED(1), "(a") &&
              plot_is_clear(&plot, cell_centre((Point){1, 0}), FIXED(1), "(a"));
    plot_free(&plot);
}
