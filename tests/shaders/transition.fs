/*{"INPUTS": [
    {"NAME": "endImage", "TYPE": "image"}, {"NAME": "startImage", "TYPE": "image"}, {"NAME": "progress", "TYPE": "float"}
]}*/
void main() {
    gl_FragColor = isf_FragNormCoord.x < progress ? IMG_THIS_PIXEL(endImage) : IMG_THIS_NORM_PIXEL(startImage);
}
