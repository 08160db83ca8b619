/*{"DESCRIPTION": "Red on the right half, green on the upper half, and blue everywhere"}*/
void main() {
    gl_FragColor = vec4(0.75 * step(0.5, isf_FragNormCoord), 0.5, 1.0);
}
