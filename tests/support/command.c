#include "command.h"

#include "test.h"

#include <stdarg.h>
#include <sys/wait.h>
#include <unistd.h>

static void read_back(const char *name, char *text, size_t size)
{
    Buffer content = {0};
    Error error;
    EXPECT(file_read(scratch_path(name).text, 1 << 24, &content, &error), "%s", error.text);
    text_format(text, size, "%s", (const char *)content.bytes);
    buffer_free(&content);
}

Result arcade(const char *format, ...)
{
    char words[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);

    char line[8192];
    TEXT_SET(line, "exec '%s' </dev/null >\"$HOME/.out\" 2>\"$HOME/.errors\" %s", arcade_binary(),
             words);
    const pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", line, NULL);
        _exit(127);
    }
    int status = 0;
    waitpid(child, &status, 0);
    Result result = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status)};
    read_back(".out", result.out, sizeof result.out);
    read_back(".errors", result.errors, sizeof result.errors);
    return result;
}

int count_lines(const char *text)
{
    int count = 0;
    for (; *text; text++)
        if (*text == '\n')
            count++;
    return count;
}
