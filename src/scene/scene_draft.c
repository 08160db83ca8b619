#include "scene/scene_draft.h"

#include <string.h>

#include "document/comments.h"
#include "scene/knobs_draft.h"

static const char EMPTY_SCENE[] = "format: 1\nlayers:\n";

Item *draft_chain(Item *draft, int layer) {
    return item_at(&item_at(draft, "layers")->children[layer], "chain");
}

Item *draft_route(Item *draft, int route) {
    return &item_at(draft, "modulate")->children[route];
}

// Its text has been read once already, so it has no problems.
Item *scene_draft(const Scene *scene) {
    FileText text =
        scene->path ? scene->text : (FileText){(char *)EMPTY_SCENE, strlen(EMPTY_SCENE)};
    Item *draft = document_parse_commented("", text, NULL);
    // A draft never replaces its scene's file, so one of UTF-16 can do without the comments.
    draft = memory_checked(draft ? draft : document_parse("", text, NULL));
    for (int i = 0; i < scene->route_count; i++) {
        knobs_write(draft_route(draft, i), &scene->routes[i].knobs, ROUTE_VIA + 1);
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
        item_set_number(
            item_at(item_at(draft, "macros"), macros->names[i][0] ? macros->names[i] : name),
            knobs_base(&macros->knobs, i));
    }
}

void draft_take_values(Item *draft, const Scene *scene) {
    for (int i = 0; i < scene->layer_count; i++) {
        const Layer *layer = &scene->layers[i];
        knobs_write(&item_at(draft, "layers")->children[i], &layer->knobs,
                    layer->knobs.table.count);
        for (int j = 0; j < layer->chain.count; j++) {
            const Knobs *knobs = &layer->chain.nodes[j].knobs;
            knobs_write(&draft_chain(draft, i)->children[j], knobs, knobs->table.count);
        }
    }
    take_macros(draft, &scene->macros);
    for (int i = 0; i < scene->route_count; i++) {
        knobs_write(draft_route(draft, i), &scene->routes[i].knobs, ROUTE_PARAMS.count);
    }
}
