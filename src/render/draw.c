#include "render/draw.h"

#include "gpu/profiler.h"
#include "render/fusion.h"
#include "render/world_layers.h"
#include "show/mixer.h"

enum { BLEND_NORMAL = 0, OF_LAYER = -1 };

// The last node draws straight into the layer's feed, unless it reads that.
static const Texture *output_for(const Drawing *drawing, const Node *node, const Texture *input,
                                 bool is_last) {
    bool is_kept = is_last && drawing->kept && !(input && input->id == drawing->kept->id);
    for (int row = 0; is_kept && row < node->class->spec.params.count; row++) {
        is_kept = node->inputs[row].texture.id != drawing->kept->id;
    }
    return is_kept ? drawing->kept : compositor_borrow(drawing->compositor);
}

static void draw_node(Instance *instance, const SceneNode *node, const NodeFrame *frame) {
    profiler_note_owner(node->id);
    instance_draw(instance, node->knobs.effective, frame);
    profiler_note_owner(NO_OWNER);
}

// `input` stays the caller's, and is the result if no node drew. If `glow` is given, the last node
// may leave its light there. `owner` is as `suspect_effect` takes a deck, or OF_LAYER.
static const Texture *draw_chain(const Drawing *drawing, const Chain *chain, int owner,
                                 const Texture *input, Glow *glow) {
    int end = chain->count;
    while (end > 0 && node_is_bypassed(&chain->nodes[end - 1])) {
        end--;
    }
    const Texture *picture = input;
    for (int i = 0; i < end; i++) {
        const SceneNode *node = &chain->nodes[i];
        Instance *instance = instances_find(drawing->instances, node);
        if (!instance || node_is_bypassed(node) ||
            (node->spec->kind == NODE_EFFECT && !picture && !node_is_wired(&instance->node) &&
             !(node->spec->stands_alone && instance->node.is_lowest))) {
            continue;
        }
        Fusion fusion;
        int last_fused = fusion_find(drawing->instances, chain, i, &fusion);
        const Texture *stand_in = NULL;
        NodeFrame frame = {picture ? picture : &drawing->compositor->nothing,
                           output_for(drawing, &instance->node, picture, i == end - 1),
                           .ticks_behind = drawing->ticks_behind,
                           .glow = i == end - 1 ? glow : NULL,
                           drawing->members,
                           drawing->member_count,
                           drawing->lender,
                           .is_of_stack = input != NULL,
                           .stand_in = i < end - 1 ? &stand_in : NULL};
        frame.fusion = last_fused > i && instance_fuse(instance, &fusion) ? &fusion : NULL;
        if (owner != OF_LAYER) {
            work_trace_note(drawing->trace, suspect_effect(owner, i));
        }
        draw_node(instance, node, &frame);
        if (frame.glow && frame.glow->light) {
            compositor_return(drawing->compositor, frame.output);
            break;
        }
        if (picture != input) {
            compositor_return(drawing->compositor, picture);
        }
        if (stand_in) {
            compositor_return(drawing->compositor, frame.output);
        }
        picture = stand_in ? stand_in : frame.output;
        i = fusion.is_done ? last_fused : i;
    }
    return picture;
}

// Takes the picture.
static const Texture *draw_effects(const Drawing *drawing, const Chain *chain, int owner,
                                   const Texture *picture, Glow *glow) {
    const Texture *result = draw_chain(drawing, chain, owner, picture, glow);
    if (result != picture) {
        compositor_return(drawing->compositor, picture);
    }
    return result;
}

static bool works_on_below(const Layer *layer) {
    return layer->chain.count > 0 && layer->chain.nodes[0].spec->kind == NODE_EFFECT;
}

static bool is_due(const Drawing *drawing, const Feed *feed) {
    return feed && feed->drawn_in != drawing->feeds->frame;
}

static const Texture *draw_layer(const Drawing *drawing, const Scene *scene, const Layer *layer,
                                 const Texture *below);

// A source that works on the layers below it has to wait for its turn in the stack.
static void draw_node_sources(const Drawing *drawing, const Scene *scene, const SceneNode *node) {
    for (int row = 0; row < node->knobs.table.count; row++) {
        const Layer *source = node->knobs.table.rows[row].type == PARAM_INPUT
                                  ? layer_input_find(scene, node->knobs.effective[row].text).layer
                                  : NULL;
        if (source && !works_on_below(source) && feeds_of_layer(drawing->feeds, source)) {
            draw_layer(drawing, scene, source, NULL);
        }
    }
}

