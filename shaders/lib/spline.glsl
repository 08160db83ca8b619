// Smoother readings of a texture than the sampler's own, each from a few of those.

// A cubic B-spline, which hides the grid of a texture that is enlarged.
vec4 spline_at(sampler2D picture, vec2 uv, vec2 cells) {
    vec2 place = uv * cells - 0.5;
    vec2 along = fract(place);
    vec2 back = 1.0 - along;
    vec2 first = back * back * back / 6.0;
    vec2 last = along * along * along / 6.0;
    vec2 low_weight = first + 2.0 / 3.0 - along * along * (1.0 - 0.5 * along);
    vec2 low = (floor(place) + 0.5 - first / low_weight) / cells;
    vec2 high = (floor(place) + 1.5 + last / (1.0 - low_weight)) / cells;
    vec4 below = mix(textureLod(picture, vec2(high.x, low.y), 0.0), textureLod(picture, low, 0.0), low_weight.x);
    vec4 above = mix(textureLod(picture, high, 0.0), textureLod(picture, vec2(low.x, high.y), 0.0), low_weight.x);
    return mix(above, below, low_weight.y);
}

// Catmull-Rom without its corners, which keeps sharp what is resampled again and again. It stays
// within what it read, or the overshoot would grow each time.
vec4 sharp_at(sampler2D picture, vec2 uv, vec2 cells) {
    vec2 place = uv * cells - 0.5;
    vec2 along = fract(place);
    vec2 before = -0.5 * along * (1.0 - along) * (1.0 - along);
    vec2 after = -0.5 * along * along * (1.0 - along);
    vec2 middle = 1.0 - before - after;
    vec2 corner = floor(place) + 0.5;
    vec2 center = (corner + along * (0.5 + along * (2.0 - 1.5 * along)) / middle) / cells;
    vec4 own = textureLod(picture, center, 0.0);
    mat4 around = mat4(textureLod(picture, vec2((corner.x - 1.0) / cells.x, center.y), 0.0),
                       textureLod(picture, vec2((corner.x + 2.0) / cells.x, center.y), 0.0),
                       textureLod(picture, vec2(center.x, (corner.y - 1.0) / cells.y), 0.0),
                       textureLod(picture, vec2(center.x, (corner.y + 2.0) / cells.y), 0.0));
    vec4 weights = vec4(before.x, after.x, before.y, after.y) / middle.xxyy;
    vec4 sharp = (own + around * weights) / (1.0 + dot(weights, vec4(1.0)));
    return clamp(sharp, min(own, min(min(around[0], around[1]), min(around[2], around[3]))),
                 max(own, max(max(around[0], around[1]), max(around[2], around[3]))));
}
