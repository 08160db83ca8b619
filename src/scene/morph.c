#include "scene/morph.h"

#include <string.h>

#include "base/maths.h"
#include "param/value_text.h"

static bool shows_file(const SceneNode *node) {
    bool shows = false;
    for (int row = 0; row < node->knobs.table.count; row++) {
        const Param *param = &node->knobs.table.rows[row];
        shows |= param->type == PARAM_FILE &&
                 !((param->flags & PARAM_OPTIONAL) &&
                   strcmp(node->knobs.knob[row].base.text, param->initial) == 0);
    }
    return shows;
}

static SceneNode *generator_of(const Layer *layer) {
    SceneNode *first = layer->chain.nodes;
    bool is_generator = layer->chain.count > 0 && first->spec->kind == NODE_GENERATOR;
    return is_generator && !shows_file(first) ? first : NULL; // files cannot be blended
}

static const SceneNode *find_id(const Scene *scene, uint32_t id) {
    for (int i = 0; i < scene->layer_count; i++) {
        const SceneNode *node = generator_of(&scene->layers[i]);
        if (node && node->id == id) {
            return node;
        }
    }
    return NULL;
}

static void share_node(Scene *arriving, Layer *layer, const Scene *leaving, bool needs_name) {
    SceneNode *node = generator_of(layer);
    for (int i = 0; node && i < leaving->layer_count && !find_id(leaving, node->id); i++) {
        const SceneNode *old = generator_of(&leaving->layers[i]);
        if (old && old->spec == node->spec && !find_id(arriving, old->id) &&
            (!needs_name || text_same(layer->name, leaving->layers[i].name))) {
            node->id = old->id;
        }
    }
}

void morph_share_nodes(Scene *arriving, const Scene *leaving) {
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < arriving->layer_count; i++) {
            share_node(arriving, &arriving->layers[i], leaving, round == 0);
        }
    }
}

static void blend_palettes(const Param *param, ParamValue *value, const ParamValue *other,
                           float share) {
    const ParamValue *ends[2] = {value, other};
    char text[PALETTE_MOST_COLORS * sizeof "#123456" + 1];
    float colors[2][PALETTE_MOST_COLORS][3];
    int counts[2];
    for (int end = 0; end < 2; end++) {
        counts[end] = palette_colors(param, ends[end], colors[end]);
    }
    for (int stop = 0; stop < PALETTE_MOST_COLORS; stop++) {
        float at[2][3];
        unsigned bits = 0;
        for (int end = 0; end < 2; end++) {
            colors_sample(colors[end], counts[end], (float)stop / (PALETTE_MOST_COLORS - 1),
                          at[end]);
        }
        for (int channel = 0; channel < 3; channel++) {
            bits = bits << 8 | (unsigned)lroundf(255 * mix(at[0][channel], at[1][channel], share));
        }
        size_t used = stop ? strlen(text) : 0;
        text_put(text + used, sizeof text - used, "#%06x ", bits);
    }
    param_value_keep(value, &(ParamValue){{value->part[0]}, text});
}

static void blend(const Param *param, ParamValue *value, const ParamValue *other, float share) {
    if (param->type == PARAM_PALETTE && share < 1) {
        blend_palettes(param, value, other, share);
    } else if (param_can_glide(param) && share < 1) {
        for (int part = 0; part < param_part_count(param); part++) {
            float from = param_to_travel(param, value->part[part]);
            float gap = param_to_travel(param, other->part[part]) - from;
            bool wraps = param->flags & PARAM_WRAPS;
            float travel = from + share * (wraps ? gap - roundf(gap) : gap);
            value->part[part] = param_from_travel(param, wraps ? (float)fraction(travel) : travel);
        }
    } else if (share > 0.5f && param->type != PARAM_INPUT) { // that names a layer of its own scene
        param_value_keep(value, other);
    }
}

void morph_values(Scene *scene, const Scene *other, float share) {
    for (int i = 0; i < scene->layer_count; i++) {
        SceneNode *node = generator_of(&scene->layers[i]);
        const SceneNode *twin = node ? find_id(other, node->id) : NULL;
        for (int row = 0; twin && twin->spec == node->spec && row < node->knobs.table.count;
             row++) {
            ParamValue *value = &node->knobs.effective[row];
            if (!param_values_equal(value, &twin->knobs.effective[row])) {
                blend(&node->knobs.table.rows[row], value, &twin->knobs.effective[row], share);
                // So that the next tick starts from its own values.
                node->knobs.is_settled = node->knobs.knob[row].is_settled = false;
            }
        }
    }
}
