// For a pass that only writes depth.
void main() {
}
