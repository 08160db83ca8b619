#include "edit/breeding.h"

#include "base/hash.h"
#include "base/maths.h"
#include "scene/scene_file.h"

static const float MUTATING_SHARE = 0.6f;
static const float WIDEST_STRAY = 0.4f; // of a gene's travel
// Currents and offsets start at 0, in the middle of a range of which little is gentle.
static const float OFFSET_STRAY = 0.25f;
static const float LAGS_A_GLIDE = 4;
enum { MOST_MATES_TRIED = 64 };

typedef struct {
    uint32_t chance;
    float lag;
    Scene *parent;
} Offspring;

static float draw(uint32_t *chance) {
    *chance = hash_pair(*chance, 1);
    return hash_to_unit(*chance);
}

// A new gene in a released node would shift the draws, and old journals would breed differently.
static bool is_gene(const Param *param) {
    return param->type == PARAM_FLOAT &&
           !(param->flags & (PARAM_FRAMES | PARAM_REALLOCATES | PARAM_BYPASSES));
}

static uint32_t chance_of(const Deck *deck, BreedingPlan plan) {
    return hash_pair(plan.seed, hash_pair(deck->history.trial.number, plan.frame));
}

static bool begin_offspring(Deck *deck, BreedingPlan plan, Offspring *offspring, Reason *note) {
    Problems problems = {0};
    Scene *parent = scene_copy(deck_newest(deck), deck->catalog->nodes, &problems);
    if (!parent) {
        return problems_to_reason(&problems, note);
    }
    *offspring = (Offspring){chance_of(deck, plan), plan.seconds / LAGS_A_GLIDE, parent};
    return true;
}

// Remembers the parent, and opens the offspring's trial.
static void finish_offspring(Deck *deck, BreedingPlan plan, const Offspring *offspring) {
    Trial before = deck->history.trial;
    history_remember(&deck->history, (Step){offspring->parent, deck_copy_newest(deck)});
    deck->history.trial = (Trial){.is_open = true,
                                  .number = before.number + 1,
                                  .gliding_ticks = (int)(plan.seconds * TICKS_PER_SECOND),
                                  .generations = 1 + (before.is_open ? before.generations : 0)};
}

static void pass_on(const Offspring *offspring, Knobs *knobs, int row, const ParamValue *value) {
    knobs_set(knobs, row, value);
    knobs->knob[row].lag = offspring->lag;
}

static void mutate_node(Offspring *offspring, Knobs *knobs, float amount) {
    for (int row = 0; row < knobs->table.count; row++) {
        const Param *param = &knobs->table.rows[row];
        bool wraps = param->flags & PARAM_WRAPS;
        bool is_off = knobs_base(knobs, row) == 0 && param->min == 0 && !wraps;
        if (!is_gene(param) || is_off || draw(&offspring->chance) > MUTATING_SHARE) {
            continue;
        }
        float stray = draw(&offspring->chance);
        stray = (stray - draw(&offspring->chance)) * amount * WIDEST_STRAY;
        float travel =
            knobs->knob[row].travel[0] + stray * (param->min < 0 && !wraps ? OFFSET_STRAY : 1);
        // It bounces off the ends, or many generations would leave every gene at one.
        travel = wraps ? (float)fraction(travel) : 1 - fabsf(1 - fabsf(travel));
        pass_on(offspring, knobs, row, &(ParamValue){.part = {param_from_travel(param, travel)}});
    }
}

bool breeding_mutate(Deck *deck, BreedingPlan plan, Reason *note) {
    Offspring offspring = {0};
    if (!begin_offspring(deck, plan, &offspring, note)) {
        return false;
    }
    const Scene *scene = deck_newest(deck);
    for (const Layer *layer = scene->layers; layer < scene->layers + scene->layer_count; layer++) {
        // Effects frame what a generator makes, unless they are all that the layer has.
        if (layer->chain.count > 0) {
            mutate_node(&offspring, &layer->chain.nodes[0].knobs, plan.mutation);
        }
    }
    finish_offspring(deck, plan, &offspring);
    text_put(note->text, sizeof note->text, "mutated");
    return true;
}

