// One agent as a point, in the colour of the trail that it is on. Slow motion would show a guess at
// its last step to be wrong, so SLOW reads where it was.
#include "current/current.glsl"
#include "lib/hash.glsl"
#include "physarum/agent.glsl"
#include "physarum/cell.glsl"
#include "physarum/detail.glsl"
#include "physarum/tone.glsl"

layout(binding = 0) uniform usampler2D agents;
layout(binding = 1) uniform usampler2D cells;
layout(binding = 2) uniform sampler2D velocities;
#ifdef SLOW
layout(binding = 3) uniform usampler2D last_agents;
layout(binding = 4) uniform usampler2D last_cells;
#endif
uniform int stride;
uniform int own_species;
uniform float own_scale;
uniform float ticks_behind;
uniform float stands_for; // more than 1 if there are fewer agents than points
flat out vec3 light;

const float LEAST_PIXELS = 2.0; // a smaller point would flicker, so it is dimmed instead

// Its last step in frame heights, but for the share that was chance.
vec2 last_step(Agent agent, ivec2 slot, float density) {
    float plain = knob.step_size * dense_multiples(density).w;
    float percent = plain * detail_multiples(vec4(plain), density).w * knob.scale * own_scale;
    vec2 own = knob.inertia > 0.0 ? texelFetch(velocities, slot, 0).xy : toward(agent.heading) * min(percent, 25.0);
    return own * 0.01 + flow_at(uv_of(agent.place)) + current_at(uv_of(agent.place));
}

void main() {
    ivec2 slot = agent_slot(uint(gl_VertexID * stride));
    Agent agent = unpack_agent(texelFetch(agents, slot, 0).xy);
    Cell cell = unpack_cell(texelFetch(cells, cell_of(agent.place), 0).r);
#ifdef SLOW
    uvec2 last_place = unpack_agent(texelFetch(last_agents, slot, 0).xy).place;
    vec2 back = vec2(ivec2(last_place - agent.place) >> 8) / PLACES * vec2(aspect, 1.0);
    // One that was born again has not flown here.
    bool is_reborn = length(back) > 0.02 + 3.0 * length(last_step(agent, slot, 1.0));
    agent.place = moved(agent.place, is_reborn ? vec2(0.0) : ticks_behind * back);
    Cell last = unpack_cell(texelFetch(last_cells, cell_of(last_place), 0).r);
    cell.crowding = max(mix(cell.crowding, last.crowding, ticks_behind), 0.0);
#else
    if (ticks_behind > 0.0) {
        agent.place = moved(agent.place, -ticks_behind * last_step(agent, slot, cell.trail));
    }
#endif
    vec2 uv = uv_of(agent.place);
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);

    float stature = hash_to_unit(hash_mix(uint(gl_VertexID) + 1u));
    float pixels = knob.point_size * 0.01 * min(grid.x, grid.y) * (0.6 + 2.4 * pow(stature + 1e-6, 5.0));
    gl_PointSize = max(pixels, LEAST_PIXELS);

    float tone = mix(0.4, 0.85, tone_of(cell.crowding, 6.0 / knob.exposure, knob.contrast));
    vec2 inside = min(min(uv, 1.0 - uv) * grid / max(min(grid.x, grid.y) * knob.edge_fade * 0.01, 0.1), 1.0);
    float flash = 1.0 + knob.burst_glow * waves_at(length(from_attractor(uv)), wave_radius, wave_strength);
    // The crowd already makes a vein bright, so each of its points may be fainter.
    float share = stands_for * pixels * pixels / (gl_PointSize * gl_PointSize * sqrt(1.0 + cell.crowding));
    light = (knob.species > 1 ? shade_of(species_colors[own_species].rgb, tone) : palette_at(tone)) *
            (knob.brightness * flash * share * inside.x * inside.y);
}
