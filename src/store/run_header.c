/* Reading the header of a recording. */
#include "recording.h"

#include <arcade/company.h>
#include <stdlib.h>
#include <string.h>

/* Reads "COLOUR MARK NAME". A bad colour becomes white, and a bad mark a question mark. */
static void read_seat(SeatIdentity *seat, const char *value)
{
    char *rest = NULL;
    const long colour = strtol(value, &rest, 10);
    rest += strspn(rest, " ");
    seat->colour = colour > BLACK && colour < COLOUR_COUNT ? (Colour)colour : WHITE;
    seat->mark = *rest > ' ' && *rest <= '~' ? *rest++ : '?';
    TEXT_SET(seat->name, "%s", rest + strspn(rest, " "));
    text_clean(seat->name);
}

/* Reads "UID SEAT NAME". */
static void read_room(RoomSeat *in_room, const char *value)
{
    char *rest = NULL;
    in_room->uid = (unsigned)strtoul(value, &rest, 10);
    in_room->seat = (int)(strtoul(rest, &rest, 10) % SEAT_LIMIT);
    rest += strspn(rest, " ");
    TEXT_SET(in_room->room, "%s", room_name_is_valid(rest) ? rest : "unknown");
}

static int read_version(const char *value)
{
    return (int)(strtoul(value, NULL, 10) % 1000000);
}

static void read_field(RunHeader *header, const char *key, const char *value)
{
    Overrides *overrides = &header->overrides;
    if (strcmp(key, "game") == 0)
        TEXT_SET(header->key.game, "%s", value);
    else if (strcmp(key, "level") == 0)
        TEXT_SET(header->key.level, "%s", value);
    else if (strcmp(key, "word") == 0)
        header->journey = journey_word_of(level_word_of(value));
    else if (strcmp(key, "fingerprint") == 0)
        header->key.fingerprint = (uint32_t)strtoul(value, NULL, 16);
    else if (strcmp(key, "difficulty") == 0)
        header->key.difficulty = (Difficulty)int_max(0, names_find(difficulty_names, value));
    else if (strcmp(key, "rules") == 0)
        header->key.rules_version = read_version(value);
    else if (strcmp(key, "hash") == 0)
        header->hash_version = read_version(value);
    else if (strcmp(key, "sprites") == 0)
        header->sprites = (uint32_t)strtoul(value, NULL, 16);
    else if (strcmp(key, "seat") == 0 && header->roster.count < SEAT_LIMIT)
        read_seat(&header->roster.seats[header->roster.count++], value);
    else if (strcmp(key, "room") == 0)
        read_room(&header->in_room, value);
    else if (strcmp(key, "round") == 0)
        header->in_room.round = (int)(strtoul(value, NULL, 10) & INT32_MAX);
    else if (strcmp(key, "chosen-seed") == 0)
        header->is_seed_chosen = true;
    else if (strcmp(key, "seed") == 0)
        header->seed = strtoull(value, NULL, 10);
    else if (strcmp(key, "name") == 0)
        TEXT_SET(header->name, "%s", value);
    else if (strcmp(key, "date") == 0)
        TEXT_SET(header->date, "%s", value);
    else if (strcmp(key, "run") == 0)
        TEXT_SET(header->run, "%s", value);
    else if (strcmp(key, "set") == 0 && overrides->count < OVERRIDE_LIMIT)
        text_format(overrides->texts[overrides->count++], OVERRIDE_SIZE, "%s", value);
}

void run_header_parse(RunHeader *header, Cursor content)
{
    char *text = duplicate(content.next, (size_t)content.left);
    LineReader reader = lines_begin(text, (size_t)content.left);
    Entry entry;
    for (Line line; lines_next(&reader, &line);) {
        text_clean(line.text);
        if (entry_parse(&line, &entry))
            read_field(header, entry.key, entry.value);
    }
    free(text);

    /* Cutting to size may have split a character. */
    char *const cut[] = {header->key.game, header->key.level, header->name, header->date};
    for (int i = 0; i < LENGTH(cut); i++)
        text_clean(cut[i]);

    /* Version 1 has one seat, and does not describe it. */
    if (header->roster.count == 0)
        header->roster = *setup_roster(&(Setup){0});
    header->in_room.seat %= header->roster.count;
}
