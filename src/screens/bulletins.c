#include "bulletins.h"

#include "session/games.h"

#define SAYING_TIME (12 * ONE_SECOND)
#define SURVEY_POLL MILLISECONDS(50)
#define QUIET_TIME (60 * ONE_SECOND) /* after telling of one room, so that nobody can pester */

static bool follow_host(Bulletins *bulletins, const Visit *visit, Notice *notice)
{
    const Saying saying = kiosk_read_saying(visit->folder.text);
    const bool is_new =
        bulletins->looked_at > 0 && saying.number > 0 && saying.number != bulletins->saying;
    bulletins->saying = saying.number;
    if (!is_new)
        return false;
    *notice = (Notice){.shown_until = clock_now() + SAYING_TIME};
    TEXT_SET(notice->text, "The host says: %s", saying.text);
    return true;
}

/* A room is asked how it stands only when its name is new. */
static void list_rooms(Bulletins *bulletins)
{
    Folder names = {0};
    room_files_list(&names, &(Error){0});
    for (int i = 0; i < int_min(names.count, LISTED_ROOM_LIMIT) && bulletins->looked_at > 0; i++)
        if (!folder_has(&bulletins->known_rooms, names.names[i]))
            folder_add(&bulletins->new_rooms, names.names[i]);
    folder_free(&bulletins->known_rooms);
    bulletins->known_rooms = names;
}

static bool tell_of_room(const Bulletins *bulletins, Notice *notice)
{
    for (int i = 0; i < bulletins->survey.count; i++) {
        const RoomListing *room = &bulletins->survey.rooms[i];
        const Game *game = game_named(room->summary.game);
        if (room->summary.is_private || !game || !folder_has(&bulletins->new_rooms, room->name))
            continue;
        *notice = (Notice){.shown_until = NEVER, .is_quiet = true};
        TEXT_SET(notice->text, "%s has opened a room for %s. See Friends in the menu.",
                 room->summary.players > 0 ? room->summary.names[0] : "Somebody", game->title);
        return true;
    }
    return false;
}

static bool follow_rooms(Bulletins *bulletins, bool tells, Notice *notice)
{
    if (bulletins->new_rooms.count == 0 || (tells && !room_survey_follow(&bulletins->survey)))
        return false;
    const bool has_told = tells && clock_now() >= notice->shown_until &&
                          clock_now() >= bulletins->quiet_until && tell_of_room(bulletins, notice);
    if (has_told)
        bulletins->quiet_until = clock_now() + QUIET_TIME;
    room_survey_free(&bulletins->survey);
    folder_free(&bulletins->new_rooms);
    return has_told;
}

bool bulletins_follow(Bulletins *bulletins, const Visit *visit, bool tells_of_rooms, Notice *notice)
{
    if (clock_now() < bulletins->looked_at + ONE_SECOND)
        return follow_rooms(bulletins, tells_of_rooms, notice);
    const bool has_told = visit && follow_host(bulletins, visit, notice);
    list_rooms(bulletins);
    bulletins->looked_at = clock_now();
    return has_told;
}

Micros bulletins_deadline(const Bulletins *bulletins, const Visit *visit)
{
    if (bulletins->new_rooms.count > 0)
        return clock_now() + SURVEY_POLL;
    return visit ? bulletins->looked_at + ONE_SECOND : NEVER;
}

void bulletins_free(Bulletins *bulletins)
{
    folder_free(&bulletins->known_rooms);
    folder_free(&bulletins->new_rooms);
    room_survey_free(&bulletins->survey);
}
