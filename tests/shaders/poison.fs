/*{"DESCRIPTION": "NaN on the left and infinity on the right"}*/
void main() {
    gl_FragColor = vec4(uintBitsToFloat(isf_FragNormCoord.x < 0.5 ? 0x7fc00000u : 0x7f800000u));
}
