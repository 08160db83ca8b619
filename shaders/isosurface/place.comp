// Turns each vertex's edge into a position and a normal.
#include "isosurface/field.glsl"
#include "isosurface/level.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = 5) buffer Vertices {
    uvec4 vertices[];
};

void main() {
    int index = int(gl_GlobalInvocationID.x);
    if (index < plan.vertex_count) {
        ivec4 edge = ivec4(vertices[index]);
        ivec3 last = imageSize(field) - 1;
        ivec3 far_end = edge.xyz + ivec3(equal(edge.www, ivec3(0, 1, 2)));
        vertices[index] = vertex_between(edge.xyz << plan.level, min(far_end << plan.level, last), last);
    }
}
