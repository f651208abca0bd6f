/* One function for each message names its fields, and serves to write it and to read it. */
#include "message.h"

#include <limits.h>
#include <string.h>

enum { SIZE_BYTES = MESSAGE_HEAD_SIZE - 1, COUNT_LIMIT = INT_MAX / 2 };

typedef struct Coder {
    Buffer *output; /* NULL when reading */
    Cursor input;
    bool is_bad;
} Coder;

/* These return the value that was written or read. */
static uint64_t code_number(Coder *coder, uint64_t value, int size)
{
    if (!coder->output)
        return take_number(&coder->input, size);
    put_number(coder->output, value, size);
    return value;
}

/* A value is sent as its distance from `least`. One that is read out of range spoils the message.
 */
static int code_int(Coder *coder, int value, int least, int most)
{
    const int span = most - least;
    const uint64_t above = code_number(coder, (uint64_t)(value - least), span > UCHAR_MAX ? 4 : 1);
    if (above <= (uint64_t)span)
        return least + (int)above;
    coder->is_bad = true;
    return least;
}

static bool code_bool(Coder *coder, bool value)
{
    return code_int(coder, value, 0, 1) == 1;
}

static int code_count(Coder *coder, int value)
{
    return code_int(coder, value, 0, COUNT_LIMIT);
}

static Input code_input(Coder *coder, Input input)
{
    return input_from_byte(code_int(coder, (int)input_to_byte(input), 0, INPUT_BIT_ABSENT - 1));
}

static void code_bytes(Coder *coder, void *bytes, int size)
{
    if (size > 0 && coder->output) {
        buffer_add(coder->output, bytes, (size_t)size);
    } else if (size > 0) {
        const Cursor taken = take_bytes(&coder->input, (uint64_t)size);
        if (taken.next)
            memcpy(bytes, taken.next, (size_t)taken.left);
    }
}

#define CODE_TEXT(coder, array) code_text((coder), (array), (int)sizeof(array))

static void code_text(Coder *coder, char *text, int size)
{
    code_bytes(coder, text, code_int(coder, (int)strlen(text), 0, size - 1));
    text_clean(text);
}

static void code_hello(Coder *coder, Hello *hello)
{
    hello->protocol = code_int(coder, hello->protocol, 0, UCHAR_MAX);
    if (hello->protocol != PROTOCOL_VERSION) {
        take_bytes(&coder->input, (uint64_t)coder->input.left);
        return;
    }
    CODE_TEXT(coder, hello->name);
    CODE_TEXT(coder, hello->code);
    hello->wants_seat = code_bool(coder, hello->wants_seat);
    hello->was_in_round = code_bool(coder, hello->was_in_round);
    hello->claims_seat = code_bool(coder, hello->claims_seat);
    hello->claimed_seat = code_int(coder, hello->claimed_seat, 0, SEAT_LIMIT - 1);
}

static void code_status(Coder *coder, MemberStatus *status, Presence furthest)
{
    status->presence = (Presence)code_int(coder, (int)status->presence, 0, (int)furthest);
    status->wants_seat = code_bool(coder, status->wants_seat);
    status->ready_for = code_count(coder, status->ready_for);
    status->emote = code_int(coder, status->emote, 0, EMOTE_COUNT - 1);
    status->emote_count = code_count(coder, status->emote_count);
}

static void code_plan(Coder *coder, InputPlan *plan)
{
    plan->round = code_count(coder, plan->round);
    plan->tick = code_count(coder, plan->tick);
    plan->now = code_input(coder, plan->now);
    plan->then = code_input(coder, plan->then);
}

static void code_order(Coder *coder, Order *order)
{
    order->kind = (OrderKind)code_int(coder, (int)order->kind, 0, ORDER_REMOVE);
    order->person_id = code_count(coder, order->person_id);
}

/* A level's name goes into a recording's header, where a slash would name a kind of play. */
static void code_choice(Coder *coder, RoomChoice *choice)
{
    GameBuild *build = &choice->build;
    CODE_TEXT(coder, choice->game);
    build->rules_version = code_count(coder, build->rules_version);
    build->hash_version = code_count(coder, build->hash_version);
    build->sprites = (uint32_t)code_number(coder, build->sprites, 4);
    build->tour = (uint32_t)code_number(coder, build->tour, 4);
    CODE_TEXT(coder, choice->level);
    if (!choice->level[0] || strpbrk(choice->level, "/ "))
        coder->is_bad = true;
    choice->is_tour = code_bool(coder, choice->is_tour);
    choice->difficulty = (Difficulty)code_int(coder, (int)choice->difficulty, 0, DIFFICULTY_HARD);
    choice->overrides.count = code_int(coder, choice->overrides.count, 0, OVERRIDE_LIMIT);
    for (int i = 0; i < choice->overrides.count; i++)
        CODE_TEXT(coder, choice->overrides.texts[i]);
    choice->seats = code_int(coder, choice->seats, 0, SEAT_LIMIT);
    choice->has_seed = code_bool(coder, choice->has_seed);
    choice->seed = code_number(coder, choice->seed, 8);
    const int size = code_int(coder, choice->text.size, 0, SHARED_LEVEL_SIZE_LIMIT);
    if (!coder->output)
        choice->text = (Buffer){allocate(size + 1, 1), size, size + 1};
    code_bytes(coder, choice->text.bytes, size);
}

static void code_farewell(Coder *coder, Farewell *farewell)
{
    farewell->needs_code = code_bool(coder, farewell->needs_code);
    CODE_TEXT(coder, farewell->text);
}

