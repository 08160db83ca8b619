// Turns node classes and saved shader files into compiled kits. It needs a current OpenGL context,
// and shares nothing with the render thread but what it hands over.
#pragma once

#include "nodes/isf/isf.h"
#include "render/instance.h"

typedef struct Compiler Compiler;

// To build `class` or, if there is a path, to take in that saved file. The job owns both strings.
typedef struct {
    const NodeClass *class;
    char *path;
    char *text;
    float density; // above 0: run each kit once, as drivers put off some compiling until then
} Job;

typedef struct {
    const NodeClass *class;
    Programs programs;
    NodeKit kit;
} Build;

// With any problem there are no builds, and a saved file is forgotten.
typedef struct {
    Job job;
    Build **builds;
    int build_count;
    Isf *shader; // a new reading of the saved file, whose class the one build has
    Problems problems;
} Outcome;

Compiler *compiler_create(Problems *problems);
void compiler_destroy(Compiler *compiler);

// The names and paths in it never change.
const ShaderSources *compiler_sources(const Compiler *compiler);

// It remembers each class that it builds, so keep them all for as long as it has more jobs to run.
Outcome compiler_run(Compiler *compiler, Job job);

void build_destroy(Build *build);
void outcome_free(Outcome *outcome);
