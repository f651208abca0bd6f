/* Cars against walls, the line and each other. A car's mask never shares a cell with any of them:
 * a move or a turn that would make it do so does not happen. */
#include "changes.h"

#include <arcade/sweep.h>
#include <stdlib.h>

#define HEAD_ON FIXED_RATIO(80, 100) /* of the speed, into the wall */
#define REBOUND FIXED_RATIO(45, 100)
#define BOUNCE_KEEPS FIXED_RATIO(35, 100)
#define GRAZE_KEEPS FIXED_RATIO(85, 100)
#define SLIP_KEEPS FIXED_RATIO(50, 100)
#define SCRAPE_KEEPS FIXED_RATIO(985, 1000)
#define CAR_SHOVE FIXED_RATIO(70, 100) /* of the closing speed, given to each */
#define HARDEST_SHOVE PER_SECOND(6)    /* that a car is given, so that ramming cannot wreck it */
#define CRASH_SPEED PER_SECOND(16)     /* into a wall; more stalls the engine */
#define PARTING_SPEED PER_SECOND(2)    /* so that nothing rests against anything */

enum { GRAZE_TURN = DEGREES(5), CRASH_STALL_TICKS = 38, SHOVED_TICKS = 40 };

enum { OBSTACLE_WALL, OBSTACLE_LINE, OBSTACLE_GATE, OBSTACLE_EDGE, OBSTACLE_CAR };

static const Point fence_corner = {-1, -1};

/* The line is a wall to a car in the first half of its lap, unless it is still leaving it. */
static bool line_is_closed(const Racer *game, const Car *car)
{
    const Track *track = &game->track;
    return track->is_circuit && car->to_line > track->loop_length / 2 &&
           !car_is_on(game, car, track->finish);
}

/* A car that a gate shuts on may drive out of it. */
static bool gates_are_closed(const Racer *game, const Car *car)
{
    return game->track.gates && !gates_are_open(game, 0) &&
           !car_is_on(game, car, game->track.gates);
}

/* What a car with this sprite would meet first between two top-left cells. */
static FirstContact find_obstacle(const Racer *game, const Car *car, int facing, Point from,
                                  Point to)
{
    FirstContact first = {.mover = car_mask(game, facing), .from = from, .to = to};
    first_contact_try(&first, game->track.walls, (Point){0, 0}, OBSTACLE_WALL, 0);
    first_contact_try(&first, game->track.fence, fence_corner, OBSTACLE_EDGE, 0);
    if (line_is_closed(game, car))
        first_contact_try(&first, game->track.finish, (Point){0, 0}, OBSTACLE_LINE, 0);
    if (gates_are_closed(game, car))
        first_contact_try(&first, game->track.gates, (Point){0, 0}, OBSTACLE_GATE, 0);
    for (int i = 0; i < game->car_count; i++) {
        const Car *other = &game->cars[i];
        if (other != car && is_on_road(game, other))
            first_contact_try(&first, car_mask(game, other->facing),
                              car_corner(game, other->at, other->facing), OBSTACLE_CAR, i);
    }
    return first;
}

/* A sprite that does not fit where the car is may fit a little way off. It must still share a cell
 * with the old one, or it could hop a thin wall. */
void car_turn(Racer *game, Car *car, Angle heading)
{
    static const Point nudges[] = {{0, 0},  {1, 0}, {-1, 0}, {0, 1},  {0, -1}, {0, 2},
                                   {0, -2}, {1, 2}, {-1, 2}, {1, -2}, {-1, -2}};
    const int facing = angle_compass(heading);
    if (facing == car->facing) {
        car->heading = heading;
        return;
    }
    const Point old_corner = car_corner(game, car->at, car->facing);
    for (int i = 0; i < LENGTH(nudges); i++) {
        const Vec at = vec_add(car->at, (Vec){FIXED(nudges[i].x), FIXED(nudges[i].y)});
        const Point corner = car_corner(game, at, facing);
        if (mask_overlap(car_mask(game, car->facing), car_mask(game, facing),
                         point_subtract(corner, old_corner), NULL) &&
            !find_obstacle(game, car, facing, corner, corner).is_found) {
            car->at = at;
            car->heading = heading;
            car->facing = facing;
            return;
        }
    }
}

