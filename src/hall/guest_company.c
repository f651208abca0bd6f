/* The other guests who are in a kiosk, and watching them. */
#include "guests.h"

#include "store/runs.h"

#include <stdlib.h>
#include <string.h>

Path visit_run_of(const Visit *visit, const PresentGuest *guest)
{
    Path path = kiosk_home(visit->folder.text, guest->name);
    TEXT_APPEND(path.text, "/arcade/runs/%s" RUN_EXTENSION, guest->run);
    return path;
}

static bool refuses_watchers(const Visit *visit, const char *name)
{
    return guest_home_has_flag(kiosk_home(visit->folder.text, name).text, GUEST_REFUSES_WATCHERS);
}

/* A round in a room cannot be watched from here, as the room may be private. */
void visit_find_live_run(const Visit *visit, PresentGuest *guest)
{
    Path path = kiosk_home(visit->folder.text, guest->name);
    TEXT_APPEND(path.text, "/arcade/runs");
    Folder runs = runs_list_in(path.text);
    for (int i = runs.count - 1; i >= 0 && !guest->is_playing; i--) {
        Recording front;
        TEXT_SET(guest->run, "%s", runs.names[i]);
        path = visit_run_of(visit, guest);
        if (!runs_is_live(&path))
            continue;
        if (runs_is_of_room(runs.names[i])) {
            guest->is_in_room = true;
        } else if (recording_load_front(&front, path.text)) {
            guest->is_playing = true;
            guest->key = front.header.key;
            recording_free(&front);
        }
    }
    folder_free(&runs);
}

int visit_list_others(const Visit *visit, PresentGuest *guests, int limit)
{
    const Slots slots = slots_list_others(&visit->slot, visit->folder.text, SLOT_OF_PLAYER);
    const SlotContent *others = slots.items;
    int count = 0;
    for (int i = 0; i < slots.count && count < limit; i++) {
        const char *name = others[i].name;
        bool is_new = name[0] && strcmp(name, visit->name) != 0;
        for (int j = 0; j < i; j++)
            is_new = is_new && strcmp(name, others[j].name) != 0;
        if (!is_new)
            continue;
        PresentGuest *guest = &guests[count++];
        *guest = (PresentGuest){.refuses_watchers = refuses_watchers(visit, name)};
        TEXT_SET(guest->name, "%s", name);
        if (!guest->refuses_watchers)
            visit_find_live_run(visit, guest);
    }
    free(slots.items);
    return count;
}

bool visit_watch(const Visit *visit, const char *name)
{
    return slot_set_watched(&visit->slot, name) && !refuses_watchers(visit, name);
}

Phrase visit_watchers(const Visit *visit)
{
    const Slots slots = slots_list_others(&visit->slot, visit->folder.text, SLOT_OF_PLAYER);
    const SlotContent *others = slots.items;
    Phrase names = {""};
    int count = 0;
    for (int i = slots.count - 1; i >= 0; i--)
        if (strcmp(others[i].watched, visit->name) == 0 && count++ == 0)
            TEXT_SET(names.text, "%s", others[i].name);
    if (count > 1)
        TEXT_APPEND(names.text, " and %d more", count - 1);
    free(slots.items);
    return names;
}
