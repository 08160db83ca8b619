// One probe's count of flashes, by WCAG 2.3.1 with a margin. A flash is a rise and a fall, so a
// second may hold six changes. Times are kept as what is left of that second, and all zero is calm.
#include "lib/color.glsl"

const float CHANGE = 0.09, DARK = 0.8;
const float RED_CHANGE = 0.18, REDNESS = 0.78, FAINTEST = 0.01;
const float INSTANT = 1e-3;

struct Changes {
    vec3 newer; // newest first
    float excess; // seconds for which it still counts as flashing too often
    vec3 older;
    float is_up;
};

struct Probe {
    Changes light;
    Changes red;
    vec2 hue;      // where its redness last changed
    float extreme; // of its luminance since that last changed
};

void grow_older(inout Changes changes, float seconds) {
    changes.newer = max(changes.newer - seconds, 0.0);
    changes.older = max(changes.older - seconds, 0.0);
    changes.excess = max(changes.excess - seconds, 0.0);
}

// A fall is never held back, so a rise needs room for its fall too: as long after as the last one.
bool may_rise(Changes changes) {
    return changes.older.z < INSTANT && changes.older.y < changes.newer.x - changes.newer.y + INSTANT;
}

void count_change(inout Changes changes, float memory) {
    changes.excess = changes.is_up == 0.0 && !may_rise(changes) ? memory : changes.excess;
    changes.older = vec3(changes.newer.z, changes.older.xy);
    changes.newer = vec3(1.0, changes.newer.xy);
    changes.is_up = 1.0 - changes.is_up;
}

bool would_change(Probe probe, float luminance) {
    return (probe.light.is_up > 0.0 ? probe.extreme - luminance : luminance - probe.extreme) >= CHANGE &&
           min(luminance, probe.extreme) < DARK;
}

void see_luminance(inout Probe probe, float luminance, float memory, bool counts) {
    if (!would_change(probe, luminance)) {
        probe.extreme = probe.light.is_up > 0.0 ? max(probe.extreme, luminance) : min(probe.extreme, luminance);
        return;
    }
    if (counts) {
        count_change(probe.light, memory);
    } else {
        probe.light.is_up = 1.0 - probe.light.is_up;
    }
    probe.extreme = luminance;
}

// In CIE 1976 UCS, from white. Black has no hue, and counts as white.
vec2 hue_of(vec3 light) {
    vec3 xyz = mat3(0.4124, 0.2126, 0.0193, 0.3576, 0.7152, 0.1192, 0.1805, 0.0722, 0.9505) * light;
    return peak_of(light) < FAINTEST ? vec2(0.0) : vec2(4.0, 9.0) * xyz.xy / dot(xyz, vec3(1.0, 15.0, 3.0)) - vec2(0.1978, 0.4683);
}

void see_hue(inout Probe probe, vec3 light, float memory) {
    bool is_red = light.r >= FAINTEST && light.r >= REDNESS * (light.r + light.g + light.b);
    vec2 hue = hue_of(light);
    bool agrees = is_red == (probe.red.is_up > 0.0);
    if (!agrees && distance(hue, probe.hue) >= RED_CHANGE) {
        count_change(probe.red, memory);
        probe.hue = hue;
    } else if (agrees) { // follow it away from the other state, as a slow fade is a change too
        const vec2 RED = vec2(0.2529, 0.0546);
        probe.hue = (distance(hue, RED) < distance(probe.hue, RED)) == is_red ? hue : probe.hue;
    }
}
