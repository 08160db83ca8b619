#include "render/renderer.h"

#include <string.h>

enum { BLEND_NORMAL = 0 };
// A cued scene runs faster while nobody sees it, to arrive formed.
enum { WARMING_STEPS_A_TICK = 2 };

Renderer *renderer_create(Registry *registry, uint32_t seed, Problems *problems) {
    Renderer *renderer = memory_zeroed(1, sizeof *renderer);
    renderer->workshop = workshop_create(registry, problems);
    renderer->troupe = (Troupe){.workshop = renderer->workshop, .seed = seed};
    const NodeKit *kit =
        problems->count ? NULL : workshop_kit(renderer->workshop, &COMPOSITOR_SHADERS);
    if (!kit) {
        renderer_destroy(renderer);
        return NULL;
    }
    compositor_init(&renderer->compositor, kit->programs);
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (renderer) {
        compositor_free(&renderer->compositor);
        troupe_free(&renderer->troupe);
        workshop_destroy(renderer->workshop);
        free(renderer);
    }
}

bool renderer_set_canvas(Renderer *renderer, Canvas canvas, Reason *reason) {
    if (!compositor_resize(&renderer->compositor, canvas.size, reason)) {
        return false;
    }
    troupe_set_canvas(&renderer->troupe, canvas);
    return true;
}

static void step_node(Renderer *renderer, const SceneNode *node, int steps) {
    if (node_is_bypassed(node)) {
        troupe_rest(&renderer->troupe, node);
        return;
    }
    Instance *instance = troupe_call(&renderer->troupe, node);
    for (int step = 0; instance && step < steps; step++) {
        instance_step(instance, node->knobs.effective);
    }
}

static void step_chain(Renderer *renderer, const Chain *chain, int steps) {
    for (int i = 0; i < chain->count; i++) {
        step_node(renderer, &chain->nodes[i], steps);
    }
}

static void listen(Music *music, const Show *show) {
    const AudioFeatures *audio = &show->signals.audio;
    _Static_assert(sizeof music->wave == sizeof audio->trace.wave, "the traces are copied whole");
    music->tick++;
    music->beat = show->signals.beat;
    music->bpm = show->signals.bpm;
    memcpy(music->loudness, &audio->value[FEATURE_LEVEL], sizeof music->loudness);
    memcpy(music->onsets, &audio->value[FEATURE_FIRST_ONSET], sizeof music->onsets);
    memcpy(music->bands, &audio->value[FEATURE_FIRST_BAND], sizeof music->bands);
    memcpy(music->wave, audio->trace.wave, sizeof music->wave);
    memcpy(music->spectrum, audio->trace.spectrum, sizeof music->spectrum);
    memcpy(music->date, show->date, sizeof music->date);
}

// The node that brings a scene in, with no spec unless that is a shader.
static SceneNode transition_of(const Deck *deck, int index) {
    const SceneNode *chosen = deck_transition_node(deck, deck->showing[index].style);
    SceneNode node = chosen && index > 0 ? *chosen : (SceneNode){0};
    node.id = deck->showing[index].scene->transition_id;
    return node;
}

static void step_scene(Renderer *renderer, const Scene *scene, int steps) {
    for (int i = 0; scene && i < scene->layer_count; i++) {
        step_chain(renderer, &scene->layers[i].chain, steps);
    }
}

void renderer_step(Renderer *renderer, const Show *show) {
    listen(&renderer->troupe.music, show);
    for (int i = 0; i < DECK_COUNT; i++) {
        const Deck *deck = &show->decks[i];
        for (int j = 0; j < deck->showing_count; j++) {
            step_scene(renderer, deck->showing[j].scene, 1);
            SceneNode transition = transition_of(deck, j);
            if (transition.spec) {
                step_node(renderer, &transition, 1);
            }
        }
        step_scene(renderer, deck->cued,
                   deck->cued_ticks <= DECK_WARM_TICKS ? WARMING_STEPS_A_TICK : 1);
    }
    step_chain(renderer, &show->master_effects, 1);
    troupe_dismiss_idle(&renderer->troupe);
}