static void draw_sources(const Drawing *drawing, const Scene *scene, const Layer *layer) {
    for (int i = 0; i < layer->chain.count; i++) {
        draw_node_sources(drawing, scene, &layer->chain.nodes[i]);
    }
}

// Draws all of the layer but its last node, which it gives. NULL if that is not living.
static const Node *draw_up_to_body(const Drawing *drawing, const Scene *scene, const Layer *layer) {
    Chain before = {layer->chain.nodes, layer->chain.count - 1};
    const SceneNode *last = &before.nodes[before.count];
    Instance *instance = instances_find(drawing->instances, last);
    if (!instance) {
        return NULL;
    }
    draw_sources(drawing, scene, layer);
    const Texture *input = draw_chain(drawing, &before, OF_LAYER, NULL, NULL);
    profiler_note_owner(last->id);
    instance_join_world(instance, last->knobs.effective,
                        input ? input : &drawing->compositor->nothing);
    profiler_note_owner(NO_OWNER);
    compositor_return(drawing->compositor, input);
    return &instance->node;
}

// NULL unless the world names a layer that ends in a living 3D node. That need not be seen.
static const Node *find_lender(const Drawing *drawing, const Scene *scene, const Knobs *world) {
    const Layer *layer = NULL;
    for (int row = 0; row < world->table.count; row++) {
        if (world->table.rows[row].flags & PARAM_LENDS_CAMERA) {
            layer = layer_input_find(scene, world->effective[row].text).layer;
        }
    }
    const Chain *chain = layer && layer->chain.count > 0 ? &layer->chain : NULL;
    Instance *instance =
        chain ? instances_find(drawing->instances, &chain->nodes[chain->count - 1]) : NULL;
    if (!instance || !instance->node.class->body) {
        return NULL;
    }
    instance->node.values = chain->nodes[chain->count - 1].knobs.effective;
    return &instance->node;
}

static const Texture *draw_world(const Drawing *drawing, const Scene *scene, const Layer *world) {
    WorldMember members[MOST_LAYERS];
    int count = 0;
    for (const Layer *layer = scene->layers; layer < world; layer++) {
        float opacity = knobs_value(&layer->knobs, LAYER_OPACITY);
        if (opacity > 0 && world_of_layer(scene, layer) == world) {
            members[count] = (WorldMember){draw_up_to_body(drawing, scene, layer), opacity};
            count += members[count].node != NULL;
        }
    }
    Drawing filled = *drawing;
    filled.members = members;
    filled.member_count = count;
    filled.lender = find_lender(drawing, scene, &world->chain.nodes[0].knobs);
    return draw_chain(&filled, &world->chain, OF_LAYER, NULL, NULL);
}

// A layer is drawn after those that it reads, and once a frame. So a loop ends at a feed that is
// still being drawn, which holds the frame before.
static const Texture *draw_layer(const Drawing *drawing, const Scene *scene, const Layer *layer,
                                 const Texture *below) {
    Feed *feed = feeds_of_layer(drawing->feeds, layer);
    if (feed && !is_due(drawing, feed)) {
        return &feed->picture;
    }
    if (feed) {
        feed->drawn_in = drawing->feeds->frame;
    }
    draw_sources(drawing, scene, layer);
    Drawing own = *drawing;
    own.kept = feed ? &feed->picture : NULL;
    const Texture *picture = layer_is_world(layer)
                                 ? draw_world(drawing, scene, layer)
                                 : draw_chain(&own, &layer->chain, OF_LAYER, below, NULL);
    if (!feed || picture == &feed->picture) {
        return picture;
    }
    feed_fill(feed, picture);
    if (picture != below) {
        compositor_return(drawing->compositor, picture);
    }
    return &feed->picture;
}

static void add_layer(const Drawing *drawing, const Scene *scene, const Layer *layer,
                      Stack *stack) {
    Compositor *compositor = drawing->compositor;
    float opacity = world_of_layer(scene, layer) ? 0 : knobs_value(&layer->knobs, LAYER_OPACITY);
    int mode = (int)knobs_value(&layer->knobs, LAYER_BLEND);
    if (opacity == 0 && !feeds_of_layer(drawing->feeds, layer)) {
        return;
    }
    const Texture *below = works_on_below(layer) ? compositor_flatten(compositor, stack) : NULL;
    const Texture *picture = draw_layer(drawing, scene, layer, below);
    if (opacity == 0) {
        return;
    }
    if (!works_on_below(layer) || mode != BLEND_NORMAL) {
        compositor_lay(compositor, stack, picture, mode, opacity);
    } else if (picture != below) { // it takes the place of what it worked on
        *stack = (Stack){0};
        compositor_lay(compositor, stack,
                       compositor_sum(compositor, below, 1 - opacity, picture, opacity), mode, 1);
    }
}

