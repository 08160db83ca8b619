// Antialiasing by area. A pixel's `footprint` is how much a coordinate changes across it.

float footprint_of(float coordinate) {
    return max(length(vec2(dFdx(coordinate), dFdy(coordinate))), 1e-6);
}

// The share of a pixel that a stripe covers, whose middle is `offset` away.
float stripe_cover(float offset, float width, float footprint) {
    return clamp((0.5 * width - abs(offset)) / footprint + 0.5, 0.0, min(width / footprint, 1.0));
}

// How far stripes that are 1 apart must give way to their mean, or they would beat with the pixels.
float too_fine(float footprint) {
    return smoothstep(0.25, 0.5, footprint);
}

// Of stripes at every whole number.
float stripes_cover(float coordinate, float width, float footprint) {
    float past = fract(coordinate);
    return mix(stripe_cover(past, width, footprint) + stripe_cover(1.0 - past, width, footprint), width, too_fine(footprint));
}
