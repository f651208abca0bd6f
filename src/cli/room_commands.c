/* The commands about rooms: host, rooms, join and spectate. */
#include "commands.h"

#include "room/survey.h"
#include "screens/loop.h"
#include "screens/room/directory.h"
#include "screens/room/room.h"
#include "session/games.h"
#include "store/recent.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static void copy_in_lower_case(char *copy, size_t size, const char *text, size_t length)
{
    text_format(copy, size, "%.*s", (int)length, text);
    for (; *copy; copy++)
        *copy = (char)tolower((unsigned char)*copy);
}

static bool read_name(RoomAddress *address, const char *word, size_t length, Error *error)
{
    copy_in_lower_case(address->name, sizeof address->name, word, length);
    return (length < sizeof address->name && room_name_is_valid(address->name)) ||
           fail(error, "a room cannot be called '%.*s'; use up to %d letters, digits, - and _",
                int_min((int)length, 40), word, ROOM_NAME_SIZE - 1);
}

/* Reads NAME or NAME:CODE. The code is then blanked in the program's arguments, which any user can
 * list.
 */
static bool read_address(RoomAddress *address, const char *word, Error *error)
{
    char *colon = strchr(word, ':');
    if (!read_name(address, word, colon ? (size_t)(colon - word) : strlen(word), error))
        return false;
    if (!colon)
        return true;
    const size_t length = strlen(colon + 1);
    copy_in_lower_case(address->code, sizeof address->code, colon + 1, length);
    memset(colon + 1, 'x', length);
    return length < sizeof address->code ||
           fail(error, "a room's code has %d characters", ROOM_CODE_SIZE - 1);
}

static int run_room_screen(App *app, const RoomClient *client, bool is_demo, Error *error)
{
    room_screen_open(app, client, is_demo, error);
    loop_run(app);
    app_close(app);
    return error->text[0] ? EXIT_BAD_FILE : EXIT_DONE;
}

static bool make_choice(const Options *options, const RunPlan *plan, RoomChoice *choice,
                        Error *error)
{
    if (!room_choice_from_plan(choice, plan, error))
        return false;
    choice->seats = options->numbers[FLAG_SEATS];
    choice->has_seed = options->app.has_seed;
    choice->seed = options->app.seed;
    Run *run = room_choice_preview(choice, error);
    run_free(run);
    return run != NULL;
}

static int find_choice(const Request *request, const App *app, RoomChoice *choice, Error *error)
{
    RunPlan plan;
    const int status = request_plan(request, game_room_level(request->game), &plan, error);
    if (status != EXIT_DONE)
        return status;
    plan.difficulty = (Difficulty)app_setting(app, SETTING_DIFFICULTY);
    if (make_choice(request->options, &plan, choice, error))
        return EXIT_DONE;
    room_choice_free(choice);
    return EXIT_BAD_FILE;
}

/* The terminal comes first, so that no room is opened without one. */
int command_host(const Request *request, Error *error)
{
    const Options *options = request->options;
    RoomAddress address = {0};
    if (options->given[FLAG_ROOM] &&
        !read_name(&address, options->given[FLAG_ROOM], strlen(options->given[FLAG_ROOM]), error))
        return EXIT_BAD_USAGE;
    App app = app_new(&options->app);
    RoomChoice choice = {0};
    const int status = find_choice(request, &app, &choice, error);
    if (status != EXIT_DONE)
        return status;
    RoomClient client;
    const bool has_terminal = app_open(&app, error);
    const bool is_open =
        has_terminal && client_host(&client, &address, options->given[FLAG_PRIVATE], &choice,
                                    app.settings.names[0], error);
    room_choice_free(&choice);
    if (is_open)
        return run_room_screen(&app, &client, options->given[FLAG_DEMO], error);
    if (has_terminal)
        app_close(&app);
    return EXIT_BAD_FILE;
}

int command_rooms(const Request *request, Error *error)
{
    (void)request;
    RoomSurvey survey = {0};
    room_survey_make(&survey);
    for (const RoomListing *room = survey.rooms; room < survey.rooms + survey.count; room++) {
        const Summary *summary = &room->summary;
        if (!summary->is_private)
            printf("%s\t%s\t%s\t%d\t%d\t%s\n", room->name, summary->game, summary->level,
                   summary->players, summary->seats, summary->is_playing ? "playing" : "waiting");
    }
    *error = survey.trouble;
    room_survey_free(&survey);
    return error->text[0] ? EXIT_BAD_FILE : EXIT_DONE;
}

static int choose_from_list(const Request *request, bool wants_seat, Error *error)
{
    Request usual = *request;
    const Game *latest = game_named(recent_level(NULL).text);
    usual.game = latest ? latest : game_at(0);
    RunPlan plan;
    const int status = request_plan(&usual, game_room_level(usual.game), &plan, error);
    if (status != EXIT_DONE)
        return status;
    App app = app_new(&request->options->app);
    if (!app_open(&app, error))
        return EXIT_BAD_FILE;
    room_directory_open(&app, &plan, !wants_seat, request->options->given[FLAG_DEMO]);
    loop_run(&app);
    app_close(&app);
    return EXIT_DONE;
}

static int enter_room(const Request *request, bool wants_seat, Error *error)
{
    if (request->word_count == 0)
        return choose_from_list(request, wants_seat, error);
    RoomAddress address = {0};
    if (!read_address(&address, request->words[0], error))
        return EXIT_BAD_USAGE;
    App app = app_new(&request->options->app);
    RoomClient client;
    if (!client_join(&client, &address, app.settings.names[0], wants_seat, error))
        return EXIT_BAD_FILE;
    if (app_open(&app, error))
        return run_room_screen(&app, &client, request->options->given[FLAG_DEMO], error);
    client.member.output.size = 0; /* drops the greeting, so that no seat is taken */
    client_free(&client);
    return EXIT_BAD_FILE;
}

int command_join(const Request *request, Error *error)
{
    return enter_room(request, true, error);
}

int command_spectate(const Request *request, Error *error)
{
    return enter_room(request, false, error);
}
