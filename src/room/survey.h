/* Asking every room of the host how it stands. They are asked side by side, and one that does not
 * answer in time is left out. */
#ifndef ROOM_SURVEY_H
#define ROOM_SURVEY_H

#include "base/clock.h"
#include "message.h"

enum { LISTED_ROOM_LIMIT = 200 };

typedef struct RoomListing {
    char name[ROOM_NAME_SIZE];
    Summary summary;
} RoomListing;

typedef struct Inquiry {
    RoomListing listing;
    int descriptor; /* -1 once it is over */
    bool is_answered;
} Inquiry;

/* Starts zeroed. */
typedef struct RoomSurvey {
    RoomListing *rooms; /* by name, as the last whole survey found them */
    int count;
    bool has_result;
    Error trouble; /* without text unless the hall cannot be used */

    Inquiry *inquiries; /* NULL unless one is under way */
    int inquiry_count;
    Micros began_at;
} RoomSurvey;

/* Makes a whole survey, which takes a third of a second at most. */
void room_survey_make(RoomSurvey *survey);

/* Takes a survey further without waiting, so that a screen can call it at each tick. It begins a
 * new survey every second or so. True when there is a new result. */
bool room_survey_follow(RoomSurvey *survey);

void room_survey_free(RoomSurvey *survey);

#endif
