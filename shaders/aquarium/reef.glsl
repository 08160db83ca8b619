// The terrain of src/nodes/aquarium/reef.h.
#include "aquarium/tank.glsl"

layout(binding = 0) uniform sampler3D reef_field;
layout(binding = 1) uniform sampler2D reef_heights;

// About the distance into rock or sand; negative in the water.
float rock_at(vec3 position) {
    float above_box = max(position.y - REEF_CORNER.y - REEF_SIZE.y, 0.0);
    return max(textureLod(reef_field, in_reef_box(position), 0.0).r - above_box, floor_height() - position.y);
}

// The way out of the rock: against the field's gradient.
vec3 away_from_rock(vec3 position) {
    const vec2 SIGN = vec2(0.1, -0.1);
    return unit(vec3(0.0, 1e-4, 0.0) - SIGN.xyy * rock_at(position + SIGN.xyy) - SIGN.yyx * rock_at(position + SIGN.yyx) -
                SIGN.yxy * rock_at(position + SIGN.yxy) - SIGN.xxx * rock_at(position + SIGN.xxx));
}

float height_at(vec2 ground) {
    return textureLod(reef_heights, (ground - REEF_CORNER.xz) / REEF_SIZE.xz, 0.0).r;
}

int anemone_count() {
    return knob.terrain ? knob.anemones : 0;
}

// Its foot. They spiral out from the middle of the tank.
vec3 anemone_at(int anemone) {
    vec2 ground = direction_of(2.4 * float(anemone + knob.reef_seed)) * 1.3 * sqrt(float(anemone) + 0.6);
    return vec3(ground.x, height_at(ground), ground.y);
}
