#include "render/draw.h"

#include "gpu/profiler.h"

enum { BLEND_NORMAL = 0 };

typedef struct {
    const Instances *instances;
    Feeds *feeds;
    Compositor *compositor;
    Peek *peeks;
    float ticks_behind;
    unsigned peeked_decks;
} Easel;

static bool is_wired(const Instance *instance) {
    bool is_any = false;
    for (int row = 0; row < instance->node.class->spec.params.count; row++) {
        is_any |= instance->node.inputs[row].texture.id != 0;
    }
    return is_any;
}

static void draw_node(Instance *instance, const SceneNode *node, const NodeFrame *frame) {
    profiler_note_owner(node->id);
    instance_draw(instance, node->knobs.effective, frame);
    profiler_note_owner(NO_OWNER);
}

// `input` stays the caller's, and is the result if no node drew. If `glow` is given, the last node
// may leave its light there.
static const Texture *draw_chain(const Easel *easel, const Chain *chain, const Texture *input,
                                 Glow *glow) {
    int end = chain->count;
    while (end > 0 && node_is_bypassed(&chain->nodes[end - 1])) {
        end--;
    }
    const Texture *picture = input;
    for (int i = 0; i < end; i++) {
        const SceneNode *node = &chain->nodes[i];
        Instance *instance = instances_find(easel->instances, node);
        if (!instance || node_is_bypassed(node) ||
            (node->spec->kind == NODE_EFFECT && !picture && !is_wired(instance))) {
            continue;
        }
        NodeFrame frame = {picture ? picture : &easel->compositor->nothing,
                           compositor_borrow(easel->compositor),
                           .ticks_behind = easel->ticks_behind, .glow = i == end - 1 ? glow : NULL};
        draw_node(instance, node, &frame);
        if (frame.glow && frame.glow->light) {
            compositor_return(easel->compositor, frame.output);
            break;
        }
        if (picture != input) {
            compositor_return(easel->compositor, picture);
        }
        picture = frame.output;
    }
    return picture;
}

static bool works_on_below(const Layer *layer) {
    return layer->chain.count > 0 && layer->chain.nodes[0].spec->kind == NODE_EFFECT;
}

static bool is_due(const Easel *easel, const Feed *feed) {
    return feed && feed->drawn_in != easel->feeds->frame;
}

static const Texture *draw_layer(const Easel *easel, const Scene *scene, const Layer *layer,
                                 const Texture *below);

// A source that works on the layers below it has to wait for its turn in the stack.
static void draw_sources(const Easel *easel, const Scene *scene, const SceneNode *node) {
    for (int row = 0; row < node->knobs.table.count; row++) {
        const Layer *source = node->knobs.table.rows[row].type == PARAM_INPUT
                                  ? wire_find(scene, node->knobs.effective[row].text).layer
                                  : NULL;
        if (source && !works_on_below(source) && feeds_of_layer(easel->feeds, source)) {
            draw_layer(easel, scene, source, NULL);
        }
    }
}

// A layer is drawn after those that it reads, and once a frame. So a loop ends at a feed that is
// still being drawn, which holds the frame before.
static const Texture *draw_layer(const Easel *easel, const Scene *scene, const Layer *layer,
                                 const Texture *below) {
    Feed *feed = feeds_of_layer(easel->feeds, layer);
    if (feed && !is_due(easel, feed)) {
        return &feed->picture;
    }
    if (feed) {
        feed->drawn_in = easel->feeds->frame;
    }
    for (int i = 0; i < layer->chain.count; i++) {
        draw_sources(easel, scene, &layer->chain.nodes[i]);
    }
    const Texture *picture = draw_chain(easel, &layer->chain, below, NULL);
    if (!feed) {
        return picture;
    }
    feed_fill(feed, picture);
    if (picture != below) {
        compositor_return(easel->compositor, picture);
    }
    return &feed->picture;
}

