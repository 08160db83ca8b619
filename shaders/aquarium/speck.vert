// Flakes of food, and then motes that drift through a box which repeats round the eye.
#include "aquarium/lens.glsl"
#include "aquarium/tank.glsl"

uniform float phase;
uniform vec4 food;
uniform int flake_count;
uniform vec3 water_light;
uniform vec2 frame_size;
out vec2 corner;
flat out vec3 light;

const float BOX = 7.0;

void main() {
    bool is_flake = gl_InstanceID < flake_count;
    uint chance = uint(gl_InstanceID - flake_count);
    vec3 draw = random_three(chance);
    float own = random(chance);
    vec3 eddy = 0.06 * sin(TAU * (phase * vec3(11.0, 7.0, 13.0) + own + draw.yzx));
    vec3 offset = (fract(draw + phase * vec3(1.0, -1.0, 0.0) + (eddy - lens.eye) / BOX) - 0.5) * BOX;
    vec3 position = is_flake ? food.xyz + eddy + in_ball(draw) * (0.65 - 0.5 * food.w) : lens.eye + offset;

    vec4 clip = projected(position);
    float radius = (is_flake ? 0.012 : mix(0.003, 0.008, own * own)) * projection[1][1] / max(clip.w, 0.2);
    // No smaller than a pixel, but fainter instead, or it would flicker.
    float drawn = max(radius, 2.5 / frame_size.y);
    float fade = is_flake ? smoothstep(own, own + 0.1, 1.1 * food.w) : 1.0 - smoothstep(0.3 * BOX, 0.5 * BOX, length(offset));
    vec3 paint = is_flake ? vec3(2.0, 1.1, 0.4) : (0.3 + water_light) * knob.sunlight + vec3(0.2, 0.7, 0.9) * knob.glow * own;
    light = paint * fade * clearance(clip.w) * knob.brightness * radius * radius / (drawn * drawn);
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    gl_Position = clip + vec4(corner * drawn * clip.w * vec2(frame_size.y / frame_size.x, 1.0), 0.0, 0.0);
}
