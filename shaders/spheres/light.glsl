#include "lib/camera.glsl"

// The share of light that comes from this far ahead.
float through_fog(float distance_ahead) {
    return is_in_world ? 1.0 : exp(-10.0 * knob.fog * max((distance_ahead - setback) / knob.camera_distance - 0.85, 0.0));
}
