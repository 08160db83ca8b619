// Places each copy, for model/copy.glsl to read.
#include "lib/hash.glsl"
#include "model/bands.glsl"
#include "model/turns.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = 0) writeonly buffer Copies {
    mat4 copies[];
};

const int RANKS_A_LAP = 360;
const int SWELLS_KEPT = 64;

uniform ivec3 counts;
uniform float scale;
uniform vec3 spun; // in turns
uniform vec3 copy_spun;
uniform float wave_phase;
uniform int ranks_passed;
uniform float rank_shift; // from -0.5 to 0.5
uniform vec4 swells[SWELLS_KEPT / 4];
uniform float swell_behind;

float swell_at(float steps_ago) {
    ivec2 ago = int(steps_ago) + ivec2(0, 1);
    return mix(swells[ago.x / 4][ago.x % 4], swells[ago.y / 4][ago.y % 4], fract(steps_ago));
}

// From 0 for the first copy to 1 for the last. `slot` counts from the middle.
float order_of(vec3 slot, float lot) {
    vec3 spans = max(vec3(counts - 1), 1.0);
    bool is_round = knob.arrangement != ARRANGEMENT_GRID;
    // Round a circle it goes there and back, so that there is no seam.
    vec3 along = vec3(is_round ? 2.0 * abs(slot.x) / float(counts.x) : 0.5 + slot.x / spans.x, 0.5 + slot.y / spans.y, 0.5 - slot.z / spans.z);
    vec3 corner = 0.5 * vec3(counts - 1);
    float outward = !is_round ? length(slot) / max(length(corner), 1.0)
                    : counts.z == 1 ? along.x
                    : knob.arrangement == ARRANGEMENT_RING ? 1.0 - along.z : along.z;
    float order = knob.order == ORDER_RANDOM ? lot : knob.order == ORDER_OUTWARD ? outward : along[min(knob.order, 2)];
    return counts == ivec3(1) ? 0.0 : clamp(order, 0.0, 1.0);
}

// Gives its place, and the turn of its axes there.
vec3 arranged(vec3 slot, out mat3 frame) {
    vec3 place = slot * knob.spacing;
    vec3 rings = (slot + 0.5 * vec3(counts - 1)) * knob.spacing;
    float spiral = radians(knob.spiral) * slot.z;
    float round_angle = TAU * (slot.x + 0.5 * float(counts.x - 1)) / float(counts.x);
    if (knob.arrangement == ARRANGEMENT_RING) {
        frame = turn_about(vec3(0.0, 1.0, 0.0), round_angle + spiral);
        return frame * vec3(0.0, place.y, knob.radius + rings.z);
    }
    bool is_tunnel = knob.arrangement == ARRANGEMENT_TUNNEL;
    frame = turn_about(vec3(0.0, 0.0, 1.0), is_tunnel ? round_angle + spiral : spiral);
    return frame * (is_tunnel ? vec3(0.0, -knob.radius - rings.y, place.z) : place);
}

void main() {
    int index = int(gl_GlobalInvocationID.x);
    if (index >= counts.x * counts.y * counts.z) {
        return;
    }
    // The ranks that are usually nearest come first, and hide the rest before they are shaded.
    ivec3 own = ivec3(index % counts.x, index / counts.x % counts.y, counts.z - 1 - index / (counts.x * counts.y));
    uint character = uint(own.x + 64 * own.y + 4096 * ((own.z - ranks_passed + RANKS_A_LAP) % RANKS_A_LAP));
    vec3 slot = vec3(own) - 0.5 * vec3(counts - 1) + vec3(0.0, 0.0, rank_shift);
    float lot = random(character);
    float order = order_of(slot, random(character));

    float wave = sin(TAU * (order * knob.waves - wave_phase));
    float swell = swell_at(swell_behind + order * knob.burst_lag / TICK_SECONDS);
    swell += knob.spectrum_along == SPECTRUM_ALONG_COPIES ? knob.spectrum * band_at(order) : 0.0;
    float arrival = smoothstep(0.0, 0.5, 0.5 * float(counts.z) - abs(slot.z)); // of a rank that streams in or out
    vec3 size = scale * knob.size * knob.stretch * (1.0 - knob.size_spread * random(character)) * (1.0 + knob.wave_stretch * wave) *
                max(1.0 + knob.burst_shape * swell, 0.0);
    size = max(size * arrival, 1e-5);

    mat3 frame;
    vec3 place = arranged(slot, frame);
    place += frame * (knob.scatter * knob.spacing * (random_three(character) - 0.5) * vec3(greaterThan(counts, ivec3(1))) + knob.wave_shift * wave);
    mat3 whole = turn_by(radians(knob.rotation)) * turn_by(TAU * spun);
    mat3 axes = whole * frame * turn_by(radians(knob.copy_rotation + knob.twist * order) + TAU * copy_spun);
    float crest = 0.5 + 0.5 * wave;
    copies[index] = mat4(vec4(axes[0] * size.x, order),
                         vec4(axes[1] * size.y, lot),
                         vec4(axes[2] * size.z, mix(1.0, crest * crest * crest, knob.wave_light)),
                         vec4(knob.position + whole * place, knob.burst_light * swell));
}
