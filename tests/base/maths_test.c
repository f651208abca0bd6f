#include "support/test.h"

#include <arcade/hash.h>
#include <math.h>

TEST(square_root_is_the_nearest_whole_number)
{
    Random random = {1};
    for (int i = 0; i < 100000; i++) {
        const int64_t high = random_next(&random) >> 2;
        const int64_t value = (high << 32 | random_next(&random)) >> i % 62;
        const int64_t root = square_root(value);
        EXPECT(value <= root * root + root && (root == 0 || value > root * root - root), "%lld",
               (long long)value);
    }
}

TEST(rounding_is_alike_on_both_sides_of_zero)
{
    for (int above = 0; above < 500; above++)
        for (int below = 1; below < 20; below++)
            EXPECT(divide_rounded(above, below) == lround((double)above / below) &&
                       divide_rounded(-above, below) == -divide_rounded(above, below),
                   "%d / %d", above, below);
}

TEST(angles_agree_with_the_c_library)
{
    for (Angle angle = DEGREES(-360); angle < DEGREES(720); angle++) {
        const double radians = angle * M_PI / DEGREES(180);
        const Vec vec = vec_from_angle(angle);
        EXPECT(fabs(vec.x - cos(radians) * FIXED_ONE) < 4 &&
                   fabs(vec.y - sin(radians) * FIXED_ONE) < 4,
               "angle %d", angle);
        EXPECT(abs(angle_between(angle, vec_angle(vec_times(vec, 100)))) <= 2, "angle %d", angle);
    }
}

TEST(negative_positions_round_down_to_their_cell)
{
    ck_assert(point_equal(cell_of((Vec){-1, -1}), (Point){-1, -1}));
    ck_assert(point_equal(cell_of((Vec){FIXED(-1), FIXED(-2)}), (Point){-1, -1}));
    for (int i = -50; i < 50; i++)
        ck_assert(point_equal(cell_of(cell_centre((Point){i, -i})), (Point){i, -i}));
}

TEST(random_numbers_cover_their_range_evenly)
{
    Random random = {7};
    int counts[7] = {0};
    for (int i = 0; i < 70000; i++)
        counts[random_between(&random, -3, 3) + 3]++;
    for (int i = 0; i < 7; i++)
        ck_assert_int_lt(abs(counts[i] - 10000), 400);
}

TEST(a_hash_depends_on_order)
{
    Hash a = {0};
    Hash b = {0};
    hash_point(&a, (Point){1, 2});
    hash_point(&b, (Point){2, 1});
    ck_assert(a.value != b.value);
}

TEST(phrases_read_as_people_write_them)
{
    ck_assert_str_eq(phrase_time(6540).text, "1:05.40");
    ck_assert_str_eq(phrase_ordinal(2).text, "2nd");
    ck_assert_str_eq(phrase_ordinal(12).text, "12th");
    ck_assert_str_eq(phrase_gauge(1, 2, 4).text, "[##--]");
}

TEST(cleaning_leaves_no_control_character)
{
    char text[] = "a\033[2J\xc2\x9b\x9b\x7f\t\xc3\xa9";
    text_clean(text);
    ck_assert_str_eq(text, "a?[2J????\xc3\xa9");
}
