const float TAU = 6.2831853;
const float TICK_SECONDS = 1.0 / 60.0;

vec2 direction_of(float angle) {
    return vec2(cos(angle), sin(angle));
}

// Turns `vector` by the angle whose direction is `turn`.
vec2 turned(vec2 vector, vec2 turn) {
    return vec2(vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x);
}

// Like normalize(), but zero stays zero.
vec3 unit(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-12));
}

// Both spread numbers in 0..1 evenly, over a sphere of radius 1 and through it.
vec3 on_shell(vec2 draw) {
    float height = draw.y * 2.0 - 1.0;
    return vec3(direction_of(draw.x * TAU) * sqrt(1.0 - height * height), height).xzy;
}

vec3 in_ball(vec3 draw) {
    return on_shell(draw.xy) * pow(draw.z + 1e-9, 1.0 / 3.0);
}

vec3 limited(vec3 vector, float longest) {
    return vector * min(longest / max(length(vector), 1e-9), 1.0);
}

float peak_of(vec3 color) {
    return max(color.r, max(color.g, color.b));
}
