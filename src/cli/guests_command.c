/* `arcade guests`, with which a host runs a kiosk. */
#include "commands.h"

#include "hall/guest_admin.h"
#include "hall/guest_names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

typedef struct Errand {
    const Visit *host;
    const char *folder;
    const char *const *words; /* after the verb */
    int count;
    Phrase name; /* that the first of them gives */
} Errand;

static Phrase name_of(const char *word)
{
    Phrase name = guest_name_as_typed(word + (word[0] == GUEST_MARK ? 1 : 0));
    name.text[strcspn(name.text, "@")] = '\0'; /* as the board shows it */
    text_clean(name.text);
    return name;
}

static Phrase describe_doing(const Visit *host, const SlotContent *slot)
{
    PresentGuest guest = {0};
    Phrase doing = {"in the menu"};
    if (!slot->name[0])
        return (Phrase){"choosing a name"};
    TEXT_SET(guest.name, "%s", slot->name);
    visit_find_live_run(host, &guest);
    if (guest.is_playing)
        TEXT_SET(doing.text, "playing %s %s", guest.key.game, guest.key.level);
    else if (guest.is_in_room)
        TEXT_SET(doing.text, "playing in a room");
    else if (guest_name_is_valid(slot->watched))
        TEXT_SET(doing.text, "watching %s", slot->watched);
    text_clean(doing.text);
    return doing;
}

/* Only the guests go to the standard output. */
static bool list(const Errand *errand, Error *error)
{
    const Slots slots = slots_list_others(&errand->host->slot, errand->folder, SLOT_OF_PLAYER);
    for (const SlotContent *slot = slots.items; slot && slot < slots.items + slots.count; slot++) {
        const bool has_key =
            slot->name[0] &&
            guest_home_read(kiosk_home(errand->folder, slot->name).text).key_count > 0;
        const int64_t seconds = slot->came_at > 0 ? time(NULL) - slot->came_at : 0;
        printf("%s\t%s\t%s\t%lld min\t%s\n", slot->name[0] ? slot->name : "-",
               has_key         ? "key"
               : slot->name[0] ? "no key"
                               : "-",
               slot->address[0] ? slot->address : "-", (long long)(seconds / 60),
               describe_doing(errand->host, slot).text);
    }
    fflush(stdout);
    fprintf(stderr, "%d in. The kiosk is %s.\n", slots.count,
            kiosk_is_closed(errand->folder) ? "closed" : "open");
    free(slots.items);
    KioskRules rules;
    return kiosk_rules_load(&rules, errand->folder, error) &&
           kiosk_check_lists(errand->folder, error);
}

static int count_in(const Errand *errand)
{
    const Slots slots = slots_list_others(&errand->host->slot, errand->folder, SLOT_OF_PLAYER);
    free(slots.items);
    return slots.count;
}

static bool say(const Errand *errand, Error *error)
{
    char text[2 * KIOSK_MESSAGE_SIZE] = "";
    for (int i = 0; i < errand->count; i++)
        TEXT_APPEND(text, "%s%s", i > 0 ? " " : "", errand->words[i]);
    return kiosk_say(errand->folder, text, error) &&
           printf("Said to the %d who are in.\n", count_in(errand)) > 0;
}

static bool kick(const Errand *errand, Error *error)
{
    int count = 0;
    if (!guest_admin_put_out(errand->host, errand->name.text, "The host has ended your visit.",
                             &count, error))
        return false;
    if (count == 0)
        return fail(error, "%s is not in", errand->name.text);
    printf("%s is out, and can come back.\n", errand->name.text);
    return true;
}

static bool ban(const Errand *errand, Error *error)
{
    const char *name = errand->name.text;
    GuestHome home;
    int count = 0;
    if (!guest_admin_find(errand->host, name, &home, error))
        return false;
    for (int i = 0; i < home.key_count; i++)
        if (!kiosk_ban(errand->folder, home.keys[i], name, error))
            return false;
    if (!guest_admin_put_out(errand->host, name, "The host has banned you from this arcade.",
                             &count, error))
        return false;
    if (home.key_count == 0)
        return fail(error,
                    "%s is out, but has no key to ban and can come back. To stop that, admit only "
                    "listed keys; see arcade-hall(7)",
                    name);
    printf("%s is banned%s. Their scores and entries stay.\n", name, count > 0 ? ", and out" : "");
    return true;
}

