// A whole show, played through the engine into small frames.
#pragma once

#include "engine/engine.h"
#include "support/test_node.h"
#include "support/test_show.h"

// A generator whose whole picture is one colour.
#define FLAT(color)                                                                                \
    "chain: {physarum: {count: 10000, shine: 0, palette: ['" color "', '" color "']}}"

enum { WIDTH = 160, HEIGHT = 90, BYTES = WIDTH * HEIGHT * 3 };

typedef struct {
    uint8_t bytes[BYTES];
} Frame;

typedef struct {
    Show *show;
    Engine engine;
    Scope scope;
    Texture output;
    double time;
} Run;

// `stop` destroys the show too.
Run start(Show *show);
void stop(Run *run);

Frame play(Run *run, int ticks);

// Means over all bytes.
double difference(const Frame *first, const Frame *second);
double light(const Frame *frame);
