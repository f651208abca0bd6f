#include "multiplexer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

static bool term_starts_with(const char *prefix)
{
    const char *term = getenv("TERM");
    return term && strncmp(term, prefix, strlen(prefix)) == 0;
}

Multiplexer multiplexer_nearest(void)
{
    if (term_starts_with("tmux"))
        return MULTIPLEXER_TMUX;
    if (is_set("STY"))
        return MULTIPLEXER_SCREEN;
    if (is_set("TMUX"))
        return MULTIPLEXER_TMUX;
    return term_starts_with("screen") ? MULTIPLEXER_SCREEN : MULTIPLEXER_NONE;
}

/* The first character that a tmux command prints, or EOF. */
static int ask_tmux(const char *command)
{
    FILE *answer = is_set("TMUX") ? popen(command, "r") : NULL;
    if (!answer)
        return EOF;
    const int first = fgetc(answer);
    pclose(answer);
    return first;
}

/* A pane keeps the environment that it was opened with. Only tmux knows whether its session has
 * since been attached from an SSH login. */
bool multiplexer_hides_link(void)
{
    if (!is_set("TMUX") && !is_set("STY") && !is_set("ZELLIJ"))
        return false;
    return is_set("SSH_CONNECTION") || is_set("SSH_CLIENT") || is_set("SSH_TTY") ||
           ask_tmux("tmux show-environment SSH_CONNECTION </dev/null 2>/dev/null") == 'S';
}

/* screen and zellij cannot be asked how wide a pane is. */
bool multiplexer_passes_scrolls(void)
{
    if (is_set("STY") || is_set("ZELLIJ"))
        return false;
    return ask_tmux("tmux display-message -p -t \"$TMUX_PANE\" "
                    "'#{==:#{pane_width},#{window_width}}' </dev/null 2>/dev/null") != '0';
}
