varying float handed_over;

// Covers only the left half.
void main() {
    isf_vertShaderInit();
    gl_Position.x = min(gl_Position.x, 0.0);
    handed_over = 2.0 * RENDERSIZE.x;
}
