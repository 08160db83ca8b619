#include "param/param.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"

static const struct {
    const char *name;
    bool is_continuous;
    int part_count;
    const char *part_names[PARAM_MOST_PARTS];
} TYPES[] = {
    [PARAM_FLOAT] = {"number", true, 1, {0}},
    [PARAM_INT] = {"integer", false, 1, {0}},
    [PARAM_BOOL] = {"switch", false, 1, {0}},
    [PARAM_CHOICE] = {"choice", false, 1, {0}},
    [PARAM_TRIGGER] = {"trigger", false, 1, {0}},
    [PARAM_VEC2] = {"vec2", true, 2, {"x", "y"}},
    [PARAM_VEC3] = {"vec3", true, 3, {"x", "y", "z"}},
    [PARAM_VEC4] = {"vec4", true, 4, {"x", "y", "z", "w"}},
    [PARAM_COLOR] = {"color", true, 3, {"r", "g", "b"}},
    [PARAM_RGBA] = {"rgba", true, 4, {"r", "g", "b", "a"}},
    [PARAM_PALETTE] = {"palette", false, 1, {0}},
    [PARAM_TEXT] = {"text", false, 1, {0}},
    [PARAM_FILE] = {"file", false, 1, {0}},
    [PARAM_INPUT] = {"input", false, 1, {0}},
};

int param_find(ParamTable table, const char *name) {
    for (int i = 0; i < table.count; i++) {
        if (text_same(table.rows[i].name, name)) {
            return i;
        }
    }
    return -1;
}

void param_offer_names(ParamTable table, Suggestion *suggestion) {
    for (int i = 0; i < table.count; i++) {
        suggestion_offer(suggestion, table.rows[i].name);
    }
}

const char *param_type_name(const Param *param) {
    return TYPES[param->type].name;
}

int param_choice_count(const Param *param) {
    int count = 0;
    while (param->choices && param->choices[count].name) {
        count++;
    }
    return count;
}

int param_part_count(const Param *param) {
    return TYPES[param->type].part_count;
}

const char *param_part_name(const Param *param, int part) {
    return TYPES[param->type].part_names[part];
}

bool param_is_continuous(const Param *param) {
    return TYPES[param->type].is_continuous;
}

bool param_is_words(const Param *param) {
    return param->type == PARAM_TEXT || param->type == PARAM_FILE || param->type == PARAM_INPUT;
}

bool param_is_caption(const Param *param) {
    return param->type == PARAM_TEXT && (param->flags & (PARAM_LOADS | PARAM_VERBATIM));
}

float param_max(const Param *param) {
    if (param->choices) {
        return (float)(param_choice_count(param) - 1);
    }
    return param->max > param->min ? param->max : 1;
}

float param_travel_max(const Param *param) {
    float max = param_max(param);
    while (param->choices && max > 0 && param->choices[(int)max].is_off_travel) {
        max--;
    }
    return max;
}

float param_limit(const Param *param, float number) {
    number = clamp(number, param->min, param_max(param));
    return param_is_continuous(param) || param->type == PARAM_TRIGGER ? number : roundf(number);
}

float param_to_travel(const Param *param, float number) {
    float min = param->min;
    float max = param_travel_max(param);
    number = clamp(number, min, max);
    if (param->curve == CURVE_LOG) {
        return logf(number / min) / logf(max / min);
    }
    float share = max > min ? (number - min) / (max - min) : 0;
    return param->curve == CURVE_SQUARE ? sqrtf(share) : share;
}

float param_from_travel(const Param *param, float travel) {
    float min = param->min;
    float max = param_travel_max(param);
    travel = clamp(travel, 0, 1);
    if (param->choices || param->type == PARAM_BOOL) {
        // Each choice gets an equal stretch of the knob.
        return fminf(floorf(travel * (max + 1)), max);
    }
    if (travel == 1) {
        return max;
    }
    if (param->curve == CURVE_LOG) {
        return param_limit(param, min * powf(max / min, travel));
    }
    return param_limit(param,
                       mix(min, max, param->curve == CURVE_SQUARE ? travel * travel : travel));
}

ParamValue param_value_of(float number) {
    return (ParamValue){.part = {number, number, number, number}};
}

static const char NO_TEXT[] = "";

static const char *text_of(const ParamValue *value) {
    return value->text ? value->text : NO_TEXT;
}

bool param_values_equal(const ParamValue *first, const ParamValue *second) {
    for (int part = 0; part < PARAM_MOST_PARTS; part++) {
        if (first->part[part] != second->part[part]) {
            return false;
        }
    }
    const char *texts[] = {text_of(first), text_of(second)};
    return texts[0][0] == texts[1][0] && (!texts[0][0] || strcmp(texts[0], texts[1]) == 0);
}

// Short texts share one size, so that a palette which changes on every tick allocates only once.
void param_value_keep(ParamValue *kept, const ParamValue *value) {
    enum { SHORT_SIZE = 256 };
    const char *text = text_of(value);
    char *own = kept->text == NO_TEXT ? NULL : (char *)kept->text;
    if (own ? own != text : text[0] != '\0') {
        size_t size = strlen(text) + 1;
        if (!own || size > SHORT_SIZE) {
            own = memory_checked(realloc(own, size > SHORT_SIZE ? size : SHORT_SIZE));
        }
        memcpy(own, text, size);
    }
    *kept = *value;
    kept->text = own ? own : NO_TEXT;
}

void param_value_free(ParamValue *kept) {
    free(kept->text == NO_TEXT ? NULL : (char *)kept->text);
}

bool param_can_glide(const Param *param) {
    return (param_is_continuous(param) || param->type == PARAM_INT) &&
           !(param->flags & PARAM_REALLOCATES);
}