static bool unban(const Errand *errand, Error *error)
{
    const char *name = errand->name.text;
    GuestHome home = {0};
    int count = 0;
    if (!guest_admin_find(errand->host, name, &home, &(Error){0}))
        home.key_count = 0;
    for (int i = 0; i < int_max(1, home.key_count); i++)
        if (!kiosk_unban(errand->folder, home.key_count > 0 ? home.keys[i] : "", name, &count,
                         error))
            return false;
    if (count == 0)
        return fail(error, "%s is not banned", name);
    printf("%s can come again.\n", name);
    return true;
}

static bool rename_guest(const Errand *errand, Error *error)
{
    const Phrase name = name_of(errand->words[1]);
    if (!guest_admin_rename(errand->host, errand->name.text, name.text, error))
        return false;
    printf("%s is now %s, with %d files in the hall.\n", errand->name.text, name.text,
           guest_admin_count_shared(name.text));
    return true;
}

/* The entries of a guest whose folder is gone can be removed too. */
static bool remove_guest(const Errand *errand, Error *error)
{
    const char *name = errand->name.text;
    const int shared = guest_name_is_valid(name) ? guest_admin_count_shared(name) : 0;
    GuestHome home;
    char answer[16] = "";
    if (!guest_admin_find(errand->host, name, &home, error) &&
        (shared == 0 || file_exists(kiosk_home(errand->folder, name).text)))
        return false;
    fprintf(stderr,
            "This removes %s for good, with their scores, recordings and levels, and %d files on "
            "the board.\n"
            "Unless you have banned them, their key can come back as a new guest. Remove? [y/N] ",
            name, shared);
    if (!fgets(answer, sizeof answer, stdin))
        fputc('\n', stderr);
    answer[strcspn(answer, "\r\n")] = '\0';
    if (strcasecmp(answer, "y") != 0 && strcasecmp(answer, "yes") != 0)
        return fail(error, "nothing was removed, as the answer was not y");
    return guest_admin_remove(errand->host, name, error) && printf("%s is removed.\n", name) > 0;
}

static bool close_kiosk(const Errand *errand, Error *error)
{
    return kiosk_set_closed(errand->folder, true, error) &&
           printf("Closed. The %d who are in can finish.\n", count_in(errand)) > 0;
}

static bool open_kiosk(const Errand *errand, Error *error)
{
    return kiosk_set_closed(errand->folder, false, error) && puts("Open.") >= 0;
}

int command_guests(const Request *request, Error *error)
{
    static const struct {
        const char *name;
        int least, most; /* words after it */
        bool (*perform)(const Errand *errand, Error *error);
    } verbs[] = {{"", 0, 0, list},
                 {"say", 1, INT32_MAX, say},
                 {"kick", 1, 1, kick},
                 {"ban", 1, 1, ban},
                 {"unban", 1, 1, unban},
                 {"rename", 2, 2, rename_guest},
                 {"remove", 1, 1, remove_guest},
                 {"close", 0, 0, close_kiosk},
                 {"open", 0, 0, open_kiosk}};
    const char *verb = request->word_count > 1 ? request->words[1] : "";
    const int count = int_max(0, request->word_count - 2);
    int index = 0;
    while (index < LENGTH(verbs) && strcasecmp(verbs[index].name, verb) != 0)
        index++;
    if (index == LENGTH(verbs) || count < verbs[index].least || count > verbs[index].most) {
        error_set(error, (Place){0, 0},
                  "usage: arcade guests FOLDER [say TEXT | kick NAME | ban NAME | unban NAME | "
                  "rename NAME NEW | remove NAME | close | open]");
        return EXIT_BAD_USAGE;
    }
    Visit host;
    if (!guest_admin_begin(&host, request->words[0], error))
        return EXIT_BAD_FILE;
    const Errand errand = {&host, host.folder.text, request->words + request->word_count - count,
                           count, name_of(count > 0 ? request->words[2] : "")};
    return verbs[index].perform(&errand, error) ? EXIT_DONE : EXIT_BAD_FILE;
}
