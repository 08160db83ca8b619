// NV12: a plane of luma, then rows of blue and red differences in turn at half the resolution. It is
// three eighths as much to read back as RGBA, and what an encoder wants.
layout(binding = 0) uniform sampler2D picture; // sRGB
uniform int rows; // of luma
out vec4 color;

const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec2 size = vec2(textureSize(picture, 0));
    bool is_luma = at.y < rows;
    // Between four pixels, the filter gives their mean.
    vec2 place = is_luma ? vec2(at) + 0.5 : vec2(at.x | 1, 2 * (at.y - rows) + 1);
    vec3 rgb = textureLod(picture, vec2(place.x, size.y - place.y) / size, 0.0).rgb;
    float luma = dot(rgb, LUMA);
    float difference = (at.x & 1) == 0 ? (rgb.b - luma) / 1.8556 : (rgb.r - luma) / 1.5748;
    color = vec4((is_luma ? 16.0 + 219.0 * luma : 128.0 + 224.0 * difference) / 255.0);
}
