layout(rg16f, binding = 0) readonly uniform image3D field;

// Above zero inside. The outermost points never are, which closes the surface.
float field_at(ivec3 point, ivec3 last) {
    float value = imageLoad(field, clamp(point, ivec3(0), last)).r;
    bool is_within = all(greaterThan(point, ivec3(0))) && all(lessThan(point, last));
    return is_within ? value : -abs(value);
}

vec3 gradient_at(ivec3 point, ivec3 last) {
    const ivec2 STEP = ivec2(1, 0);
    return vec3(field_at(point + STEP.xyy, last) - field_at(point - STEP.xyy, last),
                field_at(point + STEP.yxy, last) - field_at(point - STEP.yxy, last),
                field_at(point + STEP.yyx, last) - field_at(point - STEP.yyx, last));
}

// The vertex between a point inside and one outside, as a SurfaceVertex.
uvec4 vertex_between(ivec3 from, ivec3 to, ivec3 last) {
    float first = field_at(from, last);
    float second = field_at(to, last);
    float share = first / (first - second);
    vec3 position = (mix(vec3(from), vec3(to), share) + 0.5) / vec3(last + 1);
    vec3 gradient = mix(gradient_at(from, last), gradient_at(to, last), share);
    gradient += vec3(to - from) * sign(second - first) * 1e-6; // never zero
    uvec3 normal = uvec3(ivec3(round(normalize(-gradient) * 511.0))) & 1023u;
    return uvec4(floatBitsToUint(position), normal.x | normal.y << 10 | normal.z << 20);
}
