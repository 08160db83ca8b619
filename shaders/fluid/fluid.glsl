// What the fluid's passes share.
layout(binding = 0) uniform sampler2D flow; // at the cells' centres, in frame heights a second
uniform vec2 grid;
uniform vec2 ink_cells;
uniform float seconds; // of the fluid's own time, in this tick

vec2 flow_at(vec2 uv) {
    return textureLod(flow, uv, 0.0).xy;
}

// Where that which is now at `uv` was a tick ago.
vec2 upstream(vec2 uv) {
    return uv - flow_at(uv) * seconds * grid.y / grid;
}

bool is_outside(vec2 uv) {
    return !knob.walls && uv != clamp(uv, 0.0, 1.0);
}
