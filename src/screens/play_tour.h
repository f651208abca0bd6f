/* The play screen between the levels of a tour. The run then ticks once for each key that chooses,
 * and by the clock only while something moves. Each of these returns the stage to go to. */
#ifndef SCREENS_PLAY_TOUR_H
#define SCREENS_PLAY_TOUR_H

#include "play_state.h"

PlayStage play_tour_tick(Play *play);
PlayStage play_tour_take_key(Play *play, Key key);

#endif
