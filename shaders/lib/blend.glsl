// Blend modes for premultiplied pictures, as the W3C's compositing model has them.

// In the order of BLEND_CHOICES.
const int NORMAL = 0, ADD = 1, SCREEN = 2, MULTIPLY = 3, LIGHTEN = 4, DIFFERENCE = 5;

// What the two lose of their sum where they meet.
vec3 lost(vec4 below, vec4 above, int mode) {
    vec3 below_shared = below.rgb * above.a;
    vec3 above_shared = above.rgb * below.a;
    switch (mode) {
    case ADD:
        return vec3(0.0);
    case SCREEN: // light above 1 simply adds; the plain formula would turn it negative
        return min(below.rgb, 1.0) * min(above.rgb, 1.0);
    case MULTIPLY:
        return below_shared + above_shared - below.rgb * above.rgb;
    case LIGHTEN:
        return min(below_shared, above_shared);
    case DIFFERENCE:
        return 2.0 * min(below_shared, above_shared);
    default:
        return below_shared;
    }
}
