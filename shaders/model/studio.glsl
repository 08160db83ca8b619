// What a polished model mirrors: a dark room with a horizon and a few long lamps. It is in view
// space, so that no orbit finds a dull side.
#include "lib/maths.glsl"
#include "lib/palette.glsl"

// 1 within `reach` of 0. A blurred lamp is wider and fainter.
float lamp(float offset, float reach, float blur) {
    return (1.0 - smoothstep(reach - blur, reach + blur, abs(offset))) * reach / max(reach, blur);
}

vec3 studio_at(vec3 way, float blur) {
    way.xz = turned(way.xz, direction_of(radians(knob.reflection_turn)));
    float height = way.y + 0.12 * way.x;
    vec3 sky = mix(vec3(1.2), 0.06 + 0.4 * palette_at(0.85), smoothstep(0.0, 0.6, height));
    vec3 ground = 0.03 + (0.2 + palette_at(0.6)) * smoothstep(0.0, 0.3, -height) * (1.0 - 0.85 * smoothstep(0.4, 0.9, -height));
    vec3 room = mix(ground, sky, smoothstep(-blur, blur, height)) * (0.55 + 0.45 * way.z * way.z);
    float upright = lamp(way.y - 0.1, 0.7, blur + 0.1);
    return room + 5.0 * lamp(way.y - 0.8, 0.09, blur) * lamp(way.x + 0.2, 0.45, blur) +
           4.0 * upright * lamp(way.x + 0.25 * way.y + 0.66, 0.045, blur) +
           4.0 * upright * lamp(way.x - 0.8, 0.07, blur) * palette_at(0.85);
}
