/*{
    "MYXO_LINEAR": true,
    "INPUTS": [{"NAME": "gain", "TYPE": "float", "DEFAULT": 1}],
    "PASSES": [{"TARGET": "total", "PERSISTENT": true, "FLOAT": true}, {}]
}*/
// Feedback that counts in frames, and so knows nothing of a deck's speed.
void main() {
    vec4 total_here = IMG_THIS_PIXEL(total);
    gl_FragColor = PASSINDEX == 0 ? total_here + 1.0 : vec4(total_here.rgb * gain / 64.0, 1.0);
}
