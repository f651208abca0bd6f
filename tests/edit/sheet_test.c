/* Painting on a sheet, against naive references. */
#include "edit/sheet.h"
#include "support/test.h"

static const LegendEntry entries[] = {
    {.glyphs = "#X", "wall", TILE_WALL, .brush = {1, 1}},
    {.glyphs = ". ", "road", .brush = {11, 5}},
    {.glyphs = "S", "start", .most = 1, .is_needed = true},
    {.glyphs = "F", "finish", .is_needed = true, .spans_ground = true},
    {.glyphs = "o", "oil", .brush = {1, 1}},
    {.glyphs = "><^v", "boost", .brush = {3, 1}, .has_variants = true}};
static const Legend legend = {entries, LENGTH(entries)};

static Sheet sheet_of(int width, const char *cells)
{
    const Sheet sheet = sheet_new(width, (int)strlen(cells) / width);
    memcpy(sheet.cells, cells, strlen(cells));
    return sheet;
}

static Sheet random_sheet(Random *random, const char *glyphs)
{
    const Sheet sheet = sheet_new(random_between(random, 1, 24), random_between(random, 1, 12));
    for (int i = 0; i < sheet.width * sheet.height; i++)
        sheet.cells[i] = glyphs[random_below(random, (int)strlen(glyphs))];
    return sheet;
}

static Point random_cell(Random *random, const Sheet *sheet)
{
    const int x = random_below(random, sheet->width);
    return (Point){x, random_below(random, sheet->height)};
}

/* Spreads a glyph by one cell at a time, until nothing changes. */
static void fill_naively(Sheet *sheet, Point at, char glyph)
{
    const int entry = legend_find(legend, sheet_at(sheet, at));
    sheet->cells[at.y * sheet->width + at.x] = glyph;
    for (bool has_spread = true; has_spread;) {
        has_spread = false;
        for (int i = 0; i < sheet->width * sheet->height; i++)
            for (int way = 0; way < COMPASS_POINTS; way += 2)
                if (legend_find(legend, sheet->cells[i]) == entry &&
                    sheet_at(sheet, point_add((Point){i % sheet->width, i / sheet->width},
                                              compass[way])) == glyph) {
                    sheet->cells[i] = glyph;
                    has_spread = true;
                }
    }
}

TEST(a_fill_takes_the_joined_cells_that_mean_the_same)
{
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        Sheet sheet = random_sheet(&random, "#X.. ");
        Sheet expected = sheet_copy(&sheet);
        const Point at = random_cell(&random, &sheet);
        sheet_fill(&sheet, &(Paint){legend, 'o', {1, 1}}, at);
        fill_naively(&expected, at, 'o');
        ck_assert_str_eq(sheet.cells, expected.cells);
        sheet_free(&sheet);
        sheet_free(&expected);
    }
}

TEST(a_thin_line_joins_its_ends_side_to_side_and_is_no_longer_than_that_takes)
{
    Random random = {2};
    for (int i = 0; i < 300; i++) {
        Sheet sheet = random_sheet(&random, ".");
        const Point from = random_cell(&random, &sheet);
        const Point to = random_cell(&random, &sheet);
        sheet_paint_line(&sheet, &(Paint){legend, '#', {1, 1}}, from, to);
        ck_assert_int_eq(sheet_at(&sheet, from), '#');
        fill_naively(&sheet, from, 'o');
        int count = 0;
        for (const char *cell = sheet.cells; *cell; cell++)
            count += *cell == 'o';
        ck_assert(sheet_at(&sheet, to) == 'o' && !strchr(sheet.cells, '#'));
        ck_assert_int_eq(count, abs(to.x - from.x) + abs(to.y - from.y) + 1);
        sheet_free(&sheet);
    }
}

TEST(a_brush_paints_exactly_its_size)
{
    for (Point size = {1, 1}; size.y < 8; size.y++)
        for (size.x = size.y; size.x < 3 * size.y; size.x++) {
            Rect extent = {99, 99, -99, -99};
            for (Point cell = {-20, -9}; cell.y < 9; cell.y++)
                for (cell.x = -20; cell.x < 20; cell.x++)
                    if (paint_covers(&(Paint){legend, 'o', size}, (Point){0, 0}, cell))
                        extent = (Rect){int_min(extent.x, cell.x), int_min(extent.y, cell.y),
                                        int_max(extent.w, cell.x), int_max(extent.h, cell.y)};
            EXPECT(extent.w - extent.x + 1 == size.x && extent.h - extent.y + 1 == size.y, "%dx%d",
                   size.x, size.y);
        }
}

