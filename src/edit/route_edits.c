#include "edit/route_edits.h"

#include <string.h>

#include "document/arguments.h"
#include "scene/scene_addresses.h"

// With -1 for `macro`, the bass moves it. A macro adds nothing where it stands, so nothing jumps.
static bool add_route(const Edit *edit, const char *to, int macro) {
    KnobRef target;
    if (!route_check_to(edit->scene, edit->addresses, to, &target, edit->reason)) {
        return false;
    }
    target = target.knobs ? target : address_find(edit->addresses, to);
    bool is_trigger = target.knobs && knob_param(target)->type == PARAM_TRIGGER;
    const Macros *macros = &edit->scene->macros;
    char *from = macro >= 0 ? text_format("macro/%s", macros->names[macro])
                            : text_copy(is_trigger ? "audio/onset/low" : "audio/bass");
    Item *route = item_append(item_at(edit->draft, "modulate"));
    route->is_flow = true;
    item_set_text(item_at(route, "from"), from);
    item_set_text(item_at(route, "to"), to);
    item_set_text(item_at(route, "amount"), is_trigger ? "1" : macro >= 0 ? "0.5" : "0.2");
    if (macro >= 0 && !is_trigger) {
        item_set_number(item_at(route, "center"), knobs_base(&macros->knobs, macro));
    }
    free(from);
    return true;
}

bool edit_add_route(const Edit *edit, const char *to) {
    return add_route(edit, to, -1);
}

void edit_remove_tracks(const Edit *edit, const Knobs *gone) {
    Timeline *timeline = &edit->scene->timeline;
    for (int i = timeline->count - 1; i >= 0; i--) {
        if (timeline->tracks[i].to.knobs == gone) {
            item_remove(item_at(edit->draft, "timeline"), i);
            track_free(&timeline->tracks[i]);
            memmove(timeline->tracks + i, timeline->tracks + i + 1,
                    (size_t)(--timeline->count - i) * sizeof(Track));
        }
    }
}

// Routes that move a removed one go too. Unnamed ones go by their place, and so are renamed.
void edit_remove_routes(const Edit *edit, bool is_gone[MOST_ROUTES]) {
    Route *routes = edit->scene->routes;
    int count = edit->scene->route_count;
    int leads_to[MOST_ROUTES] = {0};
    for (int i = 0; i < count; i++) {
        leads_to[i] = count - 1;
        while (leads_to[i] >= 0 && routes[i].to.knobs != &routes[leads_to[i]].knobs) {
            leads_to[i]--;
        }
    }
    for (int i = 0; i < count; i++) {
        if (!is_gone[i] && leads_to[i] >= 0 && is_gone[leads_to[i]]) {
            is_gone[i] = true;
            i = -1;
        }
    }
    for (int i = 0, place = 0; i < count; i++) {
        place += !is_gone[i];
        if (is_gone[i] || !item_get(draft_route(edit->draft, i), "name")) {
            text_put(routes[i].name, NAME_SIZE, "%d", is_gone[i] ? 0 : place);
        }
    }
    for (int i = count - 1; i >= 0; i--) {
        if (is_gone[i]) {
            item_remove(item_at(edit->draft, "modulate"), i);
            edit_remove_tracks(edit, &routes[i].knobs);
        } else if (leads_to[i] >= 0) {
            knobs_set_text(&routes[i].knobs, ROUTE_TO, "route/%s/%s", routes[leads_to[i]].name,
                           knob_param(routes[i].to)->name);
            item_set_text(item_at(draft_route(edit->draft, i), "to"),
                          routes[i].knobs.knob[ROUTE_TO].base.text);
        }
    }
}

bool edit_remove_route(const Edit *edit, const char *name) {
    const Route *route = scene_find_route(edit->scene, name);
    bool is_gone[MOST_ROUTES] = {0};
    if (route) {
        is_gone[route - edit->scene->routes] = true;
        edit_remove_routes(edit, is_gone);
    }
    return route || refuse(edit->reason, "no route is named '%s'", name);
}

// -1, with a reason, unless the scene has named it.
static int find_macro(const Edit *edit, const char *name) {
    int index = macros_find(&edit->scene->macros, name);
    bool is_named = index >= 0 && edit->scene->macros.names[index][0];
    return is_named || refuse(edit->reason, "no macro is named '%s'", name) ? index : -1;
}

bool edit_attach(const Edit *edit, const char *value) {
    Item *arguments = arguments_read(value, (const char *[]){"macro", "to", NULL}, edit->reason);
    int macro = arguments ? find_macro(edit, argument(arguments, "macro")) : -1;
    bool ok = macro >= 0 && add_route(edit, argument(arguments, "to"), macro);
    document_free(arguments);
    return ok;
}

static void rename_macro(const Edit *edit, int macro, const char *name) {
    Scene *scene = edit->scene;
    char *end = text_format("macro/%s", name);
    item_set_key(&item_at(edit->draft, "macros")->children[macro], name);
    for (int i = 0; i < scene->route_count; i++) {
        Route *route = &scene->routes[i];
        bool names_it[] = {
            [ROUTE_FROM] = route->from.kind == SOURCE_MACRO && route->from.index == macro,
            [ROUTE_TO] = route->to.knobs == &scene->macros.knobs && route->to.index == macro,
            [ROUTE_VIA] =
                route->has_via && route->via.kind == SOURCE_MACRO && route->via.index == macro,
        };
        for (int row = 0; row < ARRAY_LENGTH(names_it); row++) {
            if (names_it[row]) {
                knobs_load(&route->knobs, row, &(ParamValue){.text = end});
                item_set_text(item_at(draft_route(edit->draft, i), ROUTE_PARAMS.rows[row].name),
                              end);
            }
        }
    }
    for (int i = 0; i < scene->timeline.count; i++) {
        KnobRef to = scene->timeline.tracks[i].to;
        if (to.knobs == &scene->macros.knobs && to.index == macro) {
            item_set_text(item_at(&item_at(edit->draft, "timeline")->children[i], "to"), end);
        }
    }
    free(end);
}

static bool name_macro(const Edit *edit, const char *old, const char *name) {
    int macro = old[0] ? find_macro(edit, old) : -1;
    Item *macros = item_at(edit->draft, "macros");
    const Item *namesake = item_get(macros, name);
    if (old[0] && macro < 0) {
        return false;
    }
    if (namesake && namesake - macros->children != macro) {
        return refuse(edit->reason, "another macro is named '%s'", name);
    }
    if (macro >= 0) {
        rename_macro(edit, macro, name);
    } else {
        item_set_number(item_at(macros, name), 0.5f);
    }
    return true;
}

bool edit_name_macro(const Edit *edit, const char *value) {
    Item *arguments = arguments_read(value, (const char *[]){"name", "macro", NULL}, edit->reason);
    bool ok =
        arguments && name_macro(edit, argument(arguments, "macro"), argument(arguments, "name"));
    document_free(arguments);
    return ok;
}
