// An aquarium's boids and terrain, read from the GPU.
#pragma once

#include <cglm/cglm.h>

#include "nodes/aquarium/aquarium.h"
#include "support/test_node.h"

enum { TANK_MOST = 2000 };

typedef struct {
    int count; // of fish; the predators follow
    vec4 places[TANK_MOST + MOST_PREDATORS];
    vec4 motions[TANK_MOST + MOST_PREDATORS];
} Tank;

const Aquarium *aquarium_of(const TestNode *tested);
void tank_read(Tank *tank, const TestNode *tested);
void tank_write(const Tank *tank, const TestNode *tested);

// The reef's field, which the next calls look at.
void terrain_read(const TestNode *tested);
bool terrain_is_solid(const float position[3]);
// Where an anemone stands.
void terrain_anemone(const TestNode *tested, int anemone, vec3 foot);
