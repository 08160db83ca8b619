// Covers as much of the pixel as the stroke does.
in vec4 paint;
noperspective in vec4 capsule;
out vec4 color;

void main() {
    float from_line = length(vec2(capsule.x - clamp(capsule.x, 0.0, max(capsule.z, 0.0)), capsule.y));
    float covered = min(capsule.w + 0.5 - from_line, 1.0);
    if (covered <= 0.0) {
        discard;
    }
    color = clamp(paint, 0.0, 6e4) * covered;
    color.a = min(color.a, 1.0);
    // Its soft rim lies a little deeper, so as not to notch the strokes that it meets.
    gl_FragDepth = gl_FragCoord.z + 0.003 * (1.0 - covered) * (1.0 - gl_FragCoord.z);
}
