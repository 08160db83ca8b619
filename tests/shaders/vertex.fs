/*{"MYXO_LINEAR": true}*/
varying float handed_over;

void main() {
    gl_FragColor = vec4(handed_over, 0.0, 0.0, 1.0);
}
