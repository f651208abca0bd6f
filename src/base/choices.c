/* Lists of words with bars between them, such as "easy|normal|hard". */
#include <arcade/text.h>

#include <string.h>
#include <strings.h>

int choice_count(const char *choices)
{
    if (*choices == '\0')
        return 0;
    int count = 1;
    for (; *choices; choices++)
        if (*choices == '|')
            count++;
    return count;
}

Phrase choice_name(const char *choices, int index)
{
    for (; index > 0 && *choices; choices++)
        if (*choices == '|')
            index--;
    Phrase name;
    TEXT_SET(name.text, "%.*s", (int)strcspn(choices, "|"), choices);
    return name;
}

int choice_find(const char *choices, const char *word)
{
    for (int index = 0; *choices; index++) {
        size_t length = 0;
        while (choices[length] != '|' && choices[length] != '\0')
            length++;
        if (strnlen(word, length + 1) == length && strncasecmp(choices, word, length) == 0)
            return index;
        choices += length;
        if (*choices == '|')
            choices++;
    }
    return -1;
}

Phrase choice_list(const char *choices)
{
    Phrase list = choice_name(choices, 0);
    const int count = choice_count(choices);
    for (int i = 1; i < count; i++)
        TEXT_APPEND(list.text, "%s%s", i == count - 1 ? " or " : ", ",
                    choice_name(choices, i).text);
    return list;
}
