#include "guest_slots.h"

#include <fcntl.h>
#include <stddef.h>
#include <unistd.h>

static Path slot_path(const char *folder, int index)
{
    Path path;
    TEXT_SET(path.text, "%s/slots/%d", folder, index);
    return path;
}

bool slot_take(Slot *slot, const char *folder, int count, const SlotContent *content, Error *error)
{
    for (slot->index = 0; slot->index < count; slot->index++) {
        const Path path = slot_path(folder, slot->index);
        slot->descriptor = file_create(path.text, 0, error);
        if (slot->descriptor < 0)
            return false;
        if (fcntl(slot->descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0)
            return pwrite(slot->descriptor, content, sizeof *content, 0) == sizeof *content ||
                   file_fail(path.text, error);
        slot_give_up(slot);
    }
    return fail(
        error,
        "sorry, the arcade is full just now, with %d playing. Please come back in a few minutes",
        count);
}

void slot_give_up(const Slot *slot)
{
    close(slot->descriptor);
}

static bool write_name(const Slot *slot, const char *name, size_t offset)
{
    char padded[GUEST_NAME_SIZE] = "";
    TEXT_SET(padded, "%s", name);
    return pwrite(slot->descriptor, padded, sizeof padded, (off_t)offset) == sizeof padded;
}

bool slot_set_name(const Slot *slot, const char *name)
{
    return write_name(slot, name, offsetof(SlotContent, name));
}

bool slot_set_watched(const Slot *slot, const char *name)
{
    return write_name(slot, name, offsetof(SlotContent, watched));
}

static bool read_if_held(int descriptor, SlotContent *content)
{
    struct flock holder = {.l_type = F_WRLCK};
    *content = (SlotContent){0};
    if (fcntl(descriptor, F_GETLK, &holder) != 0 || holder.l_type == F_UNLCK ||
        read(descriptor, content, sizeof *content) < 0)
        return false;
    content->name[GUEST_NAME_SIZE - 1] = content->watched[GUEST_NAME_SIZE - 1] = '\0';
    content->origin[sizeof content->origin - 1] = '\0';
    if (!guest_name_is_valid(content->name))
        content->name[0] = '\0';
    return true;
}

/* The caller's own slot is skipped, as closing it again would release its lock. */
int slot_list_others(const Slot *own, const char *folder, SlotContent others[GUESTS_AT_ONCE_LIMIT])
{
    int count = 0;
    for (int index = 0; index < GUESTS_AT_ONCE_LIMIT; index++) {
        if (index == own->index)
            continue;
        const int descriptor = open(slot_path(folder, index).text, O_RDONLY);
        if (descriptor < 0)
            break;
        if (read_if_held(descriptor, &others[count]))
            count++;
        close(descriptor);
    }
    return count;
}