static SceneNode *generator_of(const Scene *scene, int layer) {
    const Chain *chain = &scene->layers[layer].chain;
    bool has_genes = false;
    for (int row = 0; chain->count > 0 && row < chain->nodes[0].knobs.table.count; row++) {
        has_genes |= is_gene(&chain->nodes[0].knobs.table.rows[row]);
    }
    return has_genes && chain->nodes[0].spec->kind == NODE_GENERATOR ? chain->nodes : NULL;
}

// The first mould of one goes with the first of the other, and the second with its second or last.
static const SceneNode *partner_in(const Scene *mate, const Scene *scene, int layer) {
    const SceneNode *node = generator_of(scene, layer);
    int earlier = 0;
    for (int i = 0; node && i < layer; i++) {
        earlier += generator_of(scene, i) && generator_of(scene, i)->spec == node->spec;
    }
    const SceneNode *partner = NULL;
    for (int i = 0; node && i < mate->layer_count && earlier >= 0; i++) {
        if (generator_of(mate, i) && generator_of(mate, i)->spec == node->spec) {
            partner = generator_of(mate, i);
            earlier--;
        }
    }
    return partner;
}

// NULL unless it can be read, and has a generator in common.
static Scene *read_mate(const Catalog *catalog, const Scene *scene, int entry) {
    const CatalogEntry *source = &catalog->entries[entry];
    Scene *mate = catalog_entry_parse(source, catalog->nodes);
    for (int layer = 0; mate && layer < scene->layer_count; layer++) {
        if (partner_in(mate, scene, layer)) {
            mate->entry = entry;
            return mate;
        }
    }
    scene_destroy(mate);
    return NULL;
}

static Scene *find_mate(const Deck *deck, BreedingPlan plan, Reason *note) {
    const Catalog *catalog = deck->catalog;
    const Scene *scene = deck_newest(deck);
    const char *name = plan.mate;
    int named = text_same(name, "any") ? -1 : catalog_find_name(catalog, name);
    Scene *mate = named >= 0 ? read_mate(catalog, scene, named) : NULL;
    uint32_t first = hash_mix(chance_of(deck, plan)) >> 1;
    for (int i = 0; named < 0 && !mate && i < catalog->set_count && i < MOST_MATES_TRIED; i++) {
        int entry = catalog->set[(first + (uint32_t)i) % (uint32_t)catalog->set_count];
        mate = entry == scene->entry ? NULL : read_mate(catalog, scene, entry);
    }
    refuse(note, "%s has %s generator in common with this scene",
           named < 0 ? "no other scene" : name, named < 0 ? "a" : "no");
    return mate;
}

bool breeding_cross(Deck *deck, BreedingPlan plan, Reason *note) {
    Scene *mate = find_mate(deck, plan, note);
    Offspring offspring = {0};
    bool ok = mate && begin_offspring(deck, plan, &offspring, note);
    const Scene *scene = deck_newest(deck);
    for (int layer = 0; ok && layer < scene->layer_count; layer++) {
        const SceneNode *partner = partner_in(mate, scene, layer);
        for (int row = 0; partner && row < partner->knobs.table.count; row++) {
            const Param *param = &partner->knobs.table.rows[row];
            bool is_look = param->type == PARAM_PALETTE || param->type == PARAM_COLOR;
            if ((is_gene(param) || is_look) && draw(&offspring.chance) < 0.5f) {
                pass_on(&offspring, &generator_of(scene, layer)->knobs, row,
                        &partner->knobs.knob[row].base);
            }
        }
    }
    if (ok) {
        finish_offspring(deck, plan, &offspring);
        text_put(note->text, sizeof note->text, "crossed with %s",
                 deck->catalog->entries[mate->entry].name);
    }
    scene_destroy(mate);
    return ok;
}
