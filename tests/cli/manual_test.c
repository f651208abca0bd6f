/* The manual pages say what the program does. */
#include "session/games.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/test.h"

#include <ctype.h>

static const char *page(const char *path)
{
    static Buffer text;
    Error error;
    buffer_free(&text);
    EXPECT(file_read(path, 1 << 20, &text, &error), "%s", error.text);
    return (char *)text.bytes;
}

static int count_in(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(the_manual_has_exactly_the_options_commands_and_settings)
{
    const Result help = arcade("--help");
    const char *manual = page("man/arcade.6");
    char name[32];
    char item[64];
    for (const char *at = help.out; (at = strstr(at, "\n  --")); at++) {
        sscanf(at, "\n  --%31s", name);
        TEXT_SET(item, strcmp(name, "help") == 0 ? "\n.It Fl h , Fl -%s" : "\n.It Fl -%s", name);
        EXPECT_TEXT(manual, item);
    }
    ck_assert_int_eq(count_in(manual, "\n.It Fl "), count_in(help.out, "\n  --"));
    int commands = 0;
    for (const char *at = help.out; (at = strstr(at, "  arcade ")); at++)
        if (sscanf(at, " arcade%*1[ ]%31[a-z]", name) == 1) {
            TEXT_SET(item, "\n.It Cm %s\n", name);
            EXPECT_TEXT(manual, item);
            commands++;
        }
    ck_assert_int_eq(count_in(manual, "\n.It Cm "), commands);
    for (int i = 0; i < SETTING_COUNT + ACTION_COUNT; i++) {
        TEXT_SET(item, i < SETTING_COUNT ? "\n.Li %s" : " key-%s",
                 i < SETTING_COUNT ? setting_names[i] : action_names[i - SETTING_COUNT]);
        EXPECT_TEXT(manual, item);
    }
}

static Phrase default_of(const LevelKey *key)
{
    Phrase word;
    if (key->choices)
        TEXT_SET(word.text, "%s", key->choices[key->fallback]);
    else
        TEXT_SET(word.text, "%g", key->fallback / (key->decimal ? 100.0 : 1));
    return word;
}

TEST_EACH(the_level_manual_has_exactly_the_keys_and_an_example_that_is_won, game_count)
{
    const Game *game = game_at(each);
    char item[200];
    TEXT_SET(item, ".Sh %s", game->name);
    for (char *letter = item + 3; *letter; letter++)
        *letter = (char)toupper(*letter);
    const char *found = strstr(page("man/arcade-level.5"), item);
    EXPECT(found || game->shelf > 4, "%s is not in the manual", game->name);
    if (!found) { /* so that a game can be tested before it is written up */
        printf("Note: arcade-level.5 has no section on %s yet.\n", game->name);
        return;
    }
    char *section = duplicate(found, (size_t)(strstr(found, "\n.Ed") - found));

    ck_assert_int_eq(count_in(section, "\n.It Cm "), game->format.key_count);
    for (const LevelKey *key = game->format.keys; key < game->format.keys + game->format.key_count;
         key++) {
        const int scale = key->decimal ? 100 : 1;
        TEXT_SET(item, ".It Cm %s No %s; ", key->name, default_of(key).text);
        if (key->choices)
            TEXT_APPEND(item, "%s\n", names_sentence(key->choices).text);
        else
            TEXT_APPEND(item, "%d to %d\n", key->least / scale, key->most / scale);
        EXPECT_TEXT(section, item);
    }

    char *example = strchr(strstr(section, ".Bd -literal"), '\n');
    for (char *escape; (escape = strstr(example, "\\&"));)
        memmove(escape, escape + 2, strlen(escape + 2) + 1);
    Run *run = run_of_text(game, example, 1);
    let_play(run, PLAYER_BOT, SECONDS(300));
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_WON);
    run_free(run);
    free(section);
}
