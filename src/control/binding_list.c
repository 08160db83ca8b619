#include "control/binding_list.h"

#include "control/bound_controls.h"
#include "control/control_names.h"

static json_t *describe(const Mapping *mapping, const Binding *binding) {
    static const char *const STANDINGS[] = {[STANDING_IN_FORCE] = "in force",
                                            [STANDING_ABSENT] = "absent",
                                            [STANDING_OVERRIDDEN] = "overridden"};
    const char *device = binding->kind == CONTROL_OSC   ? "OSC"
                         : binding->kind == CONTROL_KEY ? "Keyboard"
                         : binding->kind == CONTROL_DMX ? "Lighting desk"
                         : mapping->device[0]           ? mapping->device
                                                        : "Any MIDI device";
    json_t *described =
        json_pack("{s:o, s:o, s:o*, s:o*, s:o*, s:o, s:b, s:s, s:s}", "file",
                  json_of_text(mapping->path), "control", json_of_text(binding_name(binding).text),
                  "channel", binding->channel ? json_integer(binding->channel) : NULL, "to",
                  binding->to ? json_of_text(binding->to) : NULL, "value",
                  binding->value ? json_of_text(binding->value) : NULL, "device",
                  json_of_text(device), "shipped", mapping->origin == MAPPING_SHIPPED, "standing",
                  STANDINGS[binding->standing], "mode", BINDING_MODES[binding->mode].name);
    if (binding->has_range) {
        json_object_set_new(described, "range",
                            json_pack("[f, f]", binding->range[0], binding->range[1]));
    }
    if (binding->step != 0) {
        json_object_set_new(described, "step", json_real(binding->step));
    }
    if (binding->encoder != ENCODER_NONE) {
        json_object_set_new(described, "encoder",
                            json_string(ENCODER_CHOICES[binding->encoder].name));
    }
    if (binding->is_inverted) {
        json_object_set_new(described, "invert", json_true());
    }
    return described;
}

static json_t *describe_all(const Mappings *mappings) {
    json_t *list = json_array();
    for (int i = 0; i < mappings->count; i++) {
        const Mapping *mapping = &mappings->items[i];
        for (int j = 0; j < mapping->count; j++) {
            const Binding *binding = &mapping->bindings[j];
            if (mapping->origin != MAPPING_SHIPPED || binding->standing != STANDING_ABSENT) {
                json_array_append_new(list, describe(mapping, binding));
            }
        }
    }
    return list;
}

json_t *binding_list_describe(const Mappings *mappings) {
    MappingsCache *cache = mappings->cache;
    if (!cache) {
        return json_array();
    }
    uint32_t key = standings_renew(mappings);
    if (!cache->list || cache->list_key != key) {
        json_decref(cache->list);
        cache->list = describe_all(mappings);
        cache->list_key = key;
    }
    return json_incref(cache->list);
}
