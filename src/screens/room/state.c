#include "state.h"

#include "store/assets.h"

#include <string.h>

#define IDLE_TIME (45 * ONE_SECOND) /* without a key, between rounds */

static void begin_idling(RoomScreen *self)
{
    self->attention.idle_at =
        self->stage == ROOM_ROUND || self->is_demo ? NEVER : clock_now() + IDLE_TIME;
}

void room_screen_attend(RoomScreen *self)
{
    self->attention.is_idle = false;
    self->attention.has_pressed_key = true;
    begin_idling(self);
}

/* Somebody who had a seat and pressed no key in the whole round is idle at once. */
void room_screen_go_to(RoomScreen *self, RoomStage stage)
{
    RunScreen *live = &self->live;
    if (self->stage == ROOM_ROUND && stage != ROOM_ROUND) {
        live->ended_at = clock_now();
        if (!self->attention.has_pressed_key && !self->is_demo &&
            self->client.member.round.own_seat != NO_SEAT)
            self->attention.is_idle = true;
    }
    self->stage = stage;
    self->stage_began_at = clock_now();
    self->attention.has_pressed_key = false;
    live->screen.takes_text = stage == ROOM_ASKING_CODE;
    begin_idling(self);

    /* Where one round follows another by itself, a player who is away stays so. */
    const Run *chosen = self->waiting.chooser.preview;
    run_screen_open_card(
        live, live->card != CARD_NONE && chosen && room_choice_takes_drop_ins(chosen) ? CARD_PAUSE
                                                                                      : CARD_NONE);
}

const Run *room_screen_level_to_keep(const RoomScreen *self)
{
    const Run *run = self->stage == ROOM_RESULT    ? self->client.member.session->run
                     : self->stage == ROOM_WAITING ? self->waiting.chooser.preview
                                                   : NULL;
    if (!run || run->tour || !app_rights(self->live.screen.app).keeps_files)
        return NULL;
    for (const Asset *asset = assets; asset->name; asset++)
        if (strcmp(asset->text, (const char *)run->text.bytes) == 0)
            return NULL;
    return run;
}
