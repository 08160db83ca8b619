#include "control/binding_commands.h"

#include <string.h>

#include "control/control_names.h"
#include "document/arguments.h"
#include "document/expect.h"

enum { CHANGE, REMOVE };
static const Param ROWS[] = {
    [CHANGE] = {"change", PARAM_TEXT, .flags = PARAM_LOCAL | PARAM_FOR_HANDS,
                .help = "Gives a binding of yours another mode or range, as in {file: PATH, "
                        "control: cc 7, channel: 1, to: /tempo/bpm, range: [100, 140]}"},
    [REMOVE] = {"remove", PARAM_TEXT, .flags = PARAM_LOCAL | PARAM_FOR_HANDS,
                .help = "Removes a binding of yours, as in {file: PATH, control: note 36, "
                        "to: /deck/1/scene, value: bonfire}"},
};

static bool is_named(const Binding *binding, const Item *wish) {
    int channel = ANY_CHANNEL;
    return (!item_get(wish, "channel") ||
            text_to_int(argument(wish, "channel"), 1, 16, &channel)) &&
           channel == binding->channel &&
           text_same(argument(wish, "control"), binding_name(binding).text) &&
           text_same(argument(wish, "to"), binding->to ? binding->to : "") &&
           strcmp(argument(wish, "value"), binding->value ? binding->value : "") == 0;
}

static const Binding *find_binding(const Mapping *mapping, const Item *wish) {
    for (int i = 0; mapping && i < mapping->count; i++) {
        if (is_named(&mapping->bindings[i], wish)) {
            return &mapping->bindings[i];
        }
    }
    return NULL;
}

static bool can_change(const Binding *binding, const Item *wish, Reason *reason) {
    const Item *mode = item_get(wish, "mode");
    const Item *range = item_get(wish, "range");
    if (!mode && !range) {
        return refuse(reason, "needs a mode or a range");
    }
    if (!binding->to || text_same(argument(wish, "mode"), "shift")) {
        return refuse(reason, "a shift button is made and changed only in its file");
    }
    if (range && range->count != 2 && (range->count > 0 || range->text[0])) {
        return refuse(reason, "a range needs both its ends, or neither");
    }
    return true;
}

static bool obey(MappingHistory *history, bool removes, const Item *wish, Command *command) {
    const Mappings *mappings = history->mappings;
    const Mapping *mapping = mappings_find(mappings, argument(wish, "file"));
    const Binding *binding = find_binding(mapping, wish);
    Reason *note = &command->note;
    if (!binding) {
        return refuse(note, "there is no such binding; it may just have been removed");
    }
    if (mapping->origin == MAPPING_SHIPPED) {
        return refuse(note, "a shipped binding stays as it is; learn its control, and yours plays "
                            "in its place");
    }
    text_put(note->text, sizeof note->text, "%s %s %s %s", removes ? "removed" : "changed",
             binding_name(binding).text, removes ? "from" : "on",
             binding->to ? binding->to : "shift");
    MappingEdit edit = {0};
    bool ok = removes ? mapping_edit_remove(mappings, mapping, binding, &edit, note)
                      : can_change(binding, wish, note) &&
                            mapping_edit_change(mappings, mapping, binding, wish, &edit, note);
    ok = ok && mapping_history_do(history, &edit, command);
    mapping_edit_free(&edit);
    return ok;
}

static bool apply(const Target *target, const ParamValue *value, Command *command) {
    static const char *const KEYS[] = {"mode",    "range", "file",  "control",
                                       "channel", "to",    "value", NULL};
    enum { KEYS_OF_CHANGE = 2 };
    bool removes = target->ref.index == REMOVE;
    Problems problems = {0};
    Item *wish = document_parse("the value", (FileText){(char *)value->text, strlen(value->text)},
                                &problems);
    bool ok = wish && expect_keys(wish, removes ? KEYS + KEYS_OF_CHANGE : KEYS, &problems)
                  ? obey(target->context, removes, wish, command)
                  : problems_to_reason(&problems, &command->note);
    document_free(wish);
    return ok;
}

void binding_commands_add(Knobs *knobs, MappingHistory *history, Addresses *addresses) {
    static const Behaviour BEHAVIOUR = {PARAM_STEADY | PARAM_TRANSIENT, .apply = apply};
    addresses_add(addresses, (Group){"binding", knobs, &BEHAVIOUR, .context = history},
                  (ParamTable)PARAM_TABLE(ROWS));
}
