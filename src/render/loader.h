// Runs the nodes' image sources. At first it waits for each picture, which suits an offline render;
// once it has a thread, no frame waits.
#pragma once

#include "base/pipeline.h"
#include "nodes/node.h"
#include "render/sweep_table.h"
#include "scene/chain.h"

typedef struct {
    SweepTable sources;
    Pipeline pipeline; // of loads; journals hold its backlog, so `advance` adds none
    RecordedReads *reads;
    bool is_live;
    int last_revision;
    int failures;
} Loader;

Loader *loader_create(RecordedReads *reads);
void loader_destroy(Loader *loader);
void loader_start_thread(Loader *loader);

// Takes in what is finished, until only `backlog` loads are left.
void loader_collect(Loader *loader, int backlog);

// Sets the node's `image`. Call for every living node on every tick. Gives what is wrong with that
// image, or "".
const char *loader_supply(Loader *loader, const SceneNode *named, Node *node);
// Closes the sources that supplied no node since the last sweep.
void loader_sweep(Loader *loader);

// Tries the node's source, if it has one, only to find its problems.
void loader_check(const SceneNode *named, Problems *problems);
