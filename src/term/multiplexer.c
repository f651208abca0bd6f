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

bool multiplexer_is_tmux(void)
{
    return is_set("TMUX") || term_starts_with("tmux");
}

/* A pane keeps the environment that it was opened with. Only tmux knows whether its session has
 * since been attached from an SSH login. */
static bool tmux_is_attached_over_ssh(void)
{
    char line[32] = "";
    FILE *answer = popen("tmux show-environment SSH_CONNECTION </dev/null 2>/dev/null", "r");
    if (!answer)
        return false;
    const bool is_known = fgets(line, sizeof line, answer) && line[0] != '-';
    pclose(answer);
    return is_known;
}

bool multiplexer_hides_link(void)
{
    if (!multiplexer_is_tmux() && !is_set("STY") && !is_set("ZELLIJ") &&
        !term_starts_with("screen"))
        return false;
    return is_set("SSH_CONNECTION") || is_set("SSH_CLIENT") || is_set("SSH_TTY") ||
           (is_set("TMUX") && tmux_is_attached_over_ssh());
}
