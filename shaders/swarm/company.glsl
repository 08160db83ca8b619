// What a particle learns from its neighbours, under either rule.
struct Company {
    bool is_sayama;
    float fade_radius;
    float count;
    float pull_weight;
    vec3 offsets;    // weighted sums
    vec3 velocities;
    vec3 push;
};

Company nobody_within(float radius) {
    return Company(knob.rule == RULE_SAYAMA, 1.1 * radius + 1e-9, 0.0, 0.0, vec3(0.0), vec3(0.0), vec3(0.0));
}

void meet(inout Company company, vec3 offset, vec4 motion, float weight) {
    float squared = dot(offset, offset);
    float range = sqrt(squared);
    // Letting near neighbours count for more is what makes cells divide.
    float pull = weight * (company.is_sayama ? 1.0 : 1.0 - smoothstep(0.0, company.fade_radius, range));
    company.count += weight;
    company.pull_weight += pull;
    company.offsets += pull * offset;
    company.velocities += pull * motion.xyz;
    company.push -= offset * (weight / (company.is_sayama ? max(squared, 1e-3) : max(range, 1.0)));
}
