// How a deck's own time passes. Its simulations only ever take whole steps of a 60th of a second,
// so at other speeds a tick has more or fewer of them, and the picture is drawn between two.
#pragma once

typedef struct {
    float speed;
    int steps;    // in the last tick
    float behind; // 0..1: how far the deck's time lies before the last step
} Pace;

#define FULL_PACE ((Pace){.speed = 1, .steps = 1})

void pace_tick(Pace *pace, float speed);

// In steps, for a frame that lies this far before the show's last tick.
float pace_steps_behind(Pace pace, float ticks_behind);
