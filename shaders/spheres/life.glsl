// The life of a sphere that is born and dies.
#include "lib/hash.glsl"

// Against the mean. It takes the first of the draws that are the sphere's own.
float lifespan_of(inout uint character) {
    return mix(0.6, 1.4, random(character));
}

// Swells quickly at birth and dwindles to nothing, which stands in for transparency.
float size_over_life(float life) {
    return smoothstep(0.0, 0.08, 1.0 - life) * sqrt(life);
}
