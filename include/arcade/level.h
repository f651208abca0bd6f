/* A level: a document whose header has been checked against a game's table of keys. */
#ifndef ARCADE_LEVEL_H
#define ARCADE_LEVEL_H

#include <arcade/document.h>
#include <arcade/memory.h>
#include <arcade/text.h>

enum { LEVEL_FORMAT_VERSION = 1, LEVEL_TITLE_SIZE = 128 };

typedef enum LevelKind { LEVEL_GOAL, LEVEL_ENDLESS, LEVEL_TOY } LevelKind;

/* A key of this name may change only how a level looks. It is no part of the fingerprint. */
#define THEME_KEY "theme"

/* One tuning number: its name in a header, its default and its range. */
typedef struct LevelKey {
    const char *name;
    int fallback, least, most;
    NameList choices; /* if set, the value is one of these words, held as its index */
    bool decimal;     /* if set, the value may have two decimals, held as hundredths */
} LevelKey;

/* What a game has made of a drawing that was meant for some other program. Starts zeroed. */
typedef struct Redrawing {
    Buffer text; /* the level in the game's own glyphs; empty if it is to be read as it stands */
    char reading[400]; /* a sentence on how it was understood, for `arcade check` */
} Redrawing;

/* Is given a text that is only a map, with at most a line of marks above it. */
typedef bool Redraw(const char *text, size_t size, Redrawing *redrawing, Error *error);

typedef struct LevelFormat {
    const LevelKey *keys;
    int key_count;
    const char *sections; /* of its drawings, the map first: "map|shields" */

} LevelFormat;

typedef struct Level {
    Document document;
    char title[LEVEL_TITLE_SIZE]; /* empty if the header gives none */
    char about[256], author[64];
    char reading[sizeof(Redrawing)]; /* empty unless the game's `redraw` gave one */
    LevelKind kind;
    int *values;   /* in the order of the format's keys */
    Place *places; /* where the header sets each, for messages */

    /* Tells one edit of a level from another, but not one way of saving it from another. */
    uint32_t fingerprint;
} Level;

/* A level with no text, and the default of every key. */
Level level_of_defaults(const LevelFormat *format);

/* On failure there is nothing to free. `redraw` may be NULL. */
bool level_parse(Level *level, const LevelFormat *format, Redraw *redraw, const char *text,
                 size_t size, Error *error);

/* What the header gives for a key, and the game that it names, without reading the rest. Each is
 * empty if it is not given. */
Phrase level_find_entry(const char *text, size_t size, const char *key);
Phrase level_find_game(const char *text, size_t size);

/* All the keys that a game's levels may have: the common ones, the game's own, and "marks" unless
 * the game has a key of that name. The caller frees the list. */
const char **level_list_keys(const LevelFormat *format);

/* Applies "key=value" over the header. */
bool level_override(Level *level, const LevelFormat *format, const char *assignment, Error *error);
void level_free(Level *level);

#endif
