#include "render/renderer.h"

#include <string.h>

#include "gpu/profiler.h"
#include "render/dissolve.h"
#include "render/draw.h"
#include "render/fusion.h"
#include "render/loader.h"
#include "render/nan_check.h"
#include "render/node_problems.h"
#include "render/precompile.h"
#include "render/world_layers.h"

// A cued scene runs faster while nobody sees it, to arrive formed.
static const Pace WARMING_PACE = {.speed = 1, .steps = 2};

struct Renderer {
    ProgramCache *cache;
    LookAhead look_ahead;
    Loader *loader;
    Instances instances;
    Feeds feeds;
    Compositor compositor;
    Master master;
    NanCheck nan_check;
    NodeProblems problems;
    PreviewReader previews[PREVIEW_READER_COUNT];
    unsigned replayed_previews;
    int spare_steps;
    WorkTrace *trace; // may be NULL
};

const NodeClass *const RENDERER_SHADERS[] = {&COMPOSITOR_SHADERS, &MASTER_SHADERS,
                                             &NAN_CHECK_SHADERS,  &EXPOSURE_SHADERS,
                                             &DISSOLVE_SHADERS,   NULL};

static bool start_parts(Renderer *renderer, Problems *problems) {
    const CompiledClass *compositor = program_cache_get(renderer->cache, &COMPOSITOR_SHADERS);
    const CompiledClass *master = program_cache_get(renderer->cache, &MASTER_SHADERS);
    const CompiledClass *nan_check = program_cache_get(renderer->cache, &NAN_CHECK_SHADERS);
    if (!compositor || !master || !nan_check) {
        return false;
    }
    renderer->compositor.programs = compositor->programs;
    if (!master_init(&renderer->master, master->programs) ||
        !nan_check_init(&renderer->nan_check, nan_check->programs)) {
        problems_add(problems, (Position){.path = "myxo"}, "the GPU's memory is full");
    }
    return problems->count == 0;
}

