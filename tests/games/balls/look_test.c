/* A ball is told from everything else, wherever it is and in any number of colours. */
#include "balls/table/picture.h"
#include "shots_support.h"
#include "term/colours.h"

static Canvas canvas;

static void clear_canvas(void)
{
    canvas_reset(&canvas, 21, 11);
}

static void draw_ball_at(Vec at, Fixed radius, SolidLook look)
{
    clear_canvas();
    disc_draw_solid(&canvas, &(View){0}, (Circle){at, radius}, look, DISC_EDGE);
    disc_draw_solid(&canvas, &(View){0}, (Circle){at, radius}, look, DISC_FACE);
}

static Phrase middle_row(void)
{
    Phrase row = {""};
    for (int x = 0; x < canvas.width; x++)
        row.text[x] = (char)canvas_cell(&canvas, (Point){x, 5})->glyph;
    return row;
}

/* A larger one is a filled disc. */
TEST(a_small_ball_has_one_shape_with_its_label_between_brackets)
{
    Random random = {1};
    for (Fixed radius = FIXED_RATIO(7, 10); radius < FIXED_RATIO(7, 2); radius += FIXED_ONE / 10) {
        Cell first[21 * 11];
        draw_ball_at(cell_centre((Point){10, 5}), radius, ball_look(KIND_PLAIN, 5));
        memcpy(first, canvas.cells, sizeof first);
        const Phrase row = middle_row();
        EXPECT(row.text[10] == '5' && strchr(row.text, '(') && strchr(row.text, ')'), "%s",
               row.text);
        draw_ball_at(random_position(&random, (Rect){10, 5, 1, 1}), radius,
                     ball_look(KIND_PLAIN, 5));
        for (int i = 0; i < LENGTH(first); i++)
            ck_assert(first[i].glyph == canvas.cells[i].glyph &&
                      first[i].paper == canvas.cells[i].paper);
    }
}

TEST(no_ball_of_a_cluster_loses_its_number_or_its_brackets)
{
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        BallPicture balls[7];
        int count = 0;
        for (int tries = 0; tries < 40 && count < LENGTH(balls); tries++) {
            const Circle circle = {random_position(&random, (Rect){3, 2, 15, 7}), SHOT_BALL_RADIUS};
            int apart = 0;
            while (apart < count && !vec_within(vec_subtract(circle.at, balls[apart].circle.at),
                                                2 * SHOT_BALL_RADIUS))
                apart++;
            if (apart == count) {
                balls[count] = (BallPicture){circle, ball_look(KIND_PLAIN, count + 1), false};
                count++;
            }
        }
        clear_canvas();
        balls_draw(balls, count, (Vec){0, 0}, &(View){0}, &canvas);
        for (int i = 0; i < count; i++) {
            const Cell *mark = canvas_cell(&canvas, cell_of(balls[i].circle.at));
            const int reach = mark[1].glyph == ' ' ? 2 : 1;
            EXPECT((int)mark->glyph == '1' + i && mark[-reach].glyph == '(' &&
                       mark[reach].glyph == ')',
                   "round %d, ball %d", round, i + 1);
        }
    }
}

static Cell felt_cell(int felt)
{
    char text[200];
    TEXT_SET(text, "kind: toy\nfelt: %s\n", FELTS[felt]);
    Run *run = run_of_text(&balls_game, text, 1);
    clear_canvas();
    table_draw_backdrop(run->state, &(View){0}, &canvas);
    run_free(run);
    return *canvas_cell(&canvas, (Point){10, 5});
}

static void expect_stands_out(SolidLook look)
{
    static const int colour_counts[] = {8, 16, 256};
    const Cell face = {'x', (uint8_t)look.face.ink, (uint8_t)look.face.paper, 0, {0}};
    ck_assert(look_of(face, 0, false).reverse);
    for (int felt = 0; felt < names_count(FELTS); felt++)
        for (int i = 0; i < LENGTH(colour_counts); i++)
            ck_assert_int_ne(look_of(face, colour_counts[i], false).paper,
                             look_of(felt_cell(felt), colour_counts[i], false).paper);
}

TEST(every_ball_stands_out_on_every_felt_and_without_colour)
{
    begin("full-rack", 1, 1);
    for (int i = 0; i < game->roll.count; i++)
        expect_stands_out(shot_ball_look(game, &game->roll.balls[i]));
    for (BallKind kind = KIND_HOT; kind <= KIND_LIGHT; kind++)
        expect_stands_out(ball_look(kind, 0));
}

TEST(holes_and_bumpers_have_no_bright_face)
{
    begin("full-rack", 1, 1);
    for (int is_hole = 0; is_hole < 2; is_hole++) {
        clear_canvas();
        if (is_hole)
            table_draw_hole(&game->table, &(View){0}, &canvas, cell_centre((Point){10, 5}), GREY);
        else
            table_draw_bumper(&canvas, &(View){.mono = true}, cell_centre((Point){10, 5}), false);
        EXPECT_TEXT(middle_row().text, is_hole ? "(     )" : "<-=*=->");
        for (int i = 0; i < canvas.width * canvas.height; i++)
            ck_assert(!look_of(canvas.cells[i], 0, false).reverse);
    }
}
