#include "show/scene_draft.h"

#include <string.h>

#include "document/comments.h"
#include "param/value_text.h"

static const char EMPTY_SCENE[] = "format: 1\nlayers:\n";

Item *draft_chain(Item *draft, int layer) {
    return item_at(&item_at(draft, "layers")->children[layer], "chain");
}

Item *draft_route(Item *draft, int route) {
    return &item_at(draft, "modulate")->children[route];
}

static void set_number(Item *item, float number) {
    char text[32];
    text_put_float(text, sizeof text, number);
    item_set_text(item, text);
}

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
            set_number(item_append(item), value->part[part]);
        }
    } else if (param->type == PARAM_FLOAT) {
        set_number(item, value->part[0]);
    } else {
        param_print(param, value, text);
        item_set_text(item, text);
    }
}

static void take_knob(Item *map, const char *key, const Knobs *knobs, int row) {
    const Param *param = &knobs->table.rows[row];
    const Knob *knob = &knobs->knob[row];
    if (param->type != PARAM_TRIGGER && !param_values_equal(&knob->base, &knob->saved)) {
        set_value(item_at(map, key), param, &knob->base);
    }
}

static void take_knobs(Item *map, const Knobs *knobs, int count) {
    for (int row = 0; row < count; row++) {
        take_knob(map, knobs->table.rows[row].name, knobs, row);
    }
}

Item *scene_draft(const Scene *scene) {
    Problems ignored = {0}; // it has been read once already
    FileText text =
        scene->path ? scene->text : (FileText){(char *)EMPTY_SCENE, strlen(EMPTY_SCENE)};
    Item *draft = memory_checked(document_parse_commented("", text, &ignored));
    for (int i = 0; i < scene->route_count; i++) {
        take_knobs(draft_route(draft, i), &scene->routes[i].knobs, ROUTE_VIA + 1);
    }
    return draft;
}

// A macro that the file does not name can be played by its number, and needs a name to be saved.
static void take_macros(Item *draft, const Macros *macros) {
    int count = MACRO_COUNT;
    while (count > 0 && !macros->names[count - 1][0] &&
           knobs_base(&macros->knobs, count - 1) == 0) {
        count--;
    }
    for (int i = 0; i < count; i++) {
        char name[NAME_SIZE];
        text_put(name, sizeof name, "macro_%d", i + 1);
        set_number(item_at(item_at(draft, "macros"), macros->names[i][0] ? macros->names[i] : name),
                   knobs_base(&macros->knobs, i));
    }
}

void draft_take_values(Item *draft, const Scene *scene) {
    for (int i = 0; i < scene->layer_count; i++) {
        const Layer *layer = &scene->layers[i];
        take_knobs(&item_at(draft, "layers")->children[i], &layer->knobs, layer->knobs.table.count);
        for (int j = 0; j < layer->chain.count; j++) {
            const Knobs *knobs = &layer->chain.nodes[j].knobs;
            take_knobs(&draft_chain(draft, i)->children[j], knobs, knobs->table.count);
        }
    }
    take_macros(draft, &scene->macros);
    for (int i = 0; i < scene->route_count; i++) {
        take_knobs(draft_route(draft, i), &scene->routes[i].knobs, ROUTE_PARAMS.count);
    }
}
