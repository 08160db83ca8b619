#include "nodes/world/director.h"

#include "base/maths.h"

enum { CUT_NEVER, CUT_PHRASE, CUT_FOUR_BARS };
const ParamChoice CUT_PERIODS[] = {
    {.name = "never"}, {.name = "phrase"},    {.name = "four_bars"}, {.name = "two_bars"},
    {.name = "bar"},   {.name = "two_beats"}, {.name = "beat"},      {0}};

static const float SHAKE_SECONDS = 10, WIDEST_SHAKE = 0.03f;
// The width of the flight's ellipse against its length, and that of the one which the eye follows.
static const float NARROWEST_FLIGHT = 0.2f, NARROWEST_GAZE = 0.5f;

static bool is_cut_due(const Director *director, const Node *node) {
    const NodeSignals *signals = node->signals;
    int period = (int)node_number(node, "cut_every");
    if (period == CUT_NEVER || !director->has_stepped || floor(signals->beat) <= director->beat) {
        return false;
    }
    int beats = period == CUT_PHRASE ? signals->phrase_beats : 16 >> (period - CUT_FOUR_BARS);
    return modulo(floor(signals->beat) - signals->phrase_start, beats) == 0;
}

static double dolly_per_tick(const Node *node) {
    return node->signals->bpm / 60 * TICK_SECONDS / node_number(node, "dolly_beats");
}

void director_step(Director *director, const Node *node) {
    camera_step(&director->orbit, node);
    director->dolly_phase = fraction(director->dolly_phase + dolly_per_tick(node));
    director->shake_phase = fraction(director->shake_phase + TICK_SECONDS / SHAKE_SECONDS);
    if (node_number(node, "cut") > 0 || is_cut_due(director, node)) {
        director->cuts++;
        director->dolly_phase = 0;
    }
    director->beat = floor(node->signals->beat);
    director->has_stepped = true;
}

// From -1 to 1, and 0 before the first cut. An irrational stride keeps each far from the last.
static float stray(const Director *director, const Node *node, double stride) {
    return (float)(2 * fraction(0.5 + director->cuts * stride) - 1) *
           node_number(node, "cut_range");
}

static void add_cuts(Pose *pose, const Director *director, const Node *node) {
    pose->yaw += radians(180) * stray(director, node, 0.381966);
    pose->pitch += radians(30) * stray(director, node, 0.569840);
    pose->roll += radians(10) * stray(director, node, 0.754878);
    pose->distance *= exp2f(0.6f * stray(director, node, 0.707107));
}

// The orbit becomes an ellipse, on which the camera has come as far as `angle`. Its gaze lags
// behind the target as that goes by, and swings back to it at the far end.
static void add_flight(Pose *pose, const Node *camera_node, float fly) {
    float angle = pose->yaw - radians(node_number(camera_node, "camera_yaw"));
    float across = mix(1, NARROWEST_FLIGHT, fly) * sinf(angle);
    float bearing = atan2f(across, cosf(angle));
    float lag = 0.5f * fly * clamp(node_number(camera_node, "camera_spin") / 5, -1, 1);
    float lagged = angle - lag * sinf(angle) * sinf(angle);
    pose->distance *= hypotf(across, cosf(angle));
    pose->yaw += bearing - angle;
    pose->pan = atan2f(mix(1, NARROWEST_GAZE, fly) * sinf(lagged), cosf(lagged)) - bearing;
}

// Whole numbers of waves, so that the phase wraps unseen.
static float wobble(float phase, int slow, int quick) {
    float angle = (float)TAU * phase;
    return WIDEST_SHAKE * (0.6f * sinf(angle * (float)slow) + 0.4f * sinf(angle * (float)quick));
}

const Node *director_camera_node(const Node *node, const NodeFrame *frame) {
    return frame->lender ? frame->lender : node;
}

Pose director_pose(const Director *director, const Node *node, const NodeFrame *frame,
                   float lowest) {
    const Node *lender = frame->lender;
    Pose pose = lender ? camera_pose(lender->class->body->camera(lender), lender, frame)
                       : camera_pose(&director->orbit, node, frame);
    add_flight(&pose, director_camera_node(node, frame), node_number(node, "fly"));
    add_cuts(&pose, director, node);
    double dolly = director->dolly_phase - dolly_per_tick(node) * frame->ticks_behind;
    pose.distance *= exp2f(node_number(node, "dolly") * (float)cos(TAU * dolly));

    float shake = node_number(node, "shake");
    float phase = (float)director->shake_phase - frame->ticks_behind * TICK_SECONDS / SHAKE_SECONDS;
    pose.pan += shake * wobble(phase, 53, 97);
    pose.roll += shake * wobble(phase, 41, 83);
    pose.target[1] += shake * pose.distance * wobble(phase, 67, 113);

    float lowest_pitch = asinf(clamp((lowest - pose.target[1]) / pose.distance, -1, 1));
    pose.pitch = clamp(pose.pitch, lowest_pitch, radians(90));
    return pose;
}
