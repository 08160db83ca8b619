// The birthplaces of src/nodes/parts/nursery.h.
layout(binding = 5) uniform sampler2D nursery_places;
uniform vec2 nursery_cells;
uniform float nursery_share; // 0 unless it is wired

// From 0 to 1 across the frame; `within` picks the spot in the cell. z is 0 if all is dark.
vec3 nursery_place(uint chance, vec2 within) {
    vec3 place = texelFetch(nursery_places, ivec2(uvec2(chance, chance >> 7) & uvec2(127u, 63u)), 0).xyz;
    return vec3((place.xy + within) / nursery_cells, place.z);
}
