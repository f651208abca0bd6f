#include "block_trial.h"

#include <arcade/text.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define HALF_BLOCK L'\u2580'
#define QUESTION "\033[H\u2580\033[6n"
#define TOO_WIDE \
    "this terminal draws them two cells wide; set it to draw ambiguous characters narrow"

enum { COLUMN_AFTER_ONE_CELL = 2 };

BlockTrial block_trial_new(bool unicode)
{
    const char *term = getenv("TERM");
    if (!unicode)
        return (BlockTrial){.trouble = "they need a UTF-8 locale, such as LANG=C.UTF-8"};
    if (term && strncmp(term, "linux", strlen("linux")) == 0)
        return (BlockTrial){.trouble = "the Linux console's fonts lack them"};
    return (BlockTrial){.trouble = wcwidth(HALF_BLOCK) == 1 ? NULL : TOO_WIDE};
}

static bool is_locale_east_asian(void)
{
    const char *name = text_locale_name();
    return strncmp(name, "ja_", 3) == 0 || strncmp(name, "ko_", 3) == 0 ||
           strncmp(name, "zh_", 3) == 0;
}

bool block_trial_ask(BlockTrial *trial, bool wants_blocks, Buffer *output)
{
    if (trial->trouble || trial->has_asked || (!wants_blocks && !is_locale_east_asian()))
        return false;
    trial->has_asked = true;
    buffer_add_text(output, QUESTION);
    return true;
}

/* Only the first report counts, as some function keys look like one. */
bool block_trial_hear(BlockTrial *trial, int column)
{
    if (!trial->has_asked || trial->has_answer)
        return false;
    trial->has_answer = true;
    if (column > COLUMN_AFTER_ONE_CELL)
        trial->trouble = TOO_WIDE;
    return trial->trouble != NULL;
}
