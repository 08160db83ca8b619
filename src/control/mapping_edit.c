#include "control/mapping_edit.h"

#include <ctype.h>
#include <string.h>

#include "control/mapping_file.h"
#include "document/edit.h"
#include "show/address.h"

// ALSA calls a port "NAME MIDI 1".
static char *device_of(const Control *control) {
    const char *port = strstr(control->name, " MIDI ");
    int length = port ? (int)(port - control->name) : (int)strlen(control->name);
    return control->kind == CONTROL_OSC ? text_copy("osc")
                                        : text_format("%.*s", length, control->name);
}

static const Mapping *users_mapping(const Show *show, const Control *control) {
    const Mapping *mapping = mappings_choose(&show->mappings, control);
    if (mapping && mapping->origin != MAPPING_SHIPPED) {
        return mapping;
    }
    mapping =
        control->kind == CONTROL_OSC ? NULL : mappings_for_device(&show->mappings, control->name);
    return mapping && mapping->origin != MAPPING_SHIPPED && mapping->device[0] ? mapping : NULL;
}

static char *new_path(const Show *show, const Control *control) {
    char *name = device_of(control);
    for (char *letter = name; *letter; letter++) {
        *letter = (char)(isalnum((unsigned char)*letter) ? tolower((unsigned char)*letter) : '-');
    }
    char *path = text_format("%s/learned-%s.yaml", show->learn.folder, name);
    free(name);
    return path;
}

static FileText new_text(const Control *control) {
    TextBuilder text = {0};
    text_append(&text, "format: 1\n");
    if (control->kind != CONTROL_OSC) {
        char *device = device_of(control);
        char *quoted = document_quote(device);
        text_append(&text, "device: %s\n", quoted);
        free(quoted);
        free(device);
    }
    text_append(&text, "controls:\n");
    return (FileText){text.chars, text.length};
}

static void note_switch(void *is_switch, const Target *target) {
    *(bool *)is_switch = knob_param(target->ref)->type == PARAM_BOOL;
}

static char *entry_for(Show *show, const Control *control, Encoder encoder, const char *wish) {
    TextBuilder entry = {0};
    size_t length = strcspn(wish, "=");
    char *address = text_format("%.*s", (int)length, wish);
    char *foreign = document_quote(control->name);
    char *to = document_quote(address);
    text_append(&entry, "{%s: ", CONTROL_KEYS[control->kind]);
    if (control->kind == CONTROL_OSC) {
        text_append(&entry, "%s", foreign);
    } else if (control->kind == CONTROL_PITCH_BEND) {
        text_append(&entry, "yes, channel: %d", control->channel);
    } else {
        text_append(&entry, "%d, channel: %d", control->number, control->channel);
    }
    text_append(&entry, ", to: %s", to);
    bool is_switch = false;
    address_walk(show, address, note_switch, &is_switch);
    if (wish[length]) {
        char *value = document_quote(wish + length + 1);
        text_append(&entry, ", value: %s", value);
        free(value);
    } else if (encoder != ENCODER_NONE) {
        text_append(&entry, ", encoder: %s", ENCODER_CHOICES[encoder].name);
    } else if (is_switch && control->kind == CONTROL_CC && control->position[0] == 0) {
        text_append(&entry, ", mode: toggle"); // a button, learned by its release
    }
    text_append(&entry, "}");
    free(address);
    free(foreign);
    free(to);
    return entry.chars;
}

// Gives their number.
static int mark_conflicts(const Mapping *mapping, const Control *control, bool *retired) {
    int count = 0;
    for (int i = 0; mapping && i < mapping->count; i++) {
        const Binding *binding = &mapping->bindings[i];
        if (binding_matches(binding, control) && !binding->needs_shift &&
            !retired[binding->entry]) {
            retired[binding->entry] = true;
            count++;
        }
    }
    return count;
}

static int count_entries(const char *path, FileText text) {
    Problems ignored = {0};
    Item *root = document_parse(path, text, &ignored);
    const Item *controls = root ? item_get(root, "controls") : NULL;
    int count = controls ? controls->count : -1;
    document_free(root);
    problems_free(&ignored);
    return count;
}

bool mapping_edit_bind(Show *show, const Control *control, Encoder encoder, const char *wish,
                       MappingEdit *edit, Reason *reason) {
    const Mapping *mapping = users_mapping(show, control);
    edit->path = mapping ? text_copy(mapping->path) : new_path(show, control);
    mapping = mappings_find(&show->mappings, edit->path);
    edit->before = mapping ? file_text_copy(mapping->text) : new_text(control);
    if (text_list_has(&show->mappings.broken, edit->path)) {
        return refuse(reason, "%s has a mistake; mend it first, so that nothing in it is lost",
                      edit->path);
    }
    Problems problems = {0};
    Item *root = document_parse(edit->path, edit->before, &problems);
    if (!root) {
        return problems_to_reason(&problems, reason);
    }
    const Item *controls = item_get(root, "controls");
    bool retired[MOST_BINDINGS] = {0};
    int expected = controls->count + 1 - mark_conflicts(mapping, control, retired);
    char *entry = entry_for(show, control, encoder, wish);
    edit->after = document_edit_list(edit->before, controls, entry, retired);
    free(entry);
    document_free(root);
    return count_entries(edit->path, edit->after) == expected ||
           refuse(reason, "cannot add it to %s; give each control there a line of its own",
                  edit->path);
}
