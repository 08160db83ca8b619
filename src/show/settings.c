#include "show/settings.h"

#include "document/expect.h"
#include "scene/chain_file.h"
#include "scene/knobs_file.h"
#include "stage/stage_file.h"

static const char *const KEYS[] = {"format",    "display",       "audio",  "master",
                                   "projector", "record_folder", "share",  "decks",
                                   "canvas",    "outputs",       "lights", NULL};

// A node's id seeds its randomness, so the decks' effects keep out of the scenes' numbering: a seed
// gives the same picture whatever their chain holds.
enum { DECK_EFFECT_IDS = 1 << 30 };

// All that a file says, before any of it is taken on.
typedef struct {
    char display[PARAM_TEXT_SIZE];
    char record_folder[PARAM_TEXT_SIZE];
    char share[PARAM_TEXT_SIZE];
    Knobs listening;
    Knobs master;
    Chain effects;
    Chain of_decks[DECK_COUNT];
    Stage stage;
} Reading;

// Shapes first, then feedback, then the glow, colour and finish. All but the bloom start at 0.
static const char *const DEFAULT_CHAIN[] = {
    "kaleidoscope", "mirror", "displace", "pixelate", "glitch",   "edges",  "trails",
    "rgb_split",    "blur",   "bloom",    "grade",    "vignette", "strobe",
};

// The one that is on at first, in the master's chain. That always has it, as the shipped mappings
// have a fader for it.
static const char GLOW[] = "bloom";

static void add_effect(Chain *chain, const char *name, NodeSpecs nodes, bool is_on) {
    const NodeSpec *spec = node_spec_find(nodes, name);
    int amount = spec ? param_find(spec->params, "amount") : -1;
    if (amount >= 0) {
        SceneNode *node = chain_add(chain, name, spec);
        knobs_load(&node->knobs, amount, is_on ? &node->knobs.effective[amount] : &(ParamValue){0});
    }
}

bool settings_are_in(const Item *root) {
    bool is_any = false;
    for (const char *const *key = KEYS + 1; *key; key++) {
        is_any |= item_get(root, *key) != NULL;
    }
    return is_any;
}

static void read_effects(Chain *chain, const Item *owner, bool is_master, NodeSpecs nodes,
                         Problems *problems) {
    const Item *listed = owner ? item_get(owner, "chain") : NULL;
    for (int i = 0; !listed && i < ARRAY_LENGTH(DEFAULT_CHAIN); i++) {
        add_effect(chain, DEFAULT_CHAIN[i], nodes, is_master && text_same(DEFAULT_CHAIN[i], GLOW));
    }
    if (listed) {
        chain_read(chain, listed, nodes, problems);
        chain_check_inputs(chain, listed, NULL, problems);
    }
    if (listed && chain->count > 0 && chain->nodes[0].spec->kind == NODE_GENERATOR) {
        problems_add(problems, listed->children[0].key_position,
                     "%s would hide the decks; %s takes only effects", chain->nodes[0].name,
                     is_master ? "the master" : "their chain");
    }
    if (is_master && !chain_find(chain, GLOW)) {
        add_effect(chain, GLOW, nodes, false);
    }
}

// Only the rows among `keys`, which ends in NULL.
static void read_some(Knobs *knobs, const Item *map, const char *const *keys, Problems *problems) {
    if (!map || !expect_keys(map, keys, problems)) {
        return;
    }
    for (int i = 0; i < map->count; i++) {
        int row = param_find(knobs->table, map->children[i].key);
        if (row >= 0) {
            knobs_read_one(knobs, row, &map->children[i], problems);
        }
    }
}

static void read_text(const Item *item, char text[PARAM_TEXT_SIZE], Problems *problems) {
    if (item && expect_text(item, problems)) {
        item_to_value_text(item, text, problems);
    }
}

