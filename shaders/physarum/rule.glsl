// How an agent senses and turns. GROUNDED has it read its ground, and not just its own trail.
#include "lib/maths.glsl"
#include "physarum/agent.glsl"
#include "physarum/cell.glsl"
#include "physarum/ground.glsl"

layout(binding = 3, r32ui) uniform readonly uimage2D cells;
#ifdef GROUNDED
layout(binding = 4, r32ui) uniform readonly uimage2D ground;
#endif
uniform float own_scale;

struct Rule {
    float sensor_distance; // lengths in frame heights, angles in turns
    float sensor_angle;
    float turn_angle;
    float step_size;
};

// `offset` is in frame heights.
int smell(vec2 uv, vec2 offset) {
    ivec2 cell = ivec2(fract(uv + offset * vec2(grid.y / grid.x, 1.0)) * grid);
#ifdef GROUNDED
    return ground_rank(imageLoad(ground, cell).r);
#else
    return trail_rank(imageLoad(cells, cell).r);
#endif
}

Rule rule_at(uvec2 place, float masked) {
    vec4 rule = vec4(knob.sensor_distance, knob.sensor_angle, knob.turn_angle, knob.step_size);
#ifdef GROUNDED
    rule = mix(rule, vec4(knob.masked_sensor_distance, knob.masked_sensor_angle, knob.masked_turn_angle,
                          knob.masked_step_size), masked);
#endif
    rule *= vec2(knob.scale * own_scale * 0.01, 1.0 / 360.0).xyyx;
#ifndef JONES_ONLY
    rule *= dense_multiples(unpack_cell(imageLoad(cells, cell_of(place)).r).trail);
#endif
    rule = min(rule, vec4(1.0, 0.5, 0.5, 0.25));
    return Rule(rule.x, rule.y, rule.z, rule.w);
}

// In both, 1 turns left, -1 right and 0 goes on; `either` is 1 or -1, by chance.
float jones_turn(int ahead, int left, int right, float either) {
    float turn = ahead < min(left, right) ? either : float(sign(left - right));
    return ahead > max(left, right) ? 0.0 : turn;
}

float threshold_turn(int ahead, int left, int right, float either) {
    int high = scent_rank(knob.threshold_high);
    int weaker = min(left, right);
    float turn = weaker < scent_rank(knob.threshold_low) ? float(sign(left - right)) : 0.0;
    return ahead >= high || max(left, right) < high ? 0.0 : weaker >= high ? either : turn;
}

float choose_turn(Agent agent, Rule rule, float either) {
    vec2 forward = toward(agent.heading) * rule.sensor_distance;
    vec2 side = toward(rule.sensor_angle);
    vec2 uv = uv_of(agent.place);
    int ahead = smell(uv, forward);
    int left = smell(uv, turned(forward, side));
    int right = smell(uv, turned(forward, vec2(side.x, -side.y)));
#ifdef GROUNDED
    if (knob.steering == STEERING_THRESHOLD) {
        return threshold_turn(ahead, left, right, either);
    }
#endif
    return jones_turn(ahead, left, right, either);
}