static const Texture *draw_scene(const Drawing *drawing, const Scene *scene) {
    work_trace_note_scene(drawing->trace, scene);
    Stack stack = {0};
    for (int i = 0; i < scene->layer_count; i++) {
        add_layer(drawing, scene, &scene->layers[i], &stack);
    }
    return compositor_flatten(drawing->compositor, &stack);
}

// A scene that is cued, or on a deck that is down, must still feed its own simulations.
static void feed_scene(const Drawing *drawing, const Scene *scene) {
    for (int i = 0; scene && i < scene->layer_count; i++) {
        const Layer *layer = &scene->layers[i];
        if (is_due(drawing, feeds_of_layer(drawing->feeds, layer))) {
            work_trace_note_scene(drawing->trace, scene);
            compositor_return(drawing->compositor, works_on_below(layer)
                                                       ? draw_scene(drawing, scene)
                                                       : draw_layer(drawing, scene, layer, NULL));
        }
    }
}

// For the scenes that a deck is showing.
static Drawing at_pace(const Drawing *drawing, const Deck *deck) {
    Drawing paced = *drawing;
    paced.ticks_behind = pace_steps_behind(deck->pace, drawing->ticks_behind);
    return paced;
}

static void feed_deck(const Drawing *drawing, const Deck *deck) {
    Drawing paced = at_pace(drawing, deck);
    for (int i = 0; i < deck->showing_count; i++) {
        feed_scene(&paced, deck->showing[i].scene);
    }
    feed_scene(drawing, deck->cued);
}

static const Texture *draw_showing(const Drawing *drawing, const Deck *deck, int index) {
    Drawing paced = at_pace(drawing, deck);
    return draw_scene(&paced, deck->showing[index].scene);
}

static const Texture *draw_transition(const Drawing *drawing, const Texture *from, const Deck *deck,
                                      int index) {
    Compositor *compositor = drawing->compositor;
    const Texture *to = draw_showing(drawing, deck, index);
    float arrived = deck_arrival(deck, index);
    SceneNode node = deck_incoming_transition(deck, index);
    Instance *instance = node.spec ? instances_find(drawing->instances, &node) : NULL;
    if (!instance) {
        return compositor_sum(compositor, from, 1 - arrived, to, arrived);
    }
    NodeFrame frame = {from ? from : &compositor->nothing, compositor_borrow(compositor),
                       drawing->ticks_behind, to ? to : &compositor->nothing, .progress = arrived};
    work_trace_note(drawing->trace,
                    (Suspect){SUSPECT_TRANSITION, (uint32_t)(deck - drawing->decks)});
    draw_node(instance, &node, &frame);
    compositor_return(compositor, from);
    compositor_return(compositor, to);
    return frame.output;
}

static const Texture *draw_deck(const Drawing *drawing, const Deck *deck) {
    const Texture *picture = draw_showing(drawing, deck, 0);
    for (int i = 1; i < deck->showing_count; i++) {
        picture = draw_transition(drawing, picture, deck, i);
    }
    return draw_effects(drawing, &deck->effects, (int)(deck - drawing->decks), picture, NULL);
}

static void feed_stack(const Drawing *drawing, int deck, Stack *stack) {
    const Feed *feed = feeds_below_deck(drawing->feeds, deck);
    if (feed) {
        feed_fill(feed, compositor_flatten(drawing->compositor, stack));
    }
}

static void fill_previews(const Drawing *drawing, int subject, FinalPicture final) {
    for (int i = 0; i < PREVIEW_READER_COUNT; i++) {
        PreviewReader *reader = &drawing->previews[i];
        if (reader->is_asked && reader->subject == subject) {
            preview_reader_fill(reader, drawing->compositor, final);
        }
    }
}

// One of an output that has just gone stays as it was.
static void fill_display_previews(const Drawing *drawing, const MasterFrame *frame) {
    for (int i = 0; i < PREVIEW_READER_COUNT; i++) {
        PreviewReader *reader = &drawing->previews[i];
        if (reader->is_asked && reader->subject >= PREVIEW_OF_DISPLAY) {
            Targets targets = targets_of_display(frame->stage, reader->subject - PREVIEW_OF_DISPLAY,
                                                 &reader->target);
            master_draw(drawing->master, frame, &targets);
            preview_reader_read(reader);
        }
    }
}

