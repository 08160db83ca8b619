#include "render/renderer.h"

enum { BLEND_NORMAL = 0 };
// A cued scene runs faster while nobody sees it, to arrive formed.
enum { WARMING_STEPS_A_TICK = 2 };

Renderer *renderer_create(uint32_t seed, Problems *problems) {
    Renderer *renderer = memory_zeroed(1, sizeof *renderer);
    programs_init(&renderer->programs, problems);
    troupe_init(&renderer->troupe, &renderer->programs, seed, problems);
    compositor_init(&renderer->compositor, &renderer->programs, problems);
    if (problems->count > 0) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (renderer) {
        compositor_free(&renderer->compositor);
        troupe_free(&renderer->troupe);
        programs_free(&renderer->programs);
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

static void step_chain(Renderer *renderer, const Chain *chain, int steps) {
    for (int i = 0; i < chain->count; i++) {
        Instance *instance = troupe_call(&renderer->troupe, &chain->nodes[i]);
        for (int step = 0; instance && step < steps; step++) {
            instance_step(instance, chain->nodes[i].knobs.effective);
        }
    }
}

static void step_scene(Renderer *renderer, const Scene *scene, int steps) {
    for (int i = 0; scene && i < scene->layer_count; i++) {
        step_chain(renderer, &scene->layers[i].chain, steps);
    }
}

void renderer_step(Renderer *renderer, const Show *show) {
    for (int i = 0; i < DECK_COUNT; i++) {
        const Deck *deck = &show->decks[i];
        for (int j = 0; j < deck->showing_count; j++) {
            step_scene(renderer, deck->showing[j].scene, 1);
        }
        step_scene(renderer, deck->cued,
                   deck->cued_ticks <= DECK_WARM_TICKS ? WARMING_STEPS_A_TICK : 1);
    }
    step_chain(renderer, &show->master_effects, 1);
    troupe_dismiss_idle(&renderer->troupe);
}

static bool is_idle_effect(const SceneNode *node) {
    int amount = param_find(node->spec->params, "amount");
    return amount >= 0 && knobs_value(&node->knobs, amount) == 0;
}

// `input` stays the caller's, and is the result if no node drew.
static const Texture *draw_chain(Renderer *renderer, const Chain *chain, const Texture *input) {
    const Texture *picture = input;
    for (int i = 0; i < chain->count; i++) {
        const SceneNode *node = &chain->nodes[i];
        Instance *instance = troupe_find(&renderer->troupe, node);
        if (!instance || (node->spec->kind == NODE_EFFECT && (!picture || is_idle_effect(node)))) {
            continue;
        }
        NodeFrame frame = {picture, compositor_borrow(&renderer->compositor),
                           renderer->ticks_behind};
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

static const Texture *draw_deck(Renderer *renderer, const Deck *deck) {
    const Texture *mixed = NULL;
    float mixed_weight = 1; // owed to `mixed`, and paid in the next pass over it
    for (int i = 0; i < deck->showing_count; i++) {
        const Scene *scene = deck->showing[i].scene;
        float weight = deck_weight(deck, i);
        const Texture *picture = NULL;
        for (int j = 0; weight > 0 && j < scene->layer_count; j++) {
            picture = add_layer(renderer, picture, &scene->layers[j]);
        }
        if (picture && mixed) {
            mixed = compositor_sum(&renderer->compositor, mixed, mixed_weight, picture, weight);
            mixed_weight = 1;
        } else if (picture) {
            mixed = picture;
            mixed_weight = weight;
        }
    }
    return compositor_sum(&renderer->compositor, mixed, mixed_weight, NULL, 0);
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
