/*{"MYXO_LINEAR": true, "INPUTS": [{"NAME": "wave", "TYPE": "audio", "MAX": 4}, {"NAME": "fft", "TYPE": "audioFFT"}]}*/
void main() {
    gl_FragColor = vec4(IMG_THIS_PIXEL(wave).r, IMG_PIXEL(fft, gl_FragCoord.xy).r, IMG_SIZE(fft).x, 1.0);
}
