// Lights a face: paint under a polish, or metal. The inside of a torn model glows.
#include "model/studio.glsl"
#include "spheres/light.glsl"

layout(binding = 0) uniform sampler2D own_texture;
uniform bool has_texture;
uniform bool has_own_colors;
in vec3 position;
in vec3 normal;
in vec2 uv;
in vec3 tint;
in vec3 lights;
out vec4 color;

vec3 shaded(vec3 paint, vec3 facing, float curvature) {
    vec3 to_eye = unit(-position);
    float edge = 1.0 - clamp(dot(facing, to_eye), 0.0, 1.0);
    float wrapped = 0.5 + 0.5 * dot(facing, to_light);
    vec3 matt = paint * (0.03 + 1.15 * wrapped * wrapped * wrapped);
    float rough = 1.0 - knob.gloss;
    // Where the surface turns within a pixel, a sharp lamp would sparkle.
    vec3 mirrored = studio_at(reflect(-to_eye, facing), 0.01 + 0.7 * rough * rough + 2.0 * curvature);
    float grazing = edge * edge * edge * edge;
    vec3 polish = knob.gloss * (0.04 + 0.7 * grazing) * mirrored * mix(vec3(1.0), paint, 0.3) * (1.0 + smoothstep(1.0, 3.0, peak_of(mirrored)) * 4.0);
    vec3 within = paint * knob.glow * (0.35 + 2.0 * edge * edge);
    return mix(matt + polish, mirrored * mix(paint, vec3(1.0), grazing), knob.metal) + within;
}

void main() {
    vec4 texel = texture(own_texture, uv);
    vec3 facet = unit(cross(unit(dFdx(position)), unit(dFdy(position))));
    vec3 smoothed = unit(gl_FrontFacing ? normal : -normal);
    float curvature = knob.faceted ? 0.0 : min(length(fwidth(normal)), 0.3);
    if (has_texture && texel.a < 0.5) {
        discard;
    }
    vec3 paint = has_own_colors ? tint * (has_texture ? texel.rgb : vec3(1.0)) : palette_at(lights.x);
    vec3 facing = knob.faceted ? facet : smoothed;
    // The inside is lightest where it faces the eye, so that it flashes as it tumbles.
    float bare = gl_FrontFacing ? 0.0 : min(50.0 * knob.tear, 1.0);
    float openness = min(dot(facing, unit(position)) * dot(facing, unit(position)), 1.0);
    paint = mix(paint, palette_at(0.42 + 0.26 * openness), bare);
    vec3 light = shaded(paint, facing, curvature) + paint * (lights.z + bare * knob.tear_light * (0.05 + openness * openness));
    light *= (knob.style == STYLE_SOLID ? 1.0 : knob.fill) * lights.y * knob.brightness * through_fog(-position.z);
    color = vec4(max(light, 0.0), 1.0);
}
