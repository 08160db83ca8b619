/*{"IMPORTED": {"picture": {"PATH": "./red-over-blue.png"}}}*/
void main() {
    gl_FragColor = IMG_THIS_NORM_PIXEL(picture);
}
