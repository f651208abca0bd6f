/* Drawings without a header are read by their structure. */
#include "racer/racer.h"
#include "racer/sketch.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game racer_game;

enum { WIDTH = 15, HEIGHT = 9 };

/* The truth about a maze: # wall, . road, and S and F at its ends. */
typedef struct Maze {
    char rows[HEIGHT][WIDTH + 1];
} Maze;

static void carve_from(Maze *maze, Point at, Random *random)
{
    maze->rows[at.y][at.x] = '.';
    for (int i = 0, first = random_below(random, 4); i < 4; i++) {
        const Point step = compass[(first + i) % 4 * 2];
        const Point to = {at.x + 2 * step.x, at.y + 2 * step.y};
        if (rect_contains((Rect){0, 0, WIDTH, HEIGHT}, to) && maze->rows[to.y][to.x] == '#') {
            maze->rows[at.y + step.y][at.x + step.x] = '.';
            carve_from(maze, to, random);
        }
    }
}

/* How it is drawn. The ends are NULL for gaps, and the wall is NULL for lines. */
typedef struct Manner {
    const char *wall, *road, *start, *finish, *separator, *above, *ending;
    bool are_ends_in_border;
} Manner;

static Maze make_maze(const Manner *manner, bool is_blocked, Random *random)
{
    Maze maze = {0};
    for (int y = 0; y < HEIGHT; y++)
        memset(maze.rows[y], '#', WIDTH);
    carve_from(&maze, (Point){1, 1}, random);
    if (random_below(random, 2) == 0)
        maze.rows[2 + 2 * random_below(random, 3)][1 + 2 * random_below(random, 7)] =
            '.'; /* a loop */
    for (int y = 0; y < HEIGHT && is_blocked; y++)
        maze.rows[y][6] = '#';
    const int inset = manner->are_ends_in_border ? 0 : 1;
    maze.rows[1][inset] = 'S';
    maze.rows[HEIGHT - 2][WIDTH - 1 - inset] = 'F';
    return maze;
}

static Manner choose_manner(Random *random)
{
    static const char *const grounds[][2] = {
        {"#", " "},           {"#", "."}, {"1", "0"}, {"0", "1"},  {"X", "O"},
        {"*", " "},           {"@", "."}, {"w", "t"}, {"X", "*"},  {"%", "-"},
        {"\u2588", "\u2591"}, {"o", " "}, {"1", "."}, {NULL, " "}, {"\u2b1b", "\u2b1c"}};
    static const char *const ends[][2] = {{NULL, NULL}, {"S", "F"},  {"s", "e"}, {"2", "3"},
                                          {"A", "B"},   {"S", NULL}, {"m", "c"}, {"n", "x"}};
    static const char *const separators[] = {"", "", "", " ", ",", "\t", ", "};
    static const char *const aboves[] = {
        "", "", "9 15\n", "15\n9\n", "Maze number 4\n\n", "\xef\xbb\xbf"};
    const int ground = random_below(random, LENGTH(grounds));
    const int end = random_below(random, LENGTH(ends));
    const char *separator = separators[random_below(random, LENGTH(separators))];
    const char *above = aboves[random_below(random, LENGTH(aboves))];
    const char *ending = random_below(random, 3) == 0 ? "\r\n" : "\n";
    return (Manner){grounds[ground][0],
                    grounds[ground][1],
                    ends[end][0],
                    ends[end][1],
                    grounds[ground][1][0] == ' ' ? "" : separator,
                    above,
                    ending,
                    !ends[end][1] || random_below(random, 2) == 0};
}

static const char *mark_of(const Maze *maze, const Manner *manner, int x, int y)
{
    const char truth = maze->rows[y][x];
    if (truth == '#' && !manner->wall)
        return y % 2 == 1 ? "|" : x % 2 == 1 ? "-" : "+";
    const char *mark = truth == '#' ? manner->wall : NULL;
    if (truth == 'S' || truth == 'F')
        mark = truth == 'S' ? manner->start : manner->finish;
    return mark ? mark : manner->road;
}

