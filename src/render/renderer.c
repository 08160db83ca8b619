#include "render/renderer.h"

#include <string.h>

#include "gpu/profiler.h"

// A cued scene runs faster while nobody sees it, to arrive formed.
enum { WARMING_STEPS_A_TICK = 2 };

const NodeClass *const RENDERER_SHADERS[] = {&COMPOSITOR_SHADERS, &MASTER_SHADERS,
                                             &NAN_CHECK_SHADERS, NULL};

static bool start_parts(Renderer *renderer, Problems *problems) {
    const NodeKit *compositor = program_cache_kit(renderer->cache, &COMPOSITOR_SHADERS);
    const NodeKit *master = program_cache_kit(renderer->cache, &MASTER_SHADERS);
    const NodeKit *nan_check = program_cache_kit(renderer->cache, &NAN_CHECK_SHADERS);
    if (!compositor || !master || !nan_check) {
        return false;
    }
    compositor_init(&renderer->compositor, compositor->programs);
    if (!master_init(&renderer->master, master->programs) ||
        !nan_check_init(&renderer->nan_check, nan_check->programs)) {
        problems_add(problems, (Position){.path = "myxo"}, "the GPU's memory is full");
    }
    return problems->count == 0;
}

Renderer *renderer_create(Registry *registry, uint32_t seed, Problems *problems) {
    Renderer *renderer = memory_zeroed(1, sizeof *renderer);
    renderer->cache = program_cache_create(registry, problems);
    renderer->loader = loader_create();
    renderer->instances = (Instances){.cache = renderer->cache, .seed = seed};
    if (problems->count > 0 || !start_parts(renderer, problems)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (renderer) {
        for (int i = 0; i < PEEK_COUNT; i++) {
            peek_free(&renderer->peeks[i]);
        }
        compositor_free(&renderer->compositor);
        master_free(&renderer->master);
        nan_check_free(&renderer->nan_check);
        instances_free(&renderer->instances);
        feeds_free(&renderer->feeds);
        clip_players_free(&renderer->clips);
        loader_destroy(renderer->loader);
        program_cache_destroy(renderer->cache);
        free(renderer);
    }
}

bool renderer_set_canvas(Renderer *renderer, Canvas canvas, Reason *reason) {
    if (!compositor_resize(&renderer->compositor, canvas.size, reason)) {
        return false;
    }
    instances_set_canvas(&renderer->instances, canvas);
    feeds_resize(&renderer->feeds, canvas.size);
    return true;
}

int renderer_failures(const Renderer *renderer) {
    return program_cache_failures(renderer->cache) + loader_failures(renderer->loader) +
           instances_failures(&renderer->instances) + renderer->feeds.failures +
           renderer->clips.failures;
}

static void step_node(Renderer *renderer, Whereabouts where, const SceneNode *node, int steps) {
    if (node_is_bypassed(node)) {
        instances_rest(&renderer->instances, node);
        return;
    }
    profiler_note_owner(node->id);
    Instance *instance = instances_call(&renderer->instances, node);
    if (!instance) {
        return;
    }
    feeds_wire(&renderer->feeds, &renderer->instances, where, node, instance);
    instance->node.image = instance->node.class->plays_video
                               ? clip_players_image(&renderer->clips, node, &instance->node)
                               : loader_image(renderer->loader, node);
    for (int step = 0; step < steps; step++) {
        instance_step(instance, node->knobs.effective);
    }
}

static void step_chain(Renderer *renderer, Whereabouts where, const Chain *chain, int steps) {
    for (int i = 0; i < chain->count; i++) {
        step_node(renderer, where, &chain->nodes[i], steps);
    }
}

static void listen(Senses *senses, const Show *show) {
    const AudioFeatures *audio = &show->signals.audio;
    _Static_assert(sizeof senses->wave == sizeof audio->trace.wave, "the traces are copied whole");
    _Static_assert(sizeof senses->pointer == sizeof show->signals.pointer, "as is the pointer");
    senses->tick++;
    senses->beat = show->signals.beat;
    senses->bpm = show->signals.bpm;
    memcpy(senses->loudness, &audio->value[FEATURE_LEVEL], sizeof senses->loudness);
    memcpy(senses->onsets, &audio->value[FEATURE_FIRST_ONSET], sizeof senses->onsets);
    memcpy(senses->bands, &audio->value[FEATURE_FIRST_BAND], sizeof senses->bands);
    memcpy(senses->wave, audio->trace.wave, sizeof senses->wave);
    memcpy(senses->spectrum, audio->trace.spectrum, sizeof senses->spectrum);
    memcpy(senses->date, show->date, sizeof senses->date);
    memcpy(senses->pointer, show->signals.pointer, sizeof senses->pointer);
}

static void step_scene(Renderer *renderer, Whereabouts where, int steps) {
    for (int i = 0; where.scene && i < where.scene->layer_count; i++) {
        step_chain(renderer, where, &where.scene->layers[i].chain, steps);
    }
}

void renderer_step(Renderer *renderer, const Show *show) {
    listen(&renderer->instances.senses, show);
    nan_check_watch(&renderer->nan_check, &renderer->instances);
    for (int i = 0; i < DECK_COUNT; i++) {
        const Deck *deck = &show->decks[i];
        for (int j = 0; j < deck->showing_count; j++) {
            Whereabouts where = {deck->showing[j].scene, i};
            step_scene(renderer, where, 1);
            SceneNode transition = deck_bringer(deck, j);
            if (transition.spec) {
                step_node(renderer, where, &transition, 1);
            }
        }
        step_scene(renderer, (Whereabouts){deck->cued, i},
                   deck->cued_ticks <= DECK_WARM_TICKS ? WARMING_STEPS_A_TICK : 1);
    }
    step_chain(renderer, (Whereabouts){NULL, DECK_COUNT}, &show->master_effects, 1);
    profiler_note_owner(NO_OWNER);
    instances_dismiss_idle(&renderer->instances);
    feeds_dismiss_idle(&renderer->feeds);
    loader_dismiss_idle(renderer->loader);
    clip_players_dismiss_idle(&renderer->clips);
}
