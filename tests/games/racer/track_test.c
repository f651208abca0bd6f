/* A track is only a drawing. */
#include "racer/racer.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game racer_game;

/* Returns the track's size. */
static Point expect_finished(const char *text, bool laps)
{
    Run *run = run_of_text(&racer_game, text, 1);
    const Point size = run->statuses[0].world;
    EXPECT(((const Racer *)run->state)->track.is_circuit == laps, "laps are wrong in:\n%s", text);
    let_play(run, PLAYER_BOT, SECONDS(600));
    EXPECT(run->statuses[0].outcome == OUTCOME_WON, "not won:\n%s\n%s", text,
           screen_of(run, (View){0}).text);
    run_free(run);
    return size;
}

static const struct {
    const char *text;
    bool laps;
} drawings[] = {
    {"S....F", false},
    {"SF", false},
    {"##########\n#S.......#\n########.#\n#F.......#\n##########", false},
    {"##########\n#..FS....#\n#.######.#\n#........#\n##########", true},
    {"##########\n#...s.f..#\n#.######.#\n#........#\n##########", true},
    {"########\n#......#\n#S####.#\n#F####.#\n#.####.#\n#......#\n########", true},
    {"  ############\n ##          ##\n##    ####    ##\n#FFFFF####     #\n#  S  ####     #\n##    "
     "        ##\n ##############",
     true},
    {"###################\n#      F          #\n#      F S        #\n#      F          #\n#    "
     "#########    #\n#    #########    #\n"
     "#                 #\n#                 #\n###################",
     true},
    /* The finish lies between one of the starts and the checkpoint. */
    {"####1#####\n#..FS....#\n#.##########\n.SF..#...##########", false},
    /* The line does not span the road, or is far from the begin: a sprint. */
    {"############\n#...F..S...#\n#..........#\n#..######..#\n#..........#\n############", false},
    {"############################################################\n#S............................."
     "............................#\n"
     "#.########################################################.#\n#.............................."
     ".........F..................#\n"
     "############################################################",
     false},
    /* The three public dialects. */
    {"3,5\nS..##\n##.##\n##..F", false},
    {"dim: 3 5\ns.ixx\nxx.xx\nxx..g\n", false},
    {"5\r\n4\r\nSXXXG\r\n XXX\r\n oXX\r\n", false},
    {"4,4\nS###\n#.##\n##.#\n###F", false},
    /* Mazes, in the marks that people draw them with. */
    {"#######\n#S..#E#\n###...#\n#######", false},
    {"##B##\n## ##\n#  ##\n#A###", false},
    {"+--+--+\n|S |  |\n+  +  +\n|    E|\n+--+--+", false},
    {"%%%%%%%\n%P  % %\n%%%   %\n%.  %%%\n%%%%%%%", false},
    {"\u250c\u2500\u252c\u2500\u2510\n\u2502S\u2502E\u2502\n\u2502   "
     "\u2502\n\u2514\u2500\u2500\u2500\u2518",
     false},
    {"\u2588\u2588\u2588\u2588\u2588\n\u2588S\u2588F\u2588\n\u2588\u00a0  "
     "\u2588\n\u2588\u2588\u2588\u2588\u2588",
     false},
    {"title: Narrow\n[map]\n.......###......\nS..............F\n.......###......", false},
    {"marks: 1=# 0=. 2=S 3=F space=none\n1 1 1 1 1\n1 2 1 3 1\n1 0 0 0 1\n1 1 1 1 1", false},
    /* Here % is ice, as it does not go round the drawing. */
    {"..%%%%..\nS.%%%%.F\n..%%%%..", false},
};

TEST_EACH(the_bot_wins_on_a_bare_drawing, LENGTH(drawings))
{
    expect_finished(drawings[each].text, drawings[each].laps);
}

TEST(the_countdown_shows_on_a_track_of_two_rows)
{
    Run *run = run_of_text(
        &racer_game,
        "S.......................................F\n........................................", 1);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "(3)");
    run_free(run);
}

TEST(only_a_drawing_that_is_too_narrow_is_enlarged)
{
    const Point size = expect_finished("S.................F\n...................", false);
    ck_assert(point_equal(size, (Point){19, 2}));
    ck_assert_int_gt(expect_finished("S.................F", false).y, 1);
}

enum { MAZE_WIDTH = 21, MAZE_HEIGHT = 11 };

