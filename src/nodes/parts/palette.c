#include "nodes/parts/palette.h"

#include <cglm/cglm.h>

#include "base/maths.h"
#include "param/value_text.h"

enum { PALETTE_BINDING = 7 };

static void glide_to(Palette *palette, const ParamValue *chosen, float share) {
    float colors[PALETTE_MOST_COLORS][3];
    int count = palette_colors(&(Param){.choices = PALETTES}, chosen, colors);
    for (int i = 0; i < PALETTE_STEPS; i++) {
        vec3 color;
        colors_sample(colors, count, (float)i / (PALETTE_STEPS - 1), color);
        glm_vec3_lerp(palette->shown[i], color, share, palette->shown[i]);
    }
}

static void recolor(float hue, float saturation, const float srgb[3], float linear[3]) {
    vec3 color = {srgb[0], srgb[1], srgb[2]};
    glm_vec3_rotate(color, radians(hue), (vec3){1, 1, 1});
    float grey = glm_vec3_dot(color, (vec3){0.299f, 0.587f, 0.114f});
    for (int channel = 0; channel < 3; channel++) {
        linear[channel] = color_to_linear(clamp(mix(grey, color[channel], saturation), 0, 1));
    }
}

void palette_recolor(const Node *node, const float srgb[3], float linear[3]) {
    recolor(node_number(node, "hue"), node_number(node, "saturation"), srgb, linear);
}

void palette_recolor_member(const Palette *palette, const Node *node, const char *family, int index,
                            int count, float linear[3]) {
    const float *srgb = node_member(node, family, index)->part;
    vec3 plain;
    recolor(0, 1, srgb, plain);
    palette_recolor(node, srgb, linear);
    brand_pull_member(&palette->brand, index, count, plain, linear);
}

void palette_color(const Palette *palette, float place, float linear[3]) {
    const float *srgb = palette->shown[lroundf(place * (PALETTE_STEPS - 1))];
    recolor(palette->hue, palette->saturation, srgb, linear);
    if (palette->brand.amount > 0) {
        vec3 plain;
        recolor(0, 1, srgb, plain);
        brand_pull_from(&palette->brand, plain, linear);
    }
}

static void upload(Palette *palette, const Node *node) {
    palette->hue = node_number(node, "hue");
    palette->saturation = node_number(node, "saturation");
    // Square roots of linear light fit a byte without banding.
    uint8_t roots[PALETTE_STEPS][4] = {0};
    for (int i = 0; i < PALETTE_STEPS; i++) {
        vec3 color;
        palette_color(palette, (float)i / (PALETTE_STEPS - 1), color);
        for (int channel = 0; channel < 3; channel++) {
            roots[i][channel] = (uint8_t)lroundf(255 * sqrtf(color[channel]));
        }
    }
    texture_write(&palette->texture, GL_UNSIGNED_BYTE, roots);
}

void palette_init(Palette *palette, Node *node) {
    palette->texture = scope_upload_texture(&node->scope, GL_RGBA8, (Size){PALETTE_STEPS, 1});
}

bool palette_follow(Palette *palette, const Node *node) {
    const ParamValue *chosen = node_value(node, "palette");
    float share = palette_glide_share(&palette->glide, chosen);
    if (share > 0) {
        glide_to(palette, chosen, share);
    }
    bool has_changed = !palette->is_washed && brand_colors_follow(&palette->brand, node);
    has_changed |= share > 0 || palette->hue != node_number(node, "hue") ||
                   palette->saturation != node_number(node, "saturation");
    if (has_changed) {
        upload(palette, node);
    }
    return has_changed;
}

void palette_bind(const Palette *palette) {
    bind_sampler(PALETTE_BINDING, &palette->texture);
}
