#include "support/flock.h"

#include "base/hash.h"

void flock_read(Flock *flock, const TestNode *tested) {
    const Swarm *swarm = tested->instance->node.state;
    assert_in_range(swarm->count, 1, FLOCK_MOST);
    flock->count = swarm->count;
    buffer_read(swarm->places, (size_t)swarm->count * sizeof(float[4]), flock->places);
    buffer_read(swarm->motions, (size_t)swarm->count * sizeof(float[4]), flock->motions);
}

void flock_write(const Flock *flock, const TestNode *tested) {
    const Swarm *swarm = tested->instance->node.state;
    assert_int_equal(swarm->count, flock->count);
    buffer_write(swarm->places, (size_t)swarm->count * sizeof(float[4]), flock->places);
    buffer_write(swarm->last_places, (size_t)swarm->count * sizeof(float[4]), flock->places);
    buffer_write(swarm->motions, (size_t)swarm->count * sizeof(float[4]), flock->motions);
}

void flock_strew(Flock *flock, int count, float half_side) {
    flock->count = count;
    for (int i = 0; i < count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            flock->places[i][axis] = half_side * (2 * hash_to_unit(hash_pair(i, axis)) - 1);
            flock->motions[i][axis] = 2 * (2 * hash_to_unit(hash_pair(i, axis + 3)) - 1);
        }
        flock->places[i][3] = 1;
        flock->motions[i][3] = 0;
    }
}

double distance_between(const float first[3], const float second[3]) {
    double sum = 0;
    for (int axis = 0; axis < 3; axis++) {
        double gap = (double)first[axis] - second[axis];
        sum += gap * gap;
    }
    return sqrt(sum);
}
