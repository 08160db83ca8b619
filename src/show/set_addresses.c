#include "show/set_addresses.h"

#include "base/maths.h"
#include "scene/scene_addresses.h"

static const Param ROWS[] = {
    [SET_LOAD] = {"load", PARAM_TEXT, "", .flags = PARAM_FOR_HANDS,
                  .help = "Switches to a set of your sets folder, by its name; the decks play on"},
    [SET_SECTION] = {"section", PARAM_TEXT, "", 0, 1e6f,
                     .help = "A section of the show file, by its name or its place from 1"},
    [SET_NEXT] = {"next_section", PARAM_TRIGGER, .help = "On to the next section"},
    [SET_PREVIOUS] = {"previous_section", PARAM_TRIGGER, .help = "Back to the one before"},
    [SET_ADD] = {"add", PARAM_TEXT, "", .flags = PARAM_FOR_HANDS,
                 .help = "Puts a scene at the end of the section or set, for this night"},
    [SET_TITLE] = {"title", PARAM_TEXT, "", .flags = PARAM_READ_ONLY, .help = "The set's"},
    [SET_MISSING] = {"missing", PARAM_TEXT, "", .flags = PARAM_READ_ONLY,
                     .help = "What the set names and has to play without, a line for each"},
};

static int section_count(const Sets *sets) {
    return sets->mixer->catalog->has_sections ? sets_show_file(sets)->section_count : 0;
}

// -1 if there is none. Without text, the value's number is the place.
static int find_section(const Sets *sets, const ParamValue *value) {
    int count = section_count(sets);
    int named = count > 0 ? set_file_find_section(sets_show_file(sets), value->text) : -1;
    int place = value->text[0] ? 0 : (int)lroundf(clamp(value->part[0], 0, MOST_SECTIONS + 1));
    int typed = 0;
    place = text_to_int(value->text, 1, count, &typed) ? typed : place;
    return named >= 0 ? named : place <= count ? place - 1 : -1;
}

static bool refuse_section(const Sets *sets, const char *name, Reason *reason) {
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < section_count(sets); i++) {
        suggestion_offer(&suggestion, sets_show_file(sets)->sections[i].name);
    }
    return name[0] && !text_to_number(name, &(double){0})
               ? refuse(reason, "no section is named '%s'%s", name, suggestion_hint(&suggestion))
               : refuse(reason, "the sections have places 1 to %d", section_count(sets));
}

static bool change_section(Sets *sets, int row, const ParamValue *value, Reason *reason) {
    if (section_count(sets) == 0) {
        return refuse(reason, "the set has no sections");
    }
    int section =
        row == SET_SECTION ? find_section(sets, value) : sets->section + (row == SET_NEXT ? 1 : -1);
    if (section < 0 || section >= section_count(sets)) {
        return row == SET_SECTION
                   ? refuse_section(sets, value->text, reason)
                   : refuse(reason, "this is the %s section", section < 0 ? "first" : "last");
    }
    sets_enter_section(sets, section);
    return true;
}

static bool load(Sets *sets, const char *name, Reason *reason) {
    const KnownSet *known = sets_find(sets, name);
    if (!known) {
        Suggestion suggestion = {.typed = name};
        for (int i = 0; i < sets->known_count; i++) {
            suggestion_offer(&suggestion, sets->known[i].name);
        }
        return refuse(reason, "no set is named '%s'%s", name, suggestion_hint(&suggestion));
    }
    Problems problems = {0};
    SetFile *file = sets_read(sets, known->path, known->text, NULL, &problems);
    if (!file) {
        return problems_to_reason(&problems, reason);
    }
    problems_report_copy(&file->missing);
    if (!set_file_has_scenes(file)) {
        set_file_free(file);
        return refuse(reason, "none of the scenes of %s is there; add one first", known->name);
    }
    sets_switch(sets, file);
    return true;
}

static bool add(Sets *sets, const char *name, Reason *reason) {
    const Catalog *catalog = sets->mixer->catalog;
    int entry = catalog_find_name(catalog, name);
    if (entry < 0) {
        return catalog_refuse_name(catalog, name, reason);
    }
    if (catalog->set_count == MOST_SET_SCENES) {
        return refuse(reason, "the set is at its limit of %d scenes", MOST_SET_SCENES);
    }
    if (catalog_find_place(catalog, entry) < 0) {
        sets_add_scene(sets, sets->knobs.knob[SET_SECTION].base.text, entry);
    }
    return true;
}

static bool apply(const Target *target, const ParamValue *value, Command *command) {
    Sets *sets = target->context;
    switch (target->ref.index) {
    case SET_LOAD:
        return load(sets, value->text, &command->note);
    case SET_ADD:
        return add(sets, value->text, &command->note);
    default:
        return change_section(sets, target->ref.index, value, &command->note);
    }
}

static bool find_place(const Target *target, ListPlace *place) {
    const Sets *sets = target->context;
    int count = section_count(sets);
    *place = (ListPlace){count > 0 ? sets->section : -1, count};
    return target->ref.index == SET_SECTION;
}

static bool list_names(const Target *target, TextList *names) {
    const Sets *sets = target->context;
    int row = target->ref.index;
    for (int i = 0; row == SET_SECTION && i < section_count(sets); i++) {
        text_list_add(names, text_copy(sets_show_file(sets)->sections[i].name));
    }
    for (int i = 0; row == SET_LOAD && i < sets->known_count; i++) {
        if (sets_find(sets, sets->known[i].name) == &sets->known[i]) {
            text_list_add(names, text_copy(sets->known[i].name));
        }
    }
    return row == SET_SECTION || row == SET_LOAD;
}

// A button is ready if it leads anywhere.
static Lamp lamp(const Target *target, const char *value) {
    const Sets *sets = target->context;
    int row = target->ref.index;
    if (row == SET_NEXT || row == SET_PREVIOUS) {
        int section = sets->section + (row == SET_NEXT ? 1 : -1);
        return section >= 0 && section < section_count(sets) ? LAMP_READY : LAMP_OFF;
    }
    if (row != SET_SECTION || !value) {
        return LAMP_BY_VALUE;
    }
    int section = find_section(sets, &(ParamValue){.text = value});
    return section < 0 ? LAMP_OFF : section == sets->section ? LAMP_ON : LAMP_READY;
}

static void walk_routes(void *sets, Walk *walk, Spot spot) {
    const SetFile *show = sets_show_file(sets);
    if (show && (show->routes->route_count > 0 || show->routes->macros.names[0][0])) {
        walk_scene(walk, spot, show->routes);
    }
}

void set_addresses_add(Sets *sets, Addresses *addresses) {
    static const Behaviour BEHAVIOUR = {PARAM_STEADY | PARAM_TRANSIENT, .apply = apply,
                                        .find_place = find_place, .list_names = list_names,
                                        .lamp = lamp};
    addresses_add(addresses, (Group){"set", &sets->knobs, &BEHAVIOUR, .context = sets},
                  (ParamTable)PARAM_TABLE(ROWS));
    addresses_add_walk(addresses, "set", walk_routes, sets);
}