Renderer *renderer_create(Registry *registry, uint32_t seed, Problems *problems) {
    Renderer *renderer = memory_zeroed(1, sizeof *renderer);
    renderer->cache = program_cache_create(registry, problems);
    renderer->loader = loader_create(registry_specs(registry).reads);
    renderer->instances = (Instances){.cache = renderer->cache, .seed = seed};
    if (problems->count > 0 || !start_parts(renderer, problems)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (renderer) {
        for (int i = 0; i < PREVIEW_READER_COUNT; i++) {
            preview_reader_free(&renderer->previews[i]);
        }
        compositor_free(&renderer->compositor);
        master_free(&renderer->master);
        nan_check_free(&renderer->nan_check);
        node_problems_free(&renderer->problems);
        instances_free(&renderer->instances);
        feeds_free(&renderer->feeds);
        loader_destroy(renderer->loader);
        program_cache_destroy(renderer->cache);
        free(renderer);
    }
}

const Program *const *renderer_programs(Renderer *renderer, const NodeClass *shaders) {
    const CompiledClass *compiled = program_cache_get(renderer->cache, shaders);
    return compiled ? compiled->programs : NULL;
}

bool renderer_set_canvas(Renderer *renderer, Canvas canvas, Reason *reason) {
    if (!compositor_resize(&renderer->compositor, canvas.size, reason)) {
        return false;
    }
    instances_set_canvas(&renderer->instances, canvas);
    feeds_resize(&renderer->feeds, canvas.size);
    return true;
}

void renderer_shed(Renderer *renderer, int steps) {
    renderer->instances.signals.steps_shed = steps;
}

void renderer_trace_work(Renderer *renderer, WorkTrace *trace) {
    renderer->trace = trace;
}

// Its file is loaded all the same, to be there when the fader comes up.
static void keep_bypassed(Renderer *renderer, const SceneNode *node) {
    Instances *instances = &renderer->instances;
    instances_keep(instances, node);
    Node idle = {registry_class(node->spec), .canvas = instances->canvas,
                 .signals = &instances->signals};
    node_problems_note(&renderer->problems, node->id, loader_supply(renderer->loader, node, &idle));
}

static void step_node(Renderer *renderer, NodePlace where, const SceneNode *node, Pace pace) {
    if (node_is_bypassed(node)) {
        keep_bypassed(renderer, node);
        return;
    }
    profiler_note_owner(node->id);
    Instance *instance = instances_get(&renderer->instances, node, where.is_in_world);
    const char *trouble = instances_trouble(&renderer->instances, node);
    node_problems_note(&renderer->problems, node->id, trouble);
    if (!instance) {
        return;
    }
    if (where.is_seen && instance->node.class->spare_steps > renderer->spare_steps) {
        renderer->spare_steps = instance->node.class->spare_steps;
    }
    instance->node.speed = pace.speed;
    instance->node.has_scene_time = where.scene && where.scene->has_scene_time;
    instance->node.scene_time = where.scene ? where.scene->scene_time : 0;
    instance->node.is_in_layer = where.scene && node->spec->kind != NODE_TRANSITION;
    instance->node.is_lowest =
        instance->node.is_in_layer && node == where.scene->layers[0].chain.nodes;
    feeds_wire(&renderer->feeds, &renderer->instances, where, node, instance);
    const char *image_trouble = loader_supply(renderer->loader, node, &instance->node);
    node_problems_note(&renderer->problems, node->id, trouble[0] ? "" : image_trouble);
    instance_tick(instance, node->knobs.effective, pace.steps);
    instances_choose_programs(&renderer->instances, instance);
}

static void step_chain(Renderer *renderer, NodePlace where, const Chain *chain, Pace pace) {
    fusion_plan(&renderer->instances, chain);
    for (int i = 0; i < chain->count; i++) {
        if (!where.scene && !node_is_bypassed(&chain->nodes[i])) {
            work_trace_note(renderer->trace, suspect_effect(where.deck, i));
        }
        step_node(renderer, where, &chain->nodes[i], pace);
    }
}

static NodeBrand brand_of(const Knobs *brand) {
    const ParamValue *values = brand->effective;
    return (NodeBrand){values[BRAND_NAME].text, values[BRAND_LOGO].text, values[BRAND_PALETTE],
                       knobs_value(brand, BRAND_AMOUNT)};
}

static void copy_signals(NodeSignals *signals, const Signals *from, const float date[4]) {
    const AudioFeatures *audio = &from->audio;
    _Static_assert(sizeof signals->wave == sizeof audio->trace.wave, "the traces are copied whole");
    _Static_assert(sizeof signals->pointer == sizeof from->pointer, "as is the pointer");
    signals->tick++;
    signals->beat = from->beat;
    signals->bpm = from->bpm;
    signals->breakdown = audio->value[FEATURE_BREAKDOWN];
    signals->build = audio->value[FEATURE_BUILD];
    signals->drop = audio->value[FEATURE_DROP];
    signals->phrase_start = from->phrase_start;
    signals->phrase_beats = from->phrase_beats;
    memcpy(signals->loudness, &audio->value[FEATURE_LEVEL], sizeof signals->loudness);
    memcpy(signals->onsets, &audio->value[FEATURE_FIRST_ONSET], sizeof signals->onsets);
    memcpy(signals->bands, &audio->value[FEATURE_FIRST_BAND], sizeof signals->bands);
    memcpy(signals->wave, audio->trace.wave, sizeof signals->wave);
    memcpy(signals->spectrum, audio->trace.spectrum, sizeof signals->spectrum);
    memcpy(signals->date, date, sizeof signals->date);
    memcpy(signals->pointer, from->pointer, sizeof signals->pointer);
}

static void step_scene(Renderer *renderer, NodePlace where, Pace pace) {
    work_trace_note_scene(renderer->trace, where.scene);
    for (int i = 0; where.scene && i < where.scene->layer_count; i++) {
        const Layer *layer = &where.scene->layers[i];
        where.is_in_world = world_of_layer(where.scene, layer) != NULL;
        step_chain(renderer, where, &layer->chain, pace);
    }
}

// Only scenes that are showing keep the deck's pace. Transitions and effects answer the hand.
static void step_deck(Renderer *renderer, const Deck *deck, int index) {
    int height = index < DECK_COUNT ? index : DECK_COUNT;
    for (int i = 0; i < deck->showing_count; i++) {
        NodePlace where = {deck->showing[i].scene, height, .is_seen = deck_level(deck) > 0};
        step_scene(renderer, where, deck->pace);
        SceneNode transition = deck_incoming_transition(deck, i);
        if (transition.spec) {
            work_trace_note(renderer->trace, (Suspect){SUSPECT_TRANSITION, (uint32_t)index});
            step_node(renderer, where, &transition, FULL_PACE);
        }
    }
    bool is_warming = deck->cued_ticks <= DECK_WARM_TICKS;
    step_scene(renderer, (NodePlace){deck->cued, .deck = height},
               is_warming ? WARMING_PACE : FULL_PACE);
    step_chain(renderer, (NodePlace){.deck = height}, &deck->effects, FULL_PACE);
}

void renderer_step(Renderer *renderer, const Show *show) {
    NodeSignals *signals = &renderer->instances.signals;
    copy_signals(signals, &show->signals, show->date);
    signals->brand = brand_of(&show->brand);
    renderer->spare_steps = 0;
    work_trace_note_changes(renderer->trace, &show->mixer);
    nan_check_watch(&renderer->nan_check, &renderer->instances);
    for (int i = 0; i < ALL_DECKS; i++) {
        step_deck(renderer, &show->mixer.decks[i], i);
    }
    step_chain(renderer, (NodePlace){.deck = DECK_COUNT}, &show->mixer.effects, FULL_PACE);
    profiler_note_owner(NO_OWNER);
    work_trace_note(renderer->trace, (Suspect){0});
    instances_sweep(&renderer->instances);
    feeds_sweep(&renderer->feeds);
    loader_sweep(renderer->loader);
    node_problems_sweep(&renderer->problems);
}

static unsigned previewed_decks(const Renderer *renderer) {
    unsigned decks = renderer->replayed_previews;
    for (int i = 0; i < PREVIEW_READER_COUNT; i++) {
        const PreviewReader *reader = &renderer->previews[i];
        if (reader->is_asked && reader->subject >= 0 && reader->subject < DECK_COUNT) {
            decks |= 1U << reader->subject;
        }
    }
    return decks;
}

static Drawing drawing_of(Renderer *renderer, const Show *show, float ticks_behind) {
    return (Drawing){
        .decks = show->mixer.decks,
        .master_effects = &show->mixer.effects,
        .master_knobs = &show->mixer.master,
        .stage = &show->stage,
        .ticks_behind = ticks_behind,
        .previewed_decks = previewed_decks(renderer),
        .instances = &renderer->instances,
        .feeds = &renderer->feeds,
        .compositor = &renderer->compositor,
        .master = &renderer->master,
        .previews = renderer->previews,
        .trace = renderer->trace,
    };
}

void renderer_draw(Renderer *renderer, const Show *show, float ticks_behind, float seconds,
                   const Targets *targets) {
    Drawing drawing = drawing_of(renderer, show, ticks_behind);
    draw_show(&drawing, seconds, targets);
}

void renderer_draw_light(Renderer *renderer, const Show *show, const Texture *light, float seconds,
                         const Targets *targets) {
    Drawing drawing = drawing_of(renderer, show, 0);
    draw_light(&drawing, light, seconds, targets);
}

bool renderer_has_limited(const Renderer *renderer, const Targets *targets) {
    return master_has_limited(&renderer->master, targets);
}

void renderer_draw_feeds(Renderer *renderer, const Show *show, float ticks_behind) {
    Drawing drawing = drawing_of(renderer, show, ticks_behind);
    draw_feeds(&drawing);
}

bool renderer_take_levels(Renderer *renderer, const Stage *stage,
                          LightLevels levels[MOST_FIXTURE_PIXELS]) {
    return master_take_levels(&renderer->master, stage, levels);
}

void renderer_pack(const Renderer *renderer, const Texture *clean, const Texture *planes) {
    master_pack(&renderer->master, clean, planes);
}

void renderer_start_threads(Renderer *renderer, SecondContext context) {
    loader_start_thread(renderer->loader);
    program_cache_start_thread(renderer->cache, context, renderer->instances.canvas.density);
}

void renderer_defer_work(Renderer *renderer, bool defers_shaders) {
    renderer->loader->pipeline.is_deferred = true;
    renderer->cache->pipeline.is_deferred = defers_shaders;
    renderer->cache->is_live = true;
}

unsigned renderer_compile_playing(Renderer *renderer, const Show *show) {
    return precompile_playing(renderer->cache, show->mixer.decks, &show->mixer.effects);
}

void renderer_compile_ahead(Renderer *renderer, const Show *show) {
    precompile_ahead(renderer->cache, &renderer->look_ahead, show->mixer.decks, &show->catalog);
}

void renderer_reload_shader(Renderer *renderer, const char *path, const char *text) {
    program_cache_reload(renderer->cache, path, text);
}

const NodeSpec *renderer_collect_shaders(Renderer *renderer, int backlog) {
    return program_cache_collect(renderer->cache, backlog);
}

void renderer_collect_images(Renderer *renderer, int backlog) {
    loader_collect(renderer->loader, backlog);
}

bool renderer_ask_preview(Renderer *renderer, int reader, int subject, Size size) {
    return preview_reader_ask(&renderer->previews[reader], subject, size);
}

bool renderer_take_preview(Renderer *renderer, int reader, void *pixels) {
    return preview_reader_take(&renderer->previews[reader], pixels);
}

void renderer_replay_previews(Renderer *renderer, unsigned decks) {
    renderer->replayed_previews = decks;
}

RendererStatus renderer_status(const Renderer *renderer) {
    InstancesSummary nodes = instances_summary(&renderer->instances);
    return (RendererStatus){
        .size = renderer->instances.canvas.size,
        .limiting = renderer->master.limiter.limiting,
        .compiling = renderer->cache->pipeline.count,
        .backlog = {pipeline_backlog(&renderer->cache->pipeline),
                    pipeline_backlog(&renderer->loader->pipeline)},
        .previewed_decks = previewed_decks(renderer),
        .nodes = nodes,
        .feeds = renderer->feeds.table.count,
        .spare_steps = renderer->spare_steps,
        .failures = renderer->cache->failures + renderer->loader->failures + nodes.failures +
                    renderer->feeds.failures,
    };
}

const ShaderSources *renderer_shader_sources(const Renderer *renderer) {
    return compiler_sources(renderer->cache->compiler);
}

Instance *renderer_instance(const Renderer *renderer, const SceneNode *node) {
    return instances_find(&renderer->instances, node);
}
