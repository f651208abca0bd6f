#include "remarks.h"

#define REMARK_TIME (3 * ONE_SECOND)

void room_remarks_say_of(RoomRemarks *remarks, const char *name, const char *what, Micros now)
{
    for (int i = REMARK_LIMIT - 1; i > 0; i--)
        remarks->latest[i] = remarks->latest[i - 1];
    TEXT_SET(remarks->latest[0].words.text, "%s%s", name, what);
    remarks->latest[0].until = now + REMARK_TIME;
}

/* NULL if there is nothing to say. `before` is NULL for one who has not been seen. */
static const char *describe_change(const RoomState *state, const Person *before,
                                   const Person *person)
{
    const bool was_in = before && before->id == person->id && person_is_in(before);
    const bool has_seat = state->is_playing && person->seat != NO_SEAT;
    if (person_is_in(person) && !was_in)
        return person->status.wants_seat ? " has come" : " has come to watch";
    if (person_is_in(person) || !was_in)
        return NULL;
    if (person->has_diverged)
        return "'s game diverged from the room's, and is out";
    if (!has_seat)
        return " has left";
    return person->status.wants_seat ? " was cut off; the bot plays" : " has left; the bot plays";
}

void room_remarks_follow(RoomRemarks *remarks, const RoomState *state, int own_place, Micros now)
{
    const RoomState *known = &remarks->known;
    for (int i = 0; i < state->count && known->count > 0; i++) {
        const Person *person = &state->people[i];
        const Person *before = i < known->count ? &known->people[i] : NULL;
        const char *change = describe_change(state, before, person);
        if (change && i != own_place)
            room_remarks_say_of(remarks, person->name, change, now);
        if (!change && before && person->status.emote_count > before->status.emote_count) {
            Phrase said;
            TEXT_SET(said.text, ": %s", emote_texts[person->status.emote]);
            room_remarks_say_of(remarks, person->name, said.text, now);
            remarks->emotes_until[i] = now + REMARK_TIME;
        }
    }
    if (known->count > 0 && known->owner != own_place && state->owner == own_place &&
        !state->is_playing)
        room_remarks_say_of(remarks, "You", " own the room now", now);
    remarks->known = *state;
}

bool room_remarks_are_shown(const RoomRemarks *remarks, Micros now)
{
    return now < remarks->latest[0].until;
}

RemarkLine room_remarks_line(const RoomRemarks *remarks, int width, Micros now)
{
    RemarkLine line = {""};
    for (int i = 0; i < REMARK_LIMIT && now < remarks->latest[i].until; i++) {
        RemarkLine longer;
        TEXT_SET(longer.text, "%s%s%s", remarks->latest[i].words.text, i > 0 ? " | " : "",
                 line.text);
        if (i > 0 && text_width(longer.text) > width)
            break;
        line = longer;
    }
    return line;
}

const char *room_remarks_emote(const RoomRemarks *remarks, int place, Micros now)
{
    return now < remarks->emotes_until[place]
               ? emote_texts[remarks->known.people[place].status.emote]
               : NULL;
}

Micros room_remarks_deadline(const RoomRemarks *remarks, Micros now)
{
    Micros deadline = NEVER;
    for (int i = 0; i < REMARK_LIMIT; i++)
        if (remarks->latest[i].until > now)
            deadline = earlier(deadline, remarks->latest[i].until);
    for (int i = 0; i < remarks->known.count; i++)
        if (remarks->emotes_until[i] > now)
            deadline = earlier(deadline, remarks->emotes_until[i]);
    return deadline;
}