TEST(a_road_spares_the_border_and_the_start_and_a_finish_spans_it)
{
    Sheet sheet = sheet_of(9, "#########"
                              "#########"
                              "####S####"
                              "#########"
                              "#########");
    sheet_paint(&sheet, &(Paint){legend, '.', {21, 11}}, (Point){4, 2});
    sheet_paint(&sheet, &(Paint){legend, 'F', {0, 0}}, (Point){6, 1});
    sheet_paint(&sheet, &(Paint){legend, 'F', {0, 0}}, (Point){2, 3});
    sheet_paint(&sheet, &(Paint){legend, 'S', {0, 0}}, (Point){5, 2});
    ck_assert_str_eq(sheet.cells, "#########"
                                  "#.F.....#"
                                  "#.F..S..#"
                                  "#.F.....#"
                                  "#########");
    sheet_erase(&sheet, &(Paint){legend, 'S', {0, 0}}, (Point){6, 2});
    sheet_erase(&sheet, &(Paint){legend, 'S', {0, 0}}, (Point){2, 1});
    ck_assert_str_eq(sheet.cells, "#########"
                                  "#.......#"
                                  "#.......#"
                                  "#.......#"
                                  "#########");
    sheet_free(&sheet);
}

TEST(stretching_repeats_no_start_and_shrinking_takes_it_back)
{
    Random random = {3};
    for (int i = 0; i < 300; i++) {
        Sheet sheet = random_sheet(&random, "#..o");
        sheet_paint(&sheet, &(Paint){legend, 'S', {0, 0}}, random_cell(&random, &sheet));
        Sheet before = sheet_copy(&sheet);
        const Point at = random_cell(&random, &sheet);
        ck_assert(sheet_stretch_across(&sheet, legend, at.x, 1) &&
                  sheet_stretch_down(&sheet, legend, at.y, 1));
        ck_assert(sheet.width == before.width + 1 && sheet.height == before.height + 1);
        ck_assert_ptr_eq(strchr(sheet.cells, 'S'), strrchr(sheet.cells, 'S'));
        ck_assert(sheet_stretch_down(&sheet, legend, at.y + 1, -1) &&
                  sheet_stretch_across(&sheet, legend, at.x + 1, -1));
        ck_assert_str_eq(sheet.cells, before.cells);
        sheet_free(&sheet);
        sheet_free(&before);
    }
}

TEST(a_mirror_makes_both_halves_like_that_of_the_cursor)
{
    Random random = {7};
    for (int i = 0; i < 300; i++) {
        Sheet before = random_sheet(&random, "#..o");
        Sheet sheet = sheet_copy(&before);
        const Point axis = {i % 2, 1 - i % 2};
        const Point at = random_cell(&random, &sheet);
        sheet_mirror(&sheet, legend, axis, at);
        for (Point cell = {0, 0}; cell.y < sheet.height; cell.y++)
            for (cell.x = 0; cell.x < sheet.width; cell.x++) {
                const Point image = {axis.x ? sheet.width - 1 - cell.x : cell.x,
                                     axis.y ? sheet.height - 1 - cell.y : cell.y};
                const int lead = abs(image.x - at.x) + abs(image.y - at.y) - abs(cell.x - at.x) -
                                 abs(cell.y - at.y);
                ck_assert_int_eq(sheet_at(&sheet, cell), sheet_at(&sheet, image));
                ck_assert(lead <= 0 || sheet_at(&sheet, cell) == sheet_at(&before, cell));
            }
        sheet_free(&sheet);
        sheet_free(&before);
    }
}

TEST(a_mirror_turns_arrows_and_leaves_the_start_and_the_finish)
{
    Sheet sheet = sheet_of(9, "S#>^...F#");
    sheet_mirror(&sheet, legend, (Point){1, 0}, (Point){0, 0});
    ck_assert_str_eq(sheet.cells, "S#>^.^<F.");
    sheet_free(&sheet);
}

TEST(a_sheet_only_adds_if_it_changes_nothing_but_ground)
{
    Sheet earlier = sheet_of(4, "#S.o");
    Sheet later[] = {sheet_of(4, "#SFo"), sheet_of(4, "#..o"), sheet_of(4, "#S.#"),
                     sheet_of(5, "#S.o.")};
    for (int i = 0; i < LENGTH(later); i++) {
        ck_assert_int_eq(sheet_only_adds(&earlier, &later[i], legend), i == 0);
        sheet_free(&later[i]);
    }
    sheet_free(&earlier);
}