static Buffer draw_maze(const Maze *maze, const Manner *manner)
{
    Buffer text = {0};
    buffer_add_text(&text, manner->above);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            buffer_format(&text, "%s%s", mark_of(maze, manner, x, y),
                          x + 1 < WIDTH ? manner->separator : manner->ending);
    return text;
}

/* The track's ground at the size of the drawing, a line a row. False if the text is refused. */
static bool read_ground(const char *text, char ground[1000], bool *is_circuit, Error *error)
{
    Level level;
    Sketch sketch;
    if (!level_parse(&level, &racer_game.format, racer_game.redraw, text, strlen(text), error))
        return false;
    const bool is_read = sketch_read(&sketch, &level, error);
    ground[0] = '\0';
    for (int y = 0; is_read && y < sketch.terrain.height; y++)
        for (int x = 0; x <= sketch.terrain.width; x++) {
            const Ground own = ground_at(&sketch.terrain, (Point){x, y});
            char glyph = own < GROUND_ROAD                            ? '#'
                         : own == GROUND_ROAD || own == GROUND_RUN_IN ? '.'
                                                                      : '*';
            if (own == GROUND_START || own == GROUND_FINISH)
                glyph = own == GROUND_START ? 'S' : 'F';
            text_append(ground, 1000, "%c", x == sketch.terrain.width ? '\n' : glyph);
        }
    *is_circuit = sketch.is_circuit;
    free(is_read ? sketch.terrain.cells : NULL);
    level_free(&level);
    return is_read;
}

TEST_EACH(a_maze_in_any_marks_is_read_as_it_was_made_and_one_with_no_way_is_refused, 4)
{
    Random random = {(uint64_t)each};
    for (int i = 0; i < 500; i++) {
        const bool is_blocked = i % 4 == 0;
        const Manner manner = choose_manner(&random);
        const Maze maze = make_maze(&manner, is_blocked, &random);
        Buffer text = draw_maze(&maze, &manner);
        char ground[1000];
        char truth[1000] = "";
        bool is_circuit = false;
        Error error = {0};
        for (int y = 0; y < HEIGHT; y++)
            TEXT_APPEND(truth, "%s\n", maze.rows[y]);
        const bool is_read = read_ground((const char *)text.bytes, ground, &is_circuit, &error);
        EXPECT(is_read != is_blocked, "%s\n%s\n%s", text.bytes, is_read ? ground : "", error.text);
        EXPECT(!is_read || (strcmp(ground, truth) == 0 && !is_circuit), "%s\nis read as\n%s",
               text.bytes, ground);
        buffer_free(&text);
    }
}

static const struct {
    const char *text, *ground;
} mazes[] = {
    /* Floors that are underscores, and posts that are not drawn. */
    {" _ _ _\n|S _  |\n|_|F _|\n", "#######\n#S....#\n#.###.#\n#.#F..#\n###.###\n"},
    {" - - \n|S|F|\n     \n|   |\n - - \n", "#####\n#S#F#\n#.#.#\n#...#\n#####\n"},
    /* Labels and marks outside the border name its gaps, and the way round the outside is no road.
     */
    {"        #####\n End <-     #\n        ### #\n        #   #\n        ##  #\n        ## ##\n   "
     "       S\n",
     "#####\nF...#\n###.#\n#...#\n##..#\n##S##\n"},
    {"   S\n  # #######\n  #       #\n  ####### #\n  #       #\n  # #######\n   F\n",
     "#S#######\n#.......#\n#######.#\n#.......#\n#F#######\n"},
    /* Without a border. */
    {"S0000\n01110\n0001E\n", "S....\n.###.\n...#F\n"},
    {"s #   \n  # # \n    #g\n", "S.#...\n..#.#.\n....#F\n"},
    /* From a start inside, any way out will do. */
    {"## ##\n#   #\n# S  \n#####\n", "##F##\n#...#\n#.S.F\n#####\n"},
    /* A table of numbers, a solution that is drawn in, and walls of two marks. */
    {"-1 -1 -1 -1 -1\n-1 8 -1 9 -1\n-1 0 0 0 -1\n-1 -1 -1 -1 -1\n", "#####\n#S#F#\n#...#\n#####\n"},
    {"#######\n#S#   #\n#*#***#\n#***#E#\n#######\n",
     "#######\n#S#...#\n#.#...#\n#...#F#\n#######\n"},
    {"=========\n=S %    =\n=  % %% =\n=  % %% =\n=    %%F=\n=========\n",
     "#########\n#S.#....#\n#..#.##.#\n#..#.##.#\n#....##F#\n#########\n"},
    /* The road is whatever the border encloses, even a #. */
    {"oooooo\n@##ooo\noo###%\noooooo\n", "######\nS..###\n##...F\n######\n"},
    /* Our own features stay features. */
    {"#########\n#S.o.#.F#\n#..N...##\n#########\n",
     "#########\n#S.*.#.F#\n#..*...##\n#########\n"},
    {"..........\nS...oo...F\n..........\n", "..........\nS...**...F\n..........\n"},
};

