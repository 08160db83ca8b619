#include "support/tank.h"

#include "base/maths.h"

static const float FLOOR = -1.3f;
static const float CORNER[3] = {-7, -1.6f, -7};
static const float SIZE[3] = {14, 3.5f, 14};

static int extent[3];
static float field[240 * 60 * 240];

const Aquarium *aquarium_of(const TestNode *tested) {
    return tested->instance->node.state;
}

void tank_read(Tank *tank, const TestNode *tested) {
    const Boids *boids = &aquarium_of(tested)->boids;
    assert_in_range(boids->count, 1, TANK_MOST);
    tank->count = boids->count;
    size_t bytes = (size_t)(boids->count + MOST_PREDATORS) * sizeof(vec4);
    buffer_read(boids->places, bytes, tank->places);
    buffer_read(boids->motions, bytes, tank->motions);
}

void tank_write(const Tank *tank, const TestNode *tested) {
    size_t bytes = (size_t)(tank->count + MOST_PREDATORS) * sizeof(vec4);
    buffer_write(aquarium_of(tested)->boids.places, bytes, tank->places);
    buffer_write(aquarium_of(tested)->boids.motions, bytes, tank->motions);
}

void terrain_read(const TestNode *tested) {
    const Volume *volume = &aquarium_of(tested)->reef.surface.field;
    assert_in_range(extent_volume(volume->extent), 1, ARRAY_LENGTH(field));
    memcpy(extent, &volume->extent, sizeof extent);
    bind_volume_sampler(0, volume);
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    glGetTexImage(GL_TEXTURE_3D, 0, GL_RED, GL_FLOAT, field);
}

bool terrain_is_solid(const float position[3]) {
    double sum = 0;
    for (int corner = 0; corner < 8; corner++) {
        double weight = 1;
        int index = 0;
        for (int axis = 2; axis >= 0; axis--) {
            float last = (float)extent[axis] - 1;
            float at = (position[axis] - CORNER[axis]) / SIZE[axis] * (last + 1) - 0.5f;
            at = clamp(at, 0, last - 1e-3f);
            int side = corner >> axis & 1;
            weight *= side ? fraction(at) : 1 - fraction(at);
            index = index * extent[axis] + (int)at + side;
        }
        sum += weight * field[index];
    }
    return sum > 0 || position[1] < FLOOR;
}

void terrain_anemone(const TestNode *tested, int anemone, vec3 foot) {
    float angle = 2.4f * ((float)anemone + test_node_knob(tested, "reef_seed", 0));
    float radius = 1.3f * sqrtf((float)anemone + 0.6f);
    glm_vec3_copy((vec3){radius * cosf(angle), 2, radius * sinf(angle)}, foot);
    while (!terrain_is_solid(foot)) {
        foot[1] -= 0.005f;
    }
}
