/*{"ISFVSN": "2", "INPUTS": [{"NAME": "inputImage", "TYPE": "image"}]}*/
// In sRGB with straight alpha, inverts the pixel opposite.
void main() {
    vec4 opposite = IMG_PIXEL(inputImage, vec2(IMG_SIZE(inputImage).x - gl_FragCoord.x, gl_FragCoord.y));
    gl_FragColor = vec4(1.0 - opposite.rgb, opposite.a);
}
