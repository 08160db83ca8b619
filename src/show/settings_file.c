#include "show/settings_file.h"

#include "document/expect.h"
#include "show/chain_file.h"

// Shapes first, then feedback, then the glow, colour and finish. All but the bloom start at 0.
static const char *const DEFAULT_CHAIN[] = {
    "kaleidoscope", "mirror", "displace", "pixelate", "glitch",   "edges",  "trails",
    "rgb_split",    "blur",   "bloom",    "grade",    "vignette", "strobe",
};

static void add_effect(Chain *chain, const char *name, NodeSpecs nodes, bool is_on) {
    const NodeSpec *spec = node_spec_find(nodes, name);
    int amount = spec ? param_find(spec->params, "amount") : -1;
    if (amount >= 0) {
        SceneNode *node = chain_add(chain, name, spec);
        knobs_load(&node->knobs, amount, is_on ? &node->knobs.effective[amount] : &(ParamValue){0});
    }
}

static void read_master(Chain *chain, const Item *master, NodeSpecs nodes, Problems *problems) {
    const Item *listed = NULL;
    if (expect_map(master, problems) &&
        expect_keys(master, (const char *[]){"chain", NULL}, problems)) {
        listed = expect_child(master, "chain", "{trails: {amount: 0}, bloom: {}}", problems);
    }
    if (listed) {
        chain_read(chain, listed, nodes, problems);
        chain_check_inputs(chain, listed, NULL, problems);
    }
    if (listed && chain->count > 0 && chain->nodes[0].spec->kind == NODE_GENERATOR) {
        problems_add(problems, listed->children[0].key_position,
                     "%s would hide the decks; the master takes only effects",
                     chain->nodes[0].name);
    }
    if (!chain_find(chain, "bloom")) { // the shipped mappings have a fader for it
        add_effect(chain, "bloom", nodes, false);
    }
}

void show_load_settings(Show *show, const char *path, FileText text, Problems *problems) {
    int problems_before = problems->count;
    Chain chain = {0};
    Item *root = document_parse(path, text, problems);
    const Item *master = NULL;
    if (root && expect_format(root, problems) &&
        expect_keys(root, (const char *[]){"format", "master", NULL}, problems)) {
        master = item_get(root, "master");
    }
    if (master) {
        read_master(&chain, master, show->nodes, problems);
    }
    for (int i = 0; !master && i < ARRAY_LENGTH(DEFAULT_CHAIN); i++) {
        add_effect(&chain, DEFAULT_CHAIN[i], show->nodes, text_same(DEFAULT_CHAIN[i], "bloom"));
    }
    document_free(root);
    if (problems->count > problems_before) {
        chain_free(&chain);
        return;
    }
    chain_carry(&chain, &show->master_effects);
    chain_number_nodes(&chain, &show->last_node_id);
    chain_free(&show->master_effects);
    show->master_effects = chain;
}
