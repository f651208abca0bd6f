#include "support/test.h"

#include <arcade/game.h>
#include <arcade/names.h>

static void expect_same_words(NameList names, const char *choices)
{
    ck_assert_str_eq(names_sentence(names).text, choice_list(choices).text);
    for (int i = 0; i < names.count; i++)
        ck_assert_int_eq(names_find(names, choice_name(choices, i).text), i);
}

TEST(the_lists_of_names_agree_with_the_choices_of_the_headers)
{
    expect_same_words(NAME_LIST(difficulty_names), DIFFICULTIES);
    expect_same_words(NAME_LIST(outcome_names), OUTCOMES);
    expect_same_words(NAME_LIST(medal_names), MEDALS);
    expect_same_words(NAME_LIST(level_kind_names), LEVEL_KINDS);
    ck_assert_int_eq(names_find(NAME_LIST(medal_names), "GOLD"), MEDAL_GOLD);
    ck_assert_int_eq(names_find(NAME_LIST(medal_names), "gol"), -1);
}