static void read_all(Reading *reading, const Item *root, NodeSpecs nodes, Problems *problems) {
    const Item *master = item_get(root, "master");
    read_text(item_get(root, "display"), reading->display, problems);
    read_text(item_get(root, "record_folder"), reading->record_folder, problems);
    read_text(item_get(root, "share"), reading->share, problems);
    read_some(&reading->listening, item_get(root, "audio"),
              (const char *[]){"input", "trim", "gate", NULL}, problems);
    read_some(&reading->master, master, (const char *[]){"chain", "flash_limit", NULL}, problems);
    read_effects(&reading->effects, master, true, nodes, problems);
    const Item *decks = item_get(root, "decks");
    bool is_sound = !decks || expect_keys(decks, (const char *[]){"chain", NULL}, problems);
    for (int i = 0, before = problems->count; is_sound && i < DECK_COUNT; i++) {
        read_effects(&reading->of_decks[i], decks, false, nodes, problems);
        is_sound = problems->count == before;
    }
    stage_read(&reading->stage, root, problems);
}

static void take_chain(Chain *live, Chain *read, uint32_t *last_id) {
    chain_carry(read, live);
    chain_number_nodes(read, last_id);
    chain_free(live);
    *live = *read;
    *read = (Chain){0};
}

static void take_on(Settings *settings, Reading *reading, FileText text) {
    Mixer *mixer = settings->mixer;
    knobs_take_edited(settings->listening, &reading->listening);
    knobs_take_edited(&mixer->master, &reading->master);
    stage_replace(mixer->stage, &reading->stage);
    take_chain(&mixer->effects, &reading->effects, &mixer->catalog->last_node_id);
    for (int i = 0; i < DECK_COUNT; i++) {
        take_chain(&mixer->decks[i].effects, &reading->of_decks[i], &settings->last_deck_effect_id);
    }
    text_put(settings->display, sizeof settings->display, "%s", reading->display);
    text_put(settings->record_folder, sizeof settings->record_folder, "%s", reading->record_folder);
    text_put(settings->share, sizeof settings->share, "%s", reading->share);
    free(settings->text.bytes);
    settings->text = file_text_copy(text);
}

void settings_load(Settings *settings, const char *path, FileText text, Problems *problems) {
    int problems_before = problems->count;
    Reading reading = {0};
    knobs_init(&reading.listening, settings->listening->table);
    knobs_init(&reading.master, settings->mixer->master.table);
    stage_init(&reading.stage);
    Item *root = document_parse(path, text, problems);
    if (root && expect_format(root, problems) && expect_keys(root, KEYS, problems)) {
        read_all(&reading, root, settings->mixer->catalog->nodes, problems);
    }
    document_free(root);
    settings->is_broken = problems->count > problems_before;
    if (!settings->is_broken) {
        take_on(settings, &reading, text);
    }
    knobs_free(&reading.listening);
    knobs_free(&reading.master);
    stage_free(&reading.stage);
    chain_free(&reading.effects);
    for (int i = 0; i < DECK_COUNT; i++) {
        chain_free(&reading.of_decks[i]);
    }
}

void settings_init(Settings *settings, Mixer *mixer, Knobs *listening, const Outlets *outlets) {
    static char NONE[] = "format: 1\n";
    *settings =
        (Settings){mixer, listening, .outlets = outlets, .last_deck_effect_id = DECK_EFFECT_IDS};
    settings_load(settings, "", (FileText){NONE, sizeof NONE - 1}, &(Problems){0});
}

const char *settings_display(const Settings *settings, const char *asked) {
    return asked || !settings->display[0] ? asked : settings->display;
}

void settings_forget_venue(Settings *settings, bool keeps_stage) {
    if (!keeps_stage) {
        stage_free(settings->mixer->stage);
        stage_init(settings->mixer->stage);
    }
    knobs_load_defaults(settings->listening);
}

void settings_free(Settings *settings) {
    free(settings->path);
    free(settings->text.bytes);
}
