// A swarm's particles, read from the GPU or put there.
#pragma once

#include "nodes/swarm/swarm.h"
#include "support/test_node.h"

enum { FLOCK_MOST = 7500 };

typedef struct {
    int count;
    float places[FLOCK_MOST][4];
    float motions[FLOCK_MOST][4];
} Flock;

void flock_read(Flock *flock, const TestNode *tested);
void flock_write(const Flock *flock, const TestNode *tested);

// Positions through a cube of this half side, and velocities within 2 on each axis.
void flock_strew(Flock *flock, int count, float half_side);

double distance_between(const float first[3], const float second[3]);
