// The copy that a vertex belongs to, as model/copies.comp placed it.
layout(binding = 1) uniform samplerBuffer copies;

struct Copy {
    mat3 axes;
    vec3 place;
    float order; // from 0 to 1, as is its lot
    float lot;
    float light;
    float glow;
};

Copy own_copy() {
    int first = 4 * gl_InstanceID;
    mat4 own = mat4(texelFetch(copies, first), texelFetch(copies, first + 1), texelFetch(copies, first + 2), texelFetch(copies, first + 3));
    return Copy(mat3(own), own[3].xyz, own[0].w, own[1].w, own[2].w, own[3].w);
}
