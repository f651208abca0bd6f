#include "work.h"

#include "session/games.h"
#include "session/generate.h"
#include "store/own_levels.h"

#include <stdlib.h>
#include <string.h>

/* That of a file that is not there is 0. */
static uint64_t hash_bytes(const Buffer *bytes)
{
    Hash hash = {1};
    for (int i = 0; i < bytes->size; i++)
        hash_int(&hash, bytes->bytes[i]);
    return hash.value;
}

/* Takes the text over. */
static void begin(Work *work, const Game *game, Buffer text)
{
    *work = (Work){.text.game = game, .draft = drafts_new_name()};
    level_text_set(&work->text, text);
    work->settled = buffer_copy(&work->text.bytes);
    work->saved = buffer_copy(&work->text.bytes);
}

/* The earlier draft goes only once this editor's own has been written. */
static void restore(Work *work, const LevelDraft *draft, const char *file)
{
    level_text_set(&work->text, buffer_copy(&draft->text));
    work_settle(work);
    work->base = draft->base;
    work->was_restored = work_is_unsaved(work);
    work->is_draft_behind = true;
    if (work_keep_draft(work, &(Error){0}))
        draft_remove(file);
}

static void restore_latest(Work *work)
{
    Folder files = drafts_list();
    bool is_found = false;
    for (int i = files.count - 1; i >= 0 && !is_found; i--) {
        LevelDraft draft;
        if (!draft_load(&draft, files.names[i]))
            continue;
        is_found = strcmp(draft.game, work->text.game->name) == 0 &&
                   strcmp(draft.path.text, work->path.text) == 0 &&
                   strcmp(draft.origin, work->origin) == 0;
        if (is_found)
            restore(work, &draft, files.names[i]);
        buffer_free(&draft.text);
    }
    folder_free(&files);
}

int work_count_starters(const Game *game)
{
    return game->editing->starters ? names_count(game->editing->starters) : 1;
}

const char *work_starter(const Game *game, int starter)
{
    if (game->editing->starters)
        return game->editing->starters[starter];
    Catalogue catalogue = catalogue_of_built_in(game);
    const char *text = catalogue.listings[0].source.text;
    catalogue_free(&catalogue);
    return text;
}

static void begin_starter(Work *work, const Game *game, int starter, const char *author)
{
    LevelText text = {.game = game};
    Buffer bytes = {0};
    buffer_add_text(&bytes, work_starter(game, starter));
    level_text_set(&text, bytes);
    level_text_set_key(&text, "game", game->name);
    level_text_set_key(&text, "author", strcmp(author, UNKNOWN_PLAYER) == 0 ? NULL : author);
    begin(work, game, buffer_copy(&text.bytes));
    level_text_free(&text);
}

void work_open_starter(Work *work, const Game *game, int starter, const char *author)
{
    begin_starter(work, game, starter, author);
    TEXT_SET(work->origin, "/%d", starter);
    restore_latest(work);
}

/* Only the game can tell what such a maze's marks mean, by drawing it afresh. */
static bool redraw(const Game *game, Buffer *text)
{
    const char **sections = names_split(game->format.sections);
    const char **keys = level_list_keys(&game->format);
    Redrawing redrawn = {0};
    if (game->redraw &&
        document_is_only_map((const char *)text->bytes, (size_t)text->size, sections, keys))
        game->redraw((const char *)text->bytes, (size_t)text->size, &redrawn, &(Error){0});
    free(sections);
    free(keys);
    if (redrawn.text.size == 0)
        return false;
    buffer_free(text);
    *text = redrawn.text;
    return true;
}

static bool check_text(const Game *game, const LevelSource *source, const Buffer *text,
                       Error *error)
{
    const Phrase named = level_find_game((const char *)text->bytes, (size_t)text->size);
    if (strlen((const char *)text->bytes) != (size_t)text->size)
        return fail(error, "%s: this is UTF-16 or not text at all; save it as UTF-8",
                    source->path.text);
    return !named.text[0] || game_named(named.text) == game ||
           fail(error, "%s: this is a level of %s, and not of %s", source->path.text, named.text,
                game->name);
}

