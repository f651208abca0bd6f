/* `arcade check`, which looks for mistakes in the files of levels and contests. */
#include "commands.h"

#include "edit/grade.h"
#include "edit/inspection.h"
#include "hall/contest.h"
#include "print.h"
#include "store/hall_levels.h"

#include <stdio.h>

/* A game that draws no route shows its first frame. */
static void print_route(const Run *run)
{
    const Game *game = run->plan.game;
    if (!game->inspection) {
        print_screen(run);
        return;
    }
    Canvas canvas = {0};
    const char *key = game->inspection->draw_route(run->state, &run->level, &canvas);
    print_canvas(&canvas);
    puts(key);
    canvas_free(&canvas);
}

static void print_doubts(const Run *run, Micros deadline)
{
    Doubts doubts = {0};
    inspection_find_doubts(run, deadline, &doubts, NULL);
    for (const Error *doubt = doubts.items; doubt < doubts.items + doubts.count; doubt++) {
        Error warning;
        error_set(&warning, doubt->place, "warning: %s", doubt->text);
        error_name_file(&warning, run->plan.source.path.text);
        print_error(&warning);
    }
}

static Phrase describe_grade(const Run *run)
{
    const Grade grade = grade_level(run, clock_now() + INSPECTION_TIME);
    Phrase words = {""};
    if (grade.grade > 0)
        TEXT_SET(words.text, " Grade %d of %d: a casual player won %d of %d tries.", grade.grade,
                 GRADE_LIMIT, grade.wins, grade.tries);
    return words;
}

static Phrase describe_moment(int64_t moment)
{
    Phrase words = daily_date((int)(moment / SECONDS_PER_DAY));
    TEXT_APPEND(words.text, " %02d:%02d", (int)(moment % SECONDS_PER_DAY / 3600),
                (int)(moment % 3600 / 60));
    return words;
}

static int check_contest(const char *file, Error *error)
{
    Contest contest;
    Path path;
    if (!contest_check_file(&contest, file, error))
        return EXIT_BAD_FILE;
    TEXT_SET(path.text, "%s", file);
    text_clean(path.text);
    printf("%s: ok: %s, a contest of %d level%s, from %s to %s UTC; %s.%s\n", path.text,
           contest.title, contest.round_count, contest.round_count == 1 ? "" : "s",
           describe_moment(contest.start).text, describe_moment(contest.end).text,
           contest_describe_time(&contest).text,
           contest.name[0] ? "" : " To list it, put it in the hall as contest-NAME.txt.");
    return EXIT_DONE;
}

static int check_one(Request *request, Error *error)
{
    if (!request->game && contest_is_meant(request->words[0]))
        return check_contest(request->words[0], error);
    RunPlan plan;
    int status = request->game ? EXIT_DONE : request_take_game_of_file(request, error);
    if (status == EXIT_DONE)
        status = request_plan(request, "", &plan, error);
    if (status != EXIT_DONE)
        return status;
    const bool is_file = !plan.source.text && plan.source.word.grade == 0;
    if (is_file && !hall_levels_check(plan.game->name, plan.source.path.text,
                                      &plan.source.is_in_hall, &plan.source.uid, error))
        return EXIT_BAD_FILE;
    plan.seed = FALLBACK_SEED;
    Run *run = run_start(&plan, error);
    if (!run)
        return EXIT_BAD_FILE;
    text_clean(plan.source.path.text);
    printf("%s: ok: %s, %s, %dx%d cells. %s%s%s%s\n", plan.source.path.text, run_title(run),
           level_kind_names[run->level.kind], run->statuses[0].world.x, run->statuses[0].world.y,
           run_report(run, 0).goal, run->level.reading[0] ? " " : "", run->level.reading,
           describe_grade(run).text);
    if (request->options->given[FLAG_ROUTE])
        print_route(run);
    print_doubts(run, clock_now() + INSPECTION_TIME);
    run_free(run);
    return EXIT_DONE;
}

/* Each bad file gets an error line. The caller prints the last, as it does for any command. */
int command_check(const Request *request, Error *error)
{
    int status = EXIT_DONE;
    for (int i = 0; i < request->word_count; i++) {
        Request one = *request;
        Error problem;
        one.words += i;
        if (check_one(&one, &problem) == EXIT_DONE)
            continue;
        if (status != EXIT_DONE)
            print_error(error);
        *error = problem;
        status = EXIT_BAD_FILE;
    }
    return status;
}
