// A vertex of src/nodes/parts/isosurface.h.
layout(location = 0) in vec3 field_position; // in the field's texture coordinates
layout(location = 1) in vec3 field_normal;
