#include "show/rocket_names.h"

#include "scene/target_use.h"

static const char *const USUAL[] = {
    "/deck/1/scene",      "/deck/1/transition", "/deck/1/transition_beats",
    "/master/brightness", "/deck/1/macro/*",    NULL};
static const char *const OF_SCENE[] = {"/deck/1/layer/*/opacity", "/deck/1/layer/*/*/*", NULL};

// Takes the name.
static void add_name(TextList *names, char *name) {
    if (names->count < MOST_TRACKS && !text_list_has(names, name)) {
        text_list_add(names, name);
    } else {
        free(name);
    }
}

// Rocket has one number a track, so a vector or a colour has a track for each part.
static void add_target(void *names, const Target *target) {
    const Param *param = knob_param(target->ref);
    bool is_number = !param_is_words(param) || sequence_cued_deck(target->address) >= 0;
    if (!is_number || !track_can_set(param, target_flags(target), &(Reason){0})) {
        return;
    }
    for (int part = 0; part < param_part_count(param); part++) {
        const char *name = param_part_name(param, part);
        add_name(names, text_format("%s%s%s", target->address, name ? "/" : "", name ? name : ""));
    }
}

static void add_all(TextList *names, const char *const *patterns, const Addresses *addresses) {
    for (; *patterns; patterns++) {
        address_walk(addresses, *patterns, add_target, names);
    }
}

TextList rocket_names_list(const SequenceFile *file, const Addresses *addresses) {
    TextList names = {0};
    for (int i = 0; i < file->rocket_names.count; i++) {
        add_name(&names, text_copy(file->rocket_names.items[i]));
    }
    for (int i = 0; i < file->rocket.count; i++) {
        add_name(&names, text_copy(file->rocket.tracks[i].address));
    }
    add_all(&names, USUAL, addresses);
    if (file->rocket_names.count == 0) {
        add_all(&names, OF_SCENE, addresses);
    }
    return names;
}