// Stacks the lowest `count` decks, and only feeds the rest.
static const Texture *draw_decks(const Drawing *drawing, int count) {
    Stack stack = {0};
    drawing->feeds->frame++;
    for (int i = 0; i < DECK_COUNT; i++) {
        const Deck *deck = &drawing->decks[i];
        float opacity = deck_level(deck);
        bool is_stacked = opacity > 0 && i < count;
        feed_stack(drawing, i, &stack);
        const Texture *picture =
            is_stacked || drawing->previewed_decks >> i & 1 ? draw_deck(drawing, deck) : NULL;
        fill_previews(drawing, i, (FinalPicture){picture, .brightness = 1});
        if (is_stacked) {
            compositor_lay(drawing->compositor, &stack, picture,
                           (int)knobs_value(&deck->knobs, DECK_BLEND), opacity);
        } else {
            compositor_return(drawing->compositor, picture);
        }
        feed_deck(drawing, deck);
    }
    work_trace_note(drawing->trace, (Suspect){0});
    feed_stack(drawing, DECK_COUNT, &stack);
    return compositor_flatten(drawing->compositor, &stack);
}

static void feed_decks(const Drawing *drawing) {
    int count = DECK_COUNT;
    while (count > 0 && !feeds_below_deck(drawing->feeds, count)) {
        count--;
    }
    compositor_return(drawing->compositor, draw_decks(drawing, count));
}

static void feed_top_decks(const Drawing *drawing) {
    for (const Deck *deck = drawing->decks + DECK_COUNT; deck < drawing->decks + ALL_DECKS;
         deck++) {
        if (deck->gain > 0) {
            feed_deck(drawing, deck);
        }
    }
    work_trace_note(drawing->trace, (Suspect){0});
}

void draw_feeds(const Drawing *drawing) {
    feed_decks(drawing);
    feed_top_decks(drawing);
}

static Sheet draw_top_deck(const Drawing *drawing, const Deck *deck) {
    float level = deck_level(deck);
    return (Sheet){level > 0 ? draw_deck(drawing, deck) : NULL,
                   (int)knobs_value(&deck->knobs, DECK_BLEND), level};
}

// A hold hides the decks even where its own scene is empty.
static void draw_lit(const Drawing *drawing, FinalPicture *final) {
    const Deck *hold = &drawing->decks[HOLD_DECK];
    final->hidden = knobs_value(&hold->knobs, DECK_BLEND) == BLEND_NORMAL ? deck_level(hold) : 0;
    if (final->hidden < 1) {
        final->picture = draw_effects(drawing, drawing->master_effects, DECK_COUNT,
                                      draw_decks(drawing, DECK_COUNT), &final->glow);
    } else {
        feed_decks(drawing);
    }
    final->hold = draw_top_deck(drawing, hold);
    final->overlay = draw_top_deck(drawing, &drawing->decks[OVERLAY_DECK]);
    feed_top_decks(drawing);
}

static void present(const Drawing *drawing, FinalPicture final, float seconds,
                    const Targets *targets) {
    MasterFrame frame = {drawing->master_knobs, drawing->stage, final,
                         size_aspect(drawing->compositor->pictures[0].size)};
    master_present(drawing->master, &frame, seconds, targets);
    fill_display_previews(drawing, &frame);
}

// As a hold, since that is laid on after the tone map.
void draw_light(const Drawing *drawing, const Texture *light, float seconds,
                const Targets *targets) {
    FinalPicture final = {&drawing->compositor->nothing, .brightness = 1, .hidden = 1,
                          .hold = {light, BLEND_NORMAL, 1}};
    present(drawing, final, seconds, targets);
}

void draw_show(const Drawing *drawing, float seconds, const Targets *targets) {
    FinalPicture final = {.brightness = knobs_value(drawing->master_knobs, MASTER_BRIGHTNESS)};
    // The base, so that a blackout does not even wait for a tick.
    if (knobs_base(drawing->master_knobs, MASTER_BLACKOUT) != 0) {
        draw_feeds(drawing);
    } else {
        draw_lit(drawing, &final);
    }
    final.picture = final.picture ? final.picture : &drawing->compositor->nothing;
    fill_previews(drawing, PREVIEW_OF_CANVAS, final);
    if (targets->exposure) {
        exposure_add(targets->exposure, final);
    } else {
        present(drawing, final, seconds, targets);
    }
    compositor_return(drawing->compositor, final.picture);
    compositor_return(drawing->compositor, final.hold.picture);
    compositor_return(drawing->compositor, final.overlay.picture);
}
