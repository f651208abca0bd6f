#include "demo.h"

#include "session/auto_player.h"

enum { LINGER_TICKS = SECONDS(2) };

void demo_adopt(Demo *demo, Run *run)
{
    run_free(demo->run);
    demo->run = run;
    demo->ticks_over = 0;
    scene_show(&demo->scene, run);
}

void demo_start(Demo *demo, const RunPlan *plan)
{
    Error error;
    Run *run = run_start(plan, &error);
    demo->ticks_over = 0;
    if (run)
        demo_adopt(demo, run);
}

void demo_again(Demo *demo)
{
    RunPlan plan = demo->run->plan;
    if (!play_is_fixed(plan.kind))
        plan.seed++;
    demo_start(demo, &plan);
}

bool demo_tick(Demo *demo)
{
    AutoPlayer bot = auto_player_new(PLAYER_BOT, 0, false);
    if (run_is_over(demo->run))
        return ++demo->ticks_over >= LINGER_TICKS;
    run_tick(demo->run, auto_player_inputs(&bot, demo->run));
    return false;
}