static void carve(char rows[MAZE_HEIGHT][MAZE_WIDTH + 1], Random *random)
{
    Point path[MAZE_WIDTH * MAZE_HEIGHT] = {{1, 1}};
    for (int depth = 0; depth >= 0;) {
        const Point at = path[depth--];
        const int first = random_below(random, 4);
        rows[at.y][at.x] = '.';
        for (int i = 0; i < 4; i++) {
            const Point step = compass[(first + i) % 4 * 2];
            const Point to = {at.x + 2 * step.x, at.y + 2 * step.y};
            if (rect_contains((Rect){0, 0, MAZE_WIDTH, MAZE_HEIGHT}, to) &&
                rows[to.y][to.x] == '#') {
                rows[at.y + step.y][at.x + step.x] = '.';
                path[depth += 2] = to;
                break;
            }
        }
    }
}

/* Each maze is raced at one cell a passage, and drawn larger, down to the least that a car needs.
 */
TEST_EACH(the_bot_wins_in_a_maze_of_dead_ends, 12)
{
    static const Point scales[] = {{1, 1}, {4, 2}, {5, 2}, {5, 3}};
    const Point scale = scales[each % LENGTH(scales)];
    char rows[MAZE_HEIGHT][MAZE_WIDTH + 1];
    memset(rows, '#', sizeof rows);
    carve(rows, &(Random){(uint64_t)each});
    rows[1][1] = 'S';
    rows[MAZE_HEIGHT - 2][MAZE_WIDTH - 2] = 'F';
    Buffer text = {0};
    for (int y = 0; y < MAZE_HEIGHT * scale.y; y++)
        for (int x = 0; x <= MAZE_WIDTH * scale.x; x++)
            buffer_add_byte(&text,
                            x == MAZE_WIDTH * scale.x ? '\n' : rows[y / scale.y][x / scale.x]);
    expect_finished((char *)text.bytes, false);
    buffer_free(&text);
}

TEST(a_track_that_cannot_be_raced_says_where)
{
    expect_refused(&racer_game, "#..F#", (Place){1, 1}, "no start");
    expect_refused(&racer_game, "laps: 1\n[map]\n#S..#", (Place){3, 1}, "no finish");
    expect_refused(&racer_game, "S.#..\n..#.F", (Place){1, 1}, "no way through");
    expect_refused(&racer_game, "[map]\nS.#..\n..#.F", (Place){3, 5}, "no way through");
    expect_refused(&racer_game, "S.?.F", (Place){1, 3}, "stray '?'");
    expect_refused(&racer_game, "2,3\nS..\n...F", (Place){3, 4}, "size line");
    expect_refused(&racer_game, "99999,3\nS.F", (Place){1, 1}, "2000x1000");
    expect_refused(&racer_game, "3,4\n#..S\n#..F", (Place){1, 1}, "cut short");
    expect_refused(&racer_game, "type octile\nS..F", (Place){1, 1}, "unknown header");
    expect_refused(&racer_game, "S..E..B", (Place){1, 4}, "stray 'E'");
}

/* Road and wall at random, with a few starts, finishes and checkpoints among them. */
TEST_EACH(a_scribble_is_refused_or_has_a_way_from_its_start, 8)
{
    enum { WIDTH = 9, HEIGHT = 4, SCRIBBLES = 300 };
    Random random = {(uint64_t)each};
    int raced = 0;
    for (int i = 0; i < SCRIBBLES; i++) {
        char text[HEIGHT * (WIDTH + 1) + 1] = "";
        for (int at = 0; at < HEIGHT * (WIDTH + 1); at++)
            text[at] = at % (WIDTH + 1) == WIDTH ? '\n' : "...##"[random_below(&random, 5)];
        for (const char *mark = &"21SFSF"[random_below(&random, 3)]; *mark; mark++)
            text[random_below(&random, HEIGHT) * (WIDTH + 1) + random_below(&random, WIDTH)] =
                *mark;
        Run *run = try_text(&racer_game, text, 1, &(Error){0});
        if (!run)
            continue;
        const Track *track = &((const Racer *)run->state)->track;
        EXPECT(track->length != ROUTE_NONE && track->loop_length != ROUTE_NONE, "no way in:\n%s",
               text);
        run_free(run);
        raced++;
    }
    ck_assert_int_gt(raced, SCRIBBLES / 10);
}
