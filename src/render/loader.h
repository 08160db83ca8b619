// Runs the nodes' image sources. At first it waits for each picture, which suits an offline render;
// once it has a thread, no frame waits.
#pragma once

#include "nodes/node.h"
#include "scene/chain.h"

typedef struct Loader Loader;

Loader *loader_create(RecordedReads *reads);
void loader_destroy(Loader *loader);
void loader_start_thread(Loader *loader);
// For a replay: loads wait as they did for the thread, and are done when they are collected.
void loader_defer(Loader *loader);

// The loads that the thread has not finished. Journals hold this count, so `advance` adds none.
int loader_backlog(const Loader *loader);
// Takes in what is finished, until only `backlog` loads are left.
void loader_collect(Loader *loader, int backlog);

// Sets the node's `image`. Call for every living node on every tick.
void loader_supply(Loader *loader, const SceneNode *named, Node *node);
// Closes the sources that supplied no node since the last sweep.
void loader_sweep(Loader *loader);

int loader_failures(const Loader *loader);

// Tries the node's source, if it has one, only to find its problems.
void loader_check(const SceneNode *named, Problems *problems);
