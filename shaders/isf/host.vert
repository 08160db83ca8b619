#include "isf/host.glsl"

out vec2 isf_FragNormCoord;

void isf_vertShaderInit() {
    isf_FragNormCoord = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(isf_FragNormCoord * 2.0 - 1.0, 0.0, 1.0);
}

#define attribute in
#define varying out
#include "own.glsl"
#include "own.vs"
