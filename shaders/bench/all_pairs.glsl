// neighbours/visit.glsl with no grid: the searcher meets every other point. It needs `Company`,
// `meet`, `places` and `motions`.
uniform int first; // of the slice that this dispatch does

void visit_all(inout Company company, int own, int count, float radius) {
    vec3 position = places[own].xyz;
    // Four at a turn, as llvmpipe stops a shader after 65,535 turns.
    for (int four = 0; four < count; four += 4) {
        for (int i = 0; i < 4; i++) {
            vec3 offset = places[four + i].xyz - position;
            if (dot(offset, offset) < radius * radius && four + i != own) {
                meet(company, offset, motions[four + i], 1.0);
            }
        }
    }
}