TEST_EACH(a_drawing_is_read_as_it_looks, LENGTH(mazes))
{
    char ground[1000];
    bool is_circuit = false;
    Error error;
    ck_assert_msg(read_ground(mazes[each].text, ground, &is_circuit, &error), "%s", error.text);
    ck_assert_msg(strcmp(ground, mazes[each].ground) == 0 && !is_circuit, "it is read as\n%s",
                  ground);
}

TEST(a_ring_is_laps_only_if_its_finish_is_drawn_as_a_line_or_it_has_a_header)
{
    static const char *const ring =
        "#######\n#S    #\n# ###F#\n# ### #\n# ### #\n# ### #\n# ### #\n#     #\n#######\n";
    char text[100];
    char ground[1000];
    bool is_circuit = true;
    ck_assert(read_ground(ring, ground, &is_circuit, &(Error){0}) && !is_circuit);
    TEXT_SET(text, "[map]\n%s", ring);
    ck_assert(read_ground(text, ground, &is_circuit, &(Error){0}) && is_circuit);
}

static const struct {
    const char *text;
    int offers;
} puzzles[] = {
    {"2001\n1101\n1001\n1113\n", 0},
    {"20011\n11001\n01100\n00113\n", 2},
    {"7 5\n@@@@@@@\n@k  @ @\n@ @   @\n@m@ @q@\n@@@@@@@\n", 2},
};

TEST_EACH(each_line_of_marks_that_is_offered_settles_it_in_its_own_way, LENGTH(puzzles))
{
    char grounds[2][1000];
    bool is_circuit = false;
    Error refusal = {0};
    ck_assert_int_eq(read_ground(puzzles[each].text, grounds[0], &is_circuit, &refusal),
                     puzzles[each].offers == 0);
    int offers = 0;
    for (const char *offer = refusal.text; offers < 2 && (offer = strstr(offer, "marks:"));
         offer++) {
        const char *end = strstr(offer, " or ") ? strstr(offer, " or ") : strchr(offer, '\0');
        char text[500];
        Error error;
        TEXT_SET(text, "%.*s\n%s", (int)(end - offer), offer, puzzles[each].text);
        ck_assert_msg(read_ground(text, grounds[offers++], &is_circuit, &error), "%s", error.text);
    }
    ck_assert_int_eq(offers, puzzles[each].offers);
    ck_assert(offers == 0 || strcmp(grounds[0], grounds[1]) != 0);
}

TEST(a_drawing_that_cannot_be_raced_is_asked_only_for_what_it_lacks)
{
    expect_refused(&racer_game, "type grid\nrows 4\nmap\n@@@@@\n@...@\n@.@.@\n@@@@@\n",
                   (Place){4, 1}, "no start and no finish");
    expect_refused(&racer_game, "1 1 1 1\n0 0 0 1\n1 0 0 0\n1 1 0 1\n", (Place){1, 1},
                   "too many gaps");
    expect_refused(&racer_game,
                   "5 9\n2 2\n0 1\n#########\n        #\n# # ### #\n#        \n#########\n",
                   (Place){4, 1}, "no start and no finish");
    expect_refused(&racer_game, "########\n#F S  q#\n#F ### #\n#F     #\n########\n", (Place){2, 7},
                   "stray 'q'");
}
