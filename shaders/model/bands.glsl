// The music's spectrum.
uniform float bands[16];

// From the bass at 0 to the highs at 1.
float band_at(float along) {
    float place = clamp(along, 0.0, 0.999) * 15.0;
    return mix(bands[int(place)], bands[int(place) + 1], smoothstep(0.0, 1.0, fract(place)));
}
