#include "scene/knobs_draft.h"

#include <math.h>

#include "param/value_text.h"

static bool fits_hex(const float color[3]) {
    bool is_exact = true;
    for (int channel = 0; channel < 3; channel++) {
        is_exact &= rintf(color[channel] * 255) / 255 == color[channel];
    }
    return is_exact;
}

static void set_hex_color(Item *item, const float color[3]) {
    char text[8];
    text_put(text, sizeof text, "#%02lx%02lx%02lx", lrintf(color[0] * 255), lrintf(color[1] * 255),
             lrintf(color[2] * 255));
    item_set_text(item, text);
}

// A list stays one, so that each comment stays beside its entry.
static void set_value(Item *item, const Param *param, const ParamValue *value) {
    char text[PARAM_TEXT_SIZE];
    if (param->type == PARAM_COLOR && fits_hex(value->part)) {
        set_hex_color(item, value->part);
    } else if (param->type == PARAM_PALETTE && value->text[0] && item->kind == ITEM_LIST) {
        float colors[PALETTE_MOST_COLORS][3];
        item_set_length(item, palette_colors(param, value, colors));
        for (int i = 0; i < item->count; i++) {
            set_hex_color(&item->children[i], colors[i]);
        }
    } else if (param_part_count(param) > 1) {
        item_set_length(item, param_part_count(param));
        for (int part = 0; part < param_part_count(param); part++) {
            item_set_number(&item->children[part], value->part[part]);
        }
    } else if (param->type == PARAM_FLOAT) {
        item_set_number(item, value->part[0]);
    } else {
        param_print(param, value, text);
        item_set_text(item, text);
    }
}

static void write_row(Item *map, const Knobs *knobs, int row) {
    const Param *param = &knobs->table.rows[row];
    if (param->type != PARAM_TRIGGER) {
        set_value(item_at(map, param->name), param, &knobs->knob[row].base);
    }
}

void knobs_write(Item *map, const Knobs *knobs, int count) {
    for (int row = 0; row < count; row++) {
        if (knob_is_changed(&knobs->knob[row])) {
            write_row(map, knobs, row);
        }
    }
}

void knobs_write_venue(Item *parent, const char *key, Knobs *knobs) {
    for (int row = 0; row < knobs->table.count; row++) {
        Knob *knob = &knobs->knob[row];
        if ((knobs->table.rows[row].flags & PARAM_OF_VENUE) && knob_is_changed(knob)) {
            write_row(item_at(parent, key), knobs, row);
            param_value_keep(&knob->saved, &knob->base);
        }
    }
}
