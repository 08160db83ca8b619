#include "nodes/parts/palette.h"

#include <cglm/cglm.h>

#include "base/hash.h"
#include "base/maths.h"
#include "param/value_text.h"

enum { PALETTE_BINDING = 7, GLIDE_TICKS = 15 };

static uint32_t hash_of(const ParamValue *value) {
    return hash_pair((uint32_t)value->part[0], hash_text(value->text));
}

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

static void upload(Palette *palette, const Node *node) {
    palette->hue = node_number(node, "hue");
    palette->saturation = node_number(node, "saturation");
    // Square roots of linear light fit a byte without banding.
    uint8_t roots[PALETTE_STEPS][4] = {0};
    for (int i = 0; i < PALETTE_STEPS; i++) {
        vec3 color;
        recolor(palette->hue, palette->saturation, palette->shown[i], color);
        for (int channel = 0; channel < 3; channel++) {
            roots[i][channel] = (uint8_t)lroundf(255 * sqrtf(color[channel]));
        }
    }
    texture_write(&palette->texture, GL_UNSIGNED_BYTE, roots);
}

void palette_init(Palette *palette, Node *node) {
    palette->texture = scope_texture(&node->scope, GL_RGBA8, (Size){PALETTE_STEPS, 1});
}

void palette_start(Palette *palette, const Node *node) {
    palette->chosen = hash_of(node_value(node, "palette"));
    glide_to(palette, node_value(node, "palette"), 1);
    upload(palette, node);
}

void palette_step(Palette *palette, const Node *node) {
    const ParamValue *chosen = node_value(node, "palette");
    if (hash_of(chosen) != palette->chosen) {
        palette->chosen = hash_of(chosen);
        palette->ticks_to_glide = GLIDE_TICKS;
    }
    bool is_gliding = palette->ticks_to_glide > 0;
    if (is_gliding) {
        glide_to(palette, chosen, 1.0f / (float)palette->ticks_to_glide--);
    }
    if (is_gliding || palette->hue != node_number(node, "hue") ||
        palette->saturation != node_number(node, "saturation")) {
        upload(palette, node);
    }
}

void palette_bind(const Palette *palette) {
    bind_sampler(PALETTE_BINDING, &palette->texture);
}
