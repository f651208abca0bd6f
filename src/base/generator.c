#include <arcade/generator.h>

void draft_entitle(Draft *draft, NameList first, NameList second)
{
    const char *word = random_name(&draft->random, first);
    TEXT_SET(draft->title, "%s %s", word, random_name(&draft->random, second));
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
