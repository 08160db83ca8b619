// What fish and predators share. A steer is in cruising speeds a second.
#include "aquarium/boid.glsl"

vec3 from_walls(vec3 position) {
    float out_by = max(length(position.xz) - knob.tank + 0.5, 0.0);
    return vec3(0.0, -6.0 * max(position.y - CEILING + 0.4, 0.0), 0.0) - 6.0 * out_by * unit(vec3(position.x, 0.0, position.z));
}

// Looks ahead, and turns down the gradient when rock is within `margin` of there.
vec3 from_rock(vec3 position, vec3 velocity, float margin) {
    vec3 ahead = position + unit(velocity) * margin;
    float nearness = clamp(1.0 + max(rock_at(ahead), rock_at(position)) / margin, 0.0, 1.5);
    return 14.0 * knob.avoidance * nearness * nearness * away_from_rock(mix(position, ahead, 0.5));
}

// Rock may grow over a fish faster than it can turn. Upwards there is always a way out.
vec3 freed(vec3 position, float clearance) {
    float depth = rock_at(position) + clearance;
    if (depth > 0.0 && knob.avoidance > 0.0) {
        position += away_from_rock(position) * min(depth, 0.08) + vec3(0.0, min(depth, 0.04), 0.0);
    }
    return position;
}

// Fish never stop, turn on the spot or swim straight up. The tail beats with the speed.
Boid swum(Boid boid, vec3 steer, float cruise, float haste, float body_length) {
    vec3 velocity = boid.motion.xyz;
    velocity += limited(steer, 14.0 * haste) * cruise * TICK_SECONDS;
    velocity.y *= 0.975;
    float speed = mix(clamp(length(velocity), 0.5 * cruise, 2.0 * haste * cruise), cruise * haste, 0.05);
    velocity = unit(velocity + vec3(1e-6, 0.0, 0.0)) * speed;
    vec3 position = freed(boid.place.xyz + velocity * TICK_SECONDS, 0.25 * body_length);
    float beats = min(0.4 + 0.7 * speed / body_length, 9.0);
    return Boid(vec4(position, fract(boid.place.w + beats * TICK_SECONDS)), vec4(velocity, boid.motion.w));
}
