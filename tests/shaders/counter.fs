/*{
    "MYXO_LINEAR": true,
    "INPUTS": [{"NAME": "poison", "TYPE": "float", "DEFAULT": 1}],
    "PASSES": [{"TARGET": "total", "PERSISTENT": true, "FLOAT": true}]
}*/
// Counts frames in its last pass's target. With no poison left, it divides by zero.
void main() {
    gl_FragColor = IMG_NORM_PIXEL(total, 1.0 - isf_FragNormCoord) + vec4(1.0, poison, -1.0, 0.0) / poison;
}