// `input` stays the caller's, and is the result if no node drew.
static const Texture *draw_chain(Renderer *renderer, const Chain *chain, const Texture *input) {
    const Texture *picture = input;
    for (int i = 0; i < chain->count; i++) {
        const SceneNode *node = &chain->nodes[i];
        Instance *instance = troupe_find(&renderer->troupe, node);
        if (!instance ||
            (node->spec->kind == NODE_EFFECT && (!picture || node_is_bypassed(node)))) {
            continue;
        }
        NodeFrame frame = {picture, compositor_borrow(&renderer->compositor),
                           .ticks_behind = renderer->ticks_behind};
        instance_draw(instance, node->knobs.effective, &frame);
        if (picture != input) {
            compositor_return(&renderer->compositor, picture);
        }
        picture = frame.output;
    }
    return picture;
}

static const Texture *add_layer(Renderer *renderer, const Texture *below, const Layer *layer) {
    Compositor *compositor = &renderer->compositor;
    float opacity = knobs_value(&layer->knobs, LAYER_OPACITY);
    int mode = (int)knobs_value(&layer->knobs, LAYER_BLEND);
    if (opacity == 0 || layer->chain.count == 0) {
        return below;
    }
    bool works_on_below = layer->chain.nodes[0].spec->kind == NODE_EFFECT;
    const Texture *picture = draw_chain(renderer, &layer->chain, works_on_below ? below : NULL);
    if (works_on_below && mode == BLEND_NORMAL) { // it takes the place of what it worked on
        return picture == below ? below
                                : compositor_sum(compositor, below, 1 - opacity, picture, opacity);
    }
    return compositor_blend(compositor, below, picture, mode, opacity);
}

static const Texture *draw_scene(Renderer *renderer, const Scene *scene) {
    const Texture *picture = NULL;
    for (int i = 0; i < scene->layer_count; i++) {
        picture = add_layer(renderer, picture, &scene->layers[i]);
    }
    return picture;
}

static const Texture *bring_in(Renderer *renderer, const Texture *from, const Deck *deck,
                               int index) {
    Compositor *compositor = &renderer->compositor;
    const Texture *to = draw_scene(renderer, deck->showing[index].scene);
    float arrived = deck_arrival(deck, index);
    SceneNode node = transition_of(deck, index);
    Instance *instance = node.spec ? troupe_find(&renderer->troupe, &node) : NULL;
    if (!instance) {
        return compositor_sum(compositor, from, 1 - arrived, to, arrived);
    }
    NodeFrame frame = {from ? from : &compositor->nothing, compositor_borrow(compositor),
                       renderer->ticks_behind, to ? to : &compositor->nothing, arrived};
    instance_draw(instance, node.knobs.effective, &frame);
    compositor_return(compositor, from);
    compositor_return(compositor, to);
    return frame.output;
}

static const Texture *draw_deck(Renderer *renderer, const Deck *deck) {
    const Texture *picture = draw_scene(renderer, deck->showing[0].scene);
    for (int i = 1; i < deck->showing_count; i++) {
        picture = bring_in(renderer, picture, deck, i);
    }
    return picture;
}

static const Texture *draw_decks(Renderer *renderer, const Show *show) {
    const Texture *stack = NULL;
    for (int i = 0; i < DECK_COUNT; i++) {
        const Deck *deck = &show->decks[i];
        float opacity = knobs_value(&deck->knobs, DECK_OPACITY);
        if (opacity > 0) {
            stack = compositor_blend(&renderer->compositor, stack, draw_deck(renderer, deck),
                                     (int)knobs_value(&deck->knobs, DECK_BLEND), opacity);
        }
    }
    return stack;
}

void renderer_draw(Renderer *renderer, const Show *show, float ticks_behind,
                   const Texture *output) {
    renderer->ticks_behind = ticks_behind;
    // The base, so that a blackout does not even wait for a tick.
    bool is_black = knobs_base(&show->master, MASTER_BLACKOUT) != 0;
    const Texture *stack = is_black ? NULL : draw_decks(renderer, show);
    const Texture *picture = draw_chain(renderer, &show->master_effects, stack);
    if (picture != stack) {
        compositor_return(&renderer->compositor, stack);
    }
    compositor_present(&renderer->compositor, picture,
                       knobs_value(&show->master, MASTER_BRIGHTNESS), output);
}
