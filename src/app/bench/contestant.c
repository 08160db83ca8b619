#include "app/bench/contestant.h"

#include <math.h>

static const Position NOWHERE = {.path = "bench"};

void contestant_init(Contestant *contestant, const NodeClass *class, Programs *programs,
                     Problems *problems) {
    contestant->kit = node_kit_build(class, programs, problems);
    knobs_init(&contestant->knobs, class->spec.params);
}

void contestant_free(Contestant *contestant) {
    instance_destroy(contestant->instance);
    knobs_free(&contestant->knobs);
    node_kit_free(&contestant->kit);
}

void contestant_set(Contestant *contestant, const char *name, float number) {
    contestant->knobs.effective[param_find(contestant->knobs.table, name)].part[0] = number;
}

bool contestant_enter(Contestant *contestant, Size size, Problems *problems) {
    InstancePlan plan = {&contestant->kit, contestant->knobs.effective, .canvas = {size, 1}};
    Reason reason;
    if (problems->count == 0) {
        contestant->instance = instance_create(plan, &reason);
    }
    if (problems->count == 0 && !contestant->instance) {
        problems_add(problems, NOWHERE, "%s", reason.text);
    }
    return problems->count == 0;
}

void contestant_step(Contestant *contestant) {
    instance_step(contestant->instance, contestant->knobs.effective);
}

void contestant_draw(Contestant *contestant, const NodeFrame *frame) {
    instance_draw(contestant->instance, contestant->knobs.effective, frame);
}

Mismatch bench_compare(const Texture *first, const Texture *second, float tolerance) {
    size_t count = (size_t)size_area(first->size);
    float(*pixels)[3] = memory_zeroed(2 * count, sizeof *pixels);
    texture_read(first, GL_RGB, GL_FLOAT, pixels);
    texture_read(second, GL_RGB, GL_FLOAT, pixels + count);
    Mismatch mismatch = {0};
    for (size_t i = 0; i < count; i++) {
        float difference = 0;
        for (int channel = 0; channel < 3; channel++) {
            difference = fmaxf(difference, fabsf(pixels[i][channel] - pixels[count + i][channel]));
        }
        mismatch.largest = fmaxf(mismatch.largest, difference);
        mismatch.share += (difference > tolerance) / (double)count;
    }
    free(pixels);
    return mismatch;
}

bool bench_check_scope(const Scope *scope, Problems *problems) {
    if (scope->failed) {
        problems_add(problems, NOWHERE, "%s", scope->reason.text);
    }
    return !scope->failed;
}