static void code_summary(Coder *coder, Summary *summary)
{
    summary->is_private = code_bool(coder, summary->is_private);
    summary->is_playing = code_bool(coder, summary->is_playing);
    summary->takes_drop_ins = code_bool(coder, summary->takes_drop_ins);
    CODE_TEXT(coder, summary->game);
    CODE_TEXT(coder, summary->level);
    CODE_TEXT(coder, summary->title);
    summary->players = code_int(coder, summary->players, 0, PERSON_LIMIT);
    summary->seats = code_int(coder, summary->seats, 0, SEAT_LIMIT);
    for (int i = 0; i < SUMMARY_NAME_LIMIT; i++)
        CODE_TEXT(coder, summary->names[i]);
}

/* The name and the code are shown as a command to type, so they may hold nothing for a shell. */
static void code_state(Coder *coder, RoomState *state, int *own_place)
{
    CODE_TEXT(coder, state->name);
    CODE_TEXT(coder, state->code);
    if (!room_name_is_valid(state->name) || (state->code[0] && !room_name_is_valid(state->code)))
        coder->is_bad = true;
    state->is_playing = code_bool(coder, state->is_playing);
    state->round_number = code_count(coder, state->round_number);
    state->countdown = code_int(coder, state->countdown, 0, UCHAR_MAX);
    state->count = code_int(coder, state->count, 1, PERSON_LIMIT);
    state->owner = code_int(coder, state->owner, NOBODY, state->count - 1);
    *own_place = code_int(coder, *own_place, 0, state->count - 1);
    for (Person *person = state->people; person < state->people + state->count; person++) {
        person->id = code_count(coder, person->id);
        person->uid = (unsigned)code_number(coder, person->uid, 4);
        CODE_TEXT(coder, person->name);
        code_status(coder, &person->status, PRESENCE_GONE);
        person->seat = code_int(coder, person->seat, NO_SEAT, SEAT_LIMIT - 1);
        person->wins = code_count(coder, person->wins);
        person->points = code_count(coder, person->points);
        person->has_diverged = code_bool(coder, person->has_diverged);
        person->plays_next = code_bool(coder, person->plays_next);
        person->was_replaced = code_bool(coder, person->was_replaced);
    }
}

static void code_round(Coder *coder, RoundStart *round)
{
    round->seed = code_number(coder, round->seed, 8);
    round->number = code_count(coder, round->number);
    round->seats = code_int(coder, round->seats, 1, SEAT_LIMIT);
    round->own_seat = code_int(coder, round->own_seat, NO_SEAT, round->seats - 1);
    round->ticks_so_far = code_count(coder, round->ticks_so_far);
}

static void code_ticks(Coder *coder, TickBatch *ticks)
{
    ticks->size = code_int(coder, ticks->size, 1, (int)sizeof ticks->inputs);
    code_bytes(coder, ticks->inputs, ticks->size);
    ticks->has_hash = code_bool(coder, ticks->has_hash);
    if (ticks->has_hash)
        ticks->hash = code_number(coder, ticks->hash, 8);
}

static void code_fields(Coder *coder, Message *message)
{
    switch (message->kind) {
    case MESSAGE_HELLO:
        code_hello(coder, &message->hello);
        break;
    case MESSAGE_STATUS:
        code_status(coder, &message->status, PRESENCE_UNREACHABLE);
        break;
    case MESSAGE_PLAN:
        code_plan(coder, &message->plan);
        break;
    case MESSAGE_ORDER:
        code_order(coder, &message->order);
        break;
    case MESSAGE_CHOICE:
        code_choice(coder, &message->choice);
        break;
    case MESSAGE_FAREWELL:
        code_farewell(coder, &message->farewell);
        break;
    case MESSAGE_SUMMARY:
        code_summary(coder, &message->summary);
        break;
    case MESSAGE_STATE:
        code_state(coder, &message->state, &message->own_place);
        break;
    case MESSAGE_ROUND:
        code_round(coder, &message->round);
        break;
    case MESSAGE_TICKS:
        code_ticks(coder, &message->ticks);
        break;
    case MESSAGE_END:
        message->end = (RoundEnd)code_int(coder, (int)message->end, END_PLAYED_OUT, END_STOPPED);
        break;
    default: /* a query and a roll call have no fields */
        break;
    }
}

void message_write(Buffer *output, const Message *message)
{
    Buffer fields = {0};
    Message copy = *message;
    code_fields(&(Coder){.output = &fields}, &copy);
    put_number(output, message->kind, 1);
    put_number(output, (uint64_t)fields.size, SIZE_BYTES);
    code_bytes(&(Coder){.output = output}, fields.bytes, fields.size);
    buffer_free(&fields);
}

ReadResult message_read(Cursor *bytes, Message *message)
{
    Cursor rest = *bytes;
    const uint64_t kind = take_number(&rest, 1);
    const uint64_t size = take_number(&rest, SIZE_BYTES);
    if (kind >= MESSAGE_KIND_COUNT || size > MESSAGE_SIZE_LIMIT - MESSAGE_HEAD_SIZE)
        return READ_MALFORMED;
    Coder coder = {.input = take_bytes(&rest, size)};
    if (rest.overrun)
        return READ_INCOMPLETE;
    memset(message, 0, sizeof *message);
    message->kind = (MessageKind)kind;
    code_fields(&coder, message);
    if (coder.is_bad || coder.input.overrun || coder.input.left > 0) {
        message_free(message);
        return READ_MALFORMED;
    }
    *bytes = rest;
    return READ_MESSAGE;
}

void message_free(Message *message)
{
    if (message->kind == MESSAGE_CHOICE)
        room_choice_free(&message->choice);
}