static void add_layer(const Easel *easel, const Scene *scene, const Layer *layer, Stack *stack) {
    Compositor *compositor = easel->compositor;
    float opacity = knobs_value(&layer->knobs, LAYER_OPACITY);
    int mode = (int)knobs_value(&layer->knobs, LAYER_BLEND);
    if (opacity == 0 && !feeds_of_layer(easel->feeds, layer)) {
        return;
    }
    const Texture *below = works_on_below(layer) ? compositor_flatten(compositor, stack) : NULL;
    const Texture *picture = draw_layer(easel, scene, layer, below);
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

static const Texture *draw_scene(const Easel *easel, const Scene *scene) {
    Stack stack = {0};
    for (int i = 0; i < scene->layer_count; i++) {
        add_layer(easel, scene, &scene->layers[i], &stack);
    }
    return compositor_flatten(easel->compositor, &stack);
}

// A scene that is cued, or on a deck that is down, must still feed its own simulations.
static void feed_scene(const Easel *easel, const Scene *scene) {
    for (int i = 0; scene && i < scene->layer_count; i++) {
        const Layer *layer = &scene->layers[i];
        if (is_due(easel, feeds_of_layer(easel->feeds, layer))) {
            compositor_return(easel->compositor, works_on_below(layer)
                                                     ? draw_scene(easel, scene)
                                                     : draw_layer(easel, scene, layer, NULL));
        }
    }
}

static const Texture *bring_in(const Easel *easel, const Texture *from, const Deck *deck,
                               int index) {
    Compositor *compositor = easel->compositor;
    const Texture *to = draw_scene(easel, deck->showing[index].scene);
    float arrived = deck_arrival(deck, index);
    SceneNode node = deck_bringer(deck, index);
    Instance *instance = node.spec ? instances_find(easel->instances, &node) : NULL;
    if (!instance) {
        return compositor_sum(compositor, from, 1 - arrived, to, arrived);
    }
    NodeFrame frame = {from ? from : &compositor->nothing, compositor_borrow(compositor),
                       easel->ticks_behind, to ? to : &compositor->nothing, .progress = arrived};
    draw_node(instance, &node, &frame);
    compositor_return(compositor, from);
    compositor_return(compositor, to);
    return frame.output;
}

static const Texture *draw_deck(const Easel *easel, const Deck *deck) {
    const Texture *picture = draw_scene(easel, deck->showing[0].scene);
    for (int i = 1; i < deck->showing_count; i++) {
        picture = bring_in(easel, picture, deck, i);
    }
    return picture;
}

static void feed_stack(const Easel *easel, int deck, Stack *stack) {
    const Feed *feed = feeds_below_deck(easel->feeds, deck);
    if (feed) {
        feed_fill(feed, compositor_flatten(easel->compositor, stack));
    }
}

unsigned draw_peeked_decks(const Renderer *renderer) {
    unsigned decks = renderer->once_peeked_decks;
    for (const Peek *peek = renderer->peeks; peek < renderer->peeks + PEEK_COUNT; peek++) {
        if (peek->is_asked && peek->subject >= 0 && peek->subject < DECK_COUNT) {
            decks |= 1U << peek->subject;
        }
    }
    return decks;
}

static void let_peek(const Easel *easel, int subject, Shot shot) {
    for (Peek *peek = easel->peeks; peek < easel->peeks + PEEK_COUNT; peek++) {
        if (peek->is_asked && peek->subject == subject) {
            peek_fill(peek, easel->compositor, shot);
        }
    }
}

// Stacks the lowest `count` decks, and only feeds the rest.
static const Texture *draw_decks(const Easel *easel, const Show *show, int count) {
    Stack stack = {0};
    easel->feeds->frame++;
    for (int i = 0; i < DECK_COUNT; i++) {
        const Deck *deck = &show->decks[i];
        float opacity = knobs_value(&deck->knobs, DECK_OPACITY);
        bool is_stacked = opacity > 0 && i < count;
        feed_stack(easel, i, &stack);
        const Texture *picture =
            is_stacked || easel->peeked_decks >> i & 1 ? draw_deck(easel, deck) : NULL;
        let_peek(easel, i, (Shot){picture, .brightness = 1});
        if (is_stacked) {
            compositor_lay(easel->compositor, &stack, picture,
                           (int)knobs_value(&deck->knobs, DECK_BLEND), opacity);
        } else {
            compositor_return(easel->compositor, picture);
        }
        for (int j = 0; j < deck->showing_count; j++) {
            feed_scene(easel, deck->showing[j].scene);
        }
        feed_scene(easel, deck->cued);
    }
    feed_stack(easel, DECK_COUNT, &stack);
    return compositor_flatten(easel->compositor, &stack);
}

static Easel easel_of(Renderer *renderer, float ticks_behind) {
    return (Easel){&renderer->instances, &renderer->feeds, &renderer->compositor,
                   renderer->peeks,      ticks_behind,     draw_peeked_decks(renderer)};
}

void draw_feeds(Renderer *renderer, const Show *show, float ticks_behind) {
    Easel easel = easel_of(renderer, ticks_behind);
    int count = DECK_COUNT;
    while (count > 0 && !feeds_below_deck(easel.feeds, count)) {
        count--;
    }
    compositor_return(easel.compositor, draw_decks(&easel, show, count));
}

void draw_show(Renderer *renderer, const Show *show, Moment moment, Outputs outputs) {
    Easel easel = easel_of(renderer, moment.ticks_behind);
    Shot shot = {.brightness = knobs_value(&show->master, MASTER_BRIGHTNESS)};
    // The base, so that a blackout does not even wait for a tick.
    if (knobs_base(&show->master, MASTER_BLACKOUT) != 0) {
        draw_feeds(renderer, show, moment.ticks_behind);
    } else {
        const Texture *stack = draw_decks(&easel, show, DECK_COUNT);
        shot.picture = draw_chain(&easel, &show->master_effects, stack, &shot.glow);
        if (shot.picture != stack) {
            compositor_return(easel.compositor, stack);
        }
    }
    shot.picture = shot.picture ? shot.picture : &easel.compositor->nothing;
    let_peek(&easel, PEEK_OUTPUT, shot);
    master_present(&renderer->master, show, shot, moment.seconds_since_last, outputs);
    compositor_return(easel.compositor, shot.picture);
}
