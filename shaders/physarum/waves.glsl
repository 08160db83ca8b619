// The rings that bursts send out from the attractor, four at a time.
uniform vec4 wave_radius; // in frame heights
uniform vec4 wave_strength;

const float WAVE_HALF_WIDTH = 0.16;

// How much of them is passing at this distance from the attractor.
float waves_at(float radius, vec4 radii, vec4 strengths) {
    vec4 offset = (radius - radii) * (1.0 / WAVE_HALF_WIDTH);
    vec4 bump = max(1.0 - offset * offset, 0.0);
    return dot(bump * bump, strengths);
}
