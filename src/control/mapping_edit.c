#include "control/mapping_edit.h"

#include <ctype.h>
#include <string.h>

#include "control/mapping_file.h"
#include "document/change.h"
#include "document/comments.h"
#include "document/write.h"

// ALSA calls a port "NAME MIDI 1".
static char *device_of(const Control *control) {
    const char *port = strstr(control->name, " MIDI ");
    int length = port ? (int)(port - control->name) : (int)strlen(control->name);
    return control->kind == CONTROL_OSC ? text_copy("osc")
                                        : text_format("%.*s", length, control->name);
}

static const Mapping *users_mapping(const Mappings *mappings, const Control *control) {
    const Mapping *mapping = mappings_choose(mappings, control);
    if (mapping && mapping->origin != MAPPING_SHIPPED) {
        return mapping;
    }
    mapping = control->kind == CONTROL_OSC ? NULL : mappings_for_device(mappings, control->name);
    return mapping && mapping->origin != MAPPING_SHIPPED && mapping->device[0] ? mapping : NULL;
}

static char *new_path(const char *folder, const Control *control) {
    char *name = device_of(control);
    for (char *letter = name; *letter; letter++) {
        *letter = (char)(isalnum((unsigned char)*letter) ? tolower((unsigned char)*letter) : '-');
    }
    char *path = text_format("%s/learned-%s.yaml", folder, name);
    free(name);
    return path;
}

static void set_quoted(Item *map, const char *key, const char *text) {
    Item *item = item_at(map, key);
    item_set_text(item, text);
    item->is_quoted = true;
}

static FileText new_text(const Control *control) {
    Item root = {0};
    item_set_number(item_at(&root, "format"), 1);
    if (control->kind != CONTROL_OSC) {
        char *device = device_of(control);
        set_quoted(&root, "device", device);
        free(device);
    }
    item_at(&root, "controls");
    FileText text = document_write(&root);
    item_free_contents(&root);
    return text;
}

static void note_switch(void *is_switch, const Target *target) {
    *(bool *)is_switch = knob_param(target->ref)->type == PARAM_BOOL;
}

static void fill_entry(const Mappings *mappings, const Control *control, Encoder encoder,
                       const char *wish, Item *entry) {
    size_t length = strcspn(wish, "=");
    char *address = text_format("%.*s", (int)length, wish);
    const char *kind = CONTROL_KEYS[control->kind];
    entry->is_flow = true;
    if (control->kind == CONTROL_OSC) {
        set_quoted(entry, kind, control->name);
    } else if (control->kind == CONTROL_PITCH_BEND) {
        item_set_text(item_at(entry, kind), "yes");
    } else {
        item_set_number(item_at(entry, kind), (float)control->number);
    }
    if (control->kind != CONTROL_OSC) {
        item_set_number(item_at(entry, "channel"), (float)control->channel);
    }
    set_quoted(entry, "to", address);
    bool is_switch = false;
    address_walk(mappings->addresses, address, note_switch, &is_switch);
    if (wish[length]) {
        set_quoted(entry, "value", wish + length + 1);
    } else if (encoder != ENCODER_NONE) {
        item_set_text(item_at(entry, "encoder"), ENCODER_CHOICES[encoder].name);
    } else if (is_switch && control->kind == CONTROL_CC && control->position[0] == 0) {
        item_set_text(item_at(entry, "mode"), "toggle"); // a button, learned by its release
    }
    free(address);
}

static void comment_out_conflicts(const Mapping *mapping, const Control *control, Item *controls) {
    for (int i = 0; mapping && i < mapping->count; i++) {
        const Binding *binding = &mapping->bindings[i];
        if (binding_matches(binding, control) && !binding->needs_shift) {
            controls->children[binding->entry].commented_out_as = "replaced";
        }
    }
}

bool mapping_edit_bind(const Mappings *mappings, const char *folder, const Control *control,
                       Encoder encoder, const char *wish, MappingEdit *edit, Reason *reason) {
    const Mapping *mapping = users_mapping(mappings, control);
    edit->path = mapping ? text_copy(mapping->path) : new_path(folder, control);
    mapping = mappings_find(mappings, edit->path);
    edit->before = mapping ? file_text_copy(mapping->text) : new_text(control);
    if (text_list_has(&mappings->broken, edit->path)) {
        return refuse(reason, "%s has a mistake; mend it first, so that nothing in it is lost",
                      edit->path);
    }
    Problems problems = {0};
    Item *root = document_parse_commented(edit->path, edit->before, &problems);
    if (!root) {
        return problems_to_reason(&problems, reason);
    }
    Item *controls = item_at(root, "controls");
    comment_out_conflicts(mapping, control, controls);
    fill_entry(mappings, control, encoder, wish, item_prepend(controls));
    edit->after = document_write(root);
    document_free(root);
    return true;
}
