// One node alone on real OpenGL.
#pragma once

#include "live/graphics.h"
#include "render/instance.h"
#include "scene/knobs.h"
#include "support/testing.h"

// cmocka's group set-up and teardown, and a test that fails on any OpenGL error that it caused.
int open_gl(void **state);
int close_gl(void **state);
int expect_no_gl_errors(void **state);
#define gl_test(test) cmocka_unit_test_teardown(test, expect_no_gl_errors)

Graphics *test_graphics(void);
const CompiledClass *test_compiled(const NodeClass *class);

typedef struct {
    Knobs knobs;
    Instance *instance;
    Scope scope;
    Texture input;  // an effect's, black at first
    Texture second; // and a transition's other
    float progress;
    NodeSignals signals;
    Texture output;
    float (*pixels)[4];
    int pixel_count;
    SourceImage image;
} TestNode;

// `settings` is "name=value;name=value".
TestNode *test_node_create(const char *node, Size size, uint32_t seed, const char *settings);
TestNode *test_node_of(const NodeSpec *spec, Size size, const char *settings);
// The first node of the scene's first layer.
TestNode *test_node_from_scene(FileText text, Size size, uint32_t seed, const char *settings);
void test_node_destroy(TestNode *tested);

void test_node_set(TestNode *tested, const char *settings);
float test_node_knob(const TestNode *tested, const char *name, int part);
// Wires the input to a picture that is white where `is_lit` says, of x and y from 0 to 1.
void test_node_wire(TestNode *tested, const char *name, bool (*is_lit)(double x, double y));
// Or to a flow of one velocity, in frame heights a second.
void test_node_wire_flow(TestNode *tested, const char *name, float right, float up);
// As its source would, from the next tick on. The node frees it.
void test_node_give_mesh(TestNode *tested, Mesh mesh);
void test_node_step(TestNode *tested, int ticks);

// Replaces the instance as a change of size or count does.
void test_node_rebuild(TestNode *tested);

// Draws, and fills `pixels`, bottom row first.
void test_node_draw(TestNode *tested);
