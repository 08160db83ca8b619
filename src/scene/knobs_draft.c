#include "scene/knobs_draft.h"

#include <math.h>

#include "param/value_text.h"

static bool set_hex_color(Item *item, const float color[3]) {
    char text[8];
    bool is_exact = true;
    for (int channel = 0; channel < 3; channel++) {
        is_exact &= rintf(color[channel] * 255) / 255 == color[channel];
    }
    text_put(text, sizeof text, "#%02lx%02lx%02lx", lrintf(color[0] * 255), lrintf(color[1] * 255),
             lrintf(color[2] * 255));
    item_set_text(item, text);
    return is_exact;
}

static void set_value(Item *item, const Param *param, const ParamValue *value) {
    if (param->type == PARAM_COLOR && set_hex_color(item, value->part)) {
        return;
    }
    char text[PARAM_TEXT_SIZE];
    if (param_part_count(param) > 1) {
        item_set_empty(item, ITEM_LIST, true);
        for (int part = 0; part < param_part_count(param); part++) {
            item_set_number(item_append(item), value->part[part]);
        }
    } else if (param->type == PARAM_FLOAT) {
        item_set_number(item, value->part[0]);
    } else {
        param_print(param, value, text);
        item_set_text(item, text);
    }
}

void knobs_write_one(Item *map, const char *key, const Knobs *knobs, int row) {
    const Param *param = &knobs->table.rows[row];
    const Knob *knob = &knobs->knob[row];
    if (param->type != PARAM_TRIGGER && !param_values_equal(&knob->base, &knob->saved)) {
        set_value(item_at(map, key), param, &knob->base);
    }
}

void knobs_write(Item *map, const Knobs *knobs, int count) {
    for (int row = 0; row < count; row++) {
        knobs_write_one(map, knobs->table.rows[row].name, knobs, row);
    }
}
