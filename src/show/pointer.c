#include "show/pointer.h"

#include "base/maths.h"

enum { ROW_POSITION, ROW_DOWN };
static const Param ROWS[] = {
    [ROW_POSITION] = {"position", PARAM_VEC2, "0.5 0.5",
                      .help = "From the frame's lower left corner; the mouse sets it"},
    [ROW_DOWN] = {"down", PARAM_BOOL, "off", .flags = PARAM_TRANSIENT,
                  .help = "A mouse button, or a finger on the pad"},
};

enum { TICKS_UNTIL_LIFTED = 10 };
static const float FULL_SPEED = 2; // frames a second
static const float ARRIVING_SECONDS = 0.05f, LEAVING_SECONDS = 1;

void pointer_init(Pointer *pointer, Addresses *addresses) {
    *pointer = (Pointer){.ticks_at_rest = TICKS_UNTIL_LIFTED};
    addresses_add(addresses, (Group){"pointer", .knobs = &pointer->knobs},
                  (ParamTable)PARAM_TABLE(ROWS));
}

void pointer_tick(Pointer *pointer, float signals[POINTER_SIGNAL_COUNT]) {
    const float *place = pointer->knobs.effective[ROW_POSITION].part;
    float before[2] = {place[0], place[1]};
    // A finger that comes down somewhere new has not swept there.
    bool has_landed = pointer->ticks_at_rest >= TICKS_UNTIL_LIFTED;
    knobs_tick(&pointer->knobs, has_landed);
    float way = hypotf(place[0] - before[0], place[1] - before[1]);
    pointer->ticks_at_rest = way > 0 ? 0 : pointer->ticks_at_rest + !has_landed;

    float is_down = knobs_value(&pointer->knobs, ROW_DOWN);
    bool is_there = is_down > 0 || pointer->ticks_at_rest < TICKS_UNTIL_LIFTED;
    pointer->presence =
        mix(pointer->presence, is_there,
            follow_share(TICK_SECONDS, is_there ? ARRIVING_SECONDS : LEAVING_SECONDS));
    signals[POINTER_X] = place[0];
    signals[POINTER_Y] = place[1];
    signals[POINTER_DOWN] = is_down;
    signals[POINTER_PRESENCE] = pointer->presence > 1e-3f ? pointer->presence : 0;
    signals[POINTER_SPEED] = has_landed ? 0 : fminf(way * TICKS_PER_SECOND / FULL_SPEED, 1);
}
