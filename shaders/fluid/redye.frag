// At the thaw, the ink keeps the colours that it was given while frozen.
#include "fluid/dye.glsl"

layout(binding = 1) uniform sampler2D last_ink;
out vec4 ink;

void main() {
    ink = dyed(texelFetch(last_ink, ivec2(gl_FragCoord.xy), 0));
}
