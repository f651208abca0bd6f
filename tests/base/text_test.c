#include "support/test.h"

#include <arcade/text.h>

TEST(cleaning_removes_what_reorders_text_and_keeps_right_to_left_letters)
{
    static const unsigned controls[] = {0x061c, 0x200e, 0x200f, 0x2028, 0x2029, 0x202a, 0x202b,
                                        0x202c, 0x202d, 0x202e, 0x2066, 0x2067, 0x2068, 0x2069};
    for (size_t i = 0; i < sizeof controls / sizeof *controls; i++) {
        Phrase name;
        TEXT_SET(name.text, "a%lc\u05d0\u00e9", controls[i]);
        text_clean(name.text);
        ck_assert_str_eq(name.text, "a?\u05d0\u00e9");
    }
}
