#include <arcade/names.h>

#include <arcade/memory.h>
#include <string.h>
#include <strings.h>

const char *const difficulty_names[] = {"easy", "normal", "hard", NULL};
const char *const outcome_names[] = {"playing", "won", "lost", NULL};
const char *const medal_names[] = {"none", "bronze", "silver", "gold", NULL};
const char *const level_kind_names[] = {"goal", "endless", "toy", NULL};

int names_count(NameList names)
{
    int count = 0;
    while (names[count])
        count++;
    return count;
}

int names_find(NameList names, const char *word)
{
    for (int i = 0; names[i]; i++)
        if (strcasecmp(names[i], word) == 0)
            return i;
    return -1;
}

Phrase names_sentence(NameList names)
{
    Phrase sentence = {""};
    for (int i = 0; names[i]; i++)
        TEXT_APPEND(sentence.text, "%s%s", i == 0 ? "" : names[i + 1] ? ", " : " or ", names[i]);
    return sentence;
}

/* One block holds the list, and after it the words. */
const char **names_split(const char *text)
{
    const size_t size = strlen(text) + 1;
    const char **names = allocate((int)size, sizeof *names + 1);
    char *rest = NULL;
    names[0] = strtok_r(memcpy(names + size, text, size), "|", &rest);
    for (int i = 0; names[i]; i++)
        names[i + 1] = strtok_r(NULL, "|", &rest);
    return names;
}
