// One probe's count of flashes, by WCAG 2.3.1 with a margin. A flash is a rise and a fall, so a
// second may hold six changes. Times are kept as what is left of that second, and all zero is calm.
#include "lib/color.glsl"

const float CHANGE = 0.09, DARK = 0.8;
const float RED_CHANGE = 0.18, REDNESS = 0.78;
const float FAINTEST = 0.01, SURELY_LIT = 0.025; // somewhere between, a red is too dark to have a hue
const float RED_EXCESS_SCALE = 320.0 * 0.1 / 20.0; // so that WCAG 2.1's step of 20 is a luminance's 0.1
const float BLACK = 1.5e-4;                        // half of the first of 255 steps
const float INSTANT = 1e-3;
const float NONE = 10.0; // beyond any level

// What dimming can hold back: luminance, and WCAG 2.1's R - G - B. WCAG 2.2's red is a matter of hue.
const int LUMINANCE = 0, RED_EXCESS = 1, MEASURES = 2;

// A change counts only if the level at one of its ends is risky: dark enough, or red enough.
struct Level {
    float value;
    bool is_risky;
};

struct Changes {
    vec3 newer; // newest first
    float excess; // seconds for which it still counts as flashing too often
    vec3 older;
    float is_up;
};

// The extremes since the last change are negated while it is up, so that both are always minima.
struct Swing {
    Changes changes;
    float extreme;
    float risky_extreme;
};

struct Hue {
    Changes changes;
    vec2 extreme;       // where its redness last changed
    float red_extreme;  // of its saturated red since then
};

struct Probe {
    Swing swings[MEASURES];
    Hue hue;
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

bool is_saturated_red(vec3 light) {
    return light.r >= BLACK && light.r >= REDNESS * (light.r + light.g + light.b);
}

Level level_of(vec3 light, int measure) {
    if (measure == LUMINANCE) {
        return Level(luminance_of(light), luminance_of(light) < DARK);
    }
    return Level(max(light.r - light.g - light.b, 0.0) * RED_EXCESS_SCALE, is_saturated_red(light));
}

float signed_value(Swing swing, Level level) {
    return swing.changes.is_up > 0.0 ? -level.value : level.value;
}

// Where a change to this level would be measured from.
float start_of_change(Swing swing, Level level) {
    return level.is_risky ? swing.extreme : swing.risky_extreme;
}

bool would_change(Swing swing, Level level) {
    return signed_value(swing, level) - start_of_change(swing, level) >= CHANGE;
}

void see_level(inout Swing swing, Level level, float memory, bool counts) {
    if (would_change(swing, level)) {
        if (counts) {
            count_change(swing.changes, memory);
        } else {
            swing.changes.is_up = 1.0 - swing.changes.is_up;
        }
        swing.extreme = swing.risky_extreme = NONE;
    }
    float value = signed_value(swing, level);
    swing.extreme = min(swing.extreme, value);
    swing.risky_extreme = min(swing.risky_extreme, level.is_risky ? value : NONE);
}

// In CIE 1976 UCS, from white. Black has no hue, and counts as white.
vec2 hue_of(vec3 light) {
    vec3 xyz = mat3(0.4124, 0.2126, 0.0193, 0.3576, 0.7152, 0.1192, 0.1805, 0.0722, 0.9505) * light;
    return peak_of(light) < FAINTEST ? vec2(0.0) : vec2(4.0, 9.0) * xyz.xy / dot(xyz, vec3(1.0, 15.0, 3.0)) - vec2(0.1978, 0.4683);
}

// A faint red counts as black after a brighter one, and as red after a darker one.
void see_hue(inout Hue seen, vec3 light, float memory) {
    bool was_red = seen.changes.is_up > 0.0;
    float red = is_saturated_red(light) ? light.r : 0.0;
    bool is_red = red >= clamp(seen.red_extreme * (was_red ? 0.8 : 1.25), FAINTEST, SURELY_LIT);
    vec2 hue = red > 0.0 && !is_red ? vec2(0.0) : hue_of(light);
    if (is_red != was_red && distance(hue, seen.extreme) >= RED_CHANGE) {
        count_change(seen.changes, memory);
        seen.extreme = hue;
        seen.red_extreme = red;
    } else if (is_red == was_red) { // follow it away from the other state, as a slow fade is a change too
        const vec2 RED = vec2(0.2529, 0.0546);
        seen.extreme = (distance(hue, RED) < distance(seen.extreme, RED)) == is_red ? hue : seen.extreme;
        seen.red_extreme = is_red ? max(seen.red_extreme, red) : min(seen.red_extreme, red);
    }
}