/* Makes the move unless something is in its way, and says what was. */
static FirstContact try_move(const Racer *game, Car *car, Vec move)
{
    const Vec to = vec_add(car->at, move);
    const Point from = car_corner(game, car->at, car->facing);
    const Point corner = car_corner(game, to, car->facing);
    FirstContact obstacle = {.is_found = false};
    if (!point_equal(from, corner))
        obstacle = find_obstacle(game, car, car->facing, from, corner);
    if (!obstacle.is_found)
        car->at = to;
    return obstacle;
}

static void push_cars(Racer *game, Car *car, Car *other, Point cell)
{
    const Vec normal = vec_resize(vec_subtract(other->at, car->at), FIXED_ONE);
    const Fixed closing = vec_along(vec_subtract(car->velocity, other->velocity), normal);
    const Vec shove =
        vec_scale(normal, fixed_multiply(int_max(0, closing), CAR_SHOVE) + PARTING_SPEED / 2);
    if (has_pick(other->picks, PICK_BULL_BAR))
        gadgets_ram(game, other, car);
    if (has_pick(car->picks, PICK_BULL_BAR))
        gadgets_ram(game, car, other);
    else
        car->velocity = vec_subtract(car->velocity, shove);
    other->velocity =
        vec_add(other->velocity,
                vec_within(shove, HARDEST_SHOVE) ? shove : vec_resize(shove, HARDEST_SHOVE));
    other->shoved_ticks = SHOVED_TICKS;
    if (closing > game->top_speed / 4)
        effects_explode(&game->effects, cell_centre(cell), FIXED(3), WHITE);
}

/* A graze turns the nose a little along the wall, as the wall would. */
static void turn_along_wall(Racer *game, Car *car, Vec normal)
{
    const Vec forward = vec_from_angle(car->heading);
    const Angle slide = angle_between(car->heading, vec_angle(car->velocity));
    if (vec_along(forward, normal) < 0 && abs(slide) < DEGREES(75))
        car_turn(game, car,
                 int_wrap(car->heading + int_clamp(slide, -GRAZE_TURN, GRAZE_TURN), DEGREES(360)));
}

static void crash(Racer *game, Car *car)
{
    const bool is_monster =
        has_pick(car->picks, PICK_MONSTER) && !has_pick(car->picks, PICK_SLOT_CAR);
    car->stalled_ticks = CRASH_STALL_TICKS * (is_monster ? 3 : 2) / 2;
    car->nitro_ticks = 0;
    car->crashes++;
    car->coins -= car->coins / 3;
    effects_explode(&game->effects, car->at, FIXED(4), ORANGE);
    effects_burst(&game->effects, car->at, 8, ORANGE);
    if (is_players_car(game, car))
        effects_label(&game->effects, behind_car(car), ORANGE, "CRASH");
}

static Vec normal_of(const Track *track, int obstacle, Point cell, Vec viewer)
{
    const Mask *const masks[] = {[OBSTACLE_WALL] = track->walls,
                                 [OBSTACLE_LINE] = track->finish,
                                 [OBSTACLE_GATE] = track->gates};
    if (obstacle != OBSTACLE_EDGE)
        return wall_normal(masks[obstacle], cell, viewer);
    return wall_normal(track->fence, point_subtract(cell, fence_corner),
                       vec_add(viewer, (Vec){FIXED(1), FIXED(CELL_HEIGHT_UNITS)}));
}

