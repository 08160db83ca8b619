// What sets the kinds of fish apart. The first five are in the order of FISH_KINDS.
const int SHARK = 5;

struct Kind {
    vec4 build;   // length against a sardine's, height, width, and sleekness
    vec4 stripes; // how many, their slant, their width, and their lightness
    vec4 finish;  // dark back, mirror flanks, yellow tail, and lamps
};

const Kind KINDS[] = Kind[](
    Kind(vec4(1.0, 0.21, 0.11, 0.62), vec4(0.0, 7.0, 0.12, 0.05), vec4(0.85, 1.0, 0.0, 0.0)),
    Kind(vec4(1.3, 0.6, 0.13, 0.0), vec4(3.2, 0.7, 0.2, 0.01), vec4(0.0, 0.1, 0.0, 0.0)),
    Kind(vec4(1.45, 0.46, 0.13, 0.12), vec4(0.6, 3.2, 0.16, 0.01), vec4(0.2, 0.15, 1.0, 0.0)),
    Kind(vec4(1.25, 0.42, 0.18, 0.0), vec4(3.3, 0.0, 0.3, 1.0), vec4(0.0, 0.05, 0.0, 0.0)),
    Kind(vec4(1.0, 0.24, 0.12, 0.45), vec4(0.0, 0.0, 0.0, 0.0), vec4(0.9, 0.4, 0.0, 1.0)),
    Kind(vec4(1.0, 0.17, 0.15, 1.0), vec4(0.0, 0.0, 0.0, 0.0), vec4(0.8, 0.0, 0.0, 0.0)));
