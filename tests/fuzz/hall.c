/* The small text files of a hall and a kiosk. The same bytes are tried as each. */
#include "fuzz.h"
#include "hall/contest.h"
#include "hall/guest_home.h"
#include "hall/guest_rules.h"
#include "store/winners.h"

#include <stdlib.h>

static void fuzz_contest(char *text, size_t size)
{
    Contest contest;
    Error error;
    if (!contest_parse(&contest, text, size, &error)) {
        expect_clean(error.text);
        return;
    }
    expect_clean(contest.title);
    expect_clean(contest.about);
    expect_clean(contest_describe_time(&contest).text);
    for (int round = 0; round < contest.round_count; round++)
        expect_clean(contest_round_key(&contest, round).level);
}

static void fuzz_rules(char *text, size_t size)
{
    KioskRules rules;
    Error error;
    if (!kiosk_rules_parse(&rules, text, size, &error))
        expect_clean(error.text);
    expect_clean(rules.message);
    expect_clean(rules.address);
    kiosk_rules_refuse(&rules, "~owl");
}

static void fuzz_key_list(char *text, size_t size)
{
    key_list_has(text, size, "ssh-ed25519 AAAA");
}

static void fuzz_guest(char *text, size_t size)
{
    const GuestHome home = guest_home_parse(text, size);
    if (home.kind == HOME_OF_KEY)
        expect_clean(home.name);
}

static void fuzz_winners(char *text, size_t size)
{
    Winners winners = {0};
    winners_parse(&winners, lines_begin(text, size));
    for (int i = 0; i < winners.count; i++) {
        expect_clean(winners.items[i].period);
        expect_clean(winners.items[i].name.text);
        expect_clean(winners.items[i].result);
    }
    winners_free(&winners);
}

void fuzz_hall(char *text, size_t size)
{
    static void (*const parsers[])(char *, size_t) = {fuzz_contest, fuzz_rules, fuzz_key_list,
                                                      fuzz_guest, fuzz_winners};
    for (int i = 0; i < LENGTH(parsers); i++) {
        char *copy = duplicate(text, size);
        parsers[i](copy, size);
        free(copy);
    }
}
