// One strip of the mesh an instance: a plain, a globe or a tunnel, raised by the terrain.
#include "lib/camera.glsl"
#include "lib/maths.glsl"
#include "relief/cut.glsl"

layout(binding = 1) uniform sampler2D terrain;
uniform vec2 quads;
uniform vec2 travelled;
uniform float aspect;
uniform float laps; // pairs of pictures that go round a globe or a tunnel
uniform float swell;
out vec2 uv;
out vec3 to_eye; // along the picture's x and y, and straight up from it
out vec3 to_world_light; // likewise
out float seen;  // 0 where the land fades away
out float distance_ahead;

struct Ground {
    vec3 point;
    mat3 frame;   // the picture's x and y, and up
    vec2 place;   // in the picture, from its centre
    float spacing; // between vertices, in the picture's heights
    float scale;  // of heights
    float seen;
};

// `grid` runs from -1 to 1. The vertices crowd towards the middle, where the camera looks.
Ground plain(vec2 grid) {
    const mat3 FLAT = mat3(1.0, 0.0, 0.0, 0.0, 0.0, -1.0, 0.0, 1.0, 0.0);
    if (knob.tiling == TILING_NONE) {
        vec2 margin = smoothstep(0.0, 0.03, (1.0 - abs(grid)) * vec2(aspect, 1.0));
        return Ground(FLAT * vec3(grid * vec2(aspect, 1.0), 0.0), FLAT, 0.5 * grid, 1.0 / quads.y,
                      margin.x * margin.y, margin.x * margin.y);
    }
    vec2 spread = knob.extent * grid * (0.3 + 0.7 * grid * grid);
    float spacing = knob.extent * (0.3 + 2.1 * max(grid.x * grid.x, grid.y * grid.y)) / quads.y;
    return Ground(FLAT * vec3(spread, 0.0), FLAT, 0.5 * spread / vec2(aspect, 1.0), spacing, 1.0,
                  1.0 - smoothstep(0.35, 1.0, length(spread) / knob.extent));
}

// Both round shapes take pairs of pictures to go round, so that a mirrored one meets itself.
// Mercator's projection keeps the picture's shapes.
Ground globe(vec2 grid) {
    vec2 around = direction_of(grid.x * 0.5 * TAU);
    vec2 tilt = direction_of(grid.y * 0.2499 * TAU);
    vec3 up = vec3(around.y * tilt.x, tilt.y, around.x * tilt.x);
    vec3 east = vec3(around.x, 0.0, -around.y);
    float scale = 0.5 * TAU / (2.0 * aspect * laps);
    return Ground(up, mat3(east, cross(up, east), up), vec2(grid.x * laps, log((1.0 + tilt.y) / tilt.x) / (2.0 * scale)),
                  aspect * laps / (quads.y * tilt.x), scale * tilt.x, 1.0);
}

Ground tunnel(vec2 grid) {
    vec2 around = direction_of(grid.x * 0.5 * TAU);
    vec3 up = vec3(-around.y, around.x, 0.0);
    vec3 across = vec3(around, 0.0);
    float depth = 0.5 + 0.5 * grid.y;
    float length_along = 2.0 * knob.extent * depth * (0.3 + 0.7 * depth);
    float scale = 0.5 * TAU / (2.0 * aspect * laps);
    return Ground(vec3(-up.xy, knob.camera_distance - length_along), mat3(across, cross(up, across), up),
                  vec2(grid.x * laps, length_along / (2.0 * scale)), knob.extent * (0.3 + 1.4 * depth) / quads.y, scale,
                  1.0 - smoothstep(0.3, 1.0, depth));
}

void main() {
    vec2 grid = vec2(gl_VertexID >> 1, gl_InstanceID + 1 - (gl_VertexID & 1)) / quads * 2.0 - 1.0;
    Ground ground = knob.shape == SHAPE_GLOBE ? globe(grid) : knob.shape == SHAPE_TUNNEL ? tunnel(grid) : plain(grid);
    uv = ground.place + 0.5 + travelled;
    float level = log2(max(ground.spacing * float(textureSize(terrain, 0).y), 1.0));
    float height = textureLod(terrain, in_whole_picture(uv), level).x * knob.height * ground.scale;
    vec3 point = ground.point + ground.frame[2] * height * swell;
    point *= knob.shape == SHAPE_GLOBE ? sqrt(sqrt(swell)) : 1.0;
    vec4 in_view = view * vec4(point, 1.0);
    gl_Position = projection * in_view;
    to_eye = (eye_position() - point) * ground.frame;
    to_world_light = to_light * mat3(view) * ground.frame;
    seen = ground.seen;
    gl_ClipDistance[0] = seen - 0.02;
    distance_ahead = -in_view.z - setback;
}
