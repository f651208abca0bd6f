#include <arcade/generator.h>

#include <ctype.h>
#include <string.h>

enum { TITLE_WIDTH_LIMIT = 16, ABOUT_WIDTH_LIMIT = 104, WORDING_TRIES = 8, IDEA_CYCLE = 3 };

static void expand_pattern(Random *random, const char *pattern, char *text, size_t size)
{
    text[0] = '\0';
    while (*pattern) {
        const char *end = pattern + strcspn(pattern, *pattern == '{' ? "}" : "{");
        const char *chosen = pattern;
        for (int count = 0; pattern < end && strchr("{|", *pattern);
             pattern += 1 + strcspn(pattern + 1, "|}"))
            if (random_below(random, ++count) == 0)
                chosen = pattern + 1;
        text_append(text, size, "%.*s", (int)strcspn(chosen, "{|}"), chosen);
        pattern = *end == '}' ? end + 1 : end;
    }
}

/* Each stage has every third idea to choose from. */
int draft_choose_idea(Draft *draft, const int *weights, int count)
{
    int chosen = -1;
    for (int i = draft->stage.turn % IDEA_CYCLE, sum = 0; i < count && draft->stage.number > 0;
         i += IDEA_CYCLE) {
        sum += weights[i];
        if (weights[i] > 0 && random_below(&draft->ideas, sum) < weights[i])
            chosen = i;
    }
    return chosen >= 0 ? chosen : random_weighted(&draft->ideas, weights, count);
}

void draft_entitle(Draft *draft, const char *pattern)
{
    for (int i = 0; i < WORDING_TRIES && (i == 0 || text_width(draft->title) > TITLE_WIDTH_LIMIT);
         i++)
        expand_pattern(&draft->random, pattern, draft->title, sizeof draft->title);
}

void draft_say(Draft *draft, const char *pattern)
{
    char sentence[sizeof draft->about];
    for (int i = 0; i < WORDING_TRIES; i++) {
        expand_pattern(&draft->random, pattern, sentence, sizeof sentence);
        sentence[0] = (char)toupper((unsigned char)sentence[0]);
        if (text_width(draft->about) + text_width(sentence) < ABOUT_WIDTH_LIMIT) {
            TEXT_APPEND(draft->about, "%s%s", draft->about[0] ? " " : "", sentence);
            return;
        }
    }
}

void draft_say_count(Draft *draft, const char *pattern, int count)
{
    static const char *const numbers[] = {"no",   "one",    "two",   "three", "four",
                                          "five", "six",    "seven", "eight", "nine",
                                          "ten",  "eleven", "twelve"};
    Buffer filled = {0};
    buffer_add_text(&filled, "");
    for (; *pattern; pattern++) {
        if (*pattern == '#' && count < LENGTH(numbers))
            buffer_add_text(&filled, numbers[count]);
        else if (*pattern == '#')
            buffer_format(&filled, "%d", count);
        else if (*pattern != '$' || count != 1)
            buffer_format(&filled, "%c", *pattern == '$' ? 's' : *pattern);
    }
    draft_say(draft, (const char *)filled.bytes);
    buffer_free(&filled);
}

void draft_begin_drawing(Draft *draft, const char *section)
{
    buffer_format(&draft->drawings, "\n[%s]\n", section);
}

void draft_add_drawing(Draft *draft, const char *section, Plot *plot)
{
    draft_begin_drawing(draft, section);
    plot_write(plot, &draft->drawings);
    plot_free(plot);
}

void draft_flip(Draft *draft, Plot *plot)
{
    if (random_chance(&draft->random, 50))
        plot_flip_across(plot);
    if (random_chance(&draft->random, 50))
        plot_flip_down(plot);
}
