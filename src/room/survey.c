#include "survey.h"

#include "sockets.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#define ANSWER_TIMEOUT MILLISECONDS(330)
#define SURVEY_INTERVAL MILLISECONDS(1500)

enum { SUMMARY_SIZE_LIMIT = sizeof(Summary) + MESSAGE_HEAD_SIZE };

static void send_query(RoomSurvey *survey, const char *name, const Buffer *query)
{
    RoomFile file;
    const int descriptor = room_name_is_valid(name) ? socket_connect(&file, name, &(Error){0}) : -1;
    if (descriptor < 0)
        return;
    Inquiry *inquiry = &survey->inquiries[survey->inquiry_count++];
    inquiry->descriptor = descriptor;
    TEXT_SET(inquiry->listing.name, "%s", name);
    socket_send(descriptor, query);
}

static void begin(RoomSurvey *survey)
{
    Folder names = {0};
    Buffer query = {0};
    survey->trouble.text[0] = '\0';
    room_files_list(&names, &survey->trouble);
    message_write(&query, &(Message){.kind = MESSAGE_QUERY});
    survey->inquiries = allocate(int_clamp(names.count, 1, LISTED_ROOM_LIMIT), sizeof(Inquiry));
    survey->inquiry_count = 0;
    for (int i = 0; i < names.count && survey->inquiry_count < LISTED_ROOM_LIMIT; i++)
        send_query(survey, names.names[i], &query);
    survey->began_at = clock_now();
    buffer_free(&query);
    folder_free(&names);
}

/* A room sends its summary in one write. */
static void read_answer(Inquiry *inquiry)
{
    unsigned char bytes[SUMMARY_SIZE_LIMIT];
    Message message;
    const int count = socket_receive(inquiry->descriptor, bytes, sizeof bytes);
    if (count == 0)
        return;
    if (count > 0 && message_read(&(Cursor){bytes, count, false}, &message) == READ_MESSAGE) {
        inquiry->is_answered = message.kind == MESSAGE_SUMMARY;
        if (inquiry->is_answered)
            inquiry->listing.summary = message.summary;
        message_free(&message);
    }
    close(inquiry->descriptor);
    inquiry->descriptor = -1;
}

/* Waits for answers until the deadline. True once there is none left to wait for. */
static bool read_answers(RoomSurvey *survey, Micros deadline)
{
    struct pollfd watched[LISTED_ROOM_LIMIT];
    nfds_t count = 0;
    for (Inquiry *each = survey->inquiries; each < survey->inquiries + survey->inquiry_count;
         each++) {
        if (each->descriptor >= 0)
            read_answer(each);
        if (each->descriptor >= 0)
            watched[count++] = (struct pollfd){each->descriptor, POLLIN, 0};
    }
    if (count == 0 || clock_now() >= survey->began_at + ANSWER_TIMEOUT)
        return true;
    poll(watched, count, poll_timeout(deadline));
    return false;
}

static void drop_inquiries(RoomSurvey *survey)
{
    for (int i = 0; i < survey->inquiry_count; i++)
        if (survey->inquiries[i].descriptor >= 0)
            close(survey->inquiries[i].descriptor);
    free(survey->inquiries);
    survey->inquiries = NULL;
    survey->inquiry_count = 0;
}

static void finish(RoomSurvey *survey)
{
    free(survey->rooms);
    survey->rooms = allocate(int_max(1, survey->inquiry_count), sizeof(RoomListing));
    survey->count = 0;
    for (int i = 0; i < survey->inquiry_count; i++)
        if (survey->inquiries[i].is_answered)
            survey->rooms[survey->count++] = survey->inquiries[i].listing;
    survey->has_result = true;
    drop_inquiries(survey);
}

void room_survey_make(RoomSurvey *survey)
{
    begin(survey);
    while (!read_answers(survey, survey->began_at + ANSWER_TIMEOUT))
        continue;
    finish(survey);
}

bool room_survey_follow(RoomSurvey *survey)
{
    if (!survey->inquiries &&
        (!survey->has_result || clock_now() >= survey->began_at + SURVEY_INTERVAL))
        begin(survey);
    if (!survey->inquiries || !read_answers(survey, 0))
        return false;
    finish(survey);
    return true;
}

void room_survey_free(RoomSurvey *survey)
{
    drop_inquiries(survey);
    free(survey->rooms);
    *survey = (RoomSurvey){0};
}
