#include "render/precompile.h"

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

unsigned precompile_playing(ProgramCache *cache, const Deck *decks, const Chain *master_effects) {
    unsigned unready = 0;
    for (int i = 0; i < ALL_DECKS; i++) {
        const Deck *deck = &decks[i];
        int style = (int)knobs_base(&deck->knobs, DECK_TRANSITION);
        unready |= (unsigned)is_building_scene(cache, deck_newest(deck)) << i;
        unready |= (unsigned)is_building(cache, deck_transition_node(deck, style)) << i;
        if (deck->is_sequenced) { // a key may choose one just as it is needed
            is_building_scene(cache, deck_standby(deck));
            is_building_chain(cache, &deck->transitions);
        }
    }
    is_building_chain(cache, master_effects);
    return unready;
}

static void ask_for_place(ProgramCache *cache, const Catalog *catalog, int place) {
    const CatalogEntry *entry =
        &catalog->entries[catalog->set[(place + catalog->set_count) % catalog->set_count]];
    Scene *scene = catalog_entry_parse(entry, catalog->nodes);
    is_building_scene(cache, scene);
    scene_destroy(scene);
}

void precompile_ahead(ProgramCache *cache, LookAhead *ahead, const Deck *decks,
                      const Catalog *catalog) {
    if (ahead->switches != catalog->switches) {
        *ahead = (LookAhead){.switches = catalog->switches, .next_built_in = ahead->next_built_in};
    }
    for (int i = 0; i < DECK_COUNT && catalog->set_count > 0; i++) {
        int place = decks[i].place;
        if (ahead->places[i] != place + 2) {
            ahead->places[i] = place + 2;
            ask_for_place(cache, catalog, place + 1);
            ask_for_place(cache, catalog, place > 0 ? place - 1 : -1);
        }
    }
    const NodeSpec *spec = node_spec_at(catalog->nodes, ahead->next_built_in);
    if (cache->pipeline.count == 0 && spec && !spec->path) {
        program_cache_get(cache, registry_class(spec));
        ahead->next_built_in++;
    }
}
