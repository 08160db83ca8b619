// The pictures that nodes' inputs read: one for each layer that an input names, and one for the
// decks below a deck. Each is kept from frame to frame, and freed once nobody reads it.
#pragma once

#include "render/instances.h"
#include "scene/layer_input.h"

// Where a node plays. A chain of effects has no scene, and the master's lies above the four decks.
typedef struct {
    const Scene *scene;
    int deck;
    bool is_seen; // its scene is showing, on a deck that is up
    bool is_in_world;
} NodePlace;

typedef struct {
    Scope scope;
    Texture picture;  // zero if the GPU could not hold it
    int64_t drawn_in; // the last frame that began to draw it
} Feed;

typedef struct {
    SweepTable table; // of Feed
    Size size;
    int64_t frame;
    int failures;
} Feeds;

void feeds_free(Feeds *feeds);
void feeds_resize(Feeds *feeds, Size size);

// Points each of the instance's inputs at what it names. Call for every living node on every tick.
void feeds_wire(Feeds *feeds, const Instances *instances, NodePlace where, const SceneNode *node,
                Instance *instance);
// Frees those that were not wired since the last sweep.
void feeds_sweep(Feeds *feeds);

// NULL if nobody reads it.
Feed *feeds_of_layer(const Feeds *feeds, const Layer *layer);
Feed *feeds_below_deck(const Feeds *feeds, int deck);

// NULL is a transparent picture.
void feed_fill(const Feed *feed, const Texture *picture);
