// Two triangles that face the eye, round an edge or a point.
#include "lib/color.glsl"
#include "lib/palette.glsl"
#include "model/tone.glsl"
#include "spheres/light.glsl"

layout(binding = 0) uniform samplerBuffer strokes;
uniform int first_stroke;
uniform bool has_own_colors;
uniform vec2 frame;
uniform float room; // from each stroke to the next, on a model of size 1
out vec4 paint;
noperspective out vec4 capsule; // in pixels: this place along and across it, its length, and its radius

const float NEAREST = 0.06; // just behind the near plane

ivec3 bytes_of(float number) {
    return (ivec3(int(number)) >> ivec3(0, 8, 16)) & 255;
}

// The end of a stroke, cut short where it passes the lens.
vec3 before_lens(vec3 end, vec3 other) {
    return -end.z >= NEAREST ? end : mix(end, other, min((NEAREST + end.z) / max(end.z - other.z, 1e-9), 1.0));
}

vec2 pixel_of(vec3 position) {
    vec4 clip = projection * vec4(position, 1.0);
    return 0.5 * frame * clip.xy / clip.w;
}

void main() {
    int stroke = first_stroke + gl_VertexID / 6;
    int corner = gl_VertexID % 6 < 3 ? gl_VertexID % 6 : 6 - gl_VertexID % 6;
    bool is_far_end = corner >= 2;
    vec4 from = texelFetch(strokes, 2 * stroke);
    vec4 to = texelFetch(strokes, 2 * stroke + 1);
    Copy copy = own_copy();
    Shard shard = shard_of(bytes_of(to.w), copy.lot);
    vec3 start = (view * vec4(copy.place + copy.axes * flown(shard, bent(from.xyz, copy.lot)), 1.0)).xyz;
    vec3 end = (view * vec4(copy.place + copy.axes * flown(shard, bent(to.xyz, copy.lot)), 1.0)).xyz;
    vec3 ends[2] = vec3[](before_lens(start, end), before_lens(end, start));
    vec3 position = ends[int(is_far_end)];
    if (max(-start.z, -end.z) < NEAREST) {
        paint = capsule = vec4(0.0);
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
        return;
    }

    vec3 sizes = vec3(length(copy.axes[0]), length(copy.axes[1]), length(copy.axes[2]));
    float width = min(knob.line_width, 0.25 * room * sqrt(dot(sizes, sizes.yzx) / 3.0));
    float pixels_a_unit = 0.5 * frame.y * projection[1][1] / max((projection * vec4(position, 1.0)).w, 1e-3);
    float pixels = min(width * pixels_a_unit, 0.05 * frame.y + 1.0);
    float radius = 0.5 * max(pixels, 1.0); // a finer stroke is fainter instead
    float strength = min(pixels, 1.0) * (from.xyz == to.xyz ? min(pixels, 1.0) : 1.0);

    vec2 run = pixel_of(ends[1]) - pixel_of(ends[0]);
    float reach = length(run);
    vec2 offset = (radius + 0.5) * vec2(is_far_end ? 1.0 : -1.0, corner % 2 == 0 ? -1.0 : 1.0);
    capsule = vec4(offset.x + (is_far_end ? reach : 0.0), offset.y, reach, radius);
    // A little nearer than the face that it lies on.
    float lift = 3.0 * (radius + 0.5) / pixels_a_unit;
    gl_Position = projection * vec4(position * max(1.0 + lift / position.z, 0.9), 1.0);
    gl_Position.xy += turned(offset, reach > 1e-3 ? run / reach : vec2(1.0, 0.0)) * 2.0 / frame * gl_Position.w;

    vec3 own = has_own_colors ? from_srgb(vec3(bytes_of(from.w)) / 255.0) : palette_at(tone_of(is_far_end ? to.xyz : from.xyz, copy, shard));
    paint = strength * vec4(own * (1.0 + knob.glow + copy.glow) * copy.light * knob.brightness * through_fog(-position.z), 1.0);
}
