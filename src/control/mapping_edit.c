#include "control/mapping_edit.h"

#include <ctype.h>
#include <string.h>

#include "control/control_names.h"
#include "document/change.h"
#include "document/comments.h"
#include "document/write.h"

// ALSA calls a port "NAME MIDI 1".
static char *device_of(const Control *control) {
    const char *port = strstr(control->name, " MIDI ");
    int length = port ? (int)(port - control->name) : (int)strlen(control->name);
    return control_is_midi(control->kind) ? text_format("%.*s", length, control->name)
                                          : text_copy(CONTROL_KEYS[control->kind]);
}

static const Mapping *users_mapping(const Mappings *mappings, const Control *control) {
    const Mapping *mapping = mappings_choose(mappings, control);
    if (mapping && mapping->origin != MAPPING_SHIPPED) {
        return mapping;
    }
    mapping = control_is_midi(control->kind) ? mappings_for_device(mappings, control->name) : NULL;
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
    if (control_is_midi(control->kind)) {
        char *device = device_of(control);
        set_quoted(&root, "device", device);
        free(device);
    }
    item_at(&root, "controls");
    FileText text = document_write(&root);
    item_free_contents(&root);
    return text;
}

// A CC button is learned by its release. An OSC control is learned by its first message, which from
// a fader is hardly ever the very top.
static bool acts_as_button(const Control *control) {
    return (control->kind == CONTROL_CC && control->position[0] == 0) ||
           (control->kind == CONTROL_OSC && control->position[0] == 1);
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
    if (control_is_midi(control->kind)) {
        item_set_number(item_at(entry, "channel"), (float)control->channel);
    } else if (control->kind == CONTROL_DMX) {
        item_set_number(item_at(entry, "universe"), (float)control->universe);
    }
    set_quoted(entry, "to", address);
    KnobRef ref = address_find(mappings->addresses, address);
    bool is_switch = ref.knobs && knob_param(ref)->type == PARAM_BOOL;
    if (wish[length]) {
        set_quoted(entry, "value", wish + length + 1);
    } else if (encoder != ENCODER_NONE) {
        item_set_text(item_at(entry, "encoder"), ENCODER_CHOICES[encoder].name);
    } else if (is_switch && acts_as_button(control)) {
        item_set_text(item_at(entry, "mode"), "toggle");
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

void mapping_edit_free(MappingEdit *edit) {
    free(edit->path);
    free(edit->before.bytes);
    free(edit->after.bytes);
    *edit = (MappingEdit){0};
}

// The tree of the text before the edit, or NULL with a reason.
static Item *begin(const Mappings *mappings, const MappingEdit *edit, Reason *reason) {
    if (text_list_has(&mappings->broken, edit->path)) {
        refuse(reason, "%s has a mistake; mend it first, so that nothing in it is lost",
               edit->path);
        return NULL;
    }
    Problems problems = {0};
    Item *root = document_parse_commented(edit->path, edit->before, &problems);
    if (!root) {
        problems_to_reason(&problems, reason);
    }
    return root;
}

static bool finish(Item *root, MappingEdit *edit) {
    edit->after = document_write(root);
    document_free(root);
    return true;
}

bool mapping_edit_bind(const Mappings *mappings, const char *folder, const Control *control,
                       Encoder encoder, const char *wish, MappingEdit *edit, Reason *reason) {
    const Mapping *mapping = users_mapping(mappings, control);
    edit->path = mapping ? text_copy(mapping->path) : new_path(folder, control);
    mapping = mappings_find(mappings, edit->path);
    edit->before = mapping ? file_text_copy(mapping->text) : new_text(control);
    Item *root = begin(mappings, edit, reason);
    if (!root) {
        return false;
    }
    Item *controls = item_at(root, "controls");
    comment_out_conflicts(mapping, control, controls);
    fill_entry(mappings, control, encoder, wish, item_prepend(controls));
    return finish(root, edit);
}

static bool has_comment(const char *spelling) {
    return spelling && strchr(spelling, '#');
}

// An item with comments around it becomes one itself, so that they stay.
static void take_out(Item *parent, Item *item) {
    const Spelling *spelling = &item->spelling;
    if (item->end.line > item->position.line || has_comment(spelling->preface) ||
        has_comment(spelling->gap) || has_comment(spelling->remark)) {
        item->commented_out_as = "removed";
    } else {
        item_remove(parent, (int)(item - parent->children));
    }
}

// False if its entry lists no other address.
static bool take_out_address(const Mapping *mapping, const Binding *binding, Item *entry) {
    if (!binding->to || item_get(entry, "to")->count < 2) {
        return false;
    }
    const Binding *first = binding;
    while (first > mapping->bindings && first[-1].entry == binding->entry) {
        first--;
    }
    Item *addresses = item_at(entry, "to");
    take_out(addresses, &addresses->children[binding - first]);
    return true;
}

bool mapping_edit_remove(const Mappings *mappings, const Mapping *mapping, const Binding *binding,
                         MappingEdit *edit, Reason *reason) {
    *edit = (MappingEdit){text_copy(mapping->path), .before = file_text_copy(mapping->text)};
    Item *root = begin(mappings, edit, reason);
    if (!root) {
        return false;
    }
    Item *entry = &item_at(root, "controls")->children[binding->entry];
    if (!take_out_address(mapping, binding, entry)) {
        entry->commented_out_as = "removed";
    }
    return finish(root, edit);
}

// A text, or a list of them.
static void copy_value(Item *to, const Item *from) {
    if (from->kind != ITEM_LIST) {
        item_set_text(to, from->verbatim ? from->verbatim : from->text);
        return;
    }
    item_set_length(to, from->count);
    for (int i = 0; i < from->count; i++) {
        item_set_text(&to->children[i], from->children[i].text);
    }
}

// The entry that is the binding's alone. One that shared an entry gets a copy, without the light.
static Item *own_entry(const Mapping *mapping, const Binding *binding, Item *controls) {
    if (!take_out_address(mapping, binding, &controls->children[binding->entry])) {
        return &controls->children[binding->entry];
    }
    Item *own = item_append(controls);
    const Item *shared = &controls->children[binding->entry];
    own->is_flow = true;
    for (const Item *item = shared->children; item < shared->children + shared->count; item++) {
        if (text_same(item->key, "to")) {
            set_quoted(own, "to", binding->to);
        } else if (!text_same(item->key, "light")) {
            copy_value(item_at(own, item->key), item);
        }
    }
    return own;
}

static void set_option(Item *entry, const Item *option) {
    bool is_default = option->count == 0 && (!option->text[0] || text_same(option->text, "auto"));
    if (!is_default) {
        copy_value(item_at(entry, option->key), option);
    } else if (item_get(entry, option->key)) {
        take_out(entry, item_at(entry, option->key));
    }
}

bool mapping_edit_change(const Mappings *mappings, const Mapping *mapping, const Binding *binding,
                         const Item *options, MappingEdit *edit, Reason *reason) {
    *edit = (MappingEdit){text_copy(mapping->path), .before = file_text_copy(mapping->text)};
    Item *root = begin(mappings, edit, reason);
    if (!root) {
        return false;
    }
    Item *entry = own_entry(mapping, binding, item_at(root, "controls"));
    for (int i = 0; i < options->count; i++) {
        const Item *option = &options->children[i];
        if (text_same(option->key, "mode") || text_same(option->key, "range")) {
            set_option(entry, option);
        }
    }
    return finish(root, edit);
}

static void note_scene_row(void *is_scene_row, const Target *target) {
    *(bool *)is_scene_row |=
        text_same(knob_param(target->ref)->name, "scene") || text_same(target->address, "/set/add");
}

static bool takes_scene(const Addresses *addresses, const Item *to) {
    bool is_scene_row = false;
    if (to->kind == ITEM_TEXT && !address_comes_and_goes(to->text)) {
        address_walk(addresses, to->text, note_scene_row, &is_scene_row);
    }
    for (int i = 0; i < to->count; i++) {
        is_scene_row |= takes_scene(addresses, &to->children[i]);
    }
    return is_scene_row;
}

bool mapping_edit_rename_scene(const Addresses *addresses, FileText *text, const char *old_name,
                               const char *new_name) {
    Item *root = document_parse_commented("", *text, NULL);
    const Item *controls = root ? item_get(root, "controls") : NULL;
    bool has_changed = false;
    for (int i = 0; controls && i < controls->count; i++) {
        Item *entry = &controls->children[i];
        const Item *value = item_get(entry, "value");
        const Item *to = item_get(entry, "to");
        if (value && to && text_same(value->text, old_name) && takes_scene(addresses, to)) {
            set_quoted(entry, "value", new_name);
            has_changed = true;
        }
    }
    if (has_changed) {
        free(text->bytes);
        *text = document_write(root);
    }
    document_free(root);
    return has_changed;
}
