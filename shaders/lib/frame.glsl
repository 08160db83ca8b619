// For myxo's own ISF shaders. A place is measured from the middle of the frame, in its heights.
#include "lib/maths.glsl"

vec2 frame_shape() {
    return vec2(RENDERSIZE.x / RENDERSIZE.y, 1.0);
}

vec2 this_place() {
    return (isf_FragNormCoord - 0.5) * frame_shape();
}

// Beyond the frame, the picture goes on as its mirror image.
vec4 picture_at(sampler2D image, vec2 place) {
    return IMG_NORM_PIXEL(image, 1.0 - abs(1.0 - mod(place / frame_shape() + 0.5, 2.0)));
}

// 1 within the frame, fading to 0 over the pixel at its edge.
float within_frame(vec2 place) {
    vec2 inside = clamp((0.5 * frame_shape() - abs(place)) * RENDERSIZE.y + 0.5, 0.0, 1.0);
    return inside.x * inside.y;
}