/* A car that clips the tip of a wall is turned aside, if a row or two columns would clear it. */
static bool slips_past(const Racer *game, Car *car)
{
    const Vec forward = vec_from_angle(car->facing * DEGREES(45));
    for (int side = -1; side <= 1 && forward_speed(car) > 0; side += 2) {
        const Vec aside = vec_times(vec_across(forward), 2 * side);
        const Point beside = car_corner(game, vec_add(car->at, aside), car->facing);
        const Point beyond =
            car_corner(game, vec_add(vec_add(car->at, aside), vec_times(forward, 3)), car->facing);
        if (!find_obstacle(game, car, car->facing, beside, beyond).is_found &&
            !try_move(game, car, aside).is_found)
            return true;
    }
    return false;
}

/* It leaves at a shallow angle, so that it goes on down the road. */
static void bounce(Racer *game, Car *car, Point cell, Vec normal)
{
    const Vec ahead = vec_subtract(
        place_centre(
            track_ahead(&game->track, (Spot){place_of(car->at), .leg = car->leg}, 8).place),
        car->at);
    const bool has_flywheel = has_pick(car->picks, PICK_FLYWHEEL);
    const Vec side = vec_across(normal);
    const Vec along = vec_times(
        side, vec_along(vec_within(ahead, FIXED(2)) ? car->velocity : ahead, side) < 0 ? -1 : 1);
    car->velocity = vec_resize(
        vec_add(along, vec_scale(normal, FIXED_ONE / 2)),
        int_max(game->top_speed / 5, fixed_multiply(vec_length(car->velocity),
                                                    has_flywheel ? FIXED_ONE : BOUNCE_KEEPS)));
    car_turn(game, car, vec_angle(car->velocity));

    effects_explode(&game->effects, cell_centre(cell), FIXED(3), PINK);
}

static void hit_wall(Racer *game, Car *car, Point cell, int obstacle)
{
    const Vec normal = normal_of(&game->track, obstacle, cell, car->at);
    if (has_pick(car->picks, PICK_PINBALL) && obstacle != OBSTACLE_LINE) {
        bounce(game, car, cell, normal);
        return;
    }
    const Fixed speed = vec_length(car->velocity);
    const Fixed into = int_max(0, -vec_along(car->velocity, normal));
    const Vec along = vec_add(car->velocity, vec_scale(normal, into));
    const bool fresh = !is_scraping(game, car);

    const bool is_head_on = into > fixed_multiply(speed, HEAD_ON);
    const bool slips = is_head_on && obstacle == OBSTACLE_WALL && slips_past(game, car);
    if (slips) {
        car->velocity = vec_scale(car->velocity, SLIP_KEEPS);
    } else if (is_head_on) {
        const Fixed back = int_max(fixed_multiply(into, REBOUND), int_min(into, PARTING_SPEED) / 2);
        car->velocity = vec_add(vec_scale(along, GRAZE_KEEPS), vec_scale(normal, back));
    } else {
        car->velocity = vec_add(vec_scale(along, fresh ? GRAZE_KEEPS : SCRAPE_KEEPS),
                                vec_scale(normal, PARTING_SPEED));
        turn_along_wall(game, car, normal);
    }
    if (!slips && into > CRASH_SPEED && car->stalled_ticks == 0 && car->shoved_ticks == 0)
        crash(game, car);
    if (obstacle == OBSTACLE_LINE)
        car->wrong_way = true;
    if (fresh)
        car->wall_hits++;
    car->last_wall_hit = game->ticks;
    if (speed > game->top_speed / 3 && (fresh || game->ticks % 6 == 0))
        effects_burst(&game->effects, cell_centre(cell), fresh ? 5 : 1, YELLOW);
}

void car_move(Racer *game, Car *car)
{
    const FirstContact obstacle = try_move(game, car, car->velocity);
    if (!obstacle.is_found)
        return;

    /* Blocked one way, it still goes the other. */
    if (try_move(game, car, (Vec){car->velocity.x, 0}).is_found)
        try_move(game, car, (Vec){0, car->velocity.y});
    effects_contact(&game->effects, obstacle.contact.cell);
    if (obstacle.kind == OBSTACLE_CAR)
        push_cars(game, car, &game->cars[obstacle.index], obstacle.contact.cell);
    else
        hit_wall(game, car, obstacle.contact.cell, obstacle.kind);
}