bool work_open(Work *work, const Game *game, const LevelSource *source, const char *author,
               Error *error)
{
    const bool is_file = !source->text && source->word.grade == 0 && !source->is_in_hall;
    Buffer text = {0};
    if (is_file && !file_exists(source->path.text)) {
        begin_starter(work, game, 0, author);
    } else if (generate_or_read(game, source, &text, error) &&
               check_text(game, source, &text, error)) {
        const uint64_t base = hash_bytes(&text);
        const bool was_redrawn = redraw(game, &text);
        begin(work, game, text);
        work->was_redrawn = was_redrawn;
        work->base = is_file && !was_redrawn ? base : 0;
    } else {
        buffer_free(&text);
        return false;
    }
    if (is_file && !work->was_redrawn)
        work->path = path_in_full(source->path.text);
    else
        TEXT_SET(work->origin, "%.100s/%08x", source->name, (unsigned)hash_bytes(&work->saved));
    restore_latest(work);
    return true;
}

bool work_open_draft(Work *work, const char *file, Error *error)
{
    LevelDraft draft;
    Buffer text = {0};
    if (!draft_load(&draft, file))
        return fail(error, "That draft is no longer there.");
    const Game *game = game_named(draft.game);
    const bool can_edit = game && game->editing;
    if (can_edit) {
        if (!draft.path.text[0] ||
            !file_read(draft.path.text, DOCUMENT_SIZE_LIMIT, &text, &(Error){0}))
            buffer_add_text(&text, "");
        begin(work, game, text);
        work->path = draft.path;
        TEXT_SET(work->origin, "%s", draft.origin);
        restore(work, &draft, file);
    }
    buffer_free(&draft.text);
    return can_edit || fail(error, "That draft is of a game that this arcade cannot edit.");
}

void work_free(Work *work)
{
    level_text_free(&work->text);
    buffer_free(&work->settled);
    buffer_free(&work->saved);
    history_free(&work->history);
}

void work_settle(Work *work)
{
    if (!history_note(&work->history, &work->settled, &work->text.bytes))
        return;
    buffer_free(&work->settled);
    work->settled = buffer_copy(&work->text.bytes);
    work->is_draft_behind = true;
}

bool work_step(Work *work, int step)
{
    work_settle(work);
    if (!history_step(&work->history, &work->settled, step))
        return false;
    level_text_set(&work->text, buffer_copy(&work->settled));
    work->is_draft_behind = true;
    return true;
}

/* A file that has been removed can be made again, and one that holds this very text loses nothing.
 */
static bool has_changed_meanwhile(const Work *work)
{
    Buffer now = {0};
    const bool has_changed =
        file_exists(work->path.text) &&
        (!file_read(work->path.text, DOCUMENT_SIZE_LIMIT, &now, &(Error){0}) ||
         (hash_bytes(&now) != work->base && !buffers_are_equal(&now, &work->text.bytes)));
    buffer_free(&now);
    return has_changed;
}

static Path find_place_beside(const Path *path)
{
    const char *dot = strrchr(path_name(path->text), '.');
    const int stem = dot ? (int)(dot - path->text) : (int)strlen(path->text);
    Path copy = *path;
    for (int number = 2; file_exists(copy.text); number++)
        TEXT_SET(copy.text, "%.*s-%d%s", stem, path->text, number, path->text + stem);
    return copy;
}

bool work_save(Work *work, bool *is_copy, Error *error)
{
    const Buffer *bytes = &work->text.bytes;
    *is_copy = work->path.text[0] && has_changed_meanwhile(work);
    Path path = *is_copy ? find_place_beside(&work->path) : work->path;
    const Phrase title = level_find_entry((const char *)bytes->bytes, (size_t)bytes->size, "title");
    if ((!path.text[0] &&
         !own_levels_find_place(work->text.game, level_name_from_title(title.text).text, &path,
                                error)) ||
        !file_replace(path.text, bytes, FLUSH_NOW, error))
        return false;
    work->path = path_in_full(path.text);
    work->origin[0] = '\0';
    work->base = hash_bytes(bytes);
    buffer_free(&work->saved);
    work->saved = buffer_copy(bytes);
    work->is_draft_behind = true;
    return work_keep_draft(work, error);
}

bool work_keep_draft(Work *work, Error *error)
{
    LevelDraft draft = {.path = work->path, work->base, work->text.bytes};
    TEXT_SET(draft.game, "%s", work->text.game->name);
    TEXT_SET(draft.origin, "%s", work->origin);
    if (!work_is_unsaved(work))
        draft_remove(work->draft.text);
    else if (work->is_draft_behind && !draft_save(&draft, work->draft.text, error))
        return false;
    work->is_draft_behind = false;
    return true;
}
