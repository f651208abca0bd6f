#include "guest_slots.h"

#include "base/clock.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stddef.h>
#include <unistd.h>

#define PUTTING_OUT_TIME MILLISECONDS(1200)

static Path slot_path(const char *folder, SlotKind kind, int index)
{
    Path path;
    TEXT_SET(path.text, "%s/%s/%d", folder, kind == SLOT_OF_READER ? "readers" : "slots", index);
    return path;
}

bool slot_take(Slot *slot, const char *folder, int count, const SlotContent *content, Error *error)
{
    for (slot->index = 0; slot->index < count; slot->index++) {
        const Path path = slot_path(folder, slot->kind, slot->index);
        slot->descriptor = file_create(path.text, 0, error);
        if (slot->descriptor < 0)
            return false;
        if (fcntl(slot->descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0)
            return pwrite(slot->descriptor, content, sizeof *content, 0) == sizeof *content ||
                   file_fail(path.text, error);
        slot_give_up(slot);
    }
    if (slot->kind == SLOT_OF_READER)
        return fail(error, "the arcade is answering as many as it can; ask again in a moment");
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

static SlotContent read_content(int descriptor)
{
    SlotContent content = {0};
    if (pread(descriptor, &content, sizeof content, 0) < 0)
        return (SlotContent){0};
    content.name[GUEST_NAME_SIZE - 1] = content.watched[GUEST_NAME_SIZE - 1] = '\0';
    content.origin[sizeof content.origin - 1] = content.address[sizeof content.address - 1] = '\0';
    content.farewell[sizeof content.farewell - 1] = '\0';
    text_clean(content.address);
    text_clean(content.farewell);
    if (!guest_name_is_valid(content.name))
        content.name[0] = '\0';
    return content;
}

SlotContent slot_read_own(const Slot *slot)
{
    return read_content(slot->descriptor);
}

/* 0 if the slot is free. */
static pid_t find_holder(int descriptor)
{
    struct flock holder = {.l_type = F_WRLCK};
    if (fcntl(descriptor, F_GETLK, &holder) != 0 || holder.l_type == F_UNLCK)
        return 0;
    return holder.l_pid > 0 ? holder.l_pid : -1; /* one that this process cannot see */
}

/* The caller's own slot is skipped, as closing it again would release its lock. */
Slots slots_list_others(const Slot *own, const char *folder, SlotKind kind)
{
    Slots slots = {0};
    for (int index = 0; index < GUESTS_AT_ONCE_LIMIT; index++) {
        if (kind == own->kind && index == own->index)
            continue;
        const int descriptor = open(slot_path(folder, kind, index).text, O_RDONLY);
        if (descriptor < 0)
            break;
        SlotContent content = read_content(descriptor);
        content.index = index;
        content.process = find_holder(descriptor);
        close(descriptor);
        if (content.process == 0)
            continue;
        slots.items = reserve(slots.items, &slots.capacity, slots.count + 1, sizeof content);
        slots.items[slots.count++] = content;
    }
    return slots;
}

static bool wait_until_free(int descriptor, pid_t process, Micros time)
{
    for (const Micros deadline = clock_now() + time; find_holder(descriptor) == process;
         poll(NULL, 0, 10))
        if (clock_now() >= deadline)
            return false;
    return true;
}

/* A process whose link takes nothing cannot end by itself. */
bool slot_put_out(const char *folder, const SlotContent *held, const char *farewell, Error *error)
{
    const Path path = slot_path(folder, SLOT_OF_PLAYER, held->index);
    char padded[sizeof held->farewell] = "";
    TEXT_SET(padded, "%s", farewell);
    const int descriptor = open(path.text, O_RDWR);
    if (descriptor < 0)
        return file_fail(path.text, error);
    bool is_out = find_holder(descriptor) != held->process;
    if (!is_out && held->process > 0 &&
        pwrite(descriptor, padded, sizeof padded, offsetof(SlotContent, farewell)) != 0 &&
        kill(held->process, SIGTERM) == 0)
        is_out = wait_until_free(descriptor, held->process, PUTTING_OUT_TIME) ||
                 (kill(held->process, SIGKILL) == 0 &&
                  wait_until_free(descriptor, held->process, PUTTING_OUT_TIME));
    close(descriptor);
    return is_out || fail(error, "the process of %s could not be ended", held->name);
}
