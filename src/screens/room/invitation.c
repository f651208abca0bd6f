#include "invitation.h"

#include "store/program_path.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void append_for_shell(char *text, size_t size, const char *word)
{
    for (; *word; word++)
        text_append(text, size,
                    isalnum((unsigned char)*word) || (unsigned char)*word > '~' ||
                            strchr("/._-+:@,", *word)
                        ? "%c"
                        : "\\%c",
                    *word);
    text_clean(text);
}

/* SSH_CONNECTION ends with the address and the port at which the guest reached this host. */
static void write_address(char *text, size_t size, const Visit *visit)
{
    const char *connection = getenv("SSH_CONNECTION");
    char address[64] = "";
    char port[8] = "22";
    if (!connection || sscanf(connection, "%*s %*s %63s %7s", address, port) < 1)
        gethostname(address, sizeof address - 1);
    text_format(text, size, "ssh -t %s", visit->rules.address);
    if (!visit->rules.address[0] && strcmp(port, "22") != 0)
        text_append(text, size, "-p %s ", port);
    if (!visit->rules.address[0])
        text_append(text, size, "%s@%s", account_name(geteuid()).text, address);
    text_clean(text);
}

Invitation invitation_begin(const AppOptions *options)
{
    Invitation invitation = {.is_from_afar = !rights_of(options->visit).has_shell};
    const char *chosen_hall = getenv("ARCADE_HALL");
    Path hall;
    if (invitation.is_from_afar) {
        write_address(invitation.program, sizeof invitation.program, options->visit);
        return invitation;
    }
    if (chosen_hall && chosen_hall[0] && hall_find(&hall, &(Error){0})) {
        TEXT_SET(invitation.setting, "ARCADE_HALL=");
        append_for_shell(invitation.setting, sizeof invitation.setting,
                         hall.text[0] ? hall.text : chosen_hall);
        TEXT_APPEND(invitation.setting, " ");
    }
    append_for_shell(invitation.program, sizeof invitation.program,
                     program_path_for_others(options->program).text);
    return invitation;
}

/* A row never ends inside a character, or between a backslash and what it guards. */
static int draw_rows(const char *text, bool goes_on, Canvas *canvas, int row)
{
    for (; *text; row++) {
        const char *end = text;
        char line[sizeof(Invitation)] = "";
        while (*end && text_width(line) < canvas->width - 5) {
            end += *end == '\\' && end[1] ? 1 : 0;
            text_next(&end);
            TEXT_SET(line, "%.*s", (int)(end - text), text);
        }
        canvas_format(canvas, (Point){0, row}, ink(YELLOW), "%s%s", line,
                      *end || goes_on ? "\\" : "");
        text = end;
    }
    return row;
}

int invitation_draw(const Invitation *invitation, const RoomState *state, Canvas *canvas, int row)
{
    char command[sizeof *invitation + sizeof(Phrase)];
    TEXT_SET(command, "%s%s join %s%s%s", invitation->setting, invitation->program, state->name,
             state->code[0] ? ":" : "", state->code);
    canvas_text(canvas, (Point){0, row++}, ink(SILVER),
                invitation->is_from_afar ? "A friend pastes this into a terminal:"
                                         : "A friend on this host pastes this:");
    if (text_width(command) < canvas->width - 4)
        return draw_rows(command, false, canvas, row);
    row = draw_rows(invitation->setting, true, canvas, row);
    return draw_rows(command + strlen(invitation->setting), false, canvas, row);
}
