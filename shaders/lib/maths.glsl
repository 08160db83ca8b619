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

float peak_of(vec3 color) {
    return max(color.r, max(color.g, color.b));
}
