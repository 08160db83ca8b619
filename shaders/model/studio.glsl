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
    float height = way.y + 0.12 * way.x + 0.05;
    vec3 sky = mix(vec3(1.0), 0.04 + 0.3 * palette_at(0.85), smoothstep(0.0, 0.35, height));
    vec3 ground = 0.02 + (palette_at(0.6) + 0.5 * smoothstep(0.1, 0.4, -height)) * smoothstep(0.0, 0.2, -height) * (1.0 - 0.85 * smoothstep(0.4, 0.9, -height));
    vec3 room = mix(ground, sky, smoothstep(-blur, blur, height)) * (0.55 + 0.45 * way.z * way.z);
    // A flat face sees only a little of the room, so slanting bars of light cross all of it.
    float bars = smoothstep(-0.1 - 8.0 * blur, 0.1 + 8.0 * blur, sin(11.0 * (way.x - 0.7 * way.y)) - 0.35);
    room += (0.5 * room + 0.25) * bars * way.z * way.z - 0.25 * room;
    float upright = lamp(way.y - 0.1, 0.7, blur + 0.1);
    return room + 5.0 * lamp(way.y - 0.8, 0.09, blur) * lamp(way.x + 0.2, 0.45, blur) +
           4.0 * upright * lamp(way.x + 0.25 * way.y + 0.66, 0.045, blur) +
           4.0 * upright * lamp(way.x - 0.8, 0.07, blur) * palette_at(0.85);
}
