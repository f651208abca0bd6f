#include "support/test.h"

#include <arcade/game.h>

TEST(a_list_of_names_is_counted_searched_and_spoken)
{
    ck_assert_int_eq(names_find(medal_names, "GOLD"), MEDAL_GOLD);
    ck_assert_int_eq(names_find(medal_names, "gol"), -1);
    ck_assert_int_eq(names_find(difficulty_names, "hard"), DIFFICULTY_HARD);
    ck_assert_int_eq(names_find(outcome_names, "won"), OUTCOME_WON);
    ck_assert_int_eq(names_find(level_kind_names, "endless"), LEVEL_ENDLESS);
    static const char *const texts[] = {"", "a", "a|b c", "a|b|c"};
    static const char *const sentences[] = {"", "a", "a or b c", "a, b or c"};
    for (int i = 0; i < LENGTH(texts); i++) {
        const char **names = names_split(texts[i]);
        ck_assert_int_eq(names_count(names), i);
        ck_assert_str_eq(names_sentence(names).text, sentences[i]);
        free(names);
    }
}
