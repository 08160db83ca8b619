// Skin that lies behind the nearest: inner membranes, and other cells. It only adds light, so its
// order does not matter.
#include "metaballs/tissue.glsl"

void main() {
    vec3 tint = palette_at(skin_place());
    float edge = edge_of(unit(normal), unit(position() - eye_position()));
    color = vec4(as_seen(0.8 * rim_light(tint, edge) + 0.04 * tint) * knob.clarity, 0.0);
}
