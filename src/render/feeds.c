#include "render/feeds.h"

#include "base/log.h"

// A layer's key is its id, and ids are positive.
static int64_t key_below(int deck) {
    return -1 - deck;
}

static bool release(void *feed) {
    scope_free(&((Feed *)feed)->scope);
    return true;
}

void feeds_free(Feeds *feeds) {
    sweep_table_free(&feeds->table, release);
}

static void allocate(Feeds *feeds, Feed *feed) {
    Feed old = *feed;
    feed->scope = (Scope){0};
    feed->picture = scope_texture(&feed->scope, GL_RGBA16F, feeds->size);
    if (feed->scope.failed) {
        feeds->failures++;
        log_limited("an input is off: %s; lower the quality", feed->scope.reason.text);
        feed->picture = (Texture){0};
    } else if (old.picture.id) {
        texture_stretch(&old.picture, &feed->picture);
    }
    scope_free(&old.scope);
}

void feeds_resize(Feeds *feeds, Size size) {
    feeds->size = size;
    for (int i = 0; i < feeds->table.count; i++) {
        allocate(feeds, feeds->table.entries[i].item);
    }
}

static Texture picture_for(Feeds *feeds, int64_t key) {
    SweepEntry *entry = sweep_table_find(&feeds->table, key);
    if (!entry) {
        entry = sweep_table_add(&feeds->table, key, sizeof(Feed));
        allocate(feeds, entry->item);
    }
    entry->is_marked = true;
    return ((const Feed *)entry->item)->picture;
}

static NodeInput input_for(Feeds *feeds, const Instances *instances, LayerInput wire, int deck,
                           const Param *param) {
    if (!wire.layer) {
        return (NodeInput){.texture = wire.is_decks_below ? picture_for(feeds, key_below(deck))
                                                          : (Texture){0}};
    }
    const Chain *chain = &wire.layer->chain;
    const Instance *source = chain->count > 0 ? instances_find(instances, &chain->nodes[0]) : NULL;
    if ((param->flags & PARAM_FLOWS) && source && source->node.flow.id) {
        return (NodeInput){source->node.flow, .is_flow = true};
    }
    return (NodeInput){.texture = picture_for(feeds, wire.layer->id)};
}

void feeds_wire(Feeds *feeds, const Instances *instances, NodePlace where, const SceneNode *node,
                Instance *instance) {
    for (int row = 0; row < node->knobs.table.count; row++) {
        const Param *param = &node->knobs.table.rows[row];
        if (param->type == PARAM_INPUT && !(param->flags & PARAM_LENDS_CAMERA)) {
            LayerInput wire = layer_input_find(where.scene, node->knobs.effective[row].text);
            instance->node.inputs[row] = input_for(feeds, instances, wire, where.deck, param);
        }
    }
}

void feeds_sweep(Feeds *feeds) {
    sweep_table_sweep(&feeds->table, release);
}

static Feed *find(const Feeds *feeds, int64_t key) {
    const SweepEntry *entry = sweep_table_find(&feeds->table, key);
    Feed *feed = entry ? entry->item : NULL;
    return feed && feed->picture.id ? feed : NULL;
}

Feed *feeds_of_layer(const Feeds *feeds, const Layer *layer) {
    return find(feeds, layer->id);
}

Feed *feeds_below_deck(const Feeds *feeds, int deck) {
    return find(feeds, key_below(deck));
}

void feed_fill(const Feed *feed, const Texture *picture) {
    if (picture) {
        texture_stretch(picture, &feed->picture);
    } else {
        texture_clear(&feed->picture);
    }
}
