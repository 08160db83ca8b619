#include "nodes/parts/stepper.h"

#include "base/maths.h"

// From slow to fast, so that a route from a build speeds it up.
const ParamChoice DIVISIONS[] = {
    {.name = "never"}, {.name = "four_bars"}, {.name = "bar"},       {.name = "two_beats"},
    {.name = "beat"},  {.name = "eighth"},    {.name = "sixteenth"}, {0}};
enum { DIVISION_NEVER };

// With `never`, a step by hand takes as long as one on the beat.
static float beats_a_step(const Node *node) {
    static const float BEATS[] = {1, 16, 4, 2, 1, 0.5f, 0.25f};
    return BEATS[(int)node_number(node, "every")];
}

void stepper_follow(Stepper *stepper, const Node *node) {
    double beats = beats_a_step(node);
    bool has_crossed = stepper->has_followed && node_number(node, "every") != DIVISION_NEVER &&
                       floor(node->signals->beat / beats) > floor(stepper->beat / beats);
    // As with a trigger, slow motion keeps it for the node's next step and a freeze drops it.
    stepper->is_due = node->speed > 0 && (stepper->is_due || has_crossed);
    stepper->beat = node->signals->beat;
    stepper->has_followed = true;
}

float stepper_step(Stepper *stepper, const Node *node) {
    if (stepper->is_due || node_number(node, "step") > 0) {
        stepper->is_due = false;
        stepper->begun++;
        stepper->owed++;
        stepper->progress = 0;
    }
    float snap = node_number(node, "snap");
    float ticks = (1 - snap) * beats_a_step(node) * 60 / node->signals->bpm * TICKS_PER_SECOND;
    bool is_cut = ticks <= 1;
    float left = 1 - stepper->progress;
    stepper->progress = is_cut ? 1 : fminf(stepper->progress + 1 / ticks, 1);
    // It sets off at once, to be seen on the beat, and brakes the harder for more snap.
    float kept = stepper->progress < 1 ? powf((1 - stepper->progress) / left, 1 + 4 * snap) : 0;
    float moved = stepper->owed * (1 - kept);
    stepper->owed *= kept;
    stepper->glided = is_cut ? 0 : moved;
    return moved;
}

float stepper_behind(const Stepper *stepper, const NodeFrame *frame) {
    return stepper->glided * fminf(frame->ticks_behind, 1);
}
