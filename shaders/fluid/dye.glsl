// The change of colour of src/nodes/fluid/dye.h.
uniform mat4 dye;

vec4 dyed(vec4 ink) {
    return clamp(dye * ink, 0.0, 4.0);
}
