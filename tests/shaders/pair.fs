/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}, {"NAME": "other", "TYPE": "image"}]}*/
void main() {
    gl_FragColor = isf_FragNormCoord.x < 0.5 ? IMG_THIS_PIXEL(inputImage) : IMG_THIS_PIXEL(other);
}
