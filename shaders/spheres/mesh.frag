#include "spheres/shade.glsl"

in vec3 normal;
in vec3 position;

void main() {
    color = shade(unit(normal), unit(-position));
}
