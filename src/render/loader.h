// Makes the nodes' source image, and makes it again when a text changes or a file is saved. At
// first that is done on the spot, which suits an offline render; with a thread, no frame waits for
// it.
#pragma once

#include "nodes/node.h"
#include "scene/scene.h"

typedef struct Loader Loader;

Loader *loader_create(void);
void loader_destroy(Loader *loader);
void loader_start_thread(Loader *loader);
// For a replay: orders wait as they did for the thread, and are filled when they are collected.
void loader_defer(Loader *loader);

// The orders that the thread has not finished.
int loader_backlog(const Loader *loader);
// Takes in what is finished, until only `backlog` orders are left.
void loader_collect(Loader *loader, int backlog);

// Call for every living node on every tick. NULL until it has any; valid until the next call.
const SourceImage *loader_image(Loader *loader, const SceneNode *node);
// Frees the source image that was not asked for since the last dismissal.
void loader_dismiss_idle(Loader *loader);

int loader_failures(const Loader *loader);

// Makes the node's source image, if it has any, only to find its problems.
void loader_check(const SceneNode *node, Problems *problems);
