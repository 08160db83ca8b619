#include "nodes/parts/brand_colors.h"

#include <cglm/cglm.h>

#include "base/maths.h"
#include "param/palettes.h"
#include "param/value_text.h"

// A pure red or blue looks lighter than its luminance says. As in wash/wash.comp.
static const float PEAK_SHARE = 0.35f;
// In lightness: the least room for one colour to turn into the next.
static const float NARROWEST_BLEND = 0.12f;
static const float FIRST_MEMBER = 0.45f, LAST_MEMBER = 0.95f;

// One colour of the palette, and the lightnesses that take it unmixed.
typedef struct {
    float srgb[3];
    float from;
    float to;
} Stop;

static float strength_of(const float light[3]) {
    float luminance = 0.2126f * light[0] + 0.7152f * light[1] + 0.0722f * light[2];
    return mix(luminance, glm_vec3_max((float *)light), PEAK_SHARE);
}

static void to_light(const float srgb[3], float light[3]) {
    for (int channel = 0; channel < 3; channel++) {
        light[channel] = color_to_linear(srgb[channel]);
    }
}

// Darkest first, each at its own lightness.
static int sort_stops(const ParamValue *palette, Stop stops[PALETTE_MOST_COLORS]) {
    float colors[PALETTE_MOST_COLORS][3];
    int count = palette_colors(&(Param){.choices = PALETTES}, palette, colors);
    for (int i = 0; i < count; i++) {
        vec3 light;
        to_light(colors[i], light);
        float own = sqrtf(strength_of(light));
        int place = i;
        for (; place > 0 && stops[place - 1].to > own; place--) {
            stops[place] = stops[place - 1];
        }
        stops[place] = (Stop){{colors[i][0], colors[i][1], colors[i][2]}, own, own};
    }
    return count;
}

// A brand's colours are mostly all bright, and most of a picture is dark. So vivid colours reach
// down towards an even share of the range, or only the darkest of them would ever be seen.
static void spread_stops(Stop *stops, int count) {
    for (int i = count - 1; i >= 0; i--) {
        Stop *stop = &stops[i];
        float vividness = glm_vec3_max(stop->srgb) - glm_vec3_min(stop->srgb);
        float even = ((float)i + 0.5f) / (float)count;
        if (i + 1 < count) {
            float room = fminf(NARROWEST_BLEND, stops[i + 1].from / (float)(i + 1));
            stop->to = fminf(stop->to, stops[i + 1].from - room);
        }
        stop->from = fminf(stop->to, mix(stop->from, even, 0.6f * vividness));
    }
}

static void sample_stops(Stop *stops, int count, float lightness, float srgb[3]) {
    int above = 0;
    while (above < count - 1 && stops[above].to < lightness) {
        above++;
    }
    Stop *below = &stops[above > 0 ? above - 1 : 0];
    float share = (lightness - below->to) / fmaxf(stops[above].from - below->to, 1e-4f);
    glm_vec3_lerp(below->srgb, stops[above].srgb, clamp(share, 0, 1), srgb);
}

static void find_hue(const float srgb[3], float hue[3]) {
    to_light(srgb, hue);
    glm_vec3_adds(hue, 1e-7f, hue); // black has the hue of white
    glm_vec3_divs(hue, strength_of(hue), hue);
}

static void glide_to(BrandColors *brand, const ParamValue *palette, float share) {
    Stop stops[PALETTE_MOST_COLORS] = {0};
    int count = sort_stops(palette, stops);
    spread_stops(stops, count);
    for (int i = 0; i < BRAND_STEPS; i++) {
        float lightness = fmaxf((float)i, 1) / (BRAND_STEPS - 1);
        vec3 srgb;
        vec3 hue;
        sample_stops(stops, count, lightness, srgb);
        find_hue(srgb, hue);
        glm_vec3_lerp(brand->hues[i], hue, share, hue);
        glm_vec3_divs(hue, strength_of(hue), brand->hues[i]);
    }
}

bool brand_colors_follow(BrandColors *brand, const Node *node) {
    const NodeBrand *wanted = &node->signals->brand;
    bool is_pulled = node->class->spec.kind == NODE_GENERATOR || node->is_in_layer;
    float amount_before = brand->amount;
    brand->amount = is_pulled ? wanted->amount : 0;
    if (brand->amount == 0) {
        brand->glide = (PaletteGlide){0};
        return amount_before != 0;
    }
    float share = palette_glide_share(&brand->glide, &wanted->palette);
    if (share > 0) {
        glide_to(brand, &wanted->palette, share);
    }
    return share > 0 || brand->amount != amount_before;
}

static void hue_at(const BrandColors *brand, float lightness, float hue[3]) {
    float place = fminf(lightness, 1) * (BRAND_STEPS - 1);
    int below = (int)fminf(place, BRAND_STEPS - 2);
    glm_vec3_lerp((float *)brand->hues[below], (float *)brand->hues[below + 1],
                  place - (float)below, hue);
}

// A hue that cannot be made that strong pales instead, so that highlights keep their shape.
static void pull_to(const BrandColors *brand, const float hue[3], float strength, float light[3]) {
    float peak = glm_vec3_max((float *)hue) * strength;
    float paleness = clamp((peak - 1) / fmaxf(peak - strength, 1e-6f), 0, 1);
    for (int channel = 0; channel < 3; channel++) {
        light[channel] =
            mix(light[channel], mix(hue[channel], 1, paleness) * strength, brand->amount);
    }
}

void brand_pull_from(const BrandColors *brand, const float plain[3], float light[3]) {
    if (brand->amount > 0) {
        vec3 hue;
        hue_at(brand, sqrtf(strength_of(plain)), hue);
        pull_to(brand, hue, strength_of(plain), light);
    }
}

void brand_pull(const BrandColors *brand, float light[3]) {
    brand_pull_from(brand, light, light);
}

void brand_send_color(const BrandColors *brand, const Node *node, Pass pass, const char *name) {
    vec3 light;
    to_light(node_value(node, name)->part, light);
    brand_pull(brand, light);
    pass_floats(pass, name, light, 3);
}

void brand_pull_member(const BrandColors *brand, int index, int count, const float plain[3],
                       float light[3]) {
    if (brand->amount > 0) {
        vec3 hue;
        hue_at(brand, mix(FIRST_MEMBER, LAST_MEMBER, (float)index / fmaxf((float)count - 1, 1)),
               hue);
        pull_to(brand, hue, fminf(strength_of(plain), 1 / glm_vec3_max(hue)), light);
    }
}
