// One node outside any show, for a benchmark to step.
#pragma once

#include "render/instance.h"
#include "show/knobs.h"

typedef struct {
    NodeKit kit;
    Knobs knobs;
    Instance *instance;
} Contestant;

// Compiles the node; its parameters are at their defaults.
void contestant_init(Contestant *contestant, const NodeClass *class, Programs *programs,
                     Problems *problems);
void contestant_free(Contestant *contestant);

// Takes the number as it is, even outside the parameter's range.
void contestant_set(Contestant *contestant, const char *name, float number);

// At full quality. False, with a problem, if that or anything before it has failed.
bool contestant_enter(Contestant *contestant, Size size, Problems *problems);
void contestant_step(Contestant *contestant);

void contestant_draw(Contestant *contestant, const NodeFrame *frame);

// Waits for the GPU. The largest difference in any colour of any pixel, and the share of pixels in
// which it is more than `tolerance`.
typedef struct {
    float largest;
    double share;
} Mismatch;
Mismatch bench_compare(const Texture *first, const Texture *second, float tolerance);

// False, with a problem, if an allocation has failed.
bool bench_check_scope(const Scope *scope, Problems *problems);
