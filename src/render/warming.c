#include "render/warming.h"

#include "scene/scene_file.h"

static bool is_building(ProgramCache *cache, const SceneNode *node) {
    return node && program_cache_is_building(cache, registry_class(node->spec));
}

static bool is_building_chain(ProgramCache *cache, const Chain *chain) {
    bool is_any = false;
    for (int i = 0; i < chain->count; i++) {
        is_any |= is_building(cache, &chain->nodes[i]);
    }
    return is_any;
}

static bool is_building_scene(ProgramCache *cache, const Scene *scene) {
    bool is_any = false;
    for (int i = 0; scene && i < scene->layer_count; i++) {
        is_any |= is_building_chain(cache, &scene->layers[i].chain);
    }
    return is_any;
}

unsigned warming_unready_decks(ProgramCache *cache, const Show *show) {
    unsigned unready = 0;
    for (int i = 0; i < DECK_COUNT; i++) {
        const Deck *deck = &show->decks[i];
        int style = (int)knobs_base(&deck->knobs, DECK_TRANSITION);
        unready |= (unsigned)is_building_scene(cache, deck_newest(deck)) << i;
        unready |= (unsigned)is_building(cache, deck_transition_node(deck, style)) << i;
    }
    is_building_chain(cache, &show->master_effects);
    return unready;
}

static void ask_for_place(ProgramCache *cache, const Show *show, int place) {
    const Catalog *catalog = &show->catalog;
    const CatalogEntry *entry =
        &catalog->entries[catalog->set[(place + catalog->set_count) % catalog->set_count]];
    Scene *scene = scene_glance(entry, show->nodes);
    is_building_scene(cache, scene);
    scene_destroy(scene);
}

void warming_look_ahead(Warming *warming, ProgramCache *cache, const Show *show) {
    for (int i = 0; i < DECK_COUNT && show->catalog.set_count > 0; i++) {
        int place = show->decks[i].place;
        if (warming->places[i] != place + 2) {
            warming->places[i] = place + 2;
            ask_for_place(cache, show, place + 1);
            ask_for_place(cache, show, place > 0 ? place - 1 : -1);
        }
    }
    const NodeSpec *idle = node_spec_at(show->nodes, warming->next_idle);
    if (program_cache_jobs(cache) == 0 && idle && !idle->path) {
        program_cache_kit(cache, registry_class(idle));
        warming->next_idle++;
    }
}
